/** How everything else reaches a table, by who needs what. */
import type { GameEvent, GameRecord, Seat, Worded } from '@tablelit/core';
import type { Stop } from '@tablelit/runtime';
import type { Answer } from './answer.ts';
import type { GameSummary, Hint, History, Leaderboard, Moment, Paging, PastGame, PastGames } from './history.ts';
import type { Imported, Period, Preview, RecentGame, SaveSummary, Search, Selection } from './history.ts';
import type { People } from './people.ts';
import type { Change, Command, NewGame, NoGame, Settings, Snapshot } from './snapshot.ts';
import type { Tournaments } from './tournaments.ts';

/** Who sends a command. */
export interface Sender {
  /** Keeps one sender's command ids apart from another's. It is stored, so it must not be a secret. */
  readonly name: string;
  /** The host acts for any seat, and may supply chance, undo and amend. */
  readonly seats: readonly Seat[] | 'host';
  /** A linked board's people. It may seat any of them, or someone new, in a seat that it has. */
  readonly people?: readonly string[];
  /** It comes from a board's switches or sensors, which must not play for a bot, or for a linked board. */
  readonly isBoard?: true;
  /** A tournament's scorer may also undo and correct what its seats played. */
  readonly isScorer?: true;
}

export interface Receipt {
  readonly revision: number;
  readonly events: readonly GameEvent[];
  /** After an amendment: where the later actions that no longer fit stood in the record. */
  readonly dropped?: readonly number[];
}

/** What changed at the table, beyond the revisions of one game. */
export type News =
  | { readonly type: 'settings'; readonly settings: Settings }
  /** A game began, ended, was turned to, was corrected after its end, or got other players. */
  | { readonly type: 'games' }
  /** Someone was added, changed, merged or forgotten, or took another's seat. `gone` has the ids of one who was forgotten. */
  | { readonly type: 'people'; readonly gone?: readonly string[] }
  | { readonly type: 'saves' }
  /** A tournament was drawn, ended or deleted. */
  | { readonly type: 'tournaments'; readonly gone?: string }
  /**
   * The board of this kind of game may have another game to play. With `anew`, it lets go of its last one even if not.
   * `gone` is the id of a game that was deleted.
   */
  | { readonly type: 'board'; readonly game: string; readonly anew?: boolean; readonly gone?: string };

/** An empty or null `bot` gives the seat back to a person. */
export interface PlayerChanges {
  /** The name of someone else whom the table knows seats them. Any other renames whoever sits there, and an empty one unseats them. */
  readonly name?: string;
  /** Seats the person with this id, or with `null` someone new. */
  readonly person?: string | null;
  readonly color?: string;
  readonly bot?: string | null;
}

/** By kind of game: the names of its bots, and whether it has dice for a rematch to deal again. */
export type Catalogue = Readonly<Record<string, { readonly bots: readonly string[]; readonly sameDice: boolean }>>;

export type Started = Answer<{ readonly id: string; readonly revision: number }>;

/** A board has no game if its game cannot be opened, or, at first, while that `isOpening` and takes long. */
export type BoardState = Snapshot | (NoGame & { readonly isOpening?: true });

export interface BoardWatch {
  /** Resolves once any change of game that is under way has reached the listener, as after `create`. */
  settled(): Promise<void>;
  stop(): void;
}

/** All that a board needs. */
export interface Play {
  create(request: NewGame): Promise<Started>;
  /** Answers once the command is on disk. */
  submit(id: string, command: Command, sender: Sender): Promise<Answer<Receipt>>;
  /** Calls the listener with the present snapshot, and then with each new one. With no seats, it is a spectator's. */
  watch(
    id: string,
    seats: readonly Seat[],
    listener: (snapshot: Snapshot) => void,
  ): Promise<Answer<{ readonly stop: Stop }>>;
  /**
   * Keeps a listener on whichever game of this kind is on the board. One that ends stays until another starts.
   * The listener has had its first call by the time that this resolves.
   */
  watchBoard(game: string, listener: (state: BoardState) => void): Promise<BoardWatch>;
}

/** Looking at games, and back over them. */
export interface Review {
  /** With no seats, a spectator's. With several, the view is that of the first that can act. */
  snapshot(id: string, seats: readonly Seat[]): Promise<Answer<{ readonly snapshot: Snapshot }>>;
  history(id: string): Promise<Answer<{ readonly history: History }>>;
  moment(id: string, step: number): Promise<Answer<{ readonly moment: Moment }>>;
  /** What the game's strongest bot would do, knowing only what that seat knows. */
  hint(id: string, seat: Seat): Promise<Answer<{ readonly hint: Hint }>>;
  /** Changes nothing. It is for the host or a scorer, since trying out chance would tell a seat too much. */
  preview(id: string, change: Change, sender?: Sender): Promise<Answer<{ readonly preview: Preview }>>;
  /** A record holds its game's secrets. */
  record(id: string): Promise<Answer<{ readonly record: GameRecord }>>;
  /** Newest first. */
  list(selection?: Selection): Promise<readonly GameSummary[]>;
  /** The games that were last started, loaded, put on a board or taken up again, the latest first. */
  recent(): Promise<readonly RecentGame[]>;
  search(search: Search & Paging): Promise<Answer<{ readonly page: PastGames }>>;
  /** Every match, newest first, a few at a time so that play goes on. */
  export(search: Search): AsyncIterable<PastGame & { readonly record: GameRecord }>;
  /** With `words`, only the names that have one of them. */
  leaderboard(
    game: string,
    query: Pick<Search, 'words'> & Pick<Paging, 'limit'> & { readonly period?: Period | undefined },
  ): Promise<Answer<{ readonly leaderboard: Leaderboard }>>;
}

