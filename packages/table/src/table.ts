/** Puts a table together. It is given its database, clock, random and games, and so runs wherever those can be had. */
import type { Game, GameRecord, Games, Random, Seat } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { defaultSettings, fail, followBoard, type Answer, type Catalogue, type NewGame } from '@tablelit/protocol';
import type { Change, News, Preview, Sender, Settings, Snapshot, Started, StoredJson, Table } from '@tablelit/protocol';
import { createChannel, createLines, notify, type Work } from '@tablelit/runtime';
import { createArchive } from './archive.ts';
import { bringToBoard, onBoard, recentGames, turnTo } from './boards.ts';
import { createBots, type Animations } from './bots.ts';
import type { Clock } from './clock.ts';
import { createCommits, submit } from './commands.ts';
import type { Context } from './context.ts';
import { createHistory } from './history/index.ts';
import { selectGames } from './history/queries.ts';
import { createImports, type OpenBackup } from './imports/index.ts';
import { addGame, makeOpening, makePlayOn, makeRematch, type Opening } from './new-games.ts';
import { createOpenGames, type OpenGame, type Use } from './open-games.ts';
import { createPeople, setPlayer } from './people/index.ts';
import { createRegistry } from './people/registry.ts';
import { makeHint } from './referee/bot-turns.ts';
import { guard } from './referee/failures.ts';
import { checkCommand } from './referee/permissions.ts';
import { asRecorded, seated, withColors } from './referee/players.ts';
import { isOffBoard, makeHistory, makeMoment, makePreview, makeSnapshot } from './referee/views.ts';
import { commandShape, parse, runRequest, settingsShape } from './requests.ts';
import { createGame } from './sequels.ts';
import { eraseDocument, type Database } from './storage/database.ts';
import { createStore, type Store } from './storage/store.ts';
import { createTournaments } from './tournaments/index.ts';
import { createOpenTournaments } from './tournaments/open.ts';

