import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonParts, parseJson } from '../src/json.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const outcome = (reading) =>
  Promise.resolve()
    .then(reading)
    .then(
      (value) => JSON.stringify(value),
      (error) => (/repeats/.test(error.message) ? 'repeats' : 'refused'),
    );

test('a body is read as JSON.parse reads it, and refused where that refuses it', async () => {
  const scrap = fc.constantFrom(
    '',
    ',',
    ':',
    '"',
    '{',
    '}',
    '[',
    ']',
    '-',
    '.',
    'e',
    '0',
    '\\',
    '\n',
    '\v',
    '//',
    'null',
    '\0',
  );
  const edited = fc.tuple(fc.json({ maxDepth: 4 }), fc.nat(), fc.nat(1), scrap).map(([text, at, cut, put]) => {
    const chars = [...text];
    return chars.toSpliced(at % (chars.length + 1), cut, put).join('') || ' ';
  });
  const agrees = fc.asyncProperty(edited, async (text) => {
    const read = await outcome(() => parseJson(Buffer.from(text)));
    fc.pre(read !== 'repeats');
    expect(read).toBe(await outcome(() => JSON.parse(text)));
  });
  await fc.assert(agrees, SEEDED);
});

test('a key named __proto__ is a key like any other', async () => {
  const read = await parseJson(Buffer.from('{"__proto__": {"undo": true}}'));
  expect([read.undo, Object.keys(read)]).toEqual([undefined, ['__proto__']]);
});

test('a long answer goes out in parts that make the same text', async () => {
  const value = {
    gone: undefined,
    'a"b': 1,
    record: { actions: Array.from({ length: 10_001 }, (_, seat) => ({ seat })) },
  };
  const parts = [];
  for await (const part of jsonParts(value)) parts.push(part);
  expect(parts.join('')).toBe(JSON.stringify(value));
  expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(parts.join('').length * 0.6);
});
