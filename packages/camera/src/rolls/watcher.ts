/** Follows the tray from frame to frame, and has the dice judged once they rest. */
import type { Tray } from '@tablelit/protocol';
import { boxOf, crop, WHOLE_PICTURE, type DiceReading, type Picture, type Sighting } from '../picture.ts';
import { compare, gridOf, survey, type Grid } from './grid.ts';
import { areGone, judge, unmoved, type Memory } from './judge.ts';

export interface WatcherOptions {
  /** Finds the dice in a picture of the tray alone. */
  readonly sight: (picture: Picture, count: number) => Sighting;
  readonly tray?: Tray;
}

export interface RollWatcher {
  /** How many dice are due. While it is 0 the dice are followed, but no roll is reported. */
  expect(count: number): void;
  /** Takes the next frame, which it does not keep, and gives the roll that this frame completes. */
  see(picture: Picture, timeMs: number): DiceReading | undefined;
}

/** A movement in the tray that has yet to be judged. */
interface Movement {
  readonly sinceMs: number;
  lookAtMs: number;
  isCovered: boolean;
  wereTaken: boolean;
  /** The last reading since it stopped. */
  lastSeen?: string;
}

const LOOK_AGAIN_MS = 200;
/** The longest that dice are taken to tumble. */
const TUMBLE_MS = 2000;

export function createRollWatcher({ sight, tray = WHOLE_PICTURE }: WatcherOptions): RollWatcher {
  let due = 0;
  let count = 2;
  let isNewlyDue = false;
  /** Until then, what comes to rest may have been thrown before it was due. */
  let earlyUntilMs = -Infinity;
  let memory: Memory | undefined;
  /** The last frame that moved. Later ones are compared with it, so that a slow creep adds up. */
  let anchor: { grid: Grid; timeMs: number; repeats: number } | undefined;
  let open: Movement | undefined;

  function isStill(grid: Grid, timeMs: number, look: () => Sighting): boolean {
    const change = anchor ? compare(anchor.grid, grid) : 'moved';
    // A stream with more frames than its camera shows each one twice.
    if (anchor && change !== 'moved') return change === 'still' || ++anchor.repeats > 1;
    anchor = { grid, timeMs, repeats: 0 };
    open = { sinceMs: timeMs, isCovered: false, wereTaken: false, ...open, lookAtMs: timeMs, lastSeen: undefined };
    if (memory && !memory.areLifted && !open.wereTaken) {
      // A quick player never lets the tray rest empty, so look for the dice as the hand leaves.
      const { isCovered } = survey(memory.older ?? memory.grid, grid, memory.dice, []);
      if (open.isCovered && !isCovered) open.wereTaken = areGone(memory.dice, look().found);
      open.isCovered = isCovered;
    }
    return false;
  }

  function see(picture: Picture, timeMs: number): DiceReading | undefined {
    const box = boxOf(picture, tray);
    const grid = gridOf(picture, box);
    const look = () => sight(crop(picture, box), count);
    if (anchor && (anchor.grid.columns !== grid.columns || anchor.grid.rows !== grid.rows)) anchor = memory = undefined;
    const still = isStill(grid, timeMs, look);

    if (isNewlyDue) {
      isNewlyDue = false;
      // A hand may be on its way to dice that have not been touched yet.
      const mayBeThrown = open && memory && unmoved(memory.dice, look().found).length === 0;
      earlyUntilMs = mayBeThrown ? timeMs + TUMBLE_MS : -Infinity;
    }
    if (!still || !anchor || !open || timeMs < open.lookAtMs) return undefined;

    const sighting = look();
    const { lastSeen } = open;
    open.lastSeen = sighting.reading.ok ? sighting.reading.dice.join() : 'refused';
    // Reading a doubtful picture until its noise gives an answer would be guessing, so a change of mind must repeat.
    if (sighting.reading.ok && lastSeen !== undefined && lastSeen !== open.lastSeen) return undefined;

    const [stillMs, movedMs] = [timeMs - anchor.timeMs, anchor.timeMs - open.sinceMs];
    const rest = { ...sighting, grid, stillMs, movedMs, wereTaken: open.wereTaken };
    const verdict = memory ? judge(memory, rest) : { memory: { grid, dice: sighting.found, areLifted: false } };
    const isEarly = timeMs < earlyUntilMs;
    if (!verdict.memory) {
      open.lookAtMs = timeMs + LOOK_AGAIN_MS;
      // An early throw stays early for as long as it is hidden.
      if (isEarly) earlyUntilMs = timeMs + TUMBLE_MS;
      return undefined;
    }
    memory = verdict.memory;
    open = undefined;
    earlyUntilMs = -Infinity;
    return due > 0 && !isEarly ? verdict.roll : undefined;
  }

  return {
    see,
    expect(wanted) {
      if (wanted === due) return;
      due = wanted;
      isNewlyDue = wanted > 0;
      if (wanted > 0) count = wanted;
    },
  };
}
