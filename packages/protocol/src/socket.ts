/** The events between a page and its host, whatever carries them. Both ends are checked against these. */
import type { Phrase, Seat, Text } from '@tablelit/core';
import type { DeviceStatus, Frame, SwitchChange, Tone } from '@tablelit/devices';
import type { Access } from './access.ts';
import type { Refused } from './answer.ts';
import type { Panel } from './controls.ts';
import type { RecentGame } from './history.ts';
import type { LinkStatus } from './links.ts';
import type { ModuleSummary } from './module.ts';
import type { Command, Settings, Snapshot } from './snapshot.ts';
import type { Catalogue } from './table.ts';
import type { TournamentUpdate } from './tournaments.ts';

export interface HardwareStatus extends DeviceStatus {
  readonly name: string;
  /** What a page shows in place of the name. */
  readonly label?: Phrase;
  readonly simulated: boolean;
  readonly readsDice?: true;
}

export interface BoardStatus {
  readonly gameId: string | null;
  readonly hardware: readonly HardwareStatus[];
}

/** Where a key's screens belong. */
export interface Following {
  /** For a phone, its people's latest game, or the one that they sit out. For any other screen, the latest of its board or table. */
  readonly game: RecentGame | null;
  /** A later game that some of a phone's fellow players have gone to, while its own can still be played. */
  readonly next?: RecentGame;
}

export interface Welcome {
  readonly access: Access;
  readonly following: Following;
  readonly settings: Settings;
  readonly catalogue: Catalogue;
  readonly modules: readonly ModuleSummary[];
  /** By the kind of game that each plays. */
  readonly boards: Readonly<Record<string, BoardStatus>>;
  /** The ids of the tools that are there to be used, like the wiring wizard. */
  readonly tools: readonly string[];
  readonly link: LinkStatus;
  /** Where phones can reach the table. Only the host is told. */
  readonly lanAddresses: readonly string[];
}

/** An event with `done` is not sent again until the page has called that, so nothing queues up for a slow page. */
export interface HostEvents {
  welcome(welcome: Welcome): void;
  settings(settings: Settings): void;
  boards(boards: Welcome['boards']): void;
  link(status: LinkStatus): void;
  following(following: Following): void;
  changed(list: 'games' | 'saves' | 'keys' | 'people' | 'tournaments'): void;
  /** A game or a tournament was deleted, or is no longer this page's to watch. */
  gone(id: string): void;
  snapshot(snapshot: Snapshot): void;
  tournament(update: TournamentUpdate): void;
  frame(frame: Frame, done: () => void): void;
  panel(update: { readonly game: string; readonly panel: Panel | null }, done: () => void): void;
  tones(tones: readonly Tone[]): void;
}

/** By event, what a page sends. A `null` ends what an earlier one began. */
export interface PageMessages {
  /** The page is shown none of the seats in `without`, though its key has them. */
  watch: string | { readonly id: string; readonly without: readonly Seat[] } | null;
  command: { readonly game: string; readonly command: Command };
  /** The id of a tournament to watch. */
  tournament: string | null;
  /** Here and in `message`, a tool's id may stand for a kind of game. */
  panel: string | null;
  message: { readonly game: string; readonly message: unknown };
  simulate: { readonly game: string; readonly message: unknown };
  /** Attaches the page as a drawn board, which then sends the two below. */
  board: string | null;
  switch: SwitchChange;
  /** The label of the panel's shortcut. */
  shortcut: Text;
}

type Reply = (refusal: Refused | null) => void;

/** Any of them is answered if the page asks for that, and it must for those that change something. */
export type PageEvents = {
  [Event in keyof PageMessages]: Event extends 'command' | 'message' | 'simulate'
    ? (message: PageMessages[Event], reply: Reply) => void
    : (message: PageMessages[Event], reply?: Reply) => void;
};
