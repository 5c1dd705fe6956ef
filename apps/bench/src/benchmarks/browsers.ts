import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { machine } from 'node:os';
import { join } from 'node:path';
import { hostApp, runFirst } from '@tablelit/testing/static-app';
import type { Benchmark, Context, Figure } from '../benchmark.ts';

const MINI_BROWSER = `/usr/lib/${machine()}-linux-gnu/webkit2gtk-4.1/MiniBrowser`;

/** WebKit's GTK port has the private file system switched off, which Safari has on. */
const WEBKIT = [
  'xvfb-run',
  '-a',
  MINI_BROWSER,
  '--features=+FileSystem,+FileSystemWritableStream,+AccessHandle,+StorageAPI',
] as const;

/** WebKit has no synchronous file handles on Linux. With these, which write behind, the rest of the app can be tried there. */
const SIMULATED_HANDLES = `FileSystemFileHandle.prototype.createSyncAccessHandle = async function () {
  let [bytes, saving] = [new Uint8Array(await (await this.getFile()).arrayBuffer()), Promise.resolve()];
  const bytesOf = (view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  function truncate(size) {
    const kept = bytes.subarray(0, size);
    (bytes = new Uint8Array(size)).set(kept);
  }
  return {
    truncate,
    getSize: () => bytes.length,
    close() {},
    read(view, { at }) {
      const part = bytes.subarray(at, at + view.byteLength);
      return bytesOf(view).set(part), part.length;
    },
    write(view, { at }) {
      truncate(Math.max(bytes.length, at + view.byteLength));
      return bytes.set(bytesOf(view), at), view.byteLength;
    },
    flush: () => (saving = saving.then(() => this.createWritable()).then((file) => file.write(bytes).then(() => file.close()))),
  };
};`;

interface Engine {
  readonly name: string;
  /** It is given the address to open. */
  readonly command: readonly [string, ...string[]];
  readonly inWorker?: string;
}

const ENGINES: readonly Engine[] = [
  { name: 'Firefox', command: ['firefox-esr', '--headless'] },
  { name: 'WebKit', command: WEBKIT },
  { name: 'WebKit with simulated file handles', command: WEBKIT, inWorker: SIMULATED_HANDLES },
];

const PATIENCE_MS = 90_000;

/**
 * The app drives itself, since WebKit's WebDriver has only private windows. After each of its three visits it goes to
 * the judge's address, which sends it back.
 */
const visits = (judge: string) => `;(async () => {
  async function find(selector, words) {
    for (let tries = 0; tries < 200; tries++) {
      const found = [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(words));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(document.body.innerText);
  }
  const click = async (selector, words = '') => (await find(selector, words)).click();
  if (location.hash === '#/play') {
    await click('[href="#/new/molkky"]');
    await click('button', 'Start');
    await click('.pin', '7');
    await click('button', 'Score 7');
    await find('.scoreboard strong', '7');
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return 'thrown';
  }
  if (location.hash !== '#/look') return find('p', 'opens with no network').then(() => 'stored');
  await click('.list a');
  await find('.scoreboard strong', '7');
  return 'kept';
})().catch(String).then((outcome) => location.assign('${judge}?' + new URLSearchParams({ outcome })));`;

async function tryEngine(
  { name, command: [program, ...args], inWorker = '' }: Engine,
  { folder, defer }: Context,
): Promise<Figure> {
  const [site, home] = [join(folder, name, 'site'), join(folder, name, 'home')];
  const host = await hostApp(site);
  defer(() => host.stop());
  const judge = createServer(({ url = '' }, response) => {
    const outcome = new URL(url, host.address).searchParams.get('outcome');
    const next = outcome === 'stored' ? '#/play' : outcome === 'thrown' ? '#/look' : undefined;
    if (next) return void host.stop().then(() => response.writeHead(302, { location: host.address + next }).end());
    response.end();
    if (outcome !== null) judge.emit('outcome', outcome);
  });
  await once(judge.listen(0, '127.0.0.1'), 'listening');
  defer(() => judge.close());
  runFirst(site, 'index', visits(`http://127.0.0.1:${(judge.address() as AddressInfo).port}/`));
  runFirst(site, 'table-worker', inWorker);

  mkdirSync(home);
  const browser = spawn(program, [...args, host.address], {
    stdio: 'ignore',
    detached: true,
    env: { ...process.env, HOME: home },
  });
  defer(() => process.kill(-Number(browser.pid), 'SIGKILL'));
  const heard = once(judge, 'outcome', { signal: AbortSignal.timeout(PATIENCE_MS) });
  const [outcome] = (await heard.catch(() => ['No word came from the app.'])) as [string];
  if (outcome !== 'kept') console.log(`  ${name}: ${outcome}`);
  return { label: `${name}: throws kept, of 1`, value: Number(outcome === 'kept'), atLeast: 1 };
}

export const browsers: Benchmark = {
  name: 'browsers',
  summary:
    'whether the static app starts offline, and keeps a throw over a restart of the page, in Firefox and in WebKit',
  programs: ['firefox-esr', 'xvfb-run', 'WebKitWebDriver'],
  async run(context) {
    const figures = [];
    for (const engine of ENGINES) figures.push(await tryEngine(engine, context));
    return figures;
  },
};
