import { bringsDown, type Turn } from './play.ts';
import type { Shown } from './scorer.ts';

/** No sensor can be asked to tell a pin that leans this near to flat from a fallen one. */
const NEAR_FLAT_DEGREES = 10;

/** What a method made of one turn. */
export interface Call {
  readonly answer: { readonly fallen: readonly number[]; readonly sure: boolean } | null;
  readonly strays: readonly { readonly sure: boolean }[];
  readonly offers: Turn['offers'];
}

export interface Tally {
  /** Percent of the throws that brought a pin down. No proposal counts here, as does a score for the standing up. */
  readonly neitherRightNorFlagged: number;
  /** Percent of those in which no pin leans. */
  readonly notAutomatic: number;
  /** Counts, over misses and standing up too. */
  readonly wrongScores: number;
  readonly wrongScoresNearFlat: number;
  /** Those of `wrongScores` that the corrections on offer would not put right. */
  readonly untoldScores: number;
  /** Turns in which a correction was offered for a pin that had stood. */
  readonly needlessOffers: number;
  /** Turns in which the standing up raised a question. */
  readonly needlessQuestions: number;
}

export function byDetector(turn: Turn): Call {
  return turn;
}

/** The threshold is never unsure. It is asked once a throw, and never while pins are being stood up. */
export function byThreshold({ byThreshold: fallen }: Turn): Call {
  return { answer: fallen.length > 0 ? { fallen, sure: true } : null, strays: [], offers: [] };
}

export function tally(turns: readonly Turn[], callOf: (turn: Turn) => Call): Tally {
  const results = turns.map((turn) => {
    const { hit } = turn;
    const { answer, strays, offers } = callOf(turn);
    const isScored = answer?.sure ?? false;
    const isWrong = isScored && !isSame(answer?.fallen ?? [], hit.fall);
    const nearFlat = hit.lean.filter(({ degreesOffFlat }) => degreesOffFlat <= NEAR_FLAT_DEGREES).map(({ pin }) => pin);
    const isExcused = isWrong && isSame(answer?.fallen ?? [], [...hit.fall, ...nearFlat]);
    const isStrayScored = strays.some(({ sure }) => sure);
    const corrections = offers.filter(({ isRight }) => isRight).map(({ pin }) => pin);
    const fallen = (answer?.fallen ?? []).filter((pin) => !nearFlat.includes(pin));
    const isTold = isSame([...fallen, ...corrections], hit.fall);
    const isNeedless = isScored && corrections.length < offers.length;
    return { hit, answer, strays, isScored, isWrong, isExcused, isStrayScored, isTold, isNeedless };
  });
  const throws = results.filter(({ hit }) => bringsDown(hit));
  const clean = throws.filter(({ hit }) => hit.lean.length === 0);
  const wrong = results.filter((each) => (each.isWrong && !each.isExcused) || each.isStrayScored);
  return {
    neitherRightNorFlagged: percent(throws, (each) => !each.answer || each.isWrong || each.isStrayScored),
    notAutomatic: percent(clean, (each) => !each.isScored || each.isWrong),
    wrongScores: wrong.length,
    untoldScores: wrong.filter((each) => !each.isTold || each.isStrayScored).length,
    needlessOffers: results.filter(({ isNeedless }) => isNeedless).length,
    wrongScoresNearFlat: results.filter(({ isExcused }) => isExcused).length,
    needlessQuestions: results.filter(({ strays }) => strays.length > 0).length,
  };
}

/** Milliseconds from the last pin's rest to the first proposal that has each pin as it was answered, or doubts it. */
export function proposalDelays(turns: readonly Turn[]): number[] {
  return turns
    .filter(({ hit }) => bringsDown(hit))
    .map(({ shown, answer, restsAt }) => {
      const first = shown.find((proposal) => answer !== null && covers(proposal, answer.fallen));
      return (first?.time ?? Infinity) - restsAt;
    });
}

/** The same to the score, for the throws that scored by themselves. */
export function scoreDelays(turns: readonly Turn[]): number[] {
  return turns.flatMap(({ shown, restsAt }) => shown.filter(({ sure }) => sure).map(({ time }) => time - restsAt));
}

/** The same until the players went to stand the pins up. */
export function waits(turns: readonly Turn[]): number[] {
  return turns.filter(({ hit }) => bringsDown(hit)).map(({ clearedAt, restsAt }) => clearedAt - restsAt);
}

function covers({ fallen, doubts }: Shown, answered: readonly number[]): boolean {
  const isCertain = (pin: number) => !doubts.some((doubt) => doubt.pin === pin);
  return isSame(fallen.filter(isCertain), answered.filter(isCertain));
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((pin) => b.includes(pin));
}

function percent<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return (100 * items.filter(test).length) / items.length;
}
