/** Reads what a game's rules page and its messages promise. */
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const pageOf = (game) => read(`../../../docs/reference/${game.id}-rules.md`);
const quoted = (text) => [...text.matchAll(/[`']([a-z-]+)[`']/g)].map(([, code]) => code);

/** Each bullet that begins in bold is a rule. It may end with the refusals that enforce it, in brackets. */
export function listedRules(game) {
  return [...pageOf(game).matchAll(/^- \*\*(.+?)\.\*\*(.*(?:\n {2}.*)*)/gm)].map(([, name, text]) => ({
    name: name.toLowerCase(),
    codes: quoted(text.match(/\(([^()]*)\)$/)?.[1] ?? ''),
  }));
}

/** The compiler holds the engine to its messages' keys, so no other code can be given. */
export function declaredCodes(game) {
  const codes = new Set(Object.keys(game.messages).map((key) => key.split('.')[1]));
  return [...codes].filter((code) => code !== 'bad-options').sort();
}
