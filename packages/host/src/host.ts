/** A table with its games' stations, and all that its pages may ask. It knows no transport. */
import {
  fail,
  type AnswerOf,
  type BoardLinks,
  type BoardStatus,
  type Caller,
  type CameraService,
  type GameDevice,
  type GameModule,
  type ModuleSummary,
  type RequestOf,
  type Route,
  type ScreenCode,
  type StoredJson,
  type Table,
  type Tool,
} from '@tablelit/protocol';
import type { Stop } from '@tablelit/runtime';
import { openStation, type Station } from '@tablelit/station';
import { requireHost, requirePerson } from './access.ts';
import { watchFollowers } from './followers.ts';
import { keepKeysInStep } from './grants.ts';
import { openKeys } from './keys.ts';
import { summarise } from './modules.ts';
import { servePage, type Page, type PageSession } from './page.ts';
import { cameraRoutes } from './routes/camera.ts';
import { gameRoutes } from './routes/games.ts';
import { keyRoutes, linkRoutes } from './routes/keys.ts';
import { peopleRoutes } from './routes/people.ts';
import type { Handlers } from './routes/route.ts';
import { saveRoutes, type SaveReader } from './routes/saves.ts';
import { tournamentRoutes } from './routes/tournaments.ts';
import { createScreenCodes } from './screen-codes.ts';

export interface HostOptions {
  /** It runs the games of `modules`. */
  readonly table: Table;
  readonly modules: readonly GameModule[];
  readonly hostKey: string;
  readonly links?: BoardLinks;
  readonly camera?: CameraService | undefined;
  /** By id. */
  readonly tools?: ReadonlyMap<string, Tool> | undefined;
  /** For uploads that are not plain records. */
  readonly saveReaders?: readonly SaveReader[];
  /** Where a game's controls keep what they learn, if not in the usual place. */
  readonly storageFor?: ((game: string) => StoredJson) | undefined;
  readonly lanAddresses?: () => readonly string[];
}

export interface Host {
  readonly table: Table;
  readonly modules: readonly GameModule[];
  /** By the kind of game, for those that have controls. */
  readonly stations: ReadonlyMap<string, Station>;
  readonly routes: Handlers;
  attach(device: GameDevice): Stop | undefined;
  /** A key is `waiting` until the host enters its screen's code. */
  identify(key: string): Caller | 'held' | 'waiting' | undefined;
  /** For a screen with no key, at that address. */
  makeScreenCode(address: string): ScreenCode;
  /** A refusal is thrown as a `RequestError`. */
  request<R extends Route>(caller: Caller, route: R, request: RequestOf<R>): Promise<AnswerOf<R>>;
  connect(caller: Caller, page: Page): PageSession;
  /** The table and the devices are closed by whoever opened them. */
  close(): Promise<void>;
}

const noLinks = () => Promise.resolve(fail('illegal', 'host.no-links'));
const UNLINKED: BoardLinks = {
  ...{ invite: noLinks, revoke: noLinks, letBackIn: noLinks, join: noLinks, leave: noLinks },
  ...{ addPerson: noLinks, takePerson: noLinks },
  status: () => ({ host: null, guests: [], away: false, notices: [] }),
  watch: () => () => undefined,
};

