import { isBuiltin } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { connect } from '@tablelit/sqlite';
import { build, defaultClientConditions } from 'vite';
import { expect, onTestFinished, test } from 'vitest';

/** What a browser's worker has. `process`, `Buffer`, `require` and `setImmediate` are not among them. */
const WEB_GLOBALS = {
  atob,
  btoa,
  clearInterval,
  clearTimeout,
  console,
  crypto,
  performance,
  queueMicrotask,
  setInterval,
  setTimeout,
  TextDecoder,
  TextEncoder,
  Uint8Array,
  URL,
};

async function bundleForBrowser() {
  const fromNode = [];
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { conditions: ['source', ...defaultClientConditions] },
    plugins: [{ name: 'note', enforce: 'pre', resolveId: (id) => void (isBuiltin(id) && fromNode.push(id)) }],
    build: {
      write: false,
      minify: false,
      lib: { entry: fileURLToPath(new URL('in-a-browser.ts', import.meta.url)), formats: ['iife'], name: 'bundle' },
    },
  });
  return { code: output[0].code, fromNode };
}

test('a table, its stations and a host bundle for a browser, and serve pages with no Node and no network', async () => {
  const { code, fromNode } = await bundleForBrowser();
  expect(fromNode).toEqual([]);
  const { table, host } = await runInNewContext(`${code}; bundle`, { ...WEB_GLOBALS }).open(connect(':memory:'));
  onTestFinished(() => host.close().then(() => table.close()));

  function openPage(key) {
    const heard = {};
    const send = (event, value, done) => {
      heard[event] = value;
      if (done) queueMicrotask(done);
    };
    return { heard, ...host.connect(host.identify(key), { send, drop: () => undefined }) };
  }
  const request = (route, fields) => host.request(host.identify('the-host-key'), route, fields);

  const { id } = await request('POST /games', { body: { game: 'ludo', options: { seats: [0, 3], first: 0 } } });
  const { key } = await request('POST /keys', { body: { role: 'seat', game: id, seats: [3] } });
  const [board, phone] = [openPage('the-host-key'), openPage(key)];
  expect(await phone.receive('watch', id)).toBeNull();
  const command = { id: 'early', action: { type: 'roll', seat: 3 } };
  expect(await phone.receive('command', { game: id, command })).toMatchObject({ key: 'ludo.not-your-turn' });

  await board.receive('board', 'ludo');
  await expect
    .poll(() => board.heard.welcome && (board.heard.boards ?? board.heard.welcome.boards).ludo.gameId)
    .toBe(id);
  for (const state of ['down', 'up']) await board.receive('switch', { id: '0', state });
  await expect.poll(() => phone.heard.snapshot.events[0]).toMatchObject({ type: 'rolled', seat: 0 });
  expect(board.heard.frame).toHaveLength(115);

  const save = await request('POST /saves', { body: { name: 'Begun', from: id } });
  expect((await request('GET /saves/:id', { id: save.id })).actions).toHaveLength(1);
  await expect.poll(async () => (await request('GET /history', {})).games.map((game) => game.id)).toEqual([id]);
  for (const page of [board, phone]) page.close();
});
