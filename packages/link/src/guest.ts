/** The host's games, to be played on a guest's board. Settings of look and sound stay this board's own. */
import type { Seat } from '@tablelit/core';
import { fail, findPerson, isSeatOf } from '@tablelit/protocol';
import type { Answer, GameSummary, LinkShare, News, Person, RecentGame, Sender } from '@tablelit/protocol';
import type { Settings, Snapshot, Table } from '@tablelit/protocol';
import { createChannel, notify, type Channel } from '@tablelit/runtime';
import { refusalOf, type Connection, type ConnectionOptions } from './connection.ts';
import { grow, placeOf, shareOf } from './messages.ts';
import type { EndOptions, HostNews, Outline, Seen, SharedGame, SharedPlace } from './messages.ts';

interface GuestOptions extends Pick<EndOptions, 'kinds' | 'onChange' | 'onRollback'> {
  readonly connect: (guest: Pick<ConnectionOptions, 'seen' | 'knows' | 'onNews'>) => Connection;
  readonly settings: () => Settings;
  /** What this board had seen before it last stopped. */
  readonly seen: readonly Seen[];
  /** No move is answered until this has kept it, so that a loss shows even if both boards restart. */
  readonly keep: (seen: readonly Seen[]) => Promise<unknown>;
  readonly news: Channel<News>;
}

type Playing = Pick<Table, 'create' | 'submit' | 'watch' | 'onBoard' | 'setPlayer'>;
type Reviewing = Pick<Table, 'snapshot' | 'history' | 'moment' | 'hint'>;

export interface GuestLink extends Playing, Reviewing, Omit<Connection, 'ask'> {
  /** Whether the host has this kind of game. Until it has answered, it is taken to have them all. */
  follows(kind: string): boolean;
  share(): LinkShare;
  /** The ids of the host's games that it knows of. */
  games(): readonly string[];
  /** Those of them that the host still shares. */
  playing(): readonly string[];
  /** Newest first. */
  list(): readonly GameSummary[];
  recent(): readonly RecentGame[];
  /** The invite's people, and those of the host's games. */
  people(): readonly Person[];
  /** The kinds of game that the host lacks. */
  lacks(): readonly string[];
  /** Sends every watcher its snapshot again. */
  refresh(): void;
}

const KEPT_GAMES = 8;

const isOurs = ({ seats }: SharedGame, seat: Seat) => seats.some((snapshot) => snapshot.seat === seat);

/** With no sender, it is this board's host who asks. */
function senderOf({ name, seats }: Sender = { name: 'host', seats: 'host' }) {
  return { name, seats: seats === 'host' ? seats : [...seats] };
}

