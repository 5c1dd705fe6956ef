import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catan, formatText, ludo, molkky, tournament } from '@tablelit/core';
import { recordMessages } from '@tablelit/core/internal';
import { valuesOf } from '@tablelit/files/translation';
import { scratchFolder } from '@tablelit/testing/needs';
import compile from 'icu-minify/compile';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { compileKeys, hostKeys, keysIn, readCatalogues } from '../catalogues.ts';

const ROOT = join(import.meta.dirname, '../../..');
const { en: english, ...translations } = readCatalogues();
const keys = Object.keys(english);

const sources = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(group, name, 'src')))
  .filter((folder) => !/testing|bench/.test(folder))
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => [file, readFileSync(join(ROOT, file), 'utf8')]);

/** Each case of each `select`, like `piece=road`. A case that is misspelt would quietly get the words of `other`. */
function casesOf(pattern) {
  const within = (node) => {
    if (!Array.isArray(node)) return [];
    const [name, kind, cases] = node;
    if (typeof name !== 'string' || ![1, 2, 3].includes(kind)) return node.flatMap(within);
    const own = kind === 1 ? Object.keys(cases).map((label) => `${name}=${label}`) : [];
    return [...own, ...Object.values(cases).flatMap(within)];
  };
  return [...new Set(within(compile(pattern)))].filter((one) => !one.endsWith('=other'));
}

function differences(original, translation) {
  return Object.keys({ ...original, ...translation }).flatMap((key) => {
    if (!translation[key]) return `${key} is missing`;
    if (!original[key]) return `${key} is not in English`;
    try {
      const [wanted, named] = [valuesOf(original[key]), valuesOf(translation[key])];
      if (wanted.join() !== named.join()) return `${key} names {${named}}, not {${wanted}}`;
      const lacking = casesOf(original[key]).filter((one) => !casesOf(translation[key]).includes(one));
      return lacking.length > 0 ? `${key} lacks the cases ${lacking}` : [];
    } catch (error) {
      return `${key} is not ICU: ${error.message}`;
    }
  });
}

