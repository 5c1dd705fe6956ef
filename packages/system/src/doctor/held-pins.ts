/** What else has the header's pins, and which of them are pulled up. */
import type { Pi, PiHardware } from '@tablelit/pi';
import { has, type Machine } from '@tablelit/pi/machine';
import { fault, note, ok, type Finding } from './finding.ts';
import { listPins, switchPinsOf } from './wiring.ts';

interface Holder {
  readonly check: string;
  readonly name: string;
  /** Empty while it is off. */
  readonly pins: readonly number[];
  readonly fix: string;
}

/** GPIO 0 to 8 are pulled up from power on, and the rest down. */
const FIRST_PULLED_DOWN = 9;

export function checkHeldPins(machine: Machine, pi: Pi, wiring: PiHardware | undefined): readonly Finding[] {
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
