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

const RETRY_MS = 2000;

/** The addresses of the parts that the page needs, each with `LANGUAGE` in the place of the tag. */
const parts = new Set<string>();
/** Those that are on their way for the first time. */
const arriving = new Map<string, Promise<unknown>>();
let current = { language: 'en', locale: 'en', catalogue: {} as Catalogue };
let redraw: (() => unknown) | undefined;
let latestChoice: string | undefined;

export const languages = (): Readonly<Record<string, string>> => WORDS.languages;
export const language = (): string => current.language;
/** The language with the device's region, which decides how dates and numbers are written. */
export const locale = (): string => current.locale;

/** A key that the page's own code never names came from the host, so its part is fetched only now. */
export function lookUp(key: string): Compiled | undefined {
  if (Object.hasOwn(current.catalogue, key)) return current.catalogue[key];
  const [, part] = (redraw && Object.entries(WORDS.topics).find(([topic]) => key.startsWith(`${topic}.`))) ?? [];
  if (!part) return undefined;
  needWords(part);
  return arriving.has(part) ? '' : undefined;
}

async function fetchPart(part: string, tag: string): Promise<Catalogue> {
  const response = await fetch(part.replace('LANGUAGE', tag));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return (await response.json()) as Catalogue;
}

/** It settles after one try. If the network failed, which is a `TypeError`, the tries go on. */
function load(part: string): Promise<unknown> {
  const { language: tag, catalogue } = current;
  const loading = fetchPart(part, tag).then((words) => Object.assign(catalogue, words));
  const retry = (error: unknown) => error instanceof TypeError && setTimeout(() => void load(part), RETRY_MS);
  void loading.catch(retry).then(() => {
    arriving.delete(part);
    redraw?.();
  });
  return loading;
}

export function needWords(part: string): void {
  if (parts.has(part)) return;
  parts.add(part);
  arriving.set(part, load(part));
}

/** Waits for the words of the code that has loaded so far, and rejects if they do not come. */
export async function wordsArrived(): Promise<void> {
  const topics = Object.values(WORDS.topics);
  await Promise.all([...arriving].flatMap(([part, loading]) => (topics.includes(part) ? [] : [loading])));
}

function localeOf(tag: string): string {
  const own = navigator.languages.find((one) => one.split('-')[0] === tag);
  const region = /-([A-Z]{2})\b/.exec(own ?? navigator.language)?.[1];
  return region && !tag.includes('-') ? `${tag}-${region}` : tag;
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
  const wanted = [stored(() => localStorage.getItem(STORED_AS)), ...navigator.languages];
  const tags = wanted.flatMap((tag) => (tag ? [tag, tag.split('-')[0] ?? ''] : []));
  turnTo(tags.find((tag) => Object.hasOwn(WORDS.languages, tag)) ?? 'en', {});
  // Each chunk of code begins by pushing the address of its words here.
  const chunks = globalThis as unknown as { neededWords?: string[] | { push: typeof needWords } };
  if (Array.isArray(chunks.neededWords)) chunks.neededWords.forEach(needWords);
  chunks.neededWords = { push: needWords };
  // Without words there is nothing to draw, and a later try draws the page.
  const hasWords = () => Object.keys(current.catalogue).length > 0;
  await wordsArrived().catch(console.error);
  redraw = () => hasWords() && draw();
  redraw();
}

/** The page keeps its language, and this rejects, unless all that it needs of the new one arrives. */
export async function chooseLanguage(tag: string): Promise<void> {
  latestChoice = tag;
  const fetched: Catalogue = {};
  // More code may load meanwhile, and need more.
  for (let count = 0; count < parts.size;) {
    const more = [...parts].slice(count);
    count += more.length;
    Object.assign(fetched, ...(await Promise.all(more.map((part) => fetchPart(part, tag)))));
  }
  if (latestChoice !== tag) return;
  stored(() => localStorage.setItem(STORED_AS, tag));
  turnTo(tag, fetched);
  redraw?.();
}
