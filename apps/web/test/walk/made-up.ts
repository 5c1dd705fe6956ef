/** A made-up language: English in accented letters that the pages' font has, with every word 40% longer. */
import compile from 'icu-minify/compile';
import { readCatalogues } from '../../catalogues.ts';

const catalogues = readCatalogues();
export const english = catalogues.en;

/** It takes the place of this language, whose dates and lists are not English. */
export const LOCALE = 'fi';

// Narrow letters stand for narrow ones, so that it is the filler that makes a word wider.
const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'åþçðéïõûíìãıæñöôòêèîüùœßýàÅÞÇÐÉÈÕÛÍÌÃÊÆÑÖÔÒÀËÝÜÙŒÂÚÁ';
const FILLER = 'ä';

/** The people and teams of the walk. */
export const NAMES = ['Aino', 'Väinö', 'Chloé', 'Jürgen', 'Eero', 'Maximiliane', 'Koivu', 'Mänty', 'Kuusi', 'Pihlaja'];

const BRANDS = ['Tablelit', 'Ludo', 'Catan', 'Mölkky', 'Minew', 'Ruuvi', 'WLED'];
const LANGUAGES = [LOCALE, ...Object.values(catalogues).flatMap((catalogue) => catalogue['language.name'] ?? [])];

const DATES = [
  { weekday: 'long', month: 'long', day: 'numeric' },
  { month: 'short', day: 'numeric', hour: 'numeric' },
  { weekday: 'long' },
  { dateStyle: 'full' },
];

/** The names of all months and days, "at" and "and". A short Thursday would be "to", so that is left out. */
const INTL = Array.from({ length: 12 }, (_, month) => new Date(2027, month, 1))
  .flatMap((date) => DATES.map((format) => date.toLocaleString(LOCALE, format)))
  .concat(new Intl.ListFormat(LOCALE).format(['1', '2']))
  .flatMap((written) => written.match(/\p{L}+/gu) ?? []);

/** These words are the same in every language, so they are all the plain letters that a page may show. */
export const KEPT = [...NAMES, ...BRANDS, ...LANGUAGES, ...new Set(INTL)];

/** Since it depends on nothing but the English, a test finds a button by `madeUp('Undo')`. */
export function madeUp(text) {
  return text.replace(/\p{L}+/gu, (word) => {
    if (KEPT.includes(word)) return word;
    const accented = word.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
    return accented + FILLER.repeat(Math.round(0.4 * word.length));
  });
}

/** Back to English, for whoever reads a finding. */
export function readable(text) {
  return text.replace(/\p{L}+/gu, (word) =>
    /[a-z]/i.test(word)
      ? word
      : [...word.replaceAll(FILLER, '')].map((one) => PLAIN[ACCENTED.indexOf(one)] ?? one).join(''),
  );
}

const [SELECT, NUMBER] = [1, 4];

/** Makes up the literal text of a compiled message, and notes what it has and what it needs. */
function convert(message, found) {
  if (typeof message === 'string') return found.pieces[found.pieces.push(madeUp(message)) - 1];
  if (message === 0) return message;
  return message.map((node) => {
    if (!Array.isArray(node)) return convert(node, found);
    const [name, type, branches] = node;
    if (type === undefined) found.values[name] ??= 'text';
    else if (typeof type !== 'number' || type === 0) {
      found.hasTags = true;
      // No language translates a command.
      return name === 'code' ? node : [name, ...convert(node.slice(1), found)];
    } else found.values[name] = type === SELECT ? Object.keys(branches) : 'number';
    if (type === undefined || type >= NUMBER) return node;
    const converted = Object.entries(branches).map(([choice, branch]) => [choice, convert(branch, found)]);
    return [name, type, Object.fromEntries(converted)];
  });
}

/** By key: the `message` as the pages take it, its literal `pieces`, and the `values` that it names. */
export const messages = Object.fromEntries(
  Object.entries(english).map(([key, pattern]) => {
    const found = { pieces: [], values: {}, hasTags: false };
    return [key, { message: convert(compile(pattern), found), ...found }];
  }),
);
