/** The host's games, to be played on a guest's board. Settings of look and sound stay this board's own. */
import type { Seat } from '@tablelit/core';
import { fail } from '@tablelit/protocol';
import type { Answer, LinkSeats, News, Settings, Snapshot, Table } from '@tablelit/protocol';
import { createChannel, notify, type Channel } from '@tablelit/runtime';
import { connectToHost, type Connection } from './connection.ts';
import { grow, type EndOptions, type HostNews, type Seen, type SharedGame, type Withheld } from './messages.ts';

interface GuestOptions extends EndOptions {
  readonly settings: () => Settings;
  /** What this board had seen before it last stopped. */
  readonly seen: readonly Seen[];
  /** No move is answered until this has kept it, so that a loss shows even if both boards restart. */
  readonly keep: (seen: readonly Seen[]) => Promise<unknown>;
  readonly news: Channel<News>;
}

type Playing = Pick<Table, 'create' | 'submit' | 'watch' | 'onBoard' | 'setPlayer'>;
type Reviewing = Pick<Table, 'snapshot' | 'list' | 'history' | 'moment' | 'hint'>;

export interface GuestLink extends Playing, Reviewing, Omit<Connection, 'ask'> {
  /** Whether the host has this kind of game. Until it has answered, it is taken to have them all. */
  follows(kind: string): boolean;
  seats(): LinkSeats;
  /** The ids of the host's games that it knows of. */
  games(): readonly string[];
  /** Those of them that are on the host's boards. */
  playing(): readonly string[];
  withheld(): readonly Withheld[];
  /** Sends every watcher its snapshot again. */
  refresh(): void;
}

const KEPT_GAMES = 8;

const isOurs = ({ seats }: SharedGame, seat: Seat) => seats.some((snapshot) => snapshot.seat === seat);

