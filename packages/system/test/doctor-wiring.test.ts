import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { unitText } from '../src/service/unit.ts';
import { CONFIG, doctor, guideConfig, lacking, pi } from './doctor-rig.ts';

function ludoWith(hardware) {
  const file = join(scratchFolder(), 'board.yaml');
  writeFileSync(file, JSON.stringify({ game: 'ludo', ...hardware }));
  return file;
}

const SPI = { strips: [{ driver: 'spi', leds: 115 }] };
const PWM = { strips: [{ driver: 'pwm', leds: 115 }] };
const FRESH = {
  ...pi('4 Model B'),
  'proc/modules': 'snd_bcm2835 24576 0 - Live\n',
  'proc/asound/cards': 'bcm2835 Headphones',
  'sys/bus/i2c/devices/i2c-1/name': '',
  'dev/serial0': '',
};
const NO_DRIVERS = { tryAddon: lacking('onoff', 'spi-device', 'rpi-ws281x') };

test.each([
  [{}, []],
  [{ strips: [{ driver: 'wled', host: 'wled.invalid', leds: 115 }] }, []],
  [{ buttons: [5] }, ['onoff']],
  [{ buttons: [3, 14] }, ['i2c', 'serial console', 'onoff']],
  [SPI, ['spi0', 'core clock', 'spi-device']],
  [PWM, ['pwm', 'audio', 'rpi-ws281x']],
])('on a fresh Pi 4, the wiring %j lacks just %j', (hardware, faults) => {
  expect(doctor(FRESH, NO_DRIVERS, ludoWith(hardware)).faults).toEqual(faults);
});

test.each(['six-tile', '19-tile', 'ludo'])("the guide's config.txt suits the ready-made %s wiring", (name) => {
  const file = fileURLToPath(new URL(`../../../apps/cli/wirings/${name}.yaml`, import.meta.url));
  const ownLine = /gpio=[\w,=]+/.exec(readFileSync(file, 'utf8'))?.[0] ?? '';
  const files = {
    [CONFIG]: guideConfig() + ownLine,
    'dev/spidev0.0': '',
    'sys/module/spidev/parameters/bufsiz': '32768',
  };
  const { faults, said } = doctor({ ...pi('4 Model B'), ...files }, { isRoot: true }, file);
  expect(faults).toEqual([]);
  expect(said['pull-ups']).toMatch(/^ok/);
});

test("a strip needs its own bus, and a bus that is on holds pins that switches can't have", () => {
  const wiring = ludoWith({ buttons: [7, 9, 18], strips: [{ driver: 'spi', bus: 1, leds: 115 }] });
  const files = { ...pi('5 Model B', 'pinctrl-rp1'), 'dev/spidev0.0': '', 'dev/spidev0.1': '' };
  const { said } = doctor(files, {}, wiring);
  expect(said.spi1).toMatch(/^fault There is no \/dev\/spidev1.0.*dtoverlay=spi1-1cs/);
  expect(said['spi0 pins']).toMatch(/^fault SPI0 holds GPIO 7 and 9,.* Turn SPI0 off/);
  const on = { ...pi('5 Model B', 'pinctrl-rp1'), 'dev/spidev1.0': '' };
  expect(doctor({ ...on, [CONFIG]: 'dtoverlay=spi1-1cs' }, {}, wiring).said['spi1 pins']).toMatch(
    /GPIO 18,.*cs0_pin=0/,
  );
  expect(doctor({ ...on, [CONFIG]: 'dtoverlay=spi1-1cs,cs0_pin=0' }, {}, wiring).faults).toEqual([]);
});

test.each([
  ['', 'gpio=16,26=ip,pu'],
  ['gpio=15-17=ip,pu\n[pi5]\ngpio=26=ip,pu', 'gpio=26=ip,pu'],
  ['gpio=0-27=pu\ngpio=5=ip,pd', 'gpio=5=ip,pu'],
])('with %j in config.txt, the buttons still need %s', (config, line) => {
  const { said } = doctor({ ...pi('4 Model B'), [CONFIG]: config }, {}, ludoWith({ buttons: [26, 5, 16] }));
  expect(said['pull-ups']).toContain(`add ${line} to`);
});

test.each([
  [true, /^ok/],
  [false, /^note .*add gpio=12,13=ip,pu to/],
])('with diodes: %j, the finding on the pull-ups of rows matches %s', (diodes, finding) => {
  const wiring = ludoWith({ matrix: { rows: [12, 13], columns: [5, 6], diodes } });
  expect(doctor(pi('4 Model B'), {}, wiring).said['pull-ups']).toMatch(finding);
});

test("the reader's warnings are faults where a strip stays dark, and otherwise notes", () => {
  const strips = (files, hardware) => doctor(files, {}, ludoWith(hardware)).said.strips;
  const small = { ...pi('4 Model B'), 'sys/module/spidev/parameters/bufsiz': '4096' };
  expect(strips(pi('5 Model B', 'pinctrl-rp1'), PWM)).toMatch(/^fault .*Pi 5 cannot/);
  expect(strips(small, { strips: [{ driver: 'spi', leds: 500 }] })).toMatch(/^fault .*bufsiz/);
  expect(strips(small, { strips: [{ driver: 'spi', bus: 1, leds: 115 }] })).toMatch(/^note .*DMA/);
  expect(strips(small, SPI)).toBeUndefined();
});

test("the command reports the reader's refusal, and still checks the rest", () => {
  const args = [CLI, 'doctor', '--wiring', ludoWith({ ...SPI, buttons: [10] })];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^FAULT +wiring .*GPIO 10 is used twice[^]*serialport/m);
});

function installed({ node = process.execPath, user = 'pi', wiring = ludoWith(PWM) }) {
  const board = { name: 'ludo', words: ['ludo', '--wiring', wiring], data: '/games' };
  const unit = unitText({ board, node, script: CLI, user, groups: [] });
  return { ...pi('4 Model B'), 'etc/systemd/system/tablelit.service': unit };
}

test("with no flag, it checks the service's wiring, account and Node", () => {
  expect(doctor(installed({ user: 'root' })).faults).toEqual([]);
  expect(doctor(installed({}), { isRoot: true }).faults).toEqual(['pwm']);
  expect(doctor(installed({ wiring: '/gone.yaml' })).said.wiring).toMatch(/^fault \/gone.yaml cannot be read/);
  expect(doctor(installed({ node: '/gone/node' })).said.service).toMatch(/^fault .*not there.*--install/);
  expect(doctor(installed({ node: CLI })).said.service).toMatch(/^note It runs another Node/);
});
