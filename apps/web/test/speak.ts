import compile from 'icu-minify/compile';
import { readCatalogues } from '../catalogues.ts';
import { setCatalogue } from '../src/shell/language.ts';

const catalogues = readCatalogues();

/** For tests of words with no browser, where nothing is fetched. */
export function speak(language = 'en') {
  const entries = Object.entries(catalogues[language]).map(([key, pattern]) => [key, compile(pattern)]);
  setCatalogue(language, Object.fromEntries(entries));
}
