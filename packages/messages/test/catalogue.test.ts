import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { catan, formatText, ludo, molkky, tournament } from '@tablelit/core';
import { recordMessages } from '@tablelit/core/internal';
import { expect, test } from 'vitest';
import { english } from '../src/index.ts';

const ROOT = join(import.meta.dirname, '../../..');
const PARTS = join(ROOT, 'packages/messages/src/en');

const modules = await Promise.all(readdirSync(PARTS).map((file) => import(join(PARTS, file))));
const ownParts = modules.flatMap((module) => Object.values(module));
// Each game's messages include the same `core.` keys, about options.
const rules = { ...ludo.messages, ...catan.messages, ...molkky.messages, ...tournament.messages };
const entries = [...ownParts, rules, recordMessages].flatMap((part) => Object.entries(part));
const keys = entries.map(([key]) => key);

const source = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => join(ROOT, group, name, 'src')))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => readFileSync(file, 'utf8'))
  .join('\n');

test('no two parts define one key, and the catalogue has every part', () => {
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  expect(english).toEqual(Object.assign({}, ...ownParts));
});

test('every key is used', () => {
  // A key that begins a line and has a colon after it is being defined.
  const uses = source.replace(/^ {2}'[\w.-]+':/gm, '');
  const quoted = new Set(uses.match(/(?<=['"])[\w.-]+(?=['"])/g));
  // A template like `ludo.${code}` uses the keys whose last part is quoted somewhere.
  const prefixes = [...uses.matchAll(/`([\w.-]+\.)\$\{/g)].map(([, prefix]) => prefix);
  const isBuilt = (key) => prefixes.some((prefix) => key.startsWith(prefix) && quoted.has(key.slice(prefix.length)));
  expect(keys.filter((key) => !quoted.has(key) && !isBuilt(key))).toEqual([]);
});

test('no pattern leaves a brace standing, whichever of its cases is taken', () => {
  const broken = entries.filter(([key, pattern]) => {
    const names = [...pattern.matchAll(/\{(\w+)/g)].map(([, name]) => name);
    const labels = [...pattern.matchAll(/([\w-]+) \{/g)].map(([, label]) => label);
    return [1, 2, ...labels].some((value) => {
      const values = Object.fromEntries(names.map((name) => [name, value]));
      return /[{}]/.test(formatText({ [key]: pattern }, { key, values }));
    });
  });
  expect(broken).toEqual([]);
});
