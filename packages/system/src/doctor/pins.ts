/** The header: its GPIO pins, what else holds them, and what a strip on PWM or SPI needs. */
import { join } from 'node:path';
import { findGpioBase, type Pi, type PiHardware } from '@tablelit/pi';
import { has, list, read, type Machine } from '@tablelit/pi/machine';
import { checkGroup, fault, note, ok, type Finding } from './finding.ts';

/** `hasRoot` is whether the board runs as root. */
export function checkPins(machine: Machine, pi: Pi, wiring: PiHardware | undefined, hasRoot: boolean): Finding[] {
  const hasSwitches = !wiring || switchPinsOf(wiring).length > 0;
  return [
    ...(hasSwitches
      ? [checkBase(machine), checkGroup(machine, { groups: ['gpio'], what: 'the pins', present: true })]
      : []),
    ...checkHeldPins(machine, pi, wiring),
    ...(!wiring || hasStrip(wiring, 'pwm') ? checkPwm(machine, pi, hasRoot, wiring ? fault : note) : []),
    ...checkSpi(machine, pi, wiring),
  ];
}

function checkBase(machine: Machine): Finding {
  const base = findGpioBase(join(machine.root, 'sys/class/gpio'));
  if (base !== undefined) return ok('gpio base', `The kernel numbers the header's pins from ${base}.`);
  return fault(
    'gpio base',
    "The header's pins are not in /sys/class/gpio, so no switch can be read.",
    "Use a kernel with CONFIG_GPIO_SYSFS, such as Raspberry Pi OS's. In a container, mount /sys.",
  );
}

function checkPwm(machine: Machine, { generation, configFile }: Pi, hasRoot: boolean, lack: typeof fault): Finding[] {
  if (generation >= 5) return [note('pwm', 'A Pi 5 cannot drive a strip by PWM.', 'Put a second strip on SPI1.')];
  return [
    hasRoot
      ? ok('pwm', 'root may drive a strip by PWM.')
      : lack('pwm', 'A strip on PWM needs root; one on SPI does not.', 'Use sudo, or "tablelit service --user root".'),
    /^snd_bcm2835 /m.test(read(machine, '/proc/modules')) && /Headphones|ALSA/.test(read(machine, '/proc/asound/cards'))
      ? fault(
          'audio',
          'Onboard audio is on. It shares the PWM hardware, so it garbles a strip on GPIO 12 or 18.',
          `Change dtparam=audio=on to dtparam=audio=off in ${configFile}, and reboot.`,
        )
      : ok('audio', 'Onboard audio is off, so PWM is free.'),
  ];
}

function checkSpi(machine: Machine, pi: Pi, wiring: PiHardware | undefined): readonly Finding[] {
  // Bus 10 is a Pi 5's boot memory.
  const devices = list(machine, '/dev', /^spidev[0-6]\.\d$/);
  const group = checkGroup(machine, { groups: ['spi'], what: 'SPI', present: true });
  if (!wiring) return [checkDevices(devices, pi), group, checkBuffer(machine, pi), checkClock(pi)];
  // The wiring's reader holds each strip against the buffer.
  const buses = wiring.strips.flatMap((strip) => (strip.driver === 'spi' ? [checkBus(strip.bus, devices, pi)] : []));
  return buses.length > 0 ? [...buses, group, checkClock(pi)] : [];
}

function checkBus(bus: number, devices: readonly string[], pi: Pi): Finding {
  const device = `/dev/spidev${bus}.0`;
  if (devices.includes(device)) return ok(`spi${bus}`, `Found ${device}.`);
  return fault(`spi${bus}`, `There is no ${device}, so the strip on bus ${bus} stays dark.`, turnOn(bus, pi));
}

function turnOn(bus: number, { configFile }: Pi): string {
  if (bus === 0) return `Put dtoverlay=spi0-0cs,no_miso in ${configFile}, in place of any dtparam=spi=on, and reboot.`;
  return `Put dtoverlay=spi${bus}-1cs in ${configFile}, and reboot.`;
}

