/** From a body's bytes to JSON, within the limits and with the line of any fault. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createScanner } from 'jsonc-parser';
import { HttpError } from './errors.ts';
import { giveWayIn } from './give-way.ts';
import { LIMITS } from './limits.ts';

const VALUES_AT_A_TIME = 500;
const WORDS = new Map(Object.entries({ true: true, false: false, null: null }));

/**
 * Every body is JSON, whatever curl or a browser calls it. `JSON.parse` would not do: it knows no lines and no limits,
 * drops the first of a repeated key in silence, and holds up every game while it reads an upload.
 */
export async function parseJson(bytes: Buffer): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  return giveWayIn(read(legacyHookDecode(bytes)));
}

/** Counted only for a message, since that takes a pass over the text. */
function placeOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** It yields wherever it may be paused. */
function* read(text: string): Generator<undefined, unknown> {
  const scanner = createScanner(text);
  const space = /[ \t\r\n]*/y;
  let [token, start, values, objects] = ['', 0, 0, 0];

  function unexpected(): HttpError {
    const { line, column } = placeOf(text, start);
    const found = token === '' ? 'the end' : JSON.stringify(token.slice(0, 20));
    const where = `Line ${line}, column ${column}: ${found} was not expected.`;
    return new HttpError(400, 'malformed', `This is not JSON, or it was cut short. ${where}`);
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
    if (token.includes('\ufffd')) {
      const { line } = placeOf(text, start);
      throw new HttpError(400, 'malformed', `Line ${line} is not text in UTF-8 or UTF-16. Save it as UTF-8.`);
    }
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
      const { line } = placeOf(text, start);
      throw new HttpError(400, 'malformed', `Line ${line} repeats "${key}". Keep only one.`);
    }
    next();
    pass(':');
    return key;
  }

  const opens = () => token === '{' || token === '[';

  function* container(depth: number): Generator<undefined, unknown> {
    if (depth > LIMITS.nesting) throw new HttpError(400, 'too-deep', `JSON may be nested ${LIMITS.nesting} deep.`);
    if (++objects > LIMITS.objects) {
      throw new HttpError(413, 'too-large', `JSON may have ${LIMITS.objects} objects and lists.`);
    }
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
