import { failed, noPermission, waiting, type DeviceStatus } from '@tablelit/devices';
import type { SpiStripSpec, StripSpec } from './hardware.ts';
import { spiFrameBytes } from './lights/spi-encoding.ts';
import type { Troubles } from './switches/debounce.ts';
import { codeOf, isDenied } from './trouble.ts';

const count = (n: number, one: string, many: string) => `${n} ${n === 1 ? one : many}`;
const MOST_NAMED = 8;

/** Also drops the list of paths that a native addon's loader tried. */
function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/(\. Tried:|[.,]?\s*)(\n.*)?$/s, '');
}

function list(ids: readonly string[]): string {
  const rest = ids.length - MOST_NAMED;
  return ids.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export const STARTING: DeviceStatus = waiting("Opening the Pi's pins.");

export const NO_GPIO: DeviceStatus = failed(
  "The switches are off: /sys/class/gpio shows no Raspberry Pi's pins. Run this on a Pi, with Raspberry Pi OS's kernel.",
);

const GPIO_DENIED: DeviceStatus = failed(
  'You have no permission to use the GPIO pins. Run "sudo usermod -aG gpio $USER", then log in again.',
);

export function cannotLoad(driver: string, error: unknown): DeviceStatus {
  return failed(
    `The ${driver} driver did not load (${reasonOf(error)}). Run "sudo apt install build-essential python3", ` +
      'then install Tablelit again with its optional packages.',
  );
}

export function cannotClaim(pin: number, error: unknown): DeviceStatus {
  if (isDenied(error)) return GPIO_DENIED;
  const fix = 'SPI, I2C, the serial console or another program may hold it: free it in config.txt, or use another pin.';
  return failed(`The switches are off: GPIO ${pin} could not be opened (${reasonOf(error)}). ${fix}`);
}

export function cannotScan(error: unknown): DeviceStatus {
  return failed(`The switches could not be read (${reasonOf(error)}). Close any other program that uses the pins.`);
}

export function scannerEnded(error: unknown): DeviceStatus {
  return failed(`The switch scanner stopped (${reasonOf(error)}). Start Tablelit again.`);
}

export function scanning(switches: number, { stuck, unsure }: Troubles): DeviceStatus {
  const notes = [
    stuck.length > 0 &&
      `Stuck, and ignored until released: ${list(stuck)}. Look for a jammed switch, a short, or a pin with no pull-up in config.txt.`,
    unsure.length > 0 &&
      `Ghosting: ${list(unsure)} cannot be told apart, and are ignored. Press fewer at once, or fit a diode to each switch.`,
  ].filter((note) => note !== false);
  const message = [`Reading ${count(switches, 'switch', 'switches')}.`, ...notes].join(' ');
  return { state: notes.length > 0 ? 'limited' : 'ready', message };
}

export function lighting(strip: StripSpec): DeviceStatus {
  const where = strip.driver === 'spi' ? `SPI bus ${strip.bus}` : `GPIO ${strip.pin}`;
  return { state: 'ready', message: `Driving ${count(strip.leds, 'LED', 'LEDs')} on ${where}.` };
}

export function bufferTooSmall({ bus, leds }: SpiStripSpec): string {
  return (
    `The ${leds} LEDs on SPI bus ${bus} stay dark: their frame of ${spiFrameBytes(leds)} bytes is too long for SPI's ` +
    'buffer. Add "spidev.bufsiz=32768" to cmdline.txt, and reboot.'
  );
}

export function spiFailed(strip: SpiStripSpec, error: unknown): DeviceStatus {
  const { bus } = strip;
  const path = `/dev/spidev${bus}.0`;
  if (isDenied(error)) return noPermission(path, 'spi');
  if (codeOf(error) === 'ENOENT') {
    const line = bus === 0 ? 'spi0-0cs,no_miso' : `spi${bus}-1cs`;
    return failed(`There is no ${path}, so its LEDs are off. Add "dtoverlay=${line}" to config.txt, and reboot.`);
  }
  if (codeOf(error) === 'EMSGSIZE') return failed(bufferTooSmall(strip));
  return failed(`Could not write to ${path} (${reasonOf(error)}). Check that no other program uses it.`);
}

/** rpi-ws281x gives no error codes, only its C library's words. */
export function pwmFailed(pin: number, error: unknown): DeviceStatus {
  const reason = reasonOf(error);
  const fix = /revision is not supported/i.test(reason)
    ? 'PWM needs a Pi 4 or older: move the strip to SPI.'
    : 'PWM needs root, and "dtparam=audio=off" in config.txt. Run with sudo, or move the strip to SPI.';
  return failed(`The LEDs on GPIO ${pin} are off (${reason}). ${fix}`);
}

/** One status for the switches and each strip. */
export function combine(parts: readonly DeviceStatus[]): DeviceStatus {
  if (parts.length === 0) return { state: 'ready', message: 'The wiring names no switches and no LEDs.' };
  if (parts.some(({ state }) => state === 'waiting')) return STARTING;
  const message = [...new Set(parts.map((part) => part.message))].join(' ');
  const all = (wanted: DeviceStatus['state']) => parts.every(({ state }) => state === wanted);
  return { state: all('ready') ? 'ready' : all('failed') ? 'failed' : 'limited', message };
}
