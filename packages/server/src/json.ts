/** From a body's bytes to JSON, within the limits and with the line of any fault. */
import { createScanner, type JSONScanner } from 'jsonc-parser';
import { HttpError } from './errors.ts';
import { giveWayIn } from './give-way.ts';
import { LIMITS } from './limits.ts';

const TOKENS_AT_A_TIME = 1000;
const WORDS = new Map(Object.entries({ true: true, false: false, null: null }));

/** Text as editors save it: Notepad may use UTF-16, and says so with a byte-order mark. */
export function decodeText(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder(mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8', { fatal: true }).decode(
    bytes,
  );
}

/**
 * Every body is JSON, whatever curl or a browser calls it. `JSON.parse` would not do: it knows no lines and no limits,
 * drops the first of a repeated key in silence, and holds up every game while it reads an upload.
 */
export async function parseJson(bytes: Buffer): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  let text: string;
  try {
    text = decodeText(bytes);
  } catch {
    throw new HttpError(400, 'malformed', 'This is not text in UTF-8 or UTF-16.');
  }
  return giveWayIn(read(text));
}

function unexpected(scanner: JSONScanner, token: string): HttpError {
  const found = token === '' ? 'the end' : JSON.stringify(token.slice(0, 20));
  const where = `Line ${scanner.getTokenStartLine() + 1}, column ${scanner.getTokenStartCharacter() + 1}`;
  return new HttpError(400, 'malformed', `This is not JSON, or it was cut short. ${where}: ${found} was not expected.`);
}

/** It yields wherever it may be paused. */
function* read(text: string): Generator<undefined, unknown> {
  const scanner = createScanner(text);
  let [token, tokens, objects] = ['', 0, 0];

  function* next(): Generator<undefined, void> {
    do {
      if (++tokens % TOKENS_AT_A_TIME === 0) yield;
      scanner.scan();
      token = text.slice(scanner.getTokenOffset(), scanner.getPosition());
    } while (/^[ \t\r\n]/.test(token));
    if (scanner.getTokenError()) throw unexpected(scanner, token);
  }

  function* pass(expected: string): Generator<undefined, void> {
    if (token !== expected) throw unexpected(scanner, token);
    yield* next();
  }

  function* value(depth: number): Generator<undefined, unknown> {
    if (token === '{' || token === '[') return yield* container(depth + 1, token === '{' ? '}' : ']');
    const found = token.startsWith('"')
      ? scanner.getTokenValue()
      : /^-?\d/.test(token)
        ? Number(token)
        : WORDS.get(token);
    if (found === undefined) throw unexpected(scanner, token);
    yield* next();
    return found;
  }

  function* container(depth: number, end: string): Generator<undefined, unknown> {
    if (depth > LIMITS.nesting) throw new HttpError(400, 'too-deep', `JSON may be nested ${LIMITS.nesting} deep.`);
    if (++objects > LIMITS.objects) {
      throw new HttpError(413, 'too-large', `JSON may have ${LIMITS.objects} objects and lists.`);
    }
    const [list, object]: [unknown[], Record<string, unknown>] = [[], {}];
    yield* next();
    for (let isFirst = true; token !== end; isFirst = false) {
      if (!isFirst) yield* pass(',');
      if (end === ']') list.push(yield* value(depth));
      else yield* property(object, depth);
    }
    yield* next();
    return end === ']' ? list : object;
  }

  function* property(object: Record<string, unknown>, depth: number): Generator<undefined, void> {
    if (!token.startsWith('"')) throw unexpected(scanner, token);
    const key = scanner.getTokenValue();
    if (Object.hasOwn(object, key)) {
      throw new HttpError(400, 'malformed', `Line ${scanner.getTokenStartLine() + 1} repeats "${key}". Keep only one.`);
    }
    yield* next();
    yield* pass(':');
    // Assigning to "__proto__" would change what the object inherits.
    Object.defineProperty(object, key, {
      value: yield* value(depth),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }

  yield* next();
  const whole = yield* value(0);
  yield* pass('');
  return whole;
}
