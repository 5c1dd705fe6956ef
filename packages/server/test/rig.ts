import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRandom, games } from '@tablelit/core';
import { openHost } from '@tablelit/host';
import { openTable } from '@tablelit/sqlite';
import { ludoControls } from '@tablelit/station';
import { highCard } from '@tablelit/testing/high-card';
import { scratchFolder } from '@tablelit/testing/needs';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { startServer } from '../src/index.ts';

export const HOST = 'the-host-key';
export const duel = { game: 'ludo', options: { seats: [0, 3], first: 0 } };

export async function rig(controls = ludoControls, saveReaders = [], options = {}) {
  const posted = [];
  const pages = scratchFolder();
  writeFileSync(join(pages, 'index.html'), '<title>Tablelit</title>');
  const table = openTable({ file: ':memory:', games: { ...games, 'high-card': highCard }, random: createRandom(1) });
  const modules = options.modules ?? [{ game: { ...games, 'high-card': highCard }[controls.game], controls }];
  const host = await openHost({
    table: Object.assign(options.table ?? table, options.storage && { storage: options.storage }),
    modules,
    hostKey: HOST,
    saveReaders,
    lanAddresses: () => ['192.0.2.7'],
  });
  const station = host.stations.get(controls.game);
  const server = await startServer({
    host,
    gateways: { '/sensor': (bytes) => void posted.push(bytes.length > 0 ? [...bytes] : JSON.parse('')) },
    originals: [{ game: 'none', routes: { '/dialect': () => ({ forget: true }) }, answer: () => ({}) }],
    pages,
    listen: { host: '127.0.0.1', port: 0 },
    hostNames: ['games.example.org'],
    ...options,
  });
  const close = () => Promise.all([server.close(), host.close()]);
  onTestFinished(async () => {
    await close();
    table.close();
  });
  const url = `http://127.0.0.1:${server.port}`;

  async function api(method, path, body?, key = HOST, headers = {}) {
    const response = await fetch(`${url}/api${path}`, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: typeof body === 'string' || body instanceof Buffer ? body : JSON.stringify(body),
    });
    return { status: response.status, body: JSON.parse((await response.text()) || 'null') };
  }

  /** A socket that notes all that it hears. */
  function connect(key = HOST, options = {}) {
    const socket = io(url, {
      auth: { key },
      transports: ['websocket'],
      reconnection: false,
      forceNew: true,
      ...options,
    });
    const heard = [];
    socket.onAny((...message) => heard.push(message));
    socket.on('panel', (_update, done) => done());
    socket.on('connect_error', (error) => heard.push(['refused', error.message]));
    onTestFinished(() => void socket.close());
    const all = (event) => heard.filter(([name]) => name === event).map(([, value]) => value);
    return { socket, heard, all, last: (event) => all(event).at(-1), panel: () => all('panel').at(-1)?.panel };
  }

  const start = async (request = duel) => (await api('POST', '/games', request)).body.id;
  const issue = async (grant) => (await api('POST', '/keys', grant)).body;
  return {
    posted,
    url,
    routes: server.routes,
    close,
    table,
    station,
    api,
    connect,
    start,
    issue,
  };
}

const cards = { game: 'high-card', options: { players: 3 } };
export const draw = (seat) => ({ id: `draw ${seat}`, action: { type: 'draw', seat } });

/** Two games of cards, and a key of every kind. */
export async function withKeys() {
  const table = await rig();
  const [game, other] = [await table.start(cards), await table.start(cards)];
  const grants = {
    own: { role: 'seat', game, seats: [0, 2] },
    rival: { role: 'seat', game, seats: [1] },
    elsewhere: { role: 'seat', game: other, seats: [0] },
    spectator: { role: 'spectator' },
    gateway: { role: 'gateway' },
  };
  const keys = {};
  for (const [name, grant] of Object.entries(grants)) keys[name] = await table.issue(grant);
  return { ...table, game, other, keys };
}
