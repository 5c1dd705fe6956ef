/** What a page or a program may ask of a host. Over HTTP these are the routes under /api. */
import type { GameRecord, Seat, Worded } from '@tablelit/core';
import type { Grant, IssuedKey } from './access.ts';
import type { CameraSetUp, CameraSight, CameraStatus } from './camera.ts';
import type { GameSummary, Hint, History, Leaderboard, Moment, Paging, PastGame, PastGames } from './history.ts';
import type { Imported, Period, Preview, SaveSummary, Search } from './history.ts';
import type { Invited, LinkStatus } from './links.ts';
import type { Person, PersonChanges } from './people.ts';
import type { Change, Command, NewGame, Settings, Snapshot } from './snapshot.ts';
import type { PlayerChanges, Receipt } from './table.ts';
import type { NewTournament, Tournament, TournamentChange, TournamentSummary } from './tournaments.ts';

/** The most bytes that the routes which take a file accept. docs/reference/limits.md has the same figures. */
export const LARGEST_FILES = { 'POST /saves/upload': 8_000_000, 'POST /backup': 200_000_000 } as const;

interface Created {
  readonly id: string;
  readonly revision: number;
}

export interface Requests {
  'GET /games': { query?: { game?: string; since?: string; recent?: number }; answer: readonly GameSummary[] };
  'POST /games': { body: NewGame; answer: Created };
  'GET /games/:id': { query?: { seat?: Seat }; answer: Snapshot };
  'DELETE /games/:id': object;
  'POST /games/:id/commands': { body: Command; answer: Receipt };
  'GET /games/:id/history': { answer: History };
  'GET /games/:id/hint': { query: { seat: Seat }; answer: Hint };
  'GET /games/:id/steps/:step': { answer: Moment };
  'POST /games/:id/rematch': { body: Pick<NewGame, 'onBoard'>; answer: Created };
  'POST /games/:id/play-on': { body: Pick<NewGame, 'onBoard'> & { step: number }; answer: Created };
  'POST /games/:id/preview': { body: Change; answer: Preview };
  'GET /games/:id/record': { answer: GameRecord };
  'PATCH /games/:id/players/:seat': { body: PlayerChanges };
  'POST /games/:id/board': object;
  'POST /games/:id/screens': object;
  'GET /settings': { answer: Settings };
  'PATCH /settings': { body: Partial<Settings>; answer: Settings };

  'GET /history': { query?: Search & Partial<Paging>; answer: PastGames };
  'GET /history/export': { query?: Search; answer: AsyncIterable<PastGame & { record: GameRecord }> };
  'GET /leaderboards/:game': { query?: { words?: string; limit?: number } & Partial<Period>; answer: Leaderboard };

  'GET /tournaments': { answer: readonly TournamentSummary[] };
  'POST /tournaments': { body: NewTournament; answer: { id: string } };
  'GET /tournaments/:id': { answer: Tournament };
  'DELETE /tournaments/:id': object;
  'POST /tournaments/:id/matches/:match/start': { answer: { id: string } };
  /** The key that its teams share. `PUT` makes it, unless there is one. */
  'GET /tournaments/:id/key': { answer: { key: string | null } };
  'PUT /tournaments/:id/key': { answer: { key: string } };
  'POST /tournaments/:id/changes': { body: TournamentChange };
  'POST /tournaments/:id/preview': { body: TournamentChange; answer: readonly Worded[] };

  'GET /people': { answer: readonly Person[] };
  'POST /people': { body: PersonChanges; answer: Person };
  'PATCH /people/:id': { body: PersonChanges };
  'POST /people/:id/merge': { body: { into: string } };
  'DELETE /people/:id': object;

  'GET /saves': { answer: readonly SaveSummary[] };
  'POST /saves': { body: { name: string; from: string }; answer: SaveSummary };
  'POST /saves/upload': { query?: { name?: string }; body: unknown; answer: SaveSummary };
  'GET /saves/:id': { answer: GameRecord };
  'POST /saves/:id/load': { answer: Created };
  'DELETE /saves/:id': object;
  'GET /backup': { answer: AsyncIterable<Uint8Array> };
  /** The body is a backup's bytes. */
  'POST /backup': { query?: { deleted?: boolean }; body: unknown; answer: Imported };
  'GET /damage': { answer: readonly string[] };
  'GET /damage/notices': { answer: readonly Worded[] };
  'DELETE /damage': object;

  'GET /keys': { answer: readonly (IssuedKey & { readonly online: boolean })[] };
  /** A screen that showed a code has its key already. */
  'POST /keys': { body: Grant & { replace?: boolean }; answer: { id: string; key?: string } };
  'PATCH /keys/:id': {
    body: { game: string; seats?: readonly Seat[] | 'all' } | { board: string | null } | { tournament: string };
  };
  'DELETE /keys/:id/people/:person': object;
  'POST /keys/:id/admit': object;
  'DELETE /keys/:id': object;

  'GET /link': { answer: LinkStatus };
  'PUT /link': { body: { invite: string } };
  'DELETE /link': object;
  'POST /invites': { body: Invited; answer: { id: string; invite: string } };
  'POST /invites/:id/admit': object;
  'DELETE /invites/:id': object;
  'PUT /invites/:id/people/:person': object;
  'DELETE /invites/:id/people/:person': object;

  'GET /camera': { answer: CameraStatus };
  'PATCH /camera': { body: Partial<CameraSetUp>; answer: CameraStatus };
  'GET /camera/picture': { query?: { count?: number }; answer: CameraStatus & { sight: CameraSight | null } };
  'PUT /camera/learning': { body: { count: number }; answer: CameraStatus };
  'DELETE /camera/learning': { answer: CameraStatus };
}

export type Route = keyof Requests;

type ParamsOf<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

/** The route's `:names`, with its `query` and `body`. */
export type RequestOf<R extends Route> = Readonly<Record<ParamsOf<R>, string> & Omit<Requests[R], 'answer'>>;

export type AnswerOf<R extends Route> = Requests[R] extends { answer: infer Value } ? Value : unknown;
