/** The host's games, as a table on a guest's board. Settings of look and sound stay this board's own. */
import type { Seat } from '@tablelit/core';
import type { Answer, LinkSeats, News, Settings, Snapshot, Table } from '@tablelit/protocol';
import { grow } from './differences.ts';
import { openLine, type Line, type LineOptions } from './line.ts';
import type { HostNews, Seen, SharedGame, Withheld } from './messages.ts';
import { HOST_AWAY, HOSTS_OWN, NOT_ON_BOARD, OTHER_BOARD } from './refusals.ts';

export interface GuestOptions extends Pick<LineOptions, 'version' | 'bus' | 'clock' | 'key' | 'onChange'> {
  readonly settings: () => Settings;
  /** What this board had seen before it last stopped. */
  readonly seen: readonly Seen[];
  /** No move is answered until this has kept it, so that a loss shows even if both boards restart. */
  readonly keep: (seen: readonly Seen[]) => Promise<unknown>;
  readonly announce: (news: News) => void;
  readonly onRollback: () => void;
}

export interface GuestLink
  extends
    Pick<
      Table,
      | 'create'
      | 'submit'
      | 'watch'
      | 'snapshot'
      | 'list'
      | 'onBoard'
      | 'setPlayer'
      | 'history'
      | 'moment'
      | 'hint'
      | 'record'
      | 'rematch'
      | 'playOn'
      | 'preview'
      | 'putOnBoard'
    >,
    Pick<Line, 'state' | 'close'> {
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

export function guestLink({ settings, keep, announce, onRollback, onChange, ...options }: GuestOptions): GuestLink {
  const games = new Map<string, SharedGame>();
  const boards = new Map<string, string>();
  const watchers = new Set<{ readonly id: string; readonly tell: () => void }>();
  let { seen } = options;
  let seats: LinkSeats = [];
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

  function refresh(id?: string): void {
    for (const watcher of [...watchers]) {
      try {
        if (watcher.id === (id ?? watcher.id)) watcher.tell();
      } catch (error) {
        console.error('A listener to the table failed.', error);
      }
    }
  }

  function show(kind: string, game: SharedGame): void {
    const { id, revision } = game.summary;
    const isListedAnew = JSON.stringify({ ...games.get(id)?.summary, revision }) !== JSON.stringify(game.summary);
    games.set(id, game);
    seen = [...seen.filter((position) => position.id !== id), { id, revision, mark: game.mark }].slice(-KEPT_GAMES);
    refresh(id);
    if (boards.get(kind) !== id) {
      boards.set(kind, id);
      announce({ type: 'board', game: kind });
    }
    if (isListedAnew) announce({ type: 'games' });
  }

  function forget(id: string): void {
    if (!knows().includes(id)) return;
    // After a restart only the id is known, and none of this board's stations has the game.
    const kind = games.get(id)?.summary.game ?? '';
    games.delete(id);
    seen = seen.filter((position) => position.id !== id);
    announce({ type: 'board', game: kind, gone: id });
    announce({ type: 'games' });
  }

  function withheld(): readonly Withheld[] {
    return [...games.values()].flatMap((shared) => {
      const { id, over, players } = shared.summary;
      const invited = players.map(({ seat }) => seat).filter((seat) => seats !== 'all' && seats.includes(seat));
      const others = invited.filter((seat) => !isOurs(shared, seat));
      return others.length > 0 ? [{ game: { id, over }, seats: others }] : [];
    });
  }

  function onNews(news: HostNews, isFirst: boolean): Promise<unknown> {
    const [before, known] = [seen, outline()];
    ({ seats } = news);
    if (isFirst && news.lost.length > 0) {
      seen = seen.map((position) => (news.lost.includes(position.id) ? { ...position, told: true } : position));
      onRollback();
    }
    for (const { kind, game } of news.boards) {
      if (game) show(kind, game);
      else if (boards.delete(kind)) announce({ type: 'board', game: kind, anew: true });
    }
    news.deleted?.forEach(forget);
    for (const id of games.keys()) if (!isOnBoard(id) && !seen.some((position) => position.id === id)) games.delete(id);
    if (known !== outline()) onChange();
    if (JSON.stringify(seen) !== JSON.stringify(before)) kept = keep(seen);
    return kept;
  }

  const knows = () => [...new Set([...games.keys(), ...seen.map(({ id }) => id)])];
  const outline = () => JSON.stringify([seats, knows(), [...boards], withheld()]);
  const isOnBoard = (id: string) => [...boards.values()].includes(id);
  const line = openLine({ ...options, seen: () => seen, knows, onNews, onChange });

  function withGame<Value>(id: string, work: (game: SharedGame) => Answer<Value>): Promise<Answer<Value>> {
    const game = games.get(id);
    return Promise.resolve(game ? work(game) : line.state().state === 'online' ? NOT_ON_BOARD : HOST_AWAY);
  }

  return {
    state: () => line.state(),
    close: (forGood) => line.close(forGood),
    playing: () => [...boards.values()],
    seats: () => seats,
    games: knows,
    withheld,
    refresh,
    list: () => Promise.resolve([...games.values()].map(({ summary }) => summary).reverse()),
    onBoard: (kind) => Promise.resolve(boards.get(kind)),
    create: (newGame) =>
      line.ask({ type: 'create', newGame: { ...newGame }, replaces: boards.get(newGame.game) ?? null }),
    submit: (game, command, { seats: own, ...sender }) =>
      line.ask({ type: 'submit', game, command, sender: { ...sender, seats: own === 'host' ? own : [...own] } }),
    setPlayer: (game, seat, changes) => line.ask({ type: 'setPlayer', game, seat, changes }),
    history: (game) => line.ask({ type: 'history', game }),
    moment: (game, step) => line.ask({ type: 'moment', game, step }),
    hint: (game, seat) => line.ask({ type: 'hint', game, seat }),
    snapshot: (id, wanted) =>
      withGame(id, (game) => {
        const isOthers = (seat: Seat) => !isOurs(game, seat) && game.summary.players.some((one) => one.seat === seat);
        return wanted.some(isOthers) ? OTHER_BOARD : { ok: true, snapshot: compose(game, wanted) };
      }),
    watch: (id, wanted, listener) =>
      withGame(id, (first) => {
        const watcher = { id, tell: () => listener(compose(games.get(id) ?? first, wanted)) };
        watchers.add(watcher);
        watcher.tell();
        return { ok: true, stop: () => void watchers.delete(watcher) };
      }),
    // A record holds every secret.
    record: () => Promise.resolve(HOSTS_OWN),
    rematch: () => Promise.resolve(HOSTS_OWN),
    playOn: () => Promise.resolve(HOSTS_OWN),
    preview: () => Promise.resolve(HOSTS_OWN),
    putOnBoard: () => Promise.resolve(HOSTS_OWN),
  };
}
