import { createChannel } from '@tablelit/runtime';
import type { Device, DiceRoll, Frame, Reading, SwitchChange, Tone } from './device.ts';

export interface FakeDevice extends Device {
  /** Everything that it was shown and told to play, oldest first. */
  readonly frames: readonly Frame[];
  readonly tones: readonly Tone[];
  set(id: string, state: SwitchChange['state']): void;
  hear(readings: readonly Reading[]): void;
  /** How many dice it was last told to expect. */
  diceDue(): number;
  /** Reports the roll even when none is due, as a slow camera might. */
  roll(roll: DiceRoll): void;
}

/** A device with no hardware behind it, for tests. */
export function createFakeDevice(): FakeDevice {
  const switches = createChannel<SwitchChange>();
  const beacons = createChannel<readonly Reading[]>();
  const rolls = createChannel<DiceRoll>();
  let diceDue = 0;
  const frames: Frame[] = [];
  const tones: Tone[] = [];
  return {
    name: 'Fake device',
    frames,
    tones,
    switches,
    beacons,
    hear: beacons.send,
    dice: { watch: rolls.watch, expect: (count) => void (diceDue = count) },
    diceDue: () => diceDue,
    roll: rolls.send,
    lights: { show: (frame) => void frames.push(frame) },
    buzzer: { play: (tune) => void tones.push(...tune) },
    set: (id, state) => switches.send({ id, state }),
  };
}
