/** Puts a table together. It is given its database, clock, random and games, and so runs wherever those can be had. */
import type { Game, GameRecord, Games, Random, Seat } from '@tablelit/core';
import { fail, followBoard, type Answer, type Catalogue, type NewGame } from '@tablelit/protocol';
import type { News, PlayerChanges, Sender, Settings, Snapshot, Started, StoredJson, Table } from '@tablelit/protocol';
import { createChannel, notify, type Work } from '@tablelit/runtime';
import { createArchive } from './archive.ts';
import { createBots, type Animations, type Bots } from './bots.ts';
import { createCommands, createCommits } from './commands.ts';
import type { Clock, Context } from './context.ts';
import { createHistory } from './history/index.ts';
import { addGame, makeOpening, makePlayOn, makeRematch, type Opening } from './new-games.ts';
import { createOpenGames, type OpenGame, type Use } from './open-games.ts';
import { makeHint } from './referee/bot-turns.ts';
import { guard, UNKNOWN_SEAT } from './referee/failures.ts';
import { forbidPlayer } from './referee/permissions.ts';
import { changed, checkBots, seated, withColors } from './referee/players.ts';
import { isOffBoard, makeHistory, makeMoment, makePreview, makeSnapshot } from './referee/views.ts';
import { commandShape, newGameShape, parse, playerChangesShape, runRequest } from './requests.ts';
import { keepSettings } from './settings.ts';
import { eraseDocument, type Database } from './storage/database.ts';
import { createStore, type Store } from './storage/store.ts';

export interface TableParts {
  /** The table closes it when it closes. */
  readonly database: Database;
  readonly clock: Clock;
  /** It rolls the dice, so it should be a secure generator. */
  readonly random: Random;
  /** By id. */
  readonly games: Games;
  /** Bots wait for these to end. Without one, they go by the number of events. */
  readonly animations?: Animations;
}

function makeCatalogue(games: Games): Catalogue {
  const describe = ({ bots, sameDice }: Game) => ({ bots: Object.keys(bots), sameDice: sameDice !== undefined });
  return Object.fromEntries(Object.values(games).map((game) => [game.id, describe(game)]));
}

/** `name` is that of its document. */
function openStoredJson(store: Store, name: string): StoredJson {
  return {
    read: () => store.read(name),
    replaced: () => store.read(`replaced:${name}`) as { body: unknown } | undefined,
    write: (body, { revokes = false } = {}) =>
      runRequest(() => {
        store.db[revokes ? 'urgently' : 'transaction'](() => {
          store.write(name, body);
          eraseDocument(store.db, `replaced:${name}`);
        });
        return { ok: true };
      }),
  };
}

