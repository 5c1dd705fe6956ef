/** The reader's language, and the parts of its catalogue that the page has fetched. */
import type format from 'icu-minify/format';
import { stored } from './stored.ts';

export type Compiled = Parameters<typeof format>[0];
type Catalogue = Record<string, Compiled>;

/** The build fills this in: see `words-plugin.ts`. */
declare const WORDS: {
  /** Each language's own name, by its tag. */
  readonly languages: Readonly<Record<string, string>>;
  /** By the first word of a key, the part that has what a host may say under it. */
  readonly topics: Readonly<Partial<Record<string, string>>>;
};

const STORED_AS = 'tablelit.language';
/** After this long, words count as late. It is also the pause between two tries. */
const LATE_MS = 1500;

/** The addresses of the parts that the page needs, each with `LANGUAGE` in the place of the tag. */
const parts = new Map<string, Promise<void>>();
/** Those that have not come, and whether each is late. */
const missing = new Map<string, boolean>();
let current = { language: 'en', locale: 'en', catalogue: {} as Catalogue };
let redraw: (() => void) | undefined;
let latestChoice: string | undefined;

export const languages = (): Readonly<Record<string, string>> => WORDS.languages;
export const language = (): string => current.language;
/** The language with the device's region, which decides how dates and numbers are written. */
export const locale = (): string => current.locale;

/**
 * A key that the page's own code never names came from the host, so its part is fetched only now. Meanwhile it is
 * blank. Once that part is late, a text that brings its English shows that.
 */
export function lookUp(key: string, hasEnglish = false): Compiled | undefined {
  if (Object.hasOwn(current.catalogue, key)) return current.catalogue[key];
  const [, part] = (redraw && Object.entries(WORDS.topics).find(([topic]) => key.startsWith(`${topic}.`))) ?? [];
  if (!part) return undefined;
  needWords(part);
  const isLate = missing.get(part);
  return isLate === undefined || (isLate && hasEnglish) ? undefined : isLate ? '…' : '';
}

/** The table has been upgraded since this page was loaded, and no longer has its words. */
class Outdated extends Error {}

async function fetchPart(part: string, tag: string): Promise<Catalogue> {
  const response = await fetch(part.replace('LANGUAGE', tag));
  if (!response.ok) throw new (response.status === 404 ? Outdated : Error)(`${part}: ${response.status}`);
  return (await response.json()) as Catalogue;
}

/** It keeps trying, since Wi-Fi comes and goes. */
async function load(part: string): Promise<void> {
  const { language: tag, catalogue } = current;
  try {
    Object.assign(catalogue, await fetchPart(part, tag));
  } catch (error) {
    if (error instanceof Outdated) throw error;
    await new Promise((resolve) => setTimeout(resolve, LATE_MS));
    return load(part);
  }
  missing.delete(part);
  redraw?.();
}

export function needWords(part: string): void {
  if (parts.has(part)) return;
  const loading = load(part);
  loading.catch(console.error);
  parts.set(part, loading);
  missing.set(part, false);
  setTimeout(() => {
    if (!missing.has(part)) return;
    missing.set(part, true);
    redraw?.();
  }, LATE_MS);
}

/** Waits for the words of the code that has loaded so far. It rejects if only a reload can bring them. */
export async function wordsArrived(onLate?: () => void): Promise<void> {
  const topics = Object.values(WORDS.topics);
  const timer = setTimeout(() => onLate?.(), 2 * LATE_MS);
  const awaited = [...parts].flatMap(([part, loading]) => (topics.includes(part) ? [] : [loading]));
  await Promise.all(awaited).finally(() => clearTimeout(timer));
}

const baseOf = (tag: string) => tag.split('-')[0];

function localeOf(tag: string): string {
  const own = navigator.languages.find((one) => baseOf(one) === tag);
  const region = /-([A-Z]{2})\b/.exec(own ?? navigator.language)?.[1];
  return region && baseOf(tag) === tag ? `${tag}-${region}` : tag;
}

export function setCatalogue(tag: string, catalogue: Catalogue, written = tag): void {
  current = { language: tag, locale: written, catalogue };
}

function turnTo(tag: string, catalogue: Catalogue): void {
  setCatalogue(tag, catalogue, localeOf(tag));
  document.documentElement.lang = tag;
}

/** Draws the page once its words are there, and again whenever they change. */
export async function startLanguage(draw: () => void): Promise<void> {
  const wanted = [stored(() => localStorage.getItem(STORED_AS)) ?? '', ...navigator.languages];
  const known = Object.keys(WORDS.languages).sort();
  const matches = (tag: string) => (known.includes(tag) ? tag : known.filter((one) => baseOf(one) === baseOf(tag)));
  turnTo(wanted.flatMap(matches)[0] ?? 'en', {});
  // Each chunk of code begins by pushing the address of its words here.
  const chunks = globalThis as unknown as { neededWords?: string[] | { push: typeof needWords } };
  if (Array.isArray(chunks.neededWords)) chunks.neededWords.forEach(needWords);
  chunks.neededWords = { push: needWords };
  await wordsArrived();
  (redraw = draw)();
}

/** The page keeps its language, and this rejects, unless all that it needs of the new one arrives. */
export async function chooseLanguage(tag: string): Promise<void> {
  latestChoice = tag;
  const fetched: Catalogue = {};
  let isOutdated = false;
  try {
    // More code may load meanwhile, and need more.
    for (let count = 0; count < parts.size;) {
      const more = [...parts.keys()].slice(count);
      count += more.length;
      Object.assign(fetched, ...(await Promise.all(more.map((part) => fetchPart(part, tag)))));
    }
  } catch (error) {
    isOutdated = error instanceof Outdated;
    if (!isOutdated) throw error;
  }
  if (latestChoice !== tag) return;
  stored(() => localStorage.setItem(STORED_AS, tag));
  if (isOutdated) location.reload();
  else turnTo(tag, fetched);
  redraw?.();
}
