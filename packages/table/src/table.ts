import { randomInt } from 'node:crypto';
import { games as allGames, type GameRecord, type Games, type Random, type Seat } from '@tablelit/core';
import {
  followBoard,
  type Answer,
  type NewGame,
  type News,
  type PlayerChanges,
  type Sender,
  type Settings,
  type Snapshot,
  type Started,
  type Table,
} from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { createArchive } from './archive.ts';
import { forbidPlayer } from './authority.ts';
import { createBots, type Animations, type Bots } from './bots.ts';
import { createChronicle } from './chronicle/index.ts';
import { createCommands } from './commands.ts';
import { fail, UNKNOWN_SEAT } from './failure.ts';
import { makeHint } from './hints.ts';
import { makeHistory, makeMoment } from './history.ts';
import { createLedger } from './ledger.ts';
import { createLineup } from './lineup.ts';
import { createOpenGames, type OpenGame, type Use } from './open-games.ts';
import { makeCatalogue, makeOpening } from './opening.ts';
import { changed, checkBots, seated, withColors } from './players.ts';
import { preview } from './preview.ts';
import { newGameShape, parse, playerChangesShape } from './requests.ts';
import { makePlayOn, makeRematch, type Sequel } from './sequels.ts';
import { keepSettings } from './settings.ts';
import { openShelf } from './shelf.ts';
import { isOffBoard, makeSnapshot } from './snapshots.ts';
import { openStore } from './store.ts';
import { inTurn, tell } from './turns.ts';

export interface TableOptions {
  /** The SQLite file, or `':memory:'`. */
  readonly file: string;
  /** By id. The default is every game that Tablelit has. */
  readonly games?: Games;
  /** The default is the system's secure generator. */
  readonly random?: Random;
  /** Bots wait for these to end. Without one, they go by the number of events. */
  readonly animations?: Animations;
}

const secureRandom: Random = () => randomInt(2 ** 47) / 2 ** 47;