export function guestLink({ settings, keep, news, onRollback, onChange, ...options }: GuestOptions): GuestLink {
  const games = new Map<string, SharedGame>();
  const boards = new Map<string, string>();
  /** It sends the id of a game that changed, or nothing for all of them. */
  const updates = createChannel<string | undefined>();
  let { seen } = options;
  let seats: LinkSeats = [];
  let ownKinds: readonly string[] = [];
  let kept: Promise<unknown> = Promise.resolve();

  /** Seats that are not ours are left out. */
  function compose({ spectator, seats: snapshots, acting }: SharedGame, wanted: readonly Seat[]): Snapshot {
    const own = [...acting, ...wanted].flatMap(
      (seat) => snapshots.find((one) => one.seat === seat && wanted.includes(seat)) ?? [],
    );
    const first = own[0] ? grow(spectator, own[0]) : spectator;
    const actions = [...new Set(own)].flatMap((one) => one.actions ?? []);
    return { ...first, actions, settings: { ...settings(), realDice: first.settings.realDice } };
  }

  function show(kind: string, game: SharedGame): void {
    const { id, revision } = game.summary;
    const isListedAnew = JSON.stringify({ ...games.get(id)?.summary, revision }) !== JSON.stringify(game.summary);
    games.set(id, game);
    seen = [...seen.filter((checkpoint) => checkpoint.id !== id), { id, revision, mark: game.mark }].slice(-KEPT_GAMES);
    updates.send(id);
    if (boards.get(kind) !== id) {
      boards.set(kind, id);
      news.send({ type: 'board', game: kind });
    }
    if (isListedAnew) news.send({ type: 'games' });
  }

  function forget(id: string): void {
    if (!knows().includes(id)) return;
    // After a restart only the id is known, and none of this board's stations has the game.
    const kind = games.get(id)?.summary.game ?? '';
    games.delete(id);
    if (boards.get(kind) === id) boards.delete(kind);
    seen = seen.filter((checkpoint) => checkpoint.id !== id);
    news.send({ type: 'board', game: kind, gone: id });
    news.send({ type: 'games' });
  }

  function withheld(): readonly Withheld[] {
    return [...games.values()].flatMap((shared) => {
      const { id, over, players } = shared.summary;
      const invited = players.map(({ seat }) => seat).filter((seat) => seats !== 'all' && seats.includes(seat));
      const others = invited.filter((seat) => !isOurs(shared, seat));
      return others.length > 0 ? [{ game: { id, over }, seats: others }] : [];
    });
  }

  function onNews(message: HostNews, isFirst: boolean): Promise<unknown> {
    const [before, known] = [seen, outline()];
    ({ seats } = message);
    if (isFirst) {
      const earlier = ownKinds;
      ownKinds = options.kinds.filter((kind) => message.kinds?.includes(kind) === false);
      for (const kind of ownKinds) boards.delete(kind);
      for (const game of new Set([...earlier, ...ownKinds])) news.send({ type: 'board', game, anew: true });
    }
    if (isFirst && message.lost.length > 0) {
      seen = seen.map((checkpoint) =>
        message.lost.includes(checkpoint.id) ? { ...checkpoint, told: true } : checkpoint,
      );
      onRollback();
    }
    for (const { kind, game } of message.boards) {
      if (game) show(kind, game);
      else if (boards.delete(kind)) news.send({ type: 'board', game: kind, anew: true });
    }
    message.deleted?.forEach(forget);
    for (const id of games.keys())
      if (!isOnBoard(id) && !seen.some((checkpoint) => checkpoint.id === id)) games.delete(id);
    if (known !== outline()) onChange();
    if (JSON.stringify(seen) !== JSON.stringify(before)) kept = keep(seen);
    return kept;
  }

  const knows = () => [...new Set([...games.keys(), ...seen.map(({ id }) => id)])];
  const outline = () => JSON.stringify([seats, knows(), [...boards], withheld()]);
  const isOnBoard = (id: string) => [...boards.values()].includes(id);
  const connection = connectToHost({ ...options, seen: () => seen, knows, onNews, onChange });

  function withGame<Value>(id: string, work: (game: SharedGame) => Answer<Value>): Promise<Answer<Value>> {
    const game = games.get(id);
    if (game) return Promise.resolve(work(game));
    const isOnline = connection.state().state === 'online';
    return Promise.resolve(isOnline ? fail('illegal', 'link.not-on-board') : fail('away', 'link.host-away'));
  }

  return {
    ...connection,
    follows: (kind) => !ownKinds.includes(kind),
    playing: () => [...boards.values()],
    seats: () => seats,
    games: knows,
    withheld,
    refresh: () => updates.send(undefined),
    list: () => Promise.resolve([...games.values()].map(({ summary }) => summary).reverse()),
    onBoard: (kind) => Promise.resolve(boards.get(kind)),
    create: (newGame) =>
      connection.ask({ type: 'create', newGame: { ...newGame }, replaces: boards.get(newGame.game) ?? null }),
    submit: (game, command, { name, seats: own }) =>
      connection.ask({ type: 'submit', game, command, sender: { name, seats: own === 'host' ? own : [...own] } }),
    setPlayer: (game, seat, changes) => connection.ask({ type: 'setPlayer', game, seat, changes }),
    history: (game) => connection.ask({ type: 'history', game }),
    moment: (game, step) => connection.ask({ type: 'moment', game, step }),
    hint: (game, seat) => connection.ask({ type: 'hint', game, seat }),
    snapshot: (id, wanted) =>
      withGame(id, (game) => {
        const isOthers = (seat: Seat) => !isOurs(game, seat) && game.summary.players.some((one) => one.seat === seat);
        return wanted.some(isOthers)
          ? fail('forbidden', 'link.other-board')
          : { ok: true, snapshot: compose(game, wanted) };
      }),
    watch: (id, wanted, listener) =>
      withGame(id, (first) => {
        const send = () => notify(listener, compose(games.get(id) ?? first, wanted));
        const stop = updates.watch((changed = id) => changed === id && send());
        send();
        return { ok: true, stop };
      }),
  };
}
