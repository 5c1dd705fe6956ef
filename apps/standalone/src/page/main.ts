/** The static app: the same pages, on a line to a worker. */
import { start, type Line } from '@tablelit/web';
import { Banner, Devices } from './devices.tsx';
import { ThisDevice, Update } from './home.tsx';
import { keepOffline } from './offline.ts';
import { Outside } from './outside.tsx';
import { table, takeTable } from './worker.ts';

const line: Line = {
  isLocal: true,
  isOpen: () => table !== undefined,
  send: (event, message, reply) =>
    void line.ask(event, message).then((answer) => answer !== undefined && reply?.(answer)),
  // Through JSON, as over a network, so that a field which is undefined is left out.
  ask: async (event, message) => table?.receive(event, JSON.parse(JSON.stringify(message))).catch(() => undefined),
  async fetch(route, request) {
    if (!table) throw new Error('Another tab has the table.');
    const { ok, body } = await table.request(route, request);
    return new Response(body, { status: !ok ? 400 : body === undefined ? 204 : 200 });
  },
  Outside,
  Banner,
  Devices,
  HomeTop: Update,
  HomeFoot: ThisDevice,
};

takeTable(false);
start(line);
keepOffline();