function checkDevices(devices: readonly string[], pi: Pi): Finding {
  const fix = turnOn(0, pi);
  if (devices.length === 0) return fault('spi', 'SPI is off, so no strip on GPIO 10 can light.', fix);
  const found = `Found ${devices.join(', ')}.`;
  if (!devices.includes('/dev/spidev0.0')) return note('spi', `${found} SPI0, on GPIO 10, is off.`, fix);
  if (!devices.includes('/dev/spidev0.1')) return ok('spi', found);
  return note('spi', `${found} SPI0 also holds GPIO 7, 8 and 9, which the ready-made wirings use.`, fix);
}

function checkBuffer(machine: Machine, { cmdlineFile }: Pi): Finding {
  // The module is not loaded while SPI is off.
  const asked = /spidev\.bufsiz=(\d+)/.exec(read(machine, '/proc/cmdline'))?.[1];
  const bytes = Number(read(machine, '/sys/module/spidev/parameters/bufsiz') || (asked ?? 4096));
  if (bytes > 4096) return ok('spi buffer', `spidev.bufsiz is ${bytes} bytes.`);
  const fix = `Add spidev.bufsiz=32768 to the one line of ${cmdlineFile}, and reboot.`;
  return note('spi buffer', `spidev.bufsiz is ${bytes} bytes, and a long strip's frame does not fit.`, fix);
}

function checkClock({ model, generation, settings: lines, configFile }: Pi): Finding {
  if (generation >= 5) return ok('core clock', "A Pi 5's SPI does not follow the core clock.");
  const settings = new Map(lines);
  const [idle, busy] = generation === 4 ? [200, 500] : [250, generation === 3 || model.includes('Zero') ? 400 : 250];
  const highest = Number(settings.get('core_freq') ?? busy);
  const lowest = settings.get('force_turbo') === '1' ? highest : Number(settings.get('core_freq_min') ?? idle);
  if (lowest >= highest) return ok('core clock', `${configFile} holds it at ${highest} MHz.`);
  return fault(
    'core clock',
    `It moves between ${lowest} and ${highest} MHz, and SPI with it, so a strip shows wrong colours.`,
    `Set ${generation === 4 ? 'core_freq=500 and core_freq_min=500' : 'core_freq=250'} in ${configFile}, and reboot.`,
  );
}

export function hasStrip({ strips }: PiHardware, driver: 'spi' | 'pwm'): boolean {
  return strips.some((strip) => strip.driver === driver);
}

export function switchPinsOf({ matrix, buttons }: PiHardware): readonly number[] {
  return [...(matrix?.rows ?? []), ...(matrix?.columns ?? []), ...buttons];
}

function listPins(pins: readonly number[]): string {
  return `GPIO ${new Intl.ListFormat('en-GB').format(pins.map(String))}`;
}

interface Holder {
  readonly check: string;
  readonly name: string;
  /** Empty while it is off. */
  readonly pins: readonly number[];
  readonly fix: string;
}

/** GPIO 0 to 8 are pulled up from power on, and the rest down. */
const FIRST_PULLED_DOWN = 9;

function checkHeldPins(machine: Machine, pi: Pi, wiring: PiHardware | undefined): readonly Finding[] {
  if (!wiring) {
    return linesOf(machine, pi).map(({ check, name, pins, fix }) =>
      pins.length === 0
        ? ok(check, `${name} holds no pins.`)
        : note(check, `${name} holds ${listPins(pins)}, which the ready-made wirings use.`, fix),
    );
  }
  const used = [
    ...switchPinsOf(wiring),
    ...wiring.strips.flatMap((strip) => (strip.driver === 'pwm' ? [strip.pin] : [])),
  ];
  const faults = [...linesOf(machine, pi), ...busesOf(machine, pi, wiring)].flatMap(({ check, name, pins, fix }) => {
    const both = pins.filter((pin) => used.includes(pin));
    return both.length === 0 ? [] : [fault(check, `${name} holds ${listPins(both)}, which the wiring uses.`, fix)];
  });
  return [
    ...(faults.length > 0 ? faults : [ok('pins', "I2C, the serial line, SPI0 and SPI1 leave the wiring's pins free.")]),
    ...checkPullUps(pi, wiring),
  ];
}