export function createTable({ database, clock, random, games: given, animations = {} }: TableParts): Table {
  const guarded = Object.fromEntries(Object.values(given).map((game) => [game.id, guard(game)]));
  const games = Object.setPrototypeOf(guarded, null) as Games;
  const store = createStore(database);
  const { send: announce, watch: watchNews } = createChannel<News>();
  const openGames = createOpenGames(store, games);
  const settings = keepSettings(store, games);
  const context: Context = { store, clock, random, games, openGames, settings: settings.get, announce };
  const { close: stopCounting, ...history } = createHistory(context, watchNews);
  const commands = createCommands(context, (...commit) => bots.restart(...commit));
  const bots: Bots = createBots(context, commands, animations);

  const snapshotOf = (id: string, open: OpenGame, seats: readonly Seat[]) =>
    makeSnapshot(id, open, seats, settings.get());
  const read = <Value>(id: string, use: Use<Value>) => runRequest(() => openGames.read(id, use));
  const change = <Value>(id: string, use: Use<Value>) => runRequest(() => openGames.change(id, use));

  /** After a restart, a game's bots rest until a page, a board or a program looks at it. */
  function waking<Value>(mode: 'read' | 'change', id: string, use: Use<Value>): Promise<Answer<Value>> {
    return runRequest(() => openGames[mode](id, (open) => (bots.wake(id, open), use(open))));
  }

  function* start(opening: Opening): Work<Started> {
    if (!opening.ok) return opening;
    const added = yield* addGame(context, opening.record, opening.onBoard);
    if (!added.ok || !opening.record.meta?.players?.some(({ bot }) => bot)) return added;
    return yield* openGames.read(added.id, (open) => (bots.wake(added.id, open), added));
  }

  function create(body: NewGame): Started | Work<Started> {
    const request = parse(newGameShape, 'game', body);
    return request.ok ? start(makeOpening(games, request.value, Math.floor(random() * 2 ** 32))) : request;
  }

  function setPlayer(id: string, open: OpenGame, seat: Seat, body: PlayerChanges, sender?: Sender): Answer<object> {
    const changes = parse(playerChangesShape, 'player', body);
    if (!changes.ok) return changes;
    const { game, state } = open.position;
    if (!game.seats(state).includes(seat)) return UNKNOWN_SEAT;
    const refusal = checkBots(game, [changes.value]) ?? (sender && forbidPlayer(open, seat, changes.value, sender));
    if (refusal) return refusal;
    const players = seated(game, state, open.players).map((player) =>
      player.seat === seat ? changed(player, changes.value) : player,
    );
    store.append(id, [], { players });
    open.players = players;
    open.watchers.send(undefined);
    announce({ type: 'games' });
    bots.restart(id, open);
    return { ok: true };
  }

  function putOnBoard(id: string, { position: { game, state } }: OpenGame): Answer<object> {
    if (game.result(state)) return fail('illegal', 'table.game-over');
    if (isOffBoard(game, state)) return fail('illegal', 'table.does-not-fit');
    store.pickForBoard(game.id, id);
    announce({ type: 'board', game: game.id });
    return { ok: true };
  }

  function configure(changes: Partial<Settings>): Answer<{ settings: Settings }> {
    const outcome = settings.change(changes);
    if (!outcome.ok) return outcome;
    announce({ type: 'settings', settings: outcome.settings });
    for (const open of openGames.all().values()) open.watchers.send(undefined);
    if (changes.pace !== undefined) bots.retime();
    return outcome;
  }

  function watch(id: string, open: OpenGame, seats: readonly Seat[], listener: (snapshot: Snapshot) => void) {
    // A game that cannot be shown fails here, before it has a watcher.
    const first = snapshotOf(id, open, seats);
    const stop = open.watchers.watch((shown) => listener(makeSnapshot(id, open, seats, settings.get(), shown)));
    notify(listener, first);
    return { ok: true, stop } as const;
  }

  function recordOf({ position: { game, state, record }, players }: OpenGame): GameRecord {
    return { ...record, meta: { ...record.meta, players: withColors(seated(game, state, players), settings.get()) } };
  }

  const table: Table = {
    ...history,
    watchBoard: (game, listener) => followBoard(table, game, listener),
    create: (request) => runRequest(() => create(request)),
    catalogue: () => Promise.resolve(makeCatalogue(games)),
    rematch: (id, request) => read(id, (open) => start(makeRematch(id, open, request))),
    playOn: (id, request) => read(id, (open) => start(makePlayOn(id, open, request))),
    submit: (id, command, sender) => waking('change', id, (open) => commands.submit(id, open, command, sender)),
    snapshot: (id, seats) => waking('read', id, (open) => ({ ok: true, snapshot: snapshotOf(id, open, seats) })),
    watch: (id, seats, listener) => waking('read', id, (open) => watch(id, open, seats, listener)),
    record: (id) => read(id, (open) => ({ ok: true, record: recordOf(open) })),
    history: (id) => read(id, ({ position }) => makeHistory(position)),
    moment: (id, step) => read(id, (open) => makeMoment(id, open, step, settings.get())),
    hint: (id, seat) => read(id, ({ position }) => makeHint(position, seat)),
    preview: (id, body) =>
      read(id, (open) => {
        const command = parse(commandShape, 'command', { id: 'preview', ...body });
        return command.ok ? makePreview(open, command.value, random) : command;
      }),
    setPlayer: (id, ...request) => change(id, (open) => setPlayer(id, open, ...request)),
    onBoard: (game) => Promise.resolve().then(() => store.onBoard(game)),
    putOnBoard: (id) => change(id, (open) => putOnBoard(id, open)),
    settings: () => Promise.resolve(settings.get()),
    configure: (changes) => runRequest(() => configure(changes)),
    watchNews,
    archive: createArchive(context),
    commits: createCommits(context),
    storage: (name) => openStoredJson(store, `shelf:${name}`),
    close() {
      bots.close();
      stopCounting();
      database.close();
    },
  };
  return table;
}
