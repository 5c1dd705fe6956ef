/** A tournament as its screens see it, and what its organiser may ask of it. */
import type { Phrase, Score, Team, Worded } from '@tablelit/core';
import type { TournamentAction, TournamentMatch, TournamentOptions, TournamentView } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Stop } from '@tablelit/runtime';
import type { Answer } from './answer.ts';

interface NewTeam {
  readonly name: string;
  readonly players?: readonly string[] | undefined;
}

export interface NewTournament extends Pick<TournamentOptions, 'pools' | 'advance' | 'courts' | 'third'> {
  readonly name: string;
  readonly game: string;
  /** Those of each match's game, less who plays it. */
  readonly options?: object | undefined;
  /** The best seed comes first. */
  readonly entrants: readonly NewTeam[];
}

export interface TournamentSummary {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly createdAt: string;
  readonly over: boolean;
}

export type LiveScore = Score & { readonly now?: number };

export interface Tournament extends TournamentSummary, TournamentView {
  readonly entrants: readonly Team[];
  /** A match that has begun has the id of its `game`. */
  readonly matches: readonly (TournamentMatch & { readonly game?: string })[];
  /** By match: how those stand that are being played, if their game keeps a score. */
  readonly live: Readonly<Record<string, readonly LiveScore[]>>;
  /** What a walkover gives, which also tells whether a match has several games, and points. */
  readonly walkover: Score;
}

/** Games begin and end a match by themselves, so those actions are not the organiser's. */
export type TournamentChange =
  | Extract<TournamentAction, { type: 'enter' | 'walkover' | 'retract' | 'setCourts' | 'move' }>
  | { readonly type: 'replay'; readonly match: string }
  | { readonly type: 'withdraw' | 'reinstate'; readonly entrant: number }
  | ({ readonly type: 'add' } & NewTeam)
  | ({ readonly type: 'rename'; readonly entrant: number } & NewTeam);

/** A result changes a few of some hundred matches, and goes to as many screens, so only what changed is sent. */
export interface TournamentUpdate {
  readonly id: string;
  readonly fields: Partial<Tournament>;
  /** By field, and then by index or key: the items that changed in a list or a record. */
  readonly items: Readonly<Record<string, object>>;
}

/** Whose match a game is, and the court that it began on. */
export interface MatchLink {
  readonly tournament: string;
  readonly match: string;
  readonly court: number;
}

export interface Tournaments {
  /** Newest first. */
  list(): Promise<readonly TournamentSummary[]>;
  create(request: NewTournament): Promise<Answer<{ readonly id: string }>>;
  get(id: string): Promise<Answer<{ readonly tournament: Tournament }>>;
  /** The first update has every field. */
  watch(id: string, listener: (update: TournamentUpdate) => void): Promise<Answer<{ readonly stop: Stop }>>;
  /** Resolves with the id of the match's game, which is made only once. With a `court`, the match must be on it. */
  start(id: string, match: string, court?: number): Promise<Answer<{ readonly id: string }>>;
  change(id: string, change: TournamentChange): Promise<Answer<object>>;
  /** Changes nothing, and says what would change. */
  preview(id: string, change: TournamentChange): Promise<Answer<{ readonly consequences: readonly Worded[] }>>;
  /** Its games stay in the table's history. */
  remove(id: string): Promise<Answer<object>>;
  /** The tournament that a game belongs to, and the courts that it began on and has been moved to. */
  whereIs(game: string): Promise<{ readonly tournament: string; readonly courts: readonly number[] } | undefined>;
}

const isSame = (one: unknown, other: unknown) => one === other || JSON.stringify(one) === JSON.stringify(other);

export function updateBetween(before: Tournament, after: Tournament): TournamentUpdate {
  const [fields, items]: [Record<string, unknown>, Record<string, object>] = [{}, {}];
  for (const [name, value] of Object.entries(after)) {
    const old: unknown = before[name as keyof Tournament];
    if (old === value) continue;
    if (!(old instanceof Object && value instanceof Object && isSame(Object.keys(old), Object.keys(value as object)))) {
      fields[name] = value;
      continue;
    }
    const changed = Object.entries(value as object).filter(([key, item]) => !isSame(item, old[key as keyof object]));
    if (changed.length > 0) items[name] = Object.fromEntries(changed);
  }
  return { id: after.id, fields, items };
}

export function withUpdate(before: Tournament | undefined, { fields, items }: TournamentUpdate): Tournament {
  const lists = Object.entries(items).map(([name, changed]) => {
    const old: unknown = before?.[name as keyof Tournament];
    return [name, Object.assign(Array.isArray(old) ? [] : {}, old, changed)] as const;
  });
  return { ...before, ...fields, ...Object.fromEntries(lists) } as Tournament;
}

/** Pools are lettered as a spreadsheet's columns are. */
export function poolLetter(pool: number): string {
  return (pool < 26 ? '' : poolLetter(Math.floor(pool / 26) - 1)) + String.fromCharCode(65 + (pool % 26));
}

/** Like "Pool A, round 2" or "Semi-final 1". */
export function matchName({ stage }: Pick<TournamentMatch, 'stage'>, pools: number): Phrase {
  if (stage.kind === 'third') return phrase('match.name.third');
  if (stage.kind === 'knockout') return phrase('match.name.knockout', { last: stage.last, number: stage.number });
  const { pool, round } = stage;
  return pools > 1
    ? phrase('match.name.pool', { pool: poolLetter(pool), round })
    : phrase('match.name.round', { round });
}