function linesOf(machine: Machine, { generation, configFile, cmdlineFile }: Pi): readonly Holder[] {
  return [
    {
      check: 'i2c',
      name: 'I2C',
      pins: has(machine, '/sys/bus/i2c/devices/i2c-1') ? [2, 3] : [],
      fix: `Set dtparam=i2c_arm=off in ${configFile}, and reboot.`,
    },
    {
      check: 'serial console',
      name: 'The serial line',
      // A Pi 5 has its console on a connector of its own, as ttyAMA10.
      pins: has(machine, generation >= 5 ? '/dev/ttyAMA0' : '/dev/serial0') ? [14, 15] : [],
      fix: `Set enable_uart=0 and drop dtparam=uart0 in ${configFile}, take console=serial0,115200 out of ${cmdlineFile}, and reboot.`,
    },
  ];
}

function busesOf(machine: Machine, pi: Pi, { strips }: PiHardware): readonly Holder[] {
  const overlay = (bus: number) => valuesOf(pi, 'dtoverlay').findLast((value) => value.startsWith(`spi${bus}-`)) ?? '';
  const select = (bus: number, usual: number) => Number(/cs0_pin=(\d+)/.exec(overlay(bus))?.[1] ?? usual);
  const isWired = (bus: number) => strips.some((strip) => strip.driver === 'spi' && strip.bus === bus);
  const fix = (bus: number, line: string) =>
    `${isWired(bus) ? `Turn SPI${bus} on with only dtoverlay=${line}` : `Turn SPI${bus} off`} in ${pi.configFile}, and reboot; or use other pins.`;
  const spi0 = [
    ...(has(machine, '/dev/spidev0.1') ? [7] : []),
    ...(overlay(0).startsWith('spi0-0cs') ? [] : [select(0, 8)]),
    ...(overlay(0).includes('no_miso') ? [] : [9]),
    10,
    11,
  ];
  return [
    {
      check: 'spi0 pins',
      name: 'SPI0',
      pins: has(machine, '/dev/spidev0.0') ? spi0 : [],
      fix: fix(0, 'spi0-0cs,no_miso'),
    },
    {
      check: 'spi1 pins',
      name: 'SPI1',
      pins: has(machine, '/dev/spidev1.0') ? [select(1, 18), 19, 20, 21] : [],
      fix: fix(1, 'spi1-1cs,cs0_pin=0'),
    },
  ];
}

/** A note, since the board may have resistors of its own. */
function checkPullUps(pi: Pi, { matrix, buttons }: PiHardware): readonly Finding[] {
  // Without diodes the idle rows are inputs too, and a pressed switch joins one to its column.
  const rows = matrix?.diodes === false ? matrix.rows : [];
  const inputs = [...rows, ...(matrix?.columns ?? []), ...buttons];
  if (inputs.length === 0) return [];
  const floating = inputs.filter((pin) => !isPulledUp(pi, pin)).sort((a, b) => a - b);
  if (floating.length === 0) return [ok('pull-ups', 'Every input is pulled up.')];
  const fix = `Unless you fitted resistors, add gpio=${floating.join(',')}=ip,pu to ${pi.configFile}, and reboot.`;
  return [note('pull-ups', `Nothing pulls up ${listPins(floating)}, so switches there may read as pressed.`, fix)];
}

/** From lines like `gpio=15-17,19=ip,pu`, of which the last wins. */
function isPulledUp(pi: Pi, pin: number): boolean {
  const pulls = valuesOf(pi, 'gpio').flatMap((value) => {
    const [ranges = '', modes = ''] = value.split('=');
    const isNamed = ranges.split(',').some((range) => {
      const [first = NaN, last = first] = range.split('-').map(Number);
      return first <= pin && pin <= last;
    });
    return isNamed ? modes.split(',').filter((mode) => ['pu', 'pd', 'pn', 'np'].includes(mode)) : [];
  });
  return pulls.length > 0 ? pulls.at(-1) === 'pu' : pin < FIRST_PULLED_DOWN;
}

function valuesOf({ settings }: Pi, wanted: string): readonly string[] {
  return settings.filter(([key]) => key === wanted).map(([, value]) => value);
}
