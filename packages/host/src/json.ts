/** JSON in and out of a body, a little at a time: a long game is megabytes, and must not hold up those in play. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { giveWay, inSlices } from '@tablelit/runtime';
import { createScanner } from 'jsonc-parser';
import { refusal, type RequestError } from './errors.ts';

/** An empty object costs twenty times its two bytes. docs/reference/limits.md has the same figures. */
const LIMITS = { nesting: 32, objects: 500_000 };
const VALUES_AT_A_TIME = 500;
const WORDS = new Map(Object.entries({ true: true, false: false, null: null }));

/**
 * Every body is JSON, whatever curl or a browser calls it. `JSON.parse` would not do: it knows no lines and no limits,
 * drops the first of a repeated key in silence, and holds up every game while it reads an upload.
 */
export async function parseJson(bytes: Uint8Array): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  return inSlices(read(legacyHookDecode(bytes)));
}

/** Counted only for a message, since that takes a pass over the text. */
function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** It yields wherever it may be paused. */
function* read(text: string): Generator<undefined, unknown, undefined> {
  const scanner = createScanner(text);
  const space = /[ \t\r\n]*/y;
  let [token, start, values, objects] = ['', 0, 0, 0];

  function unexpected(): RequestError {
    const values = { ...placeOf(text, start), found: JSON.stringify(token.slice(0, 20)) };
    return refusal('malformed', token === '' ? 'server.malformed.end' : 'server.malformed.json', values);
  }

  function next(): void {
    start += token.length;
    if (text.charCodeAt(start) <= 32) {
      space.lastIndex = start;
      space.test(text);
      start = space.lastIndex;
    }
    // Most tokens are punctuation or a lone digit, which the scanner is slow to say.
    token = text.charAt(start);
    if (token === ',' || token === ':' || token === '{' || token === '}') return;
    if (token >= '0' && token <= '9' && text.charAt(start + 1) === ',') return;
    scanner.setPosition(start);
    scanner.scan();
    token = text.slice(start, scanner.getPosition());
    // Decoding has put this character in place of bytes that are no text.
    if (token.includes('\ufffd')) throw refusal('malformed', 'server.malformed.encoding', placeOf(text, start));
    if (scanner.getTokenError()) throw unexpected();
  }

  function pass(expected: string): void {
    if (token !== expected) throw unexpected();
    next();
  }

  function plain(): unknown {
    const first = token.charAt(0);
    const isNumber = (first >= '0' && first <= '9') || (first === '-' && token !== '-');
    const found = isNumber ? Number(token) : first === '"' ? scanner.getTokenValue() : WORDS.get(token);
    if (found === undefined) throw unexpected();
    next();
    return found;
  }

  function keyIn(object: object): string {
    if (!token.startsWith('"')) throw unexpected();
    const key = scanner.getTokenValue();
    if (Object.hasOwn(object, key)) {
      throw refusal('malformed', 'server.malformed.repeat', { ...placeOf(text, start), name: key });
    }
    next();
    pass(':');
    return key;
  }

  const opens = () => token === '{' || token === '[';

  function* container(depth: number): Generator<undefined, unknown, undefined> {
    if (depth > LIMITS.nesting) throw refusal('malformed', 'server.too-deep', { most: LIMITS.nesting });
    if (++objects > LIMITS.objects) throw refusal('too-large', 'server.too-large.objects', { most: LIMITS.objects });
    const [found, end]: [unknown[] | Record<string, unknown>, string] = token === '[' ? [[], ']'] : [{}, '}'];
    next();
    for (let isFirst = true; token !== end; isFirst = false) {
      if (!isFirst) pass(',');
      if (++values % VALUES_AT_A_TIME === 0) yield;
      const key = Array.isArray(found) ? '' : keyIn(found);
      const value = opens() ? yield* container(depth + 1) : plain();
      if (Array.isArray(found)) found.push(value);
      // Assigning to that key would change what the object inherits.
      else if (key === '__proto__')
        Object.defineProperty(found, key, { value, enumerable: true, writable: true, configurable: true });
      else found[key] = value;
    }
    next();
    return found;
  }

  next();
  const whole = opens() ? yield* container(1) : plain();
  pass('');
  return whole;
}

const ITEMS_AT_A_TIME = 5000;

export const isLong = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length > ITEMS_AT_A_TIME
    : typeof value === 'object' && value !== null && Object.values(value).some(isLong);

/** The same text as `JSON.stringify` gives for plain data. */
export async function* jsonParts(value: unknown): AsyncGenerator<string> {
  if (!isLong(value)) {
    yield JSON.stringify(value);
  } else if (Array.isArray(value)) {
    for (let start = 0; start < value.length; start += ITEMS_AT_A_TIME) {
      yield (start === 0 ? '[' : ',') + JSON.stringify(value.slice(start, start + ITEMS_AT_A_TIME)).slice(1, -1);
      await giveWay();
    }
    yield ']';
  } else {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    for (const [index, [key, field]] of fields.entries()) {
      yield `${index === 0 ? '{' : ','}${JSON.stringify(key)}:`;
      yield* jsonParts(field);
    }
    yield '}';
  }
}

/** A line each, so that no more than one is in memory. */
export async function* asJsonList(items: AsyncIterable<object>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const item of items) {
    yield `${separator}\n`;
    yield* jsonParts(item);
    separator = ',';
  }
  yield '\n]\n';
}