export interface TableParts {
  /** The table closes it when it closes. */
  readonly database: Database;
  readonly openBackup: OpenBackup;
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

export function createTable(parts: TableParts): Table {
  const { database, openBackup, clock, random, games: given, animations = {} } = parts;
  const guarded = Object.fromEntries(Object.values(given).map((game) => [game.id, guard(game)]));
  const games = Object.setPrototypeOf(guarded, null) as Games;
  const store = createStore(database);
  const { send: announce, watch: watchNews } = createChannel<News>();
  const people = createRegistry(database);
  const openGames = createOpenGames(store, games, people);
  const inLine = createLines();
  // Only what someone chose is stored, so a later release can improve the other defaults.
  const chosenSettings = () => (store.read('settings') ?? {}) as Partial<Settings>;
  let settings = { ...defaultSettings, ...chosenSettings() };
  const onCommit: Context['onCommit'] = (...commit) => bots.restart(...commit);
  const context: Context = {
    store,
    people,
    clock,
    random,
    games,
    openGames,
    tournaments: createOpenTournaments(store, clock, announce),
    settings: () => settings,
    announce,
    onCommit,
  };
  const { close: stopCounting, ...history } = createHistory(context, watchNews);
  const bots = createBots(context, animations);

  const read = <Value>(id: string, use: Use<Value>) => runRequest(() => openGames.read(id, use));
  const change = <Value>(id: string, use: Use<Value>) => runRequest(() => openGames.change(id, use));

  /** After a restart, a game's bots rest until a page, a board or a program looks at it. */
  function waking<Value>(mode: 'read' | 'change', id: string, use: Use<Value>): Promise<Answer<Value>> {
    return runRequest(() => openGames[mode](id, (open) => (bots.wake(open), use(open))));
  }

  /** Bots that start a game need nobody to look at it first. */
  function* start(starting: Work<Started>): Work<Started> {
    const added = yield* starting;
    if (!added.ok || !selectGames(context, { ids: [added.id] })[0]?.players.some(({ bot }) => bot)) return added;
    return yield* openGames.read(added.id, (open) => (bots.wake(open), added));
  }

  const startFrom = (opening: Opening) => (opening.ok ? start(addGame(context, opening)) : opening);

  /** Two boards that ask for the same sequel at once get one game. */
  function create(body: NewGame): Work<Started> {
    const creating = start(createGame(context, body));
    return (body as Partial<NewGame> | undefined)?.after === undefined ? creating : inLine('sequel', creating);
  }

  function putOnBoard({ id, position: { game, state } }: OpenGame): Answer<object> {
    if (game.result(state)) return fail('illegal', 'table.game-over');
    if (isOffBoard(game, state)) return fail('illegal', 'table.does-not-fit');
    bringToBoard(context, { id, game: game.id }, 'picked');
    return { ok: true };
  }

  function configure(body: Partial<Settings>): Answer<{ settings: Settings }> {
    const changes = parse(settingsShape, 'settings', body);
    if (!changes.ok) return changes;
    const chosen = chosenSettings();
    for (const [game, rules] of Object.entries(changes.value.houseRules ?? {})) {
      // Rules that are kept already stay, even while their game is not loaded.
      if (JSON.stringify(rules) === JSON.stringify(chosen.houseRules?.[game])) continue;
      const trial = makeOpening(games, { game, options: { ...games[game]?.example, rules } }, 0);
      if (!trial.ok)
        return fail('malformed', 'table.malformed.house-rules', { game, reason: wordsOf(trial) }, trial.details);
    }
    // Through JSON, so that a setting given as undefined changes nothing.
    const given = JSON.parse(JSON.stringify(changes.value)) as Partial<Settings>;
    const houseRules = given.houseRules && { ...chosen.houseRules, ...given.houseRules };
    const next = { ...chosen, ...given, ...(houseRules && { houseRules }) };
    if (JSON.stringify(next) !== JSON.stringify(chosen)) store.write('settings', next);
    settings = { ...defaultSettings, ...next };
    announce({ type: 'settings', settings });
    for (const open of openGames.all()) open.watchers.send(undefined);
    if (given.pace !== undefined) bots.retime();
    return { ok: true, settings };
  }

  /** They are stored unchecked, since they may have the rules of a game that is not loaded here. */
  function adoptSettings(chosen: Partial<Settings>): void {
    store.write('settings', chosen);
    configure({});
  }

  function watch(open: OpenGame, seats: readonly Seat[], listener: (snapshot: Snapshot) => void) {
    // A game that cannot be shown fails here, before it has a watcher.
    const first = makeSnapshot(open, seats, settings);
    const stop = open.watchers.watch((shown) => listener(makeSnapshot(open, seats, settings, shown)));
    notify(listener, first);
    return { ok: true, stop } as const;
  }

  function* preview(open: OpenGame, body: Change, sender?: Sender): Work<Answer<{ preview: Preview }>> {
    const command = parse(commandShape, 'command', { id: 'preview', ...body });
    if (!command.ok) return command;
    const forbidden = sender?.isScorer && checkCommand(open, command.value, sender, settings);
    const made = forbidden ?? (yield* makePreview(open, command.value, random));
    if (!made.ok) return made;
    const tournament = context.tournaments.foresee(open, open.position.game, made.state);
    return { ok: true, preview: { ...made.preview, ...(tournament && { tournament }) } };
  }

  function recordOf({ position: { game, state, record }, players }: OpenGame): GameRecord {
    return {
      ...record,
      meta: { ...record.meta, players: asRecorded(withColors(seated(game, state, players), settings)) },
    };
  }

  const table: Table = {
    ...history,
    watchBoard: (game, listener) => followBoard(table, game, listener),
    create: (request) => runRequest(() => create(request)),
    catalogue: () => Promise.resolve(makeCatalogue(games)),
    rematch: (id, request) => read(id, (open) => startFrom(makeRematch(open, request))),
    playOn: (id, request) => read(id, (open) => startFrom(makePlayOn(open, request))),
    submit: (id, command, sender) => waking('change', id, (open) => submit(context, open, command, sender)),
    snapshot: (id, seats) =>
      waking('read', id, (open) => ({ ok: true, snapshot: makeSnapshot(open, seats, settings) })),
    watch: (id, seats, listener) => waking('read', id, (open) => watch(open, seats, listener)),
    record: (id) => read(id, (open) => ({ ok: true, record: recordOf(open) })),
    history: (id) => read(id, makeHistory),
    moment: (id, step) => read(id, (open) => makeMoment(open, step, settings)),
    hint: (id, seat) => read(id, ({ position }) => makeHint(position, seat)),
    preview: (id, ...request) => read(id, (open) => preview(open, ...request)),
    setPlayer: (id, ...request) => change(id, (open) => setPlayer(context, open, ...request)),
    onBoard: (game) => Promise.resolve().then(() => onBoard(store, game)),
    recent: () => Promise.resolve().then(() => recentGames(context)),
    putOnBoard: (id) => change(id, putOnBoard),
    turnTo: (id) =>
      change(id, () => {
        turnTo(store, id);
        announce({ type: 'games' });
        return { ok: true };
      }),
    settings: () => Promise.resolve(settings),
    configure: (changes) => runRequest(() => configure(changes)),
    watchNews,
    people: createPeople(context),
    tournaments: createTournaments(context, inLine, watchNews),
    archive: { ...createArchive(context, inLine), ...createImports(context, inLine, openBackup, adoptSettings) },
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
