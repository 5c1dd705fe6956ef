/** How everything else reaches a table. Types only, so that importing it pulls in no database. */
import type {
  Command,
  GameAction,
  GameEvent,
  GameRecord,
  Change,
  History,
  NewGame,
  Preview,
  SaveSummary,
  Seat,
  Settings,
  Snapshot,
} from '@tablelit/core';
import type { Answer } from './answer.ts';
import type { Chronicle } from './chronicle/client.ts';

export type * from './answer.ts';
export type * from './chronicle/client.ts';

/** Who sends a command. */
export interface Sender {
  /** Keeps one sender's command ids apart from another's. It is stored, so it must not be a secret. */
  readonly name: string;
  /** The host acts for any seat, and may supply chance, undo and amend. */
  readonly seats: readonly Seat[] | 'host';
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
  /** A game began, ended or got other names or colours. */
  | { readonly type: 'games' }
  | { readonly type: 'saves' }
  /**
   * The board of this kind of game may have another game to play. With `anew`, it lets go of its last one even if not.
   * `gone` is the id of a game that was deleted.
   */
  | { readonly type: 'board'; readonly game: string; readonly anew?: boolean; readonly gone?: string };

/** An empty name takes the name away, and an empty or null `bot` gives the seat back to a person. */
export interface PlayerChanges {
  readonly name?: string;
  readonly color?: string;
  readonly bot?: string | null;
}

/** By kind of game: the names of its bots, and whether it has dice for a rematch to deal again. */
export type Catalogue = Readonly<Record<string, { readonly bots: readonly string[]; readonly sameDice: boolean }>>;

export interface Hint {
  readonly revision: number;
  readonly action: GameAction;
  /** The rest of a decision that is listed in parts, as a discard is. */
  readonly rest: readonly GameAction[];
}

/** A game as a spectator saw it after `step` of the `steps` actions that stand. */
export interface Moment {
  readonly step: number;
  readonly steps: number;
  readonly snapshot: Snapshot;
}

export type Started = Answer<{ readonly id: string; readonly revision: number }>;

export interface TableClient {
  readonly list: Chronicle['list'];
  /** A linked board's has only that board's own games. */
  readonly chronicle: Chronicle;
  catalogue(): Promise<Catalogue>;
  create(request: NewGame): Promise<Started>;
  /** Starts a finished game again, with its options, players and rolls. */
  rematch(id: string, request: Pick<NewGame, 'onBoard'>): Promise<Started>;
  /** Starts a new game with the first `step` actions of another. */
  playOn(id: string, request: Pick<NewGame, 'onBoard'> & { readonly step: number }): Promise<Started>;
  /** Answers once the command is on disk. */
  submit(id: string, command: Command, sender: Sender): Promise<Answer<Receipt>>;
  /** With no seats, a spectator's. With several, the view is that of the first that can act. */
  snapshot(id: string, seats: readonly Seat[]): Promise<Answer<{ readonly snapshot: Snapshot }>>;
  /** Calls the listener with the present snapshot, and then with each new one. */
  watch(
    id: string,
    seats: readonly Seat[],
    listener: (snapshot: Snapshot) => void,
  ): Promise<Answer<{ readonly stop: () => void }>>;
  record(id: string): Promise<Answer<{ readonly record: GameRecord }>>;
  history(id: string): Promise<Answer<{ readonly history: History }>>;
  moment(id: string, step: number): Promise<Answer<{ readonly moment: Moment }>>;
  /** What the game's strongest bot would do, knowing only what that seat knows. */
  hint(id: string, seat: Seat): Promise<Answer<{ readonly hint: Hint }>>;
  /** Changes nothing. It is for the host, since trying out chance would tell a seat too much. */
  preview(id: string, change: Change): Promise<Answer<{ readonly preview: Preview }>>;

  /** Once a game is over, only the host can change who played it. With no `sender`, it is the host who asks. */
  setPlayer(id: string, seat: Seat, changes: PlayerChanges, sender?: Sender): Promise<Answer<object>>;

  /** The id of the game that a board of this kind plays: the one picked for it, or the newest unfinished one. */
  onBoard(game: string): Promise<string | undefined>;
  putOnBoard(id: string): Promise<Answer<object>>;
  settings(): Promise<Settings>;
  configure(changes: Partial<Settings>): Promise<Answer<{ readonly settings: Settings }>>;
  /** Returns the function that stops it. */
  watchNews(listener: (news: News) => void): () => void;
}

/** A point in a game. The mark tells it from the same revision after a loss. */
export interface Position {
  readonly id: string;
  readonly revision: number;
  readonly mark: string;
}

/** For finding out that moves which another board has seen are missing here, as after a failed card or a restored backup. */
export interface Ledger {
  mark(id: string, revision: number): Promise<string>;
  /** If the position was lost, the game gets a rollback, at a revision above any that was seen. A `deleted` game is not lost. */
  reconcile(seen: Position): Promise<Answer<{ readonly lost: boolean; readonly deleted?: true }>>;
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
  /** Writes all that the table holds to a new database file. */
  backup(file: string): Promise<Answer<object>>;
  /** The bytes of such a file. They need no room on the table's own disk. */
  copy(): AsyncIterable<Uint8Array>;
  readonly damage: Damage;
}

/** What was found wrong on the disk, and what it cost. */
export interface Damage {
  /** Sentences for the host, oldest first. */
  list(): Promise<readonly string[]>;
  /** Empties the list, and lets the games that lost moves be played on from what is left. */
  accept(): Promise<Answer<object>>;
}

export interface Shelf {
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
