/** Claims and releases GPIO pins through onoff and sysfs. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { join } from 'node:path';
import { failed, shortReason, type KeyedStatus } from '@tablelit/devices';
import { systemCode } from '@tablelit/runtime';
import { isDenied, loadDriver, StatusError } from '../driver.ts';

/** What we use of onoff's `Gpio`. */
export interface Pin {
  readSync(): number;
  writeSync(value: 0 | 1): void;
  /** `low` and `high` make an output that starts at that level, with no glitch. */
  setDirection(direction: 'in' | 'low' | 'high'): void;
  unexport(): void;
}

type Gpio = new (number: number, direction: 'in') => Pin;

export interface Pins {
  /** Exports the pin as an input. Throws a `StatusError`. */
  readonly claim: (pin: number) => Pin;
  readonly release: () => void;
}

const PERMISSION_MS = 3000;
const RETRY_MS = 20;

/** `sleep` says whether to carry on. Throws a `StatusError`. */
export function openPins(sleep: (ms: number) => boolean): Pins {
  const base = findGpioBase();
  if (base === undefined) throw new StatusError(failed('pi.no-gpio'));
  const { Gpio } = loadDriver('onoff', leaveOutEpoll) as { Gpio: Gpio };
  const claimed = new Map<number, Pin | undefined>();

  function open(number: number): Pin {
    const pin = claimed.get(number) ?? new Gpio(number, 'in');
    claimed.set(number, pin);
    // onoff swallows a failure to set the direction of a pin that was exported before, as on our second try.
    pin.setDirection('in');
    return pin;
  }

  return {
    claim(pin) {
      // udev grants access some time after an export, and at boot that is longer than onoff waits.
      for (const deadline = performance.now() + PERMISSION_MS; ;) {
        try {
          return open(base + pin);
        } catch (error) {
          const mayLag = isDenied(error) || systemCode(error) === 'ENOENT';
          if (mayLag && !claimed.has(base + pin)) claimed.set(base + pin, undefined);
          if (!mayLag || performance.now() > deadline || !sleep(RETRY_MS))
            throw new StatusError(cannotClaim(pin, error));
        }
      }
    },
    release() {
      for (const [number, pin] of claimed) {
        // Unexporting alone may leave a row driven.
        attempt(() => pin?.setDirection('in'));
        attempt(() => (pin ? pin.unexport() : writeFileSync('/sys/class/gpio/unexport', String(number))));
      }
      claimed.clear();
    },
  };
}

function cannotClaim(pin: number, error: unknown): KeyedStatus {
  return isDenied(error) ? failed('pi.no-permission') : failed('pi.cannot-claim', { pin, reason: shortReason(error) });
}

function attempt(step: () => void): void {
  try {
    step();
  } catch {
    // The pin is gone already, and the others must still be released.
  }
}

/**
 * onoff loads the epoll addon for `watch()`, which we never call. That addon is bound to the main thread's event
 * loop and loads only once in a process, so this thread's own module cache gets an empty one.
 */
function leaveOutEpoll(onoffPath: string): void {
  const require = createRequire(onoffPath);
  const path = require.resolve('epoll');
  require.cache[path] ??= Object.assign(new Module(path), { loaded: true, exports: { Epoll: Object } });
}

/** Recent kernels number the header's pins from 512 or so, and a Pi has other GPIO chips beside the header's. */
export function findGpioBase(folder = '/sys/class/gpio'): number | undefined {
  try {
    const read = (chip: string, file: string) => readFileSync(join(folder, chip, file), 'utf8').trim();
    const chips = readdirSync(folder).filter((name) => name.startsWith('gpiochip'));
    const header = chips.find((chip) => /^pinctrl-(bcm2835|bcm2711|rp1)$/.test(read(chip, 'label')));
    return header === undefined ? undefined : Number(read(header, 'base'));
  } catch {
    return undefined;
  }
}