/** Throws a `StorageError` if the file is newer, in use or past mending, and leaves it as it is. */
export function openTable({ file, games = allGames, random = secureRandom, animations = {} }: TableOptions): Table {
  const store = openStore(file);
  const newsListeners = new Set<(news: News) => void>();
  const announce = (news: News) => tell(newsListeners, news);
  const openGames = createOpenGames(store, games);
  const settings = keepSettings(store, games);
  const lineup = createLineup(store, games, settings.get, announce);
  const chronicle = createChronicle({ store, games, openGames, settings: settings.get, announce, watchNews });

  const commands = createCommands({
    store,
    random,
    settings: settings.get,
    announce,
    onCommit: (...commit) => bots.restart(...commit),
  });
  const bots: Bots = createBots({
    openGames,
    random,
    animations,
    settings: settings.get,
    play: (...move) => commands.submitForBot(...move),
  });

  function watchNews(listener: (news: News) => void): () => void {
    newsListeners.add(listener);
    return () => void newsListeners.delete(listener);
  }

  const read = <Value>(id: string, use: Use<Value>) => inTurn(() => openGames.read(id, use));
  const change = <Value>(id: string, use: Use<Value>) => inTurn(() => openGames.change(id, use));

  /** After a restart, a game's bots rest until a page, a board or a program looks at it. */
  function withBotsAwake<Value>(id: string, use: Use<Value>): Use<Value> {
    return (open) => {
      bots.wake(id, open);
      return use(open);
    };
  }

  function* start(record: GameRecord, onBoard: boolean | undefined): Work<Started> {
    const added = yield* lineup.add(record, onBoard);
    if (!added.ok || !record.meta?.players?.some(({ bot }) => bot)) return added;
    return yield* openGames.read(
      added.id,
      withBotsAwake(added.id, () => added),
    );
  }

  function create(body: NewGame): Started | Work<Started> {
    const request = parse(newGameShape, 'new game', body);
    if (!request.ok) return request;
    const opening = makeOpening(games, request.value, Math.floor(random() * 2 ** 32));
    return opening.ok ? start(opening.record, request.value.onBoard) : opening;
  }

  function follow(sequel: Sequel): Started | Work<Started> {
    return sequel.ok ? start(sequel.record, sequel.onBoard) : sequel;
  }

  function setPlayer(id: string, open: OpenGame, seat: Seat, body: PlayerChanges, sender?: Sender): Answer<object> {
    const changes = parse(playerChangesShape, 'player', body);
    if (!changes.ok) return changes;
    const { game, state } = open.progress;
    if (!game.seats(state).includes(seat)) return UNKNOWN_SEAT;
    const refusal = checkBots(game, [changes.value]) ?? (sender && forbidPlayer(open, seat, changes.value, sender));
    if (refusal) return refusal;
    const players = seated(game, state, open.players).map((player) =>
      player.seat === seat ? changed(player, changes.value) : player,
    );
    store.append(id, [], { players });
    open.players = players;
    tell(open.watchers);
    announce({ type: 'games' });
    bots.restart(id, open);
    return { ok: true };
  }

  function putOnBoard(id: string, { progress: { game, state } }: OpenGame): Answer<object> {
    if (game.result(state)) return fail('illegal', 'game-over', 'That game is over.');
    if (isOffBoard(game, state)) {
      return fail(
        'illegal',
        'does-not-fit',
        'That game has a layout that the board cannot show. Play it on the pages.',
      );
    }
    lineup.pick(game.id, id);
    return { ok: true };
  }

  function configure(changes: Partial<Settings>): Answer<{ settings: Settings }> {
    const outcome = settings.change(changes);
    if (!outcome.ok) return outcome;
    announce({ type: 'settings', settings: outcome.settings });
    for (const open of openGames.all().values()) tell(open.watchers);
    if (changes.pace !== undefined) bots.retime();
    return outcome;
  }

  function watch(id: string, open: OpenGame, seats: readonly Seat[], listener: (snapshot: Snapshot) => void) {
    const watcher = () => listener(makeSnapshot(id, open, seats, settings.get()));
    open.watchers.add(watcher);
    tell([watcher]);
    return { ok: true, stop: () => void open.watchers.delete(watcher) } as const;
  }

  function recordOf({ progress: { game, state, record }, players }: OpenGame): GameRecord {
    return {
      ...record,
      meta: { ...record.meta, players: withColors(seated(game, state, players), settings.get()) },
    };
  }

  const table: Table = {
    list: (...wish) => chronicle.list(...wish),
    search: (wish) => chronicle.search(wish),
    export: (wish) => chronicle.export(wish),
    leaderboard: (...wish) => chronicle.leaderboard(...wish),
    remove: (id) => chronicle.remove(id),
    watchBoard: (game, listener) => followBoard(table, game, listener),
    create: (request) => inTurn(() => create(request)),
    catalogue: () => Promise.resolve(makeCatalogue(games)),
    rematch: (id, request) => read(id, (open) => follow(makeRematch(id, open, request))),
    playOn: (id, request) => read(id, (open) => follow(makePlayOn(id, open, request))),
    submit: (id, command, sender) =>
      change(
        id,
        withBotsAwake(id, (open) => commands.submit(id, open, command, sender)),
      ),
    snapshot: (id, seats) =>
      read(
        id,
        withBotsAwake(id, (open) => ({ ok: true, snapshot: makeSnapshot(id, open, seats, settings.get()) })),
      ),
    watch: (id, seats, listener) =>
      read(
        id,
        withBotsAwake(id, (open) => watch(id, open, seats, listener)),
      ),
    record: (id) => read(id, (open) => ({ ok: true, record: recordOf(open) })),
    history: (id) => read(id, ({ progress }) => makeHistory(progress)),
    moment: (id, step) => read(id, (open) => makeMoment(id, open, step, settings.get())),
    hint: (id, seat) => read(id, ({ progress }) => makeHint(progress, seat)),
    preview: (id, wish) => read(id, (open) => preview(open, wish, random)),
    setPlayer: (id, ...wish) => change(id, (open) => setPlayer(id, open, ...wish)),
    onBoard: (game) => Promise.resolve().then(() => lineup.onBoard(game)),
    putOnBoard: (id) => change(id, (open) => putOnBoard(id, open)),
    settings: () => Promise.resolve(settings.get()),
    configure: (changes) => inTurn(() => configure(changes)),
    watchNews,
    archive: createArchive({ store, games, openGames, lineup, settings: settings.get, announce }),
    commits: createLedger(store, openGames),
    storage: (name) => openShelf(store, name),
    close() {
      bots.close();
      chronicle.close();
      store.close();
    },
  };
  return table;
}