export function guestLink({ settings, keep, news, onRollback, onChange, ...options }: GuestOptions): GuestLink {
  const games = new Map<string, SharedGame>();
  /** The id of the game in each place. A board's place has the name of its kind. */
  const places = new Map<string, string>();
  /** It sends the id of a game that changed, or nothing for all of them. */
  const updates = createChannel<string | undefined>();
  let { seen } = options;
  let outline: Omit<Outline, 'edition'> = { seats: [], people: [], known: [], order: [] };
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

  function show(game: SharedGame): void {
    const { id, revision } = game.summary;
    games.set(id, game);
    seen = [...seen.filter((checkpoint) => checkpoint.id !== id), { id, revision, mark: game.mark }].slice(-KEPT_GAMES);
    updates.send(id);
  }

  /** Only the game on the host's board reaches this board's hardware. */
  function put(place: SharedPlace): void {
    const id = place.game?.summary.id;
    if (place.game) show(place.game);
    if (places.get(placeOf(place)) === id) return;
    if (id === undefined) places.delete(placeOf(place));
    else places.set(placeOf(place), id);
    if (place.onBoard) news.send({ type: 'board', game: place.kind, ...(id === undefined && { anew: true }) });
  }

  function forget(id: string): void {
    if (!knows().includes(id)) return;
    // After a restart only the id is known, and none of this board's stations has the game.
    const kind = games.get(id)?.summary.game ?? '';
    games.delete(id);
    for (const [place, there] of places) if (there === id) places.delete(place);
    seen = seen.filter((checkpoint) => checkpoint.id !== id);
    news.send({ type: 'board', game: kind, gone: id });
    news.send({ type: 'games' });
  }

  /** The host sends no more of a game that this board no longer plays, so the last copy would go on showing them. */
  function dropHandsOf(taken: readonly string[]): void {
    for (const [id, game] of games) {
      const theirs = game.summary.players.filter((one) => isSeatOf(taken, one) && !isSeatOf(outline.people, one));
      if (theirs.length === 0 || playing().includes(id)) continue;
      games.set(id, { ...game, seats: game.seats.filter(({ seat }) => !theirs.some((one) => one.seat === seat)) });
      updates.send(id);
    }
  }

  function onNews(message: HostNews, isFirst: boolean): Promise<unknown> {
    const [before, status, listed, people] = [seen, statusText(), listText(), JSON.stringify(outline.known)];
    const had = outline.people;
    outline = message.outline ?? outline;
    if (isFirst) {
      const earlier = ownKinds;
      ownKinds = options.kinds.filter((kind) => message.kinds?.includes(kind) === false);
      for (const kind of ownKinds) for (const onBoard of [true, false]) places.delete(placeOf({ kind, onBoard }));
      for (const game of new Set([...earlier, ...ownKinds])) news.send({ type: 'board', game, anew: true });
    }
    if (isFirst && message.lost.length > 0) {
      seen = seen.map((checkpoint) =>
        message.lost.includes(checkpoint.id) ? { ...checkpoint, told: true } : checkpoint,
      );
      onRollback();
    }
    message.places.forEach(put);
    dropHandsOf(had.filter((id) => !outline.people.includes(findPerson(outline.known, id)?.id ?? id)));
    message.deleted?.forEach(forget);
    for (const id of games.keys())
      if (!playing().includes(id) && !seen.some((checkpoint) => checkpoint.id === id)) games.delete(id);
    if (status !== statusText()) onChange();
    if (people !== JSON.stringify(outline.known)) news.send({ type: 'people' });
    if (listed !== listText()) news.send({ type: 'games' });
    if (JSON.stringify(seen) !== JSON.stringify(before)) kept = keep(seen);
    return kept;
  }

  const knows = () => [...new Set([...games.keys(), ...seen.map(({ id }) => id)])];
  const playing = () => [...new Set(places.values())];
  const statusText = () => JSON.stringify([share(), knows(), playing(), outline.known, ownKinds]);
  const listText = () => JSON.stringify([recent(), [...games.keys()], ownKinds]);
  const connection = options.connect({ seen: () => seen, knows, onNews });

  function share(): LinkShare {
    const seatsIn = [...games].map(([id, game]) => [id, game.seats.flatMap(({ seat }) => seat ?? [])] as const);
    return shareOf(outline, Object.fromEntries(seatsIn));
  }

  function recent(): readonly RecentGame[] {
    return outline.order.flatMap(({ id, follows }) => {
      const summary = games.get(id)?.summary;
      if (!summary) return [];
      const { game, over, players } = summary;
      return { id, game, over, players, follows, onBoard: places.get(game) === id };
    });
  }

  function withGame<Value>(id: string, work: (game: SharedGame) => Answer<Value>): Promise<Answer<Value>> {
    const game = games.get(id);
    return Promise.resolve(game ? work(game) : (refusalOf(connection.state()) ?? fail('illegal', 'link.not-on-board')));
  }

  return {
    ...connection,
    follows: (kind) => !ownKinds.includes(kind),
    playing,
    share,
    games: knows,
    recent,
    people: () => outline.known,
    lacks: () => ownKinds,
    refresh: () => updates.send(undefined),
    list: () =>
      [...games.values()]
        .map(({ summary }) => summary)
        .reverse()
        .sort((one, other) => other.startedAt.localeCompare(one.startedAt)),
    onBoard: (kind) => Promise.resolve(places.get(kind)),
    create: (newGame) =>
      connection.ask({ type: 'create', newGame: { ...newGame }, replaces: places.get(newGame.game) ?? null }),
    submit: (game, command, sender) => connection.ask({ type: 'submit', game, command, sender: senderOf(sender) }),
    setPlayer: (game, seat, changes, sender) =>
      connection.ask({ type: 'setPlayer', game, seat, changes, sender: senderOf(sender) }),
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
