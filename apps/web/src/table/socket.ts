/** The page's line to the table. The other end is in the server package. */
import type { Panel } from '@tablelit/controls';
import type { Access, Command, LinkStatus, Settings, Snapshot } from '@tablelit/core';
import { io, type Socket } from 'socket.io-client';
import type { Tone } from '../shell/sound.ts';
import { currentKey } from './key.ts';

export interface Hardware {
  readonly name: string;
  readonly simulated: boolean;
  readonly readsDice?: true;
  readonly isLent?: true;
  readonly state: 'ready' | 'limited' | 'waiting' | 'failed';
  readonly message: string;
}

/** By the kind of game that each plays. */
export type Boards = Readonly<
  Record<string, { readonly gameId: string | null; readonly hardware: readonly Hardware[] }>
>;

export interface Welcome {
  readonly access: Access;
  readonly settings: Settings;
  /** By kind of game: the names of its bots, and whether it has dice for a rematch to deal again. */
  readonly catalogue: Readonly<Record<string, { readonly bots: readonly string[]; readonly sameDice: boolean }>>;
  readonly boards: Boards;
  readonly link: LinkStatus;
  /** Where phones can reach the table. Only the host is told. */
  readonly lanAddresses: readonly string[];
}

export interface Refused {
  readonly code: string;
  readonly message: string;
  readonly details?: object;
}

type Reply = (refusal: Refused | null) => void;

interface FromTable {
  welcome(welcome: Welcome): void;
  settings(settings: Settings): void;
  boards(boards: Boards): void;
  link(status: LinkStatus): void;
  changed(list: string): void;
  /** A game was deleted. */
  gone(id: string): void;
  snapshot(snapshot: Snapshot): void;
  frame(frame: readonly number[], done: () => void): void;
  panel(update: { game: string; panel: Panel | null }, done: () => void): void;
  tones(tones: readonly Tone[]): void;
}

interface ToTable {
  watch(game: { id: string; without: readonly number[] } | null, reply?: Reply): void;
  command(request: { game: string; command: Command }, reply: Reply): void;
  panel(game: string | null): void;
  message(request: { game: string; message: object }, reply: Reply): void;
  simulate(request: { game: string; message: object }, reply: Reply): void;
  board(game: string | null): void;
  switch(change: { id: string; state: 'down' | 'up' | 'lost' }): void;
}

export const socket: Socket<FromTable, ToTable> = io({
  auth: (give) => give({ key: currentKey(), page: true }),
  autoConnect: false,
  transports: ['websocket'],
  reconnectionDelay: 300,
  reconnectionDelayMax: 2000,
  timeout: 5000,
});
