/** Times random play in rounds that take turns, so that both sides meet the same machine. */
import type { Context } from '../benchmark.ts';
import type { Contender, Loop } from '../probes/speed.ts';
import { forkProbe } from '../shared/fork.ts';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
const FOUR_TEAMS = ['A', 'B', 'C', 'D'].map((name) => ({ name }));

export const CONTENDERS: readonly Contender[] = [
  { label: 'Ludo', game: 'ludo', options: { seats: [0, 1, 3, 4] } },
  { label: 'Ludo, indian', game: 'ludo', options: { seats: [0, 1, 2, 3], preset: 'indian' } },
  { label: 'Ludo, classic', game: 'ludo', options: { seats: [0, 1, 2, 3], preset: 'classic' } },
  { label: 'Catan', game: 'catan', options: { players: 4 } },
  { label: 'Mölkky', game: 'molkky', options: { teams: FOUR_TEAMS } },
];

/** Plays one round, and resolves with the actions a second of CPU time. */
export type Round = () => Promise<number>;

/** Each engine gets a process of its own, so that none is compiled for another's objects. */
export async function startRounds(context: Context, build: string, contender: Contender): Promise<Record<Loop, Round>> {
  const probe = new URL('../probes/speed.ts', import.meta.url);
  const ask = await forkProbe<Loop>(context, probe, [build, JSON.stringify(contender)]);
  return { bare: () => ask('bare'), engine: () => ask('engine') };
}

export interface Race {
  readonly baseline: readonly number[];
  readonly rates: readonly number[];
  /** Each round's rate over the baseline's just before it. */
  readonly ratios: readonly number[];
}

export async function race(playBaseline: Round, play: Round): Promise<Race> {
  const rounds: (readonly [baseline: number, rate: number])[] = [];
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS) rounds.push([await playBaseline(), await play()]);
  const counted = rounds.slice(WARM_UP_ROUNDS);
  return {
    baseline: counted.map(([baseline]) => baseline),
    rates: counted.map(([, rate]) => rate),
    ratios: counted.map(([baseline, rate]) => rate / baseline),
  };
}
