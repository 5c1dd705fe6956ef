/** The header: its GPIO pins, what else holds them, and what a strip on PWM or SPI needs. */
import { join } from 'node:path';
import { findGpioBase, type Pi, type PiHardware } from '@tablelit/pi';
import { list, read, type Machine } from '@tablelit/pi/machine';
import { checkGroup, fault, note, ok, type Finding } from './finding.ts';
import { checkHeldPins } from './held-pins.ts';
import { hasStrip, switchPinsOf } from './wiring.ts';

/** `hasRoot` is whether the board runs as root. */
export function checkPins(
  machine: Machine,
  pi: Pi,
  wiring: PiHardware | undefined,
  hasRoot: boolean,
): readonly Finding[] {
  const hasSwitches = !wiring || switchPinsOf(wiring).length > 0;
  return [
    ...(hasSwitches
      ? [checkBase(machine), checkGroup(machine, { groups: ['gpio'], what: 'the pins', present: true })]
      : []),
    ...checkHeldPins(machine, pi, wiring),
    ...(!wiring || hasStrip(wiring, 'pwm') ? checkPwm(machine, pi, hasRoot, wiring ? fault : note) : []),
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

function checkPwm(
  machine: Machine,
  { generation, configFile }: Pi,
  hasRoot: boolean,
  lack: typeof fault,
): readonly Finding[] {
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

export function checkSpi(machine: Machine, pi: Pi, wiring: PiHardware | undefined): readonly Finding[] {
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
