/** Whether so few of a sleeper's packets get through that its silence proves nothing. */
import { spellsOf } from './habit.ts';
import { isRagged, meanStepOf, median } from './rhythm.ts';
import { sleeps, type Track } from './track.ts';

/** A spell is thin if it gave less than this share of the usual readings, within these bounds. */
const THIN_SPELL = 0.45;
const FEWEST_READINGS = 3;
const PLENTY_OF_READINGS = 8;
/** A beacon that is heard this many times less often than the others needs long spells to make up for it. */
const SELDOM = 1.8;

/** How the sleepers of a set are commonly heard. */
export interface Reception {
  readonly spell: number;
  readonly step: number;
}

export function usualReception(tracks: readonly Track[]): Reception {
  const habits = tracks.filter(sleeps).map(({ habit }) => habit);
  return {
    spell: median(habits.map((habit) => spellsOf(habit)[0] ?? 0)),
    step: median(habits.map(({ rhythm }) => meanStepOf(rhythm))),
  };
}

export function isLosing(track: Track, usual: Reception): boolean {
  const { rhythm } = track.habit;
  const [latest = 0, earlier = latest] = spellsOf(track.habit);
  // One thin spell is luck, unless it is very thin.
  const readings = Math.min((latest + earlier) / 2, 1.5 * latest);
  const enough =
    meanStepOf(rhythm) >= SELDOM * usual.step
      ? 2 * PLENTY_OF_READINGS
      : Math.max(FEWEST_READINGS, Math.min(PLENTY_OF_READINGS, usual.spell * THIN_SPELL));
  return track.wasMissed || isRagged(rhythm) || readings < enough;
}
