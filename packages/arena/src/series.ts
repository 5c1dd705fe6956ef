/** Many games between the same bots, and their tally. */
import { setImmediate } from 'node:timers/promises';
import type { Contest } from './contest.ts';
import { playMatch } from './match.ts';

export interface Share {
  readonly count: number;
  /** Of the games played, from 0 to 1. */
  readonly rate: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [number, number];
}

export interface Standing {
  readonly bot: string;
  /** First place alone. */
  readonly wins: Share;
  /** First place with others, as in a tie or a team. */
  readonly shared: Share;
  readonly decisions: number;
  readonly meanMs: number;
  readonly slowestMs: number;
}

export interface Report extends Pick<Contest, 'options' | 'seed' | 'fixedSeats'> {
  readonly game: string;
  readonly asked: number;
  readonly played: number;
  /** Games that were given up as endless. They count as played, and nobody wins them. */
  readonly unfinished: number;
  /** In the order that the bots were named. */
  readonly standings: readonly Standing[];
}

export interface Watch {
  /** Stops after the game under way. */
  readonly signal?: AbortSignal;
  readonly onGame?: (played: number) => void;
}

/** Everyone moves on a seat each game, and each full circle goes the other way round, so that neighbours swap too. */
export function seating<Player>(players: readonly Player[], round: number): readonly Player[] {
  const order = Math.floor(round / players.length) % 2 === 0 ? players : players.toReversed();
  const shift = round % players.length;
  return [...order.slice(shift), ...order.slice(0, shift)];
}

export async function runSeries(contest: Contest, { signal, onGame }: Watch = {}): Promise<Report> {
  const { game, options, seed, games, fixedSeats } = contest;
  const entrants = contest.bots.map((entry) => ({
    ...entry,
    wins: 0,
    shared: 0,
    timing: { decisions: 0, totalMs: 0, slowestMs: 0 },
  }));
  let [played, unfinished] = [0, 0];
  while (played < games && !signal?.aborted) {
    const first = playMatch(game, options, seating(entrants, fixedSeats ? 0 : played), seed + played);
    // A bot that plays alone is always first, and beats nobody.
    if (entrants.length > 1) for (const entrant of first) entrant[first.length === 1 ? 'wins' : 'shared'] += 1;
    if (first.length === 0) unfinished += 1;
    played += 1;
    onGame?.(played);
    // Lets a signal in.
    await setImmediate();
  }

  const share = (count: number) => ({ count, rate: count / Math.max(1, played), interval: wilson(count, played) });
  const standings = entrants.map(({ name, wins, shared, timing: { decisions, totalMs, slowestMs } }) => ({
    bot: name,
    wins: share(wins),
    shared: share(shared),
    decisions,
    meanMs: totalMs / Math.max(1, decisions),
    slowestMs,
  }));
  return { game: game.id, options, seed, fixedSeats, asked: games, played, unfinished, standings };
}

const Z_95 = 1.959964;

/** Wilson's 95% score interval for a share, which stays honest near 0 and 1. */
export function wilson(hits: number, trials: number): readonly [number, number] {
  if (trials === 0) return [0, 1];
  const squared = Z_95 ** 2;
  const centre = (hits + squared / 2) / (trials + squared);
  const margin = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + squared / 4)) / (trials + squared);
  return [hits === 0 ? 0 : centre - margin, hits === trials ? 1 : centre + margin];
}
