/** Writes each language in parts, so that a page fetches only the words that its code names. */
import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { compileKeys, hostKeys, keysIn, namesOf, readCatalogues } from './catalogues.ts';

export function words(): Plugin {
  const catalogues = readCatalogues();
  const english = catalogues.en ?? {};
  const keys = Object.keys(english);
  const files = new Map<string, string>();

  /** Gives the part's address. That changes with its words, so no cache can hold old ones. */
  function addPart(needed: readonly string[]): string {
    const texts = Object.entries(catalogues).map(([tag, one]) => [tag, compileKeys(one, english, needed)] as const);
    const address = `assets/LANGUAGE-${createHash('sha256').update(texts.join()).digest('hex').slice(0, 10)}.json`;
    for (const [tag, text] of texts) files.set(address.replace('LANGUAGE', tag), text);
    return address;
  }

  return {
    name: 'words',
    config() {
      const sent = hostKeys(keys);
      const topicOf = (key: string) => key.split('.')[0] ?? '';
      const topics = [...new Set(sent.map(topicOf))].map((topic) => [
        topic,
        addPart(sent.filter((key) => topicOf(key) === topic)),
      ]);
      return {
        define: {
          'WORDS.languages': JSON.stringify(namesOf(catalogues)),
          'WORDS.topics': JSON.stringify(Object.fromEntries(topics)),
        },
      };
    },
    renderChunk(code) {
      const needed = keysIn(code, keys);
      if (needed.includes('language.name')) this.error('A page imports the whole English catalogue.');
      return needed.length > 0 ? `(globalThis.neededWords ??= []).push('${addPart(needed)}');\n${code}` : null;
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
