/** The worker: a table on the browser's storage, and a host with one page, which is the host's own. */
import { ownSaveReader } from '@tablelit/files/save-file';
import { ourGames } from '@tablelit/games';
import { openHost, rulesOf, toRefused, type Host, type PageSession } from '@tablelit/host';
import { readEmbeddedLudoSave } from '@tablelit/originals';
import type { Caller, Table } from '@tablelit/protocol';
import { randomId } from '@tablelit/runtime';
import { createTable, failureOf, systemClock } from '@tablelit/table';
import { createBirpc } from 'birpc';
import pLimit from 'p-limit';
import type { PageCalls, WorkerCalls } from '../calls.ts';
import { createDevices } from './devices.ts';
import { answerRequest } from './requests.ts';
import { hasRoom, openStorage, type Storage } from './storage.ts';

interface Hosting {
  readonly host: Host;
  readonly session: PageSession;
}

const CALLER: Caller = { role: 'host', id: 'host' };

const secureRandom = () => parseInt(randomId(6), 16) / 2 ** 48;

const devices = createDevices();
const inTurn = pLimit(1);
let storage: Storage;
let table: Table;
let hosting: Promise<Hosting>;

const checkRoom = () => void inTurn(async () => page.setRoom(await hasRoom()));

async function startHost(isSimulated: boolean, last?: Hosting): Promise<Hosting> {
  last?.session.close();
  await last?.host.close();
  const host = await openHost({
    table,
    modules: ourGames,
    // Nobody else can call this host, so its key is never used.
    hostKey: randomId(18),
    saveReaders: [ownSaveReader(ourGames), readEmbeddedLudoSave],
    // Simulated pins must not take the place of the real ones' pairings.
    storageFor: (game) => table.storage(`${isSimulated ? 'simulated' : 'station'}:${game}`),
  });
  devices.attachTo(host, isSimulated);
  void page.connect();
  const session = host.connect(CALLER, {
    send(event, ...[value, done]) {
      void (done ? page.show(event, value).then(done) : page.hear(event, value));
    },
    drop: () => undefined,
  });
  return { host, session };
}

const calls: WorkerCalls = {
  ...devices,
  async open(isSimulated) {
    try {
      storage = await openStorage();
      const parts = { database: storage.openDatabase(checkRoom), openBackup: storage.openBackup };
      table = createTable({ ...parts, clock: systemClock, random: secureRandom, ...rulesOf(ourGames) });
      table.watchNews(({ type }) => type === 'games' && checkRoom());
      await (hosting = startHost(isSimulated));
      checkRoom();
      return null;
    } catch (error) {
      return toRefused(failureOf(error));
    }
  },
  receive: async (event, message) => (await hosting).session.receive(event, message),
  request: async (route, request) => answerRequest((await hosting).host, CALLER, route, request),
  async simulatePins(isOn) {
    await (hosting = hosting.then((last) => startHost(isOn, last)));
  },
  rescue: () => storage.files(),
  erase: () => storage.erase(),
};

const page = createBirpc<PageCalls, WorkerCalls>(calls, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', ({ data }) => receive(data)),
  eventNames: ['connect', 'hear', 'setRoom'],
  timeout: -1,
});
