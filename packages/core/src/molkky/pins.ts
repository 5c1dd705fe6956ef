import type { MolkkyState } from './types.ts';

const FORMATION = [
  [1, 2],
  [3, 10, 4],
  [5, 11, 12, 6],
  [7, 9, 8],
];
const MOLKKOUT_LINE = [[6], [4], [12], [10], [8]];

/** Front row first. */
export function formationOf({ molkkout }: MolkkyState): readonly (readonly number[])[] {
  return molkkout ? MOLKKOUT_LINE : FORMATION;
}

/** One pin scores its number; several score their count. */
export function pointsFor(pins: readonly number[]): number {
  return pins.length === 1 ? pins[0]! : pins.length;
}

function scoresOf(pins: readonly number[]): readonly number[] {
  const counts = pins.map((_, index) => index + 1).filter((count) => count > 1);
  return [...new Set([0, ...counts, ...pins])].sort((a, b) => a - b);
}

const [GAME_SCORES, MOLKKOUT_SCORES] = [scoresOf(FORMATION.flat()), scoresOf(MOLKKOUT_LINE.flat())];

/** What one throw can score, in a game or at a Mölkkout's five pins. */
export function possiblePoints(isMolkkout: boolean): readonly number[] {
  return isMolkkout ? MOLKKOUT_SCORES : GAME_SCORES;
}