function unused(all, code) {
  // Core defines its keys in code, and makes a few of them from a quoted last part, as in `ludo.${code}`.
  const uses = code.replace(/^ {2}'\w+\.[\w.-]+':(?=\s+['"])/gm, '');
  const prefixes = uses.match(/(?<=`)\w+\.([\w-]+\.)?(?=\$\{)/g) ?? [];
  const isMade = (key) => prefixes.some((one) => key.startsWith(one) && uses.includes(`'${key.slice(one.length)}'`));
  const used = new Set([...keysIn(uses, all), ...all.filter(isMade)]);
  // The build reads this one, for the switch.
  return all.filter((key) => !used.has(key) && key !== 'language.name');
}

/** Calls that quote their key and spell out their values, and leave out one that the message names. */
function lackingValues(catalogue, file, code) {
  const found = [];
  const keysOf = (node) =>
    ts.isConditionalExpression(node) ? [node.whenTrue, node.whenFalse].flatMap(keysOf) : [node.text];
  ts.createSourceFile(file, code, ts.ScriptTarget.Latest).forEachChild(function visit(node) {
    if (ts.isCallExpression(node) && ['t', 'rich', 'phrase', 'say'].includes(node.expression.text)) {
      const [key, ...objects] = node.arguments;
      const given = objects.flatMap((one) => one.properties?.map(({ name }) => name?.text) ?? [undefined]);
      for (const one of given.includes(undefined) ? [] : keysOf(key).filter((each) => each in catalogue)) {
        const lacking = valuesOf(catalogue[one]).filter((name) => !given.includes(name));
        if (lacking.length > 0) found.push(`${file}: ${one} needs {${lacking}}`);
      }
    }
    node.forEachChild(visit);
  });
  return found;
}

test('the checks find a missing key, a stray one, other values, a lost case, bad syntax, an unused key and a value left out', () => {
  const original = {
    'a.gone': 'Gone',
    'a.turn': '{name} has {count, plural, one {a card} other {# cards from {other}}}.',
    'a.piece': '{piece, select, road {road} other {city}}',
    'a.link': 'See <a>{name}</a>.',
    'a.broken': 'Fine',
  };
  const translation = {
    'a.turn': '{name}: {count, plural, one {kortti} other {# korttia}}.',
    'a.piece': '{piece, select, raod {tie} other {kaupunki}}',
    'a.link': 'Katso {name}.',
    'a.broken': '{oops',
    'a.stray': 'Ylimääräinen',
  };
  expect(differences(original, translation)).toEqual([
    'a.gone is missing',
    'a.turn names {count,name}, not {count,name,other}',
    'a.piece lacks the cases piece=road',
    'a.link names {name}, not {a,name}',
    expect.stringContaining('a.broken is not ICU'),
    'a.stray is not in English',
  ]);
  expect(unused(['a.gone', 'a.turn'], "t('a.turn')")).toEqual(['a.gone']);
  expect(lackingValues(original, 'a.ts', "t(x ? 'a.gone' : 'a.turn', { name, count: 1 })")).toEqual([
    'a.ts: a.turn needs {other}',
  ]);
});

test.for(Object.keys(translations))('%s has the keys of the English, each with the same values', (language) => {
  expect(differences(english, translations[language])).toEqual([]);
});

test("a build takes a language's file as tools save it, and says what is wrong with a bad one", () => {
  const readWith = (file, text) => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'en.json'), JSON.stringify({ 'a.turn': '{name} to throw', 'a.undo': 'Undo' }));
    writeFileSync(join(folder, file), text);
    return readCatalogues(folder);
  };
  const { en, 'nb-NO': partial } = readWith('nb_NO.json', '\ufeff{\r\n"a.turn": "{name} kaster", "a.undo": ""}');
  expect(JSON.parse(compileKeys(partial, en, ['a.turn', 'a.undo']))).toEqual({
    'a.turn': [['name'], ' kaster'],
    'a.undo': 'Undo',
  });
  expect(() => readWith('sv.json', '{"a.turn": "{namn} kastar"}')).toThrow('sv.json, "a.turn": It names {namn}');
  expect(() => readWith('sv.json', '{"a.undo": "Ångra {x"}')).toThrow('sv.json, "a.undo": ');
  expect(() => readWith('sv.json', '{"a.undo": "Ångra",}')).toThrow('sv.json: ');
  expect(() => readWith('sv copy.json', '{}')).toThrow("sv copy.json must be named for a language's tag");
});

test('every key is used', () => {
  expect(unused(keys, sources.map(([, code]) => code).join('\n'))).toEqual([]);
});

test('the code gives each message its values', () => {
  expect(sources.flatMap(([file, code]) => lackingValues(english, file, code))).toEqual([]);
});

test("core, which imports nothing, has the catalogue's English", () => {
  const rules = [ludo, catan, molkky, tournament].map(({ messages }) => messages);
  expect(english).toMatchObject(Object.assign({}, recordMessages, ...rules));
});

test("core's small formatter can word all the English that a host may send", () => {
  const broken = hostKeys(keys).filter((key) => {
    const labels = casesOf(english[key]).map((one) => one.split('=')[1]);
    return [0, 1, 2, ...labels].some((value) => {
      const values = Object.fromEntries(valuesOf(english[key]).map((name) => [name, value]));
      return /[{}]/.test(formatText(english, { key, values }));
    });
  });
  expect(broken).toEqual([]);
});

test.for(Object.keys(translations))('%s never inflects a name, nor elides before one', (language) => {
  const NAME = String.raw`\{(name|names|victims?|owner|winner|loser)\}`;
  const inflected = new RegExp(String.raw`${NAME}[:'’]?\p{L}|(\p{L}’|\b(de|que) )${NAME}`, 'u');
  expect(Object.values(translations[language]).filter((pattern) => inflected.test(pattern))).toEqual([]);
});
