/** One open page: what it watches, and what it may send. */
import { formatText, type Seat, type Text } from '@tablelit/core';
import { named, type Device, type SwitchChange } from '@tablelit/devices';
import { english } from '@tablelit/messages';
import type {
  ButtonPanel,
  Caller,
  Command,
  GameModule,
  HostEvents,
  Layout,
  PageMessages,
  Panel,
  Refused,
  Snapshot,
  Table,
  Tool,
} from '@tablelit/protocol';
import { createChannel, type Stop } from '@tablelit/runtime';
import type { Station } from '@tablelit/station';
import pLimit from 'p-limit';
import { z } from 'zod';
import { requireHost, requireSeats, requireTournament, seatsIn, seatsOnPage, senderOf } from './access.ts';
import { accepted, failureOf, parse, refusal, toRefused } from './errors.ts';

/** A transport's way to a page. */
export interface Page {
  send<Event extends keyof HostEvents>(event: Event, ...values: Parameters<HostEvents[Event]>): void;
  /** Hangs up. The page calls again, and learns what it may do now. */
  drop(): void;
  /** Awaited before each command. It rejects one too many. */
  rateLimit?(): Promise<void>;
}

export interface PageSession {
  /** Resolves with `null`, or with why the message was refused. */
  receive(event: unknown, message: unknown): Promise<Refused | null>;
  close(): void;
}

interface Served {
  readonly table: Table;
  readonly modules: readonly GameModule[];
  readonly stations: ReadonlyMap<string, Station>;
  readonly tools: ReadonlyMap<string, Tool>;
}

const toStation = z.object({ game: z.string(), message: z.unknown() });
export const SHAPES: { readonly [Event in keyof PageMessages]: z.ZodType<PageMessages[Event]> } = {
  watch: z.union([z.string(), z.object({ id: z.string(), without: z.array(z.int()) }), z.null()]),
  command: z.object({ game: z.string(), command: z.custom<Command>() }),
  tournament: z.string().nullable(),
  panel: z.string().nullable(),
  message: toStation,
  simulate: toStation,
  board: z.string().nullable(),
  switch: z.object({ id: z.string().max(32), state: z.enum(['down', 'up', 'lost']) }),
  shortcut: z.custom<Text>(),
};

/** These wait for the table, and keep their order. The rest act at once, so that nothing delays a press. */
const QUEUED: readonly string[] = [
  'watch',
  'tournament',
  'command',
  'message',
  'simulate',
] satisfies (keyof PageMessages)[];

