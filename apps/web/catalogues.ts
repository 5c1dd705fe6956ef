/** Reads the languages' files for a build, and finds the keys that some code needs. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import compile from 'icu-minify/compile';

export type Catalogue = Readonly<Record<string, string>>;

const PACKAGES = join(import.meta.dirname, '../../packages');
const FOLDER = join(PACKAGES, 'messages/languages');

/** By each language's tag, which is its file's name. */
export function readCatalogues(): Record<string, Catalogue> {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  const read = (file: string) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')) as Catalogue;
  return Object.fromEntries(files.sort().map((file) => [file.replace('.json', ''), read(file)]));
}

/** What each language calls itself. */
export function namesOf(catalogues: Readonly<Record<string, Catalogue>>): Record<string, string> {
  return Object.fromEntries(Object.entries(catalogues).map(([tag, one]) => [tag, one['language.name'] ?? tag]));
}

/** A key is needed where it is quoted, so no code may put one together. */
export function keysIn(code: string, keys: readonly string[]): string[] {
  const quoted = new Set(code.match(/(?<=['"`])[\w.-]+(?=['"`])/g));
  return keys.filter((key) => quoted.has(key));
}

/** The keys that a host may send, since the packages name them. */
export function hostKeys(keys: readonly string[]): string[] {
  const files = readdirSync(PACKAGES).flatMap((name) => {
    const folder = join(PACKAGES, name, 'src');
    return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  });
  const sources = files.filter((file) => file.endsWith('.ts')).map((file) => readFileSync(file, 'utf8'));
  return keysIn(sources.join('\n'), keys);
}

/** As the page's formatter takes them. What a translation lacks is in English. */
export function compileKeys(catalogue: Catalogue, english: Catalogue, keys: readonly string[]): string {
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, compile(catalogue[key] || (english[key] ?? key))])));
}
