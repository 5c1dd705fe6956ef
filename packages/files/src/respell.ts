/** Turns what a person typed into the spelling that a shape wants, so that the shape and the engines can stay strict. */
import type { Fields } from '@tablelit/controls';
import type { Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import type { GameModule, Schema as Guide } from '@tablelit/protocol';
import { atOnce, log, reasonOf, type Work } from '@tablelit/runtime';
import leven from 'leven';
import type { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;
type Path = readonly (string | number)[];

/** The whole schema, which references point into, and what has been found so far. */
interface Pass {
  readonly root: Schema;
  readonly faults: Fault[];
}

export interface Fault extends Worded {
  /** For a faulty key, it ends with that key as it was written. */
  readonly path: readonly PropertyKey[];
}

interface Respelled {
  readonly value: unknown;
  readonly faults: readonly Fault[];
}

const FLAGS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/**
 * Judges only keys: a value that it cannot mend is left for whoever checks it next. A strict object's unknown key is a
 * fault. Another object's is one only if it looks like a key that is missing. Text is trimmed, unless it is `writeOnly`.
 * Without a guide, all stays as it was typed.
 */
export function respeller(guide: Guide | undefined): (given: unknown) => Respelled {
  const start = stepwiseRespeller(guide);
  return (given) => atOnce(start(given));
}

/** The same, for an upload that must not hold up the games in play. It yields after each value. */
export function stepwiseRespeller(guide: Guide | undefined): (given: unknown, path?: Path) => Work<Respelled> {
  let root: Schema | undefined;
  return function* (given, path = []) {
    root ??= jsonSchemaOf(guide);
    const faults: Fault[] = [];
    return { value: yield* respell(given, [root], path, { root, faults }), faults };
  };
}

function jsonSchemaOf(guide: Guide | undefined): Schema {
  try {
    return guide?.['~standard'].jsonSchema.input({ target: 'draft-2020-12' }) ?? {};
  } catch (error) {
    log.warn(`A schema has no JSON Schema, so its files are read as they are typed (${reasonOf(error)}).`);
    return {};
  }
}

function* respell(value: unknown, schemas: readonly unknown[], path: Path, pass: Pass): Work<unknown> {
  yield;
  const forms = schemas.flatMap((schema) => formsOf(schema, pass.root));
  if (forms.length === 0) return value;
  if (typeof value === 'string') return respellText(value, forms);
  if (Array.isArray(value)) {
    const [items, list] = [forms.map((form) => form.items), [] as unknown[]];
    if (items.every((item) => item === undefined)) return value as unknown;
    for (const [index, item] of value.entries()) list.push(yield* respell(item, items, [...path, index], pass));
    return list;
  }
  return typeof value === 'object' && value !== null
    ? yield* respellFields(value as Fields, formsFor(value as Fields, forms), path, pass)
    : value;
}

/** A union's members, which are all tried at once. A schema that takes anything has none. */
function formsOf(schema: unknown, root: Schema): readonly Schema[] {
  if (typeof schema !== 'object' || schema === null || Object.keys(schema).length === 0) return [];
  const { anyOf, oneOf, $ref } = schema as Schema;
  if ($ref === undefined) return (anyOf ?? oneOf)?.flatMap((member) => formsOf(member, root)) ?? [schema as Schema];
  return formsOf($ref === '#' ? root : root.$defs?.[$ref.replace('#/$defs/', '')], root);
}

/** Actions of different types may use one key in different ways, so only those of the given type count. */
function formsFor({ type }: Fields, forms: readonly Schema[]): readonly Schema[] {
  const ofType = forms.filter(({ properties }) => wordsOf([Object(properties?.type)]).includes(type as string));
  return ofType.length > 0 ? ofType : forms;
}

function wordsOf(forms: readonly Schema[]): readonly string[] {
  return forms.flatMap((form) => form.enum ?? [form.const]).filter((word) => typeof word === 'string');
}

function respellText(given: string, forms: readonly Schema[]): unknown {
  if (forms.some((form) => form.writeOnly)) return given;
  const text = given.trim();
  const takes = (type: string) => forms.some((form) => [form.type].flat().some((other) => other === type));
  const word = findName(text, wordsOf(forms));
  if (word !== undefined) return word;
  if (takes('boolean') && FLAGS.has(text.toLowerCase())) return FLAGS.get(text.toLowerCase());
  return (takes('number') || takes('integer')) && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

function* respellFields(fields: Fields, forms: readonly Schema[], path: Path, pass: Pass): Work<Fields> {
  const known = [...new Set(forms.flatMap((form) => Object.keys(form.properties ?? {})))];
  const isStrict = forms.some((form) => form.additionalProperties === false);
  const keys = Object.keys(fields).map((given) => ({ given, key: findName(given, known) }));
  const present = new Set(keys.map(({ key }) => key));
  const meant = isStrict ? known : known.filter((key) => !present.has(key));
  const firsts = new Map<string, string>();

  const entries: [string, unknown][] = [];
  for (const { given, key } of keys) {
    const fault = (words: Worded) => pass.faults.push({ path: [...path, given], ...words });
    if (key === undefined) {
      const near = nearestName(given, meant);
      if (near) fault(say('save.key.near', { near }));
      else if (isStrict) fault(say('save.key.unknown', { known: known.join(', ') }));
    } else {
      const first = firsts.get(key) ?? given;
      firsts.set(key, first);
      if (first !== given) fault(say('save.key.twice', { first, given }));
    }
    const schemas = forms.map((form) => (key === undefined ? form.additionalProperties : form.properties?.[key]));
    entries.push([key ?? given, yield* respell(fields[given], schemas, [...path, key ?? given], pass)]);
  }
  return Object.fromEntries(entries);
}

export function describeKeyFault({ path, ...reason }: Fault): Worded {
  return say('save.at', { path: path.join('.'), reason });
}

/** What is left of a name without its case, accents, spaces, dashes and underscores. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\s\p{M}\p{Cf}_-]/gu, '');
}

const plainKnown = new Map<string, string>();

/** Known names are few, and are compared with every stray one. */
function plainOf(known: string): string {
  const plain = plainKnown.get(known) ?? plainName(known);
  plainKnown.set(known, plain);
  return plain;
}

export const idsOf = (modules: readonly GameModule[]): readonly string[] => modules.map(({ game }) => game.id);

export function findModule(name: string, modules: readonly GameModule[]): GameModule | undefined {
  const id = findName(name, idsOf(modules));
  return modules.find(({ game }) => game.id === id);
}

function findName(name: string, known: readonly string[]): string | undefined {
  if (known.includes(name)) return name;
  const given = plainName(name);
  return known.find((other) => plainOf(other) === given);
}

/** The known name that a slip of the fingers, or a longer or shorter form, would have turned into this one. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const given = plainName(name);
  const letters = (text: string) => Array.from(text).sort().join('');
  const distance = (other: string) => leven(given, plainOf(other));
  const isNear = (other: string) => {
    const right = plainOf(other);
    const shorter = Math.min(given.length, right.length);
    if (shorter >= 4 && (given.startsWith(right) || right.startsWith(given))) return true;
    if (given.length === right.length && letters(given) === letters(right)) return true;
    return shorter >= 3 && given.length <= right.length + 2 && distance(other) <= (shorter >= 6 ? 2 : 1);
  };
  return known.filter(isNear).sort((a, b) => distance(a) - distance(b))[0];
}
