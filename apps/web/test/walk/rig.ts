/** Walks through pages in the made-up language, and inspects the page after every step. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect } from 'vitest';
import { keysIn } from '../../catalogues.ts';
import { SMALL } from '../finger.ts';
import { prepare } from './in-page.ts';
import { inspect } from './inspection.ts';
import { english, KEPT, LOCALE, madeUp, messages, NAMES, readable } from './made-up.ts';

const APPS = join(import.meta.dirname, '../../..');
const PHONE = { ...SMALL, locale: LOCALE };

/** Names a folder for a picture of every step. */
const { WALK_SHOTS } = process.env;

const given = { locale: LOCALE, messages, kept: KEPT, names: NAMES };
export const MAKE_UP = `(${prepare})(JSON.parse(${JSON.stringify(JSON.stringify(given))}), ${inspect})`;

/** What a file's tests have been shown: keys that the pages came to by themselves, and keys that were fed in. */
export const tally = { screens: 0, seen: new Set(), fed: new Set() };
const reported = new Set();

/** Findings are soft, so that one run lists them all, each once. */
export function note(screen, { findings, seen }, keys = tally.seen) {
  for (const key of seen) keys.add(key);
  const fresh = findings.filter((one) => !reported.has(one));
  for (const one of fresh) reported.add(one);
  expect.soft(fresh.map(readable), screen).toEqual([]);
}

export const css = (selector) => ({ kind: 'css', sought: selector, label: selector });

/** Stands for the made-up words of some English, in which `*` is anything. A name must match whole. */
function wanted(kind, label) {
  if (typeof label !== 'string') return label;
  const source = madeUp(label)
    .replace(/[.+?^$()|[\]\\]/g, '\\$&')
    .replaceAll('*', '.*');
  return { kind, sought: new RegExp(kind === 'text' ? source : `^${source}$`, 's'), label };
}

/**
 * The steps on a page that has `MAKE_UP`. Each takes English or `css`, and may be told of words to wait for before it
 * inspects. `own` are more words that may stay as they are.
 */
export function walker(page, own = []) {
  const loading = new Set();
  let begun = 0;
  page.on('request', (request) => (loading.add(request), begun++));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));

  const inPage = (tool, ...values) =>
    page
      .evaluate(([name, given]) => window.walk[name](...given), [tool, values])
      .catch((error) => Promise.reject(new Error(readable(error.message))));

  const walk = {
    page,
    hear: (...event) => inPage('hear', ...event),
    see: (words) => inPage('see', wanted('text', words)),
    /** A part of a page may fetch its code, then its words, and then its list. The camera's page never rests. */
    async settle() {
      for (let before, rounds = 0; before !== begun && rounds < 6; rounds++) {
        before = begun;
        await Promise.allSettled([...loading].map(async (request) => (await request.response())?.finished()));
        await inPage('drawn');
      }
    },
    async look(words, step = words, keys = tally.seen) {
      if (words) await walk.see(words);
      await walk.settle();
      await walk.glance(undefined, step, keys);
    },
    /** Does not wait for what is loading. */
    async glance(words, step = words, keys = tally.seen) {
      if (words) await walk.see(words);
      const name = `${++tally.screens} ${step?.label ?? step}`;
      note(name, await inPage('look', own), keys);
      if (!WALK_SHOTS) return;
      const [app] = relative(APPS, expect.getState().testPath).split(sep);
      await page.screenshot({ path: join(WALK_SHOTS, app, `${name.replace(/\W+/g, '-')}.png`), fullPage: true });
    },
    /** It does not inspect. */
    press: (name) => inPage('press', wanted('control', name)),
    async tap(name, words) {
      await walk.press(name);
      await walk.look(words, name);
    },
    async go(route, words) {
      await page.evaluate((hash) => void (location.hash = hash), route);
      await walk.look(words, route.replace(/[\w-]{16,}/, 'id'));
    },
    /** For a page that would only draw every move in vain. */
    leave: () => page.evaluate(() => void (location.hash = '#/camera')),
    close: () => inPage('close'),
    /** Opens a dialog, and closes it again. */
    async peek(name, words = css('dialog[open]')) {
      await walk.tap(name, words);
      await walk.close();
    },
    read: (label) => inPage('read', wanted('field', label)),
    /** A list takes the number of an option. */
    async enter(label, value, words) {
      await inPage('enter', wanted('field', label), value);
      if (words) await walk.look(words);
    },
    /** Changes what the table answers at an address, for a state that would take long to bring about. */
    answer: (path, json) => page.route(`**/api${path}`, (route) => route.fulfill({ json })),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), walk.press(name)]);
      const text = `${file.suggestedFilename().replace(/\.csv$/, '')} ${readFileSync(await file.path(), 'utf8')}`;
      note(name, await inPage('lookAt', text, own));
    },
    async upload(label, name, bytes, words) {
      const field = await page.evaluateHandle((one) => window.walk.find(one), wanted('field', label));
      await field.setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
      await walk.look(words);
    },
  };
  return walk;
}

/** Another device, in a browser of `launchBrowser`. */
export async function visit(browser, address, { own, ...options } = {}) {
  const page = await browser.open('about:blank', { ...PHONE, ...options });
  await page.context().addInitScript(MAKE_UP);
  const walk = walker(page, own);
  await page.goto(address);
  return walk;
}

function keysByFile(folder) {
  const files = readdirSync(join(APPS, folder), { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const read = (file) => keysIn(readFileSync(file, 'utf8'), Object.keys(english));
  return files.map((file) => join(APPS, folder, file)).map((file) => [relative(APPS, file), read(file)]);
}

/** Every source file in the folder that has words must have shown some: of its very own, if it has any. */
export async function expectEveryFileSeen(context, folder) {
  const files = keysByFile(folder).filter(([, keys]) => keys.length > 0);
  const isShared = (key) => files.filter(([, keys]) => keys.includes(key)).length > 1;
  const missed = files.filter(([, keys]) => {
    const own = keys.filter((key) => !isShared(key));
    return !(own.length > 0 ? own : keys).some((key) => tally.seen.has(key));
  });
  const named = new Set(files.flatMap(([, keys]) => keys));
  const shown = new Set([...tally.seen, ...tally.fed]);
  await context.annotate(
    `${tally.screens} screens showed ${[...named].filter((key) => shown.has(key)).length} of the ${named.size} keys in ` +
      `${files.length} files of ${folder}, and ${shown.size} of all ${Object.keys(english).length} keys`,
  );
  expect(missed.map(([file]) => file)).toEqual([]);
}