export async function openHost(options: HostOptions): Promise<Host> {
  const { table, modules, links = UNLINKED, tools = new Map<string, Tool>() } = options;
  const { storageFor = (game) => table.storage(`station:${game}`) } = options;
  const opening = modules.flatMap(({ game, controls }) =>
    controls ? [openStation({ table, controls, storage: storageFor(game.id) })] : [],
  );
  const stations = new Map((await Promise.all(opening)).map((station) => [station.game, station]));
  const keys = await openKeys(options.hostKey, table.storage('keys'), table);
  const stopKeeping = await keepKeysInStep(table, keys);
  const [codes, followers] = [createScreenCodes(), watchFollowers(table)];
  const pages = new Map<Page, Caller>();
  const pagesOf = (id: string) => [...pages].flatMap(([page, caller]) => (caller.id === id ? page : []));

  const sendAll: Page['send'] = (event, ...values) => {
    for (const page of pages.keys()) page.send(event, ...values);
  };
  const notifyOfKeys = () => pagesOf('host').forEach((page) => page.send('changed', 'keys'));
  const showAway = () => stations.forEach((station) => station.setAway(links.status().away));

  let settings = await table.settings();
  let boards: Readonly<Record<string, BoardStatus>> = {};
  function updateBoard(game: string, changes: Partial<BoardStatus>): void {
    boards = { ...boards, [game]: { gameId: null, hardware: [], ...boards[game], ...changes } };
    sendAll('boards', boards);
  }

  showAway();
  const stops = [
    stopKeeping,
    () => followers.close(),
    links.watch((status) => {
      showAway();
      sendAll('link', status);
    }),
    keys.watch((ids) => {
      for (const page of ids.flatMap(pagesOf)) page.drop();
      notifyOfKeys();
    }),
    table.watchNews((news) => {
      if (news.type === 'settings') sendAll('settings', (settings = news.settings));
      if ((news.type === 'board' || news.type === 'tournaments') && news.gone) sendAll('gone', news.gone);
      // A list of games shows the seats' colours, which are settings.
      const list = news.type === 'settings' || news.type === 'board' ? 'games' : news.type;
      // A tournament's pages show no lists, and there are too many of them to tell of every match in vain.
      for (const [page, caller] of pages) if (!('tournament' in caller)) page.send('changed', list);
    }),
    ...[...stations].flatMap(([game, station]) => [
      station.watchHardware((hardware) => updateBoard(game, { hardware })),
      station.watchPanel(({ gameId }) => gameId !== boards[game]?.gameId && updateBoard(game, { gameId })),
    ]),
  ];

  // The games are first asked when a page opens, so that the start does not wait for them.
  let summaries: readonly ModuleSummary[] | undefined;
  async function welcome(page: Page, access: Caller): Promise<Stop> {
    const catalogue = await table.catalogue();
    return followers.watch(access, (following, isFirst) => {
      if (!isFirst) return page.send('following', following);
      const lanAddresses = (access.role === 'host' && options.lanAddresses?.()) || [];
      summaries ??= modules.map(summarise);
      const offered = { catalogue, modules: summaries, boards, tools: [...tools.keys()] };
      page.send('welcome', { access, following, settings, ...offered, link: links.status(), lanAddresses });
    });
  }

  const routes: Handlers = {
    ...gameRoutes(table, keys),
    ...saveRoutes(table, options.saveReaders ?? []),
    ...peopleRoutes(table),
    ...tournamentRoutes(table, keys),
    ...keyRoutes(table, keys, codes, (id) => pagesOf(id).length > 0),
    ...linkRoutes(links),
    ...cameraRoutes(options.camera),
  };

  return {
    table,
    modules,
    stations,
    routes,
    attach: (device) => stations.get(device.game)?.attach(device),
    identify: (key) => keys.identify(key) ?? (codes.isWaiting(key) ? 'waiting' : undefined),
    makeScreenCode: (address) => codes.make(address),
    async request(caller, route, request) {
      (routes[route].forAnyone ? requirePerson : requireHost)(caller);
      return routes[route].handle(request, caller);
    },
    connect(caller, page) {
      requirePerson(caller);
      const session = servePage(page, caller, { table, modules, stations, tools });
      pages.set(page, caller);
      notifyOfKeys();
      const welcoming = welcome(page, caller);
      return {
        ...session,
        close() {
          session.close();
          pages.delete(page);
          void welcoming.then((stop) => stop());
          notifyOfKeys();
        },
      };
    },
    async close() {
      for (const stop of stops) stop();
      for (const station of stations.values()) station.close();
      await keys.close();
    },
  };
}
