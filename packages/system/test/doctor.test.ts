import { spawnSync } from 'node:child_process';
import { CLI } from '@tablelit/testing/command';
import { expect, test } from 'vitest';
import { describeReport } from '../src/doctor/report.ts';
import { CONFIG, doctor, groups, guideConfig, lacking, pi } from './doctor-rig.ts';

test('a fresh Pi 4 gets each fault with its fix', () => {
  const files = {
    ...pi('4 Model B'),
    'proc/modules': 'snd_bcm2835 24576 0 - Live\n',
    'proc/asound/cards': ' 0 [Headphones ]: bcm2835_headpho - bcm2835 Headphones',
    'sys/bus/i2c/devices/i2c-1/name': '',
    'dev/serial0': '',
    'dev/video10': '',
    'sys/class/video4linux/video10/name': 'bcm2835-codec-decode',
  };
  const { report, said, faults } = doctor(files, { groupIds: [], tryAddon: lacking('onoff') });
  expect(faults).toEqual(['group gpio', 'audio', 'spi', 'group spi', 'core clock', 'onoff']);
  expect(said).toMatchObject({
    model: 'ok Raspberry Pi 4 Model B Rev 1.1',
    'gpio base': expect.stringContaining('512'),
    'group gpio': expect.stringContaining('Log out'),
    'group spi': expect.stringContaining('sudo usermod -aG spi pi'),
    'core clock': expect.stringContaining('core_freq_min=500 in /boot/firmware/config.txt'),
    'spi buffer': expect.stringContaining('spidev.bufsiz=32768'),
    i2c: expect.stringMatching(/^note/),
    'serial console': expect.stringMatching(/^note/),
    pwm: expect.stringContaining('needs root'),
    camera: expect.stringContaining('None found'),
  });
  expect(describeReport(report)).toMatch(/^FAULT +audio .*\n +Fix: [^]*\n6 faults/m);
});

test.each(['3 Model B Plus', '4 Model B', 'Zero 2 W'])("the build guide's config.txt leaves a Pi %s well", (model) => {
  const files = { [CONFIG]: guideConfig(), 'dev/spidev0.0': '', 'sys/module/spidev/parameters/bufsiz': '32768\n' };
  const { faults, said } = doctor({ ...pi(model), ...files });
  expect(faults).toEqual([]);
  expect(said['spi buffer']).toMatch(/^ok/);
});

test.each([
  ['#core_freq=250', false],
  ['[pi4]\ncore_freq=250', false],
  ['[none]\n[pi3]\ncore_freq=250', false],
  ['core_freq=250\ncore_freq=400', false],
  ['[pi4]\n[all]\r\ncore_freq=250\r\n', true],
  ['force_turbo=1', true],
  ['include more.txt', true],
])('on a Pi 3, whether %j fixes the core clock: %s', (config, fixed) => {
  const more = { 'boot/firmware/more.txt': 'include config.txt\ncore_freq=250' };
  const { faults } = doctor({ ...pi('3 Model B', 'pinctrl-bcm2835', 0), ...more, [CONFIG]: config });
  expect(faults).toEqual(fixed ? ['spi'] : ['spi', 'core clock']);
});

test('a Pi 5 needs no fixed clock or PWM driver, and its boot memory is not a bus for strips', () => {
  const files = { ...pi('5 Model B', 'pinctrl-rp1', 571), 'dev/spidev10.0': '', 'dev/serial0': '' };
  const machine = { tryAddon: lacking('rpi-ws281x') };
  expect(doctor(files, machine).faults).toEqual(['spi']);
  const { said, report } = doctor({ ...files, 'dev/spidev0.0': '', 'dev/spidev1.0': '' }, machine);
  expect(report.ok).toBe(true);
  expect(said['gpio base']).toContain('571');
  expect(said.pwm).toContain('SPI1');
  expect(said['serial console']).toMatch(/^ok/);
  expect(doctor({ ...files, 'dev/spidev0.0': '', 'dev/spidev0.1': '' }).said.spi).toContain('GPIO 7, 8 and 9');
});

test('a kernel without sysfs pins is a fault', () => {
  expect(doctor(pi('5 Model B', 'another-chip')).faults).toContain('gpio base');
});

test('a laptop is at fault only over hardware that it has', () => {
  const files = { ...groups, 'sys/class/bluetooth/hci0/rfkill0/soft': '1\n', 'dev/video0': '', 'usr/bin/ffmpeg': '' };
  const machine = { groupIds: [], tryAddon: () => ({ state: 'absent' }) };
  const { said, faults } = doctor(files, machine);
  expect(faults).toEqual([]);
  expect(said.model).toContain('not a Raspberry Pi');
  expect(said.bluetooth).toContain('rfkill unblock');
  expect([said.camera, said.ffmpeg, said.spi]).toEqual(['ok Found /dev/video0.', 'ok Installed.', undefined]);
  expect(doctor({ ...files, 'dev/ttyUSB0': '' }, machine).faults).toEqual(['group dialout']);
});

test('a Mac gets no advice for Linux', () => {
  const { report, said } = doctor(
    { 'dev/cu.usbmodem1': '' },
    { platform: 'darwin', tryAddon: () => ({ state: 'absent' }) },
  );
  expect(report.ok).toBe(true);
  expect(said['serial ports']).toContain('/dev/cu.usbmodem1');
  expect(describeReport(report)).not.toMatch(/apt|usermod|rfkill/);
});

test('drivers that were built for another Node are faults on a Pi, with the command that repairs them', () => {
  const broken = { state: 'broken', reason: 'it was built for another version of Node' };
  const machine = { tryAddon: (name) => (/onoff|spi-device|ws281x/.test(name) ? broken : { state: 'loads' }) };
  const { faults, said } = doctor({ ...pi('5 Model B', 'pinctrl-rp1'), 'dev/spidev0.0': '' }, machine);
  expect(faults).toEqual(['onoff', 'spi-device']);
  expect(said['spi-device']).toMatch(/another version of Node.*"npm run build".*"npm rebuild"/);
  expect(doctor(groups, machine).said['spi-device']).toMatch(/^note Does not load/);
});

test.each([
  ['24.1.0', 'arm64', /^ok/],
  ['22.12.0', 'arm', /^ok/],
  ['20.19.2', 'arm64', /^note .* Install Node 24\.$/],
  ['20.19.2', 'arm', /^note .* Install Node 22/],
])('Node %s on %s is told %s', (version, arch, advice) => {
  expect(doctor(groups, { node: { version, arch } }).said.node).toMatch(advice);
});

test('the command prints JSON, and its exit code tells of faults', () => {
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'doctor', '--json'], { encoding: 'utf8' });
  const { ok, findings } = JSON.parse(stdout);
  expect(status).toBe(ok ? 0 : 1);
  expect(findings).toContainEqual({ check: '@stoprocent/noble', status: 'ok', message: 'Installed, and loads.' });
});
