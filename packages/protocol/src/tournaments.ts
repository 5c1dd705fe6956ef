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

export interface ShownMatch extends TournamentMatch {
  /** The id of its game, once it has begun. */
  readonly game?: string;
  /** The court that its game began on. */
  readonly beganOn?: number;
  /** How its sides stand while it is being played, if its game keeps a score. */
  readonly live?: readonly LiveScore[];
}

export interface Tournament extends TournamentSummary, TournamentView {
  readonly entrants: readonly Team[];
  readonly matches: readonly ShownMatch[];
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
  /** By field, and then by index: the items that changed in a list whose length is the same. */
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
  /** The first update has every field. Live scores are gathered for half a second, and all else comes at once. */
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
    if (Array.isArray(old) && Array.isArray(value) && old.length === value.length) {
      const changed = [...value.entries()].filter(([index, item]) => !isSame(item, old[index]));
      if (changed.length > 0) items[name] = Object.fromEntries(changed);
    } else if (!isSame(old, value)) fields[name] = value;
  }
  return { id: after.id, fields, items };
}

export function withUpdate(before: Tournament | undefined, { fields, items }: TournamentUpdate): Tournament {
  const lists = Object.entries(items).map(([name, changed]) => {
    return [name, Object.assign([...(before?.[name as keyof Tournament] as readonly unknown[])], changed)] as const;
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
