/** The static app as a user has it: written by the command, on a plain file host, and in a browser with a profile. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import { CLI } from './command.ts';
import { LOOK_BEFORE_EACH_TAP } from './look-first.ts';
import { findProgram } from './programs.ts';

const PATH = '/some/club/';
const TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

export interface FileHost {
  /** It is on the loopback address, which browsers count as secure. */
  readonly address: string;
  stop(): Promise<void>;
}

/** Writes the app to that folder, and serves it under a path, with no special header. */
export async function hostApp(folder: string): Promise<FileHost> {
  await promisify(execFile)(process.execPath, [CLI, 'app', folder]);
  const server = createServer(({ url = '' }, response) => {
    const { pathname } = new URL(url, 'http://host');
    const name = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || 'index.html' : 'nothing';
    readFile(join(folder, name)).then(
      (bytes) => response.setHeader('content-type', TYPES[extname(name)] ?? 'application/octet-stream').end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PATH}`,
    async stop() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** Puts a script at the start of the page's or the worker's, in a folder that the app was written to. */
export function runFirst(folder: string, entry: 'index' | 'table-worker', script: string): void {
  const name = readdirSync(join(folder, 'tablelit-assets')).find(
    (file) => file.startsWith(entry) && file.endsWith('.js'),
  );
  const file = join(folder, 'tablelit-assets', name ?? entry);
  writeFileSync(file, `${script};${readFileSync(file, 'utf8')}`);
}

export interface Phone {
  readonly context: BrowserContext;
  /** What its pages threw. */
  readonly errors: readonly string[];
  /** In a new tab. */
  open(url: string): Promise<Page>;
  processes(): Promise<readonly { readonly id: number; readonly type: string }[]>;
  /** Kills every process of the browser at once. */
  crash(): Promise<void>;
}

const SMALL_PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Chromium on a profile that outlasts it. */
export async function switchOn(profile: string): Promise<Phone> {
  const context = await chromium.launchPersistentContext(profile, {
    ...SMALL_PHONE,
    executablePath: findProgram('chromium-headless-shell') ?? findProgram('chromium'),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-gpu'],
  });
  context.setDefaultTimeout(20_000);
  await context.addInitScript(LOOK_BEFORE_EACH_TAP);
  const errors: string[] = [];
  context.on('weberror', (thrown) => errors.push(thrown.error().message));
  const session = await context.browser()?.newBrowserCDPSession();
  const processes = async () => (await session?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
  return {
    context,
    errors,
    processes,
    async open(url) {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    async crash() {
      const closed = context.waitForEvent('close');
      // The browser's own process is listed first, and its children would end as soon as they noticed.
      for (const { id } of (await processes()).toReversed()) process.kill(id, 'SIGKILL');
      await closed;
    },
  };
}