export function servePage(given: Page, caller: Caller, { table, modules, stations, tools }: Served): PageSession {
  const inTurn = pLimit(1);
  let stopWatching: Stop | undefined;
  let stopTournament: Stop | undefined;
  let stopPanel: Stop | undefined;
  let board: ReturnType<typeof attachDrawnBoard> | undefined;
  let isOpen = true;
  // A panel or a frame that was held back must not follow those of the page's next session.
  const page: Page = { ...given, send: (event, ...values) => isOpen && given.send(event, ...values) };
  const moduleOf = (id: string | null) => modules.find(({ game }) => game.id === id);
  const panelOf = (id: string | null) => stations.get(id ?? '') ?? tools.get(id ?? '');

  async function watch(id: string, without: readonly Seat[]): Promise<void> {
    await requireSeats(table, caller, id);
    const shownIn = (snapshot: Snapshot) => seatsOnPage(caller, snapshot).filter((seat) => !without.includes(seat));
    const seats = shownIn((await accepted(table.snapshot(id, []))).snapshot);
    const { stop } = await accepted(
      table.watch(id, seats, (snapshot) => {
        if (shownIn(snapshot).join() === seats.join()) page.send('snapshot', snapshot);
        else inTurn(watchAgain).catch(() => page.send('gone', id));
      }),
    );
    stopWatching = stop;

    /** A bot or another person has taken a seat or given it back, and this snapshot was made for the seats before. */
    async function watchAgain(): Promise<void> {
      if (stopWatching !== stop || !isOpen) return;
      stop();
      stopWatching = undefined;
      await watch(id, without);
    }
  }

  /** A key gets a board's panel only while it may watch the game there. */
  async function mayUse({ gameId }: Panel): Promise<boolean> {
    return gameId !== null && (await seatsIn(table, caller, gameId).catch(() => undefined)) !== undefined;
  }

  const handlers: { readonly [Event in keyof PageMessages]: (message: PageMessages[Event]) => unknown } = {
    async watch(request) {
      stopWatching?.();
      stopWatching = undefined;
      if (request === null) return;
      const { id, without } = typeof request === 'string' ? { id: request, without: [] } : request;
      await watch(id, without);
    },
    async command({ game, command }) {
      await page.rateLimit?.();
      await accepted(table.submit(game, command, await senderOf(table, caller, game)));
    },
    async tournament(id) {
      stopTournament?.();
      stopTournament = undefined;
      if (id === null) return;
      await requireTournament(table, caller, id);
      stopTournament = (await accepted(table.tournaments.watch(id, (update) => page.send('tournament', update)))).stop;
    },
    panel(game) {
      stopPanel?.();
      const send = newestOnly((panel: Panel, done) => {
        const show = (isAllowed: boolean) =>
          page.send('panel', { game: game ?? '', panel: isAllowed ? panel : null }, done);
        if (caller.role === 'host') show(true);
        else void mayUse(panel).then(show);
      });
      stopPanel = panelOf(game)?.watchPanel(send);
    },
    async message({ game, message }) {
      await page.rateLimit?.();
      const target = panelOf(game);
      if (!target) throw refusal('missing', 'host.not-found');
      const { gameId } = target.panel();
      const { seats } = await senderOf(table, caller, gameId ?? '');
      if (seats !== 'host' && target.panel().gameId !== gameId) throw refusal('forbidden', 'host.not-your-game');
      const reason = target.send(message, seats);
      if (reason === undefined) return;
      // The key may be one of the module's own.
      const words = formatText({ ...english, ...moduleOf(game)?.messages }, reason);
      throw refusal('illegal', 'host.refused', {
        reason: typeof reason === 'string' ? reason : { ...reason, message: words },
      });
    },
    simulate({ game, message }) {
      requireHost(caller);
      stations.get(game)?.simulate(message);
    },
    board(game) {
      board?.detach();
      const station = caller.role === 'host' ? stations.get(game ?? '') : undefined;
      const layout = moduleOf(game)?.controls?.layout;
      board = station && attachDrawnBoard(station, layout, page);
    },
    switch: (change) => board?.press(change),
    shortcut: (label) => board?.perform(label),
  };

  function handle<Event extends keyof PageMessages>(event: Event, message: PageMessages[Event]): unknown {
    return isOpen && handlers[event](message);
  }

  return {
    async receive(name, message) {
      try {
        if (typeof name !== 'string' || !Object.hasOwn(SHAPES, name)) throw refusal('missing', 'host.not-found');
        const event = name as keyof PageMessages;
        const work = () => handle(event, parse<PageMessages[typeof event]>(SHAPES[event], message));
        await (QUEUED.includes(name) ? inTurn(work) : work());
        return null;
      } catch (error) {
        return toRefused(failureOf(error));
      }
    },
    close() {
      isOpen = false;
      board?.detach();
      stopPanel?.();
      void inTurn(() => (stopWatching?.(), stopTournament?.()));
    },
  };
}

/** A board drawn in a page is one more device of its station. */
function attachDrawnBoard(station: Station, layout: Layout | undefined, page: Page) {
  const panel = (): Partial<ButtonPanel> => station.panel();
  const switches = createChannel<SwitchChange>();
  let release: ReturnType<typeof setTimeout> | undefined;
  const device: Device = {
    ...named('device.name.drawn'),
    lights: { show: newestOnly((frame, done) => page.send('frame', frame, done)) },
    buzzer: { play: (tones) => page.send('tones', tones) },
    switches,
  };
  const detach = station.attach(device);

  return {
    press(change: SwitchChange) {
      const ids = panel().switches?.map(({ id }) => id) ?? [];
      if (ids.includes(change.id) || layout?.switches.includes(change.id)) switches.send(change);
    },
    // The hold is timed here, where a slow line cannot shorten it. A shortcut that is no longer offered does nothing.
    perform(label: Text) {
      const shortcut = panel().shortcuts?.find((offered) => JSON.stringify(offered.label) === JSON.stringify(label));
      if (!shortcut || release) return;
      for (const id of shortcut.ids) switches.send({ id, state: 'down' });
      release = setTimeout(() => {
        release = undefined;
        for (const id of shortcut.ids) switches.send({ id, state: 'up' });
      }, shortcut.ms);
    },
    detach() {
      clearTimeout(release);
      detach();
    },
  };
}

/** A slow page gets the newest value when it is ready for one, and nothing queues up for it. */
function newestOnly<Value extends object>(send: (value: Value, done: () => void) => void): (value: Value) => void {
  let isSending = false;
  let waiting: Value | undefined;
  const sendNext = () => {
    const value = waiting;
    [isSending, waiting] = [value !== undefined, undefined];
    if (value) send(value, sendNext);
  };
  return (value) => {
    waiting = value;
    if (!isSending) sendNext();
  };
}