/** Running the table: its games, players, boards and settings. */
export interface Admin {
  catalogue(): Promise<Catalogue>;
  /** Starts a finished game again, with its options, players and rolls. */
  rematch(id: string, request: Pick<NewGame, 'onBoard'>): Promise<Started>;
  /** Starts a new game with the first `step` actions of another. */
  playOn(id: string, request: Pick<NewGame, 'onBoard'> & { readonly step: number }): Promise<Started>;
  /** Once a game is over, only the host can change who played it. With no `sender`, it is the host who asks. */
  setPlayer(id: string, seat: Seat, changes: PlayerChanges, sender?: Sender): Promise<Answer<object>>;
  /** For good. A board that had the game moves on. */
  remove(id: string): Promise<Answer<object>>;
  /** The id of the game that a board of this kind plays: the last one that it was given, unless that is over. */
  onBoard(game: string): Promise<string | undefined>;
  putOnBoard(id: string): Promise<Answer<object>>;
  /** Makes a game the table's latest, so that its people's phones and the screens go there. */
  turnTo(id: string): Promise<Answer<object>>;
  settings(): Promise<Settings>;
  configure(changes: Partial<Settings>): Promise<Answer<{ readonly settings: Settings }>>;
  watchNews(listener: (news: News) => void): Stop;
}

export interface Table extends Play, Review, Admin {
  readonly people: People;
  readonly tournaments: Tournaments;
  readonly archive: Archive;
  readonly commits: Commits;
  /** A place in the database for some JSON of the caller's own, so that backups hold it too. */
  storage(name: string): StoredJson;
  close(): void;
}

/** A point in a game. The mark tells it from the same revision after a loss. */
export interface Checkpoint {
  readonly id: string;
  readonly revision: number;
  readonly mark: string;
}

/** For finding out that moves which another board has seen are missing here, as after a failed card or a restored backup. */
export interface Commits {
  commitHash(id: string, revision: number): Promise<string>;
  /** If the checkpoint was lost, the game gets a rollback, at a revision above any that was seen. A `deleted` game is not lost. */
  reconcile(seen: Checkpoint): Promise<Answer<{ readonly lost: boolean; readonly deleted?: true }>>;
}

/** A table's saves and backups. A save is a record with a name. */
export interface Archive {
  /** Newest first. */
  list(): Promise<readonly SaveSummary[]>;
  /** Checks the record by playing it. */
  add(name: string, record: GameRecord): Promise<Answer<{ readonly save: SaveSummary }>>;
  record(id: string): Promise<Answer<{ readonly record: GameRecord }>>;
  /** Starts a new game from a save, and puts it on the board. The game that was there is kept. */
  load(id: string): Promise<Started>;
  remove(id: string): Promise<Answer<object>>;
  /** The bytes of a database file with all that the table holds. They need no room on the table's own disk. */
  copy(): AsyncIterable<Uint8Array>;
  /** Adds the games, people, saves and tournaments of a backup, each once. Games that were deleted here come back only with `deleted`. */
  import(
    backup: Uint8Array,
    options?: { readonly deleted?: boolean },
  ): Promise<Answer<{ readonly imported: Imported }>>;
  /** Adds a game that a board played by itself, or the moves that it has gained since. A deleted one comes back only with new moves. */
  takeIn(game: BoardsGame, options?: TakeInOptions): Promise<Answer<TakenIn>>;
  readonly damage: Damage;
}

export interface BoardsGame {
  /** Sixteen hex digits, by which it is known when it comes again. */
  readonly id: string;
  readonly record: GameRecord;
  /** How many of its actions came to the board in a record, and were not played there. */
  readonly loaded: number;
}

export interface TakeInOptions {
  /** Whether a game that brings new moves takes the board. One that is over leaves it free. */
  readonly takesBoard?: 'always' | 'if-over';
}

/** The `id` is not the board's if the game has also changed here, and is kept in both versions. */
export interface TakenIn {
  readonly id: string;
  readonly outcome: Exclude<keyof Imported, 'saves' | 'tournaments'>;
}

/** What was found wrong on the disk, and what it cost. */
export interface Damage {
  /** Sentences for the host, oldest first. */
  list(): Promise<readonly string[]>;
  /** The same, each with the key and values that a translation needs. */
  notices(): Promise<readonly Worded[]>;
  /** Empties the list, and lets the games that lost moves be played on from what is left. */
  accept(): Promise<Answer<object>>;
}

/** One named JSON value in a table's database. */
export interface StoredJson {
  /** What was last written, if anything was. */
  read(): unknown;
  /**
   * From when a backup is restored until the next write: what stood here in the data that the backup replaced.
   * Its `body` is undefined if that could not be read.
   */
  replaced?(): { readonly body: unknown } | undefined;
  /** A write that `revokes` something gets through on a full disk, and no later damage to the log can take it back. */
  write(body: unknown, options?: { readonly revokes?: boolean }): Promise<Answer<object>>;
}
