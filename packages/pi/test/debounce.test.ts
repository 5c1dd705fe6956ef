import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLOSED, createDebouncer, OPEN, UNSURE } from '../src/index.ts';
import { markGhosts } from '../src/switches/scanner.ts';

/** Samples one switch when the debouncer asks, as the scanning thread does. */
function play(levelAt: (ms: number) => number, until: number) {
  const debouncer = createDebouncer(['a']);
  const changes: { state: string; at: number }[] = [];
  for (let at = 0; at < until; at += debouncer.pause()) {
    for (const { state } of debouncer.sample([levelAt(at)], at)) changes.push({ state, at });
  }
  return { debouncer, changes, states: changes.map(({ state }) => state) };
}

const ms = (min: number, max: number) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
const bounce = fc.array(fc.tuple(ms(0, 10), ms(0, 10)), { maxLength: 6 }).map((pairs) => pairs.flat());

test('makes one press of any bounce up to 10 ms, within 15 ms of first contact', () => {
  fc.assert(
    fc.property(ms(1, 20), bounce, ms(16, 200), bounce, (start, closing, held, opening) => {
      const edges = [0, ...closing, held, ...opening.map((at) => held + at)].map((at) => start + at);
      const { changes, states } = play((now) => edges.filter((at) => at <= now).length % 2, 300);
      expect(states).toEqual(['down', 'up']);
      expect(changes[0]!.at - start).toBeLessThanOrEqual(15);
    }),
    { numRuns: 3000 },
  );
});

test('takes one closed sample for noise, and goes back to idling', () => {
  const { states, debouncer } = play((now) => (now === 8 ? CLOSED : OPEN), 50);
  expect([states, debouncer.pause()]).toEqual([[], 4]);
});

test('ends a press of over 10 s as lost, and takes the next one', () => {
  const level = (now: number) => Number((now > 10 && now < 11_000) || now > 11_100);
  expect(play(level, 10_000).states).toEqual(['down']);
  expect(play(level, 10_900).debouncer.faults().stuck).toEqual(['a']);
  const { states, debouncer } = play(level, 11_200);
  expect([states, debouncer.faults().stuck]).toEqual([['down', 'lost', 'down'], []]);
});

test('presses nothing for a switch that was unsure, until it has opened', () => {
  const { states, debouncer } = play((now) => (now < 10 ? OPEN : now < 50 ? UNSURE : CLOSED), 100);
  expect([states, debouncer.faults().unsure]).toEqual([[], ['a']]);
});

test.for([
  ['110 000 001', '110 000 001'],
  ['100 100 100', '100 100 100'],
  ['110 110 001', '220 220 001'],
  // Caught in mid-scan.
  ['100 110 001', '200 220 001'],
])('marks %s as %s', ([read, marked]) => {
  const parse = (text: string) => Uint8Array.from(text.replaceAll(' ', ''), Number);
  const levels = parse(read!);
  markGhosts(levels, 3, 3);
  expect(levels).toEqual(parse(marked!));
});
