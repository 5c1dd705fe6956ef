/** The app keeps all its files for use offline, so each language is one file, with only the keys that the app names. */
import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { compileKeys, keysIn, namesOf, readCatalogues } from '../web/catalogues.ts';

const catalogues = readCatalogues();
const english = catalogues.en ?? {};
const hash = createHash('sha256').update(JSON.stringify(catalogues)).digest('hex').slice(0, 10);

/** To the page's build, the worker's scripts are assets. */
function keysInBundle(bundle: Rolldown.OutputBundle): string[] {
  const scripts = Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.js'));
  const code = scripts.map((file) => (file.type === 'chunk' ? file.code : String(file.source)));
  return keysIn(code.join('\n'), Object.keys(english));
}

export function pageWords(folder: string): Plugin {
  const address = `${folder}/LANGUAGE-${hash}.json`;
  return {
    name: 'page-words',
    config: () => ({ define: { 'WORDS.languages': JSON.stringify(namesOf(catalogues)), 'WORDS.topics': '{}' } }),
    renderChunk: (code, { isEntry }) => (isEntry ? `globalThis.neededWords = ['${address}'];\n${code}` : null),
    generateBundle(_options, bundle) {
      const keys = keysInBundle(bundle);
      for (const [tag, catalogue] of Object.entries(catalogues)) {
        const source = compileKeys(catalogue, english, keys);
        this.emitFile({ type: 'asset', fileName: address.replace('LANGUAGE', tag), source });
      }
    },
  };
}

/** The table stores some refusals with their English, so the worker needs that of the keys which it names. */
export const workerEnglish: Plugin = {
  name: 'worker-english',
  enforce: 'pre',
  load: {
    filter: { id: /languages\/en\.json$/ },
    handler: () => ({ code: 'export default WORKER_ENGLISH;', moduleType: 'js' }),
  },
  generateBundle(_options, bundle) {
    const needed = JSON.stringify(Object.fromEntries(keysInBundle(bundle).map((key) => [key, english[key]])));
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = file.code.replace('WORKER_ENGLISH', () => needed);
  },
};
