import type { Chip, Circuit, Firmware } from './firmware.ts';
import { ownFirmware } from './own-firmware.ts';
import { openWire, type Receiver, type Wire } from './wire.ts';

export interface PtyBoardOptions {
  /** Where the port is to appear. */
  readonly path: string;
  readonly baudRate?: number;
  /** By default our own, built for the original board. */
  readonly firmware?: Firmware;
}

export interface Beep {
  readonly pin: number;
  /** The highest share of the time for which the pin was high. */
  duty: number;
  /** Absent while it still sounds. */
  ms?: number;
}

/** A board on a serial port, as a person at the table sees and handles it. */
export interface PtyBoard {
  readonly path: string;
  /** What a firmware with no tones did to its buzzer's pin, oldest first. */
  readonly beeps: readonly Readonly<Beep>[];
  /** Each pitch that our own firmware played, with 0 for each silence. */
  readonly tones: readonly number[];
  press(pin: number): void;
  release(pin: number): void;
  /** 0xRRGGBB for each LED of the last show. Empty from a reset until the next one. */
  pixels(): readonly number[];
  /** `at` is the `performance.now()` time at which the show's last byte was through the wire. */
  onShow(listener: (pixels: readonly number[], at: number) => void): () => void;
  /** Every byte from the host, as it comes off the wire. */
  onBytes(listener: (bytes: Uint8Array) => void): () => void;
  /** Forgets everything, prints boot text, and starts again after `bootMs`. */
  reset(bootMs?: number): void;
  /** Goes dead until the next reset while the port stays, as behind a USB bridge. */
  powerOff(): void;
  /** Resolves once every firmware that lost its power has closed its files. */
  stopped(): Promise<void>;
  /** Sends the host bytes that the firmware never said. */
  say(bytes: ArrayLike<number>): void;
  /** While it is set, bytes in that direction are lost. */
  cut(direction: 'toBoard' | 'toHost' | undefined): void;
  /** In hex, all that the firmware has said in vain since the last call of `cut`. */
  unheard(): string;
  unplug(): Promise<void>;
  plug(): Promise<void>;
  close(): Promise<void>;
}

const BOOT_TEXT = Buffer.from(
  '\x00\xfe\x80ESP-ROM:esp32s3\r\nrst:0x1 (POWERON),boot:0x8\r\nentry 0x403c98d0\r\n',
  'latin1',
);

/** Needs Linux, the programs of `BOARD_PROGRAMS` and the serialport driver. */
export async function startPtyBoard(options: PtyBoardOptions): Promise<PtyBoard> {
  const { path, baudRate = 921_600, firmware = await ownFirmware() } = options;
  const showListeners = new Set<Parameters<PtyBoard['onShow']>[0]>();
  const byteListeners = new Set<Parameters<PtyBoard['onBytes']>[0]>();
  const pressed = new Set<number>();
  const beeps: Beep[] = [];
  const tones: number[] = [];
  const sounding = new Map<number, { beep: Beep; since: number }>();
  let pixels: readonly number[] = [];
  let wire: Wire | undefined;
  let chip: Chip | undefined;
  let booting: NodeJS.Timeout | undefined;
  let cut: Parameters<PtyBoard['cut']>[0];
  let unheard = '';
  const stoppings: Promise<void>[] = [];
  const stopped = () => Promise.all(stoppings).then(() => undefined);

  const circuit: Circuit = {
    send(bytes) {
      if (cut === 'toHost') unheard += Buffer.from(Uint8Array.from(bytes)).toString('hex');
      else wire?.send(bytes);
    },
    isPressed: (pin) => pressed.has(pin),
    show(colors, at) {
      pixels = colors;
      for (const listener of showListeners) listener(colors, at);
    },
    sound: (hz) => void tones.push(hz),
    drive(pin, duty) {
      const sound = sounding.get(pin);
      if (sound && duty > 0) {
        sound.beep.duty = Math.max(sound.beep.duty, duty);
      } else if (sound) {
        sound.beep.ms = performance.now() - sound.since;
        sounding.delete(pin);
      } else if (duty > 0) {
        const beep = { pin, duty };
        beeps.push(beep);
        sounding.set(pin, { beep, since: performance.now() });
      }
    },
  };

  const receive: Receiver = (bytes, timeOf) => {
    for (const listener of byteListeners) listener(bytes);
    if (cut !== 'toBoard') bytes.forEach((byte, index) => chip?.receive(byte, timeOf(index)));
  };

  function powerOff(): void {
    clearTimeout(booting);
    if (chip) stoppings.push(chip.stop());
    chip = undefined;
    pixels = [];
    for (const pin of sounding.keys()) circuit.drive(pin, 0);
  }

  function reset(bootMs = 0): void {
    powerOff();
    circuit.send(BOOT_TEXT);
    const start = () => void (chip = firmware(circuit));
    if (bootMs > 0) booting = setTimeout(start, bootMs);
    else start();
  }

  async function plug(): Promise<void> {
    wire ??= await openWire(path, baudRate, receive);
    reset();
  }

  async function unplug(): Promise<void> {
    powerOff();
    const old = wire;
    wire = undefined;
    await Promise.all([old?.close(), stopped()]);
  }

  await plug();
  return {
    path,
    beeps,
    tones,
    press(pin) {
      pressed.add(pin);
      chip?.sense();
    },
    release(pin) {
      pressed.delete(pin);
      chip?.sense();
    },
    pixels: () => pixels,
    onShow: (listener) => subscribe(showListeners, listener),
    onBytes: (listener) => subscribe(byteListeners, listener),
    reset,
    powerOff,
    stopped,
    say: (bytes) => wire?.send(bytes),
    cut(direction) {
      cut = direction;
      unheard = '';
    },
    unheard: () => unheard,
    unplug,
    plug,
    close: unplug,
  };
}

function subscribe<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}
