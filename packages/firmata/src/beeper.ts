/** Plays tunes on a board's buzzer: whole on our own firmware, and as their rhythm on any other. */
import type { Tone } from '@tablelit/devices';
import type { Firmata } from 'firmata-io';
import type { BuzzerPin } from './firmware.ts';
import { MODE } from './protocol.ts';

/** The buzzer of one connected board. */
export interface Beeper {
  /** Replaces whatever is playing. No tones means silence, and leaves no timer. */
  play(tones: readonly Tone[]): void;
  /** Writes the next change, if one is due. */
  write(): void;
  /** Repeats the pin's level, so that a lost byte can't leave the buzzer on. */
  refresh?(): void;
}

interface Step {
  readonly on: boolean;
  readonly ms: number;
}

/** With one pitch for all of them, only a gap tells two notes apart. */
const GAP_MS = 15;

/** Plays the rhythm of a tune by switching a pin, for firmware that has no tones. */
export function createBeeper(io: Firmata, { pin, pwmBits }: BuzzerPin, wake: () => void): Beeper {
  let steps: Step[] = [];
  let timer: NodeJS.Timeout | undefined;
  let isDue = false;
  let isOn = false;

  function drive(): void {
    // Half duty sounds a passive buzzer. A steady level sounds only an active one.
    if (pwmBits) io.pwmWrite(pin, isOn ? 2 ** (pwmBits - 1) : 0);
    else io.digitalWrite(pin, isOn ? 1 : 0);
  }

  function advance(): void {
    isDue = true;
    wake();
  }

  io.pinMode(pin, pwmBits ? MODE.pwm : MODE.output);
  drive();
  return {
    play(tones) {
      clearTimeout(timer);
      steps = toSteps(tones);
      advance();
    },
    write() {
      if (!isDue) return;
      isDue = false;
      const step = steps.shift();
      isOn = step?.on ?? false;
      drive();
      // Timed from the write, so a short beep that waited behind a long frame is still heard.
      if (step) timer = setTimeout(advance, step.ms);
    },
    refresh: drive,
  };
}

function toSteps(tones: readonly Tone[]): Step[] {
  return tones
    .filter(({ ms }) => ms > 0)
    .flatMap(({ hz, ms }, index, tune) => {
      if (hz === 0 || !tune[index + 1]?.hz) return [{ on: hz > 0, ms }];
      const gap = Math.min(GAP_MS, ms / 4);
      return [
        { on: true, ms: ms - gap },
        { on: false, ms: gap },
      ];
    });
}

/** Our firmware's own sysex. Another firmware may use the number for something else. */
const TUNE = 0x01;
const MOST_NOTES = 32;
const LARGEST = 2 ** 14 - 1;

/** Hands a whole tune to Tablelit's own firmware, which times it and ends it. */
export function createTuneSender(io: Firmata, wake: () => void): Beeper {
  let due: readonly Tone[] | undefined;
  return {
    play(tones) {
      due = tones.slice(0, MOST_NOTES);
      wake();
    },
    write() {
      if (due) io.sysexCommand([TUNE, ...due.flatMap(({ hz, ms }) => [...twoBytes(hz), ...twoBytes(ms)])]);
      due = undefined;
    },
  };
}

function twoBytes(value: number): readonly number[] {
  const whole = Math.min(Math.max(Math.round(value), 0), LARGEST);
  return [whole & 0x7f, whole >> 7];
}
