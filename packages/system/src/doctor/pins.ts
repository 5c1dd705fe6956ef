/** The header: its GPIO pins, what else holds them, and PWM. */
import { join } from 'node:path';
import { findGpioBase, type Pi, type PiHardware } from '@tablelit/pi';
import { read, type Machine } from '@tablelit/pi/machine';
import { fault, note, ok, type Finding } from './finding.ts';
import { checkHeldPins } from './held-pins.ts';
import { checkGroup } from './permissions.ts';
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
