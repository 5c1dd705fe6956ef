/** Reads the languages' files for a build, and finds the keys that some code needs. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import compile from 'icu-minify/compile';
// A build's config runs on plain Node, and may take TypeScript only by a relative path.
import { valuesOf } from '../../packages/files/src/translation.ts';

export type Catalogue = Readonly<Record<string, string>>;

const PACKAGES = join(import.meta.dirname, '../../packages');
const FOLDER = join(PACKAGES, 'messages/languages');

/** Runs a step of the build, and says in its error what a translator has to mend. */
function about<Result>(subject: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new Error(`${subject}: ${(error as Error).message}`, { cause: error });
  }
}

/** By each language's tag, which is its file's name. Translators' tools write `nb_NO` for `nb-NO`. */
export function readCatalogues(folder = FOLDER): Record<string, Catalogue> {
  const read = (file: string) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, file)))) as Catalogue;
  const english = read('en.json');
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  const entries = files.sort().map((file) => {
    const name = file.replace('.json', '').replaceAll('_', '-');
    const [tag = ''] = about(`${file} must be named for a language's tag`, () => Intl.getCanonicalLocales(name));
    const catalogue = about(file, () => read(file));
    for (const [key, original] of Object.entries(english)) {
      const stray = about(`${file}, "${key}"`, () => valuesOf(catalogue[key] ?? '')).find(
        (value) => !valuesOf(original).includes(value),
      );
      if (stray) throw new Error(`${file}, "${key}": It names {${stray}}, which the English does not.`);
    }
    return [tag, catalogue] as const;
  });
  return Object.fromEntries(entries);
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
