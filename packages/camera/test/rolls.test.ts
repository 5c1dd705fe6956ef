import { ALL_KINDS, randomSequence, score, type Frame, type Sequence } from '@tablelit/testing/dice/sequence';
import { describe, expect, test } from 'vitest';
import { createRollWatcher, type DiceReading, type WatcherOptions } from '../src/index.ts';
import { sightDice } from '../src/read/reader.ts';

const SEED = 500_000;

function watch(sequence: Sequence, options: Partial<WatcherOptions> = {}, frames = sequence.frames()): DiceReading[] {
  const { pips } = sequence;
  const watcher = createRollWatcher({ sight: (picture, count) => sightDice(picture, { count, pips }), ...options });
  const reports: DiceReading[] = [];
  for (const { picture, timeMs, due } of frames) {
    watcher.expect(due);
    const roll = watcher.see(picture, timeMs);
    if (roll) reports.push(roll);
  }
  return reports;
}

const outcomes = (reports: DiceReading[]) => reports.map((report) => (report.ok ? report.dice : 'refused'));

describe.each([
  { fps: 30, seed: SEED },
  { fps: 60, seed: SEED + 10 },
])('at $fps frames a second', ({ fps, seed }) => {
  test.each(ALL_KINDS)('%s', (kind) => {
    const sequence = randomSequence(seed + (ALL_KINDS.indexOf(kind) % 10), { kind, fps });
    expect(outcomes(watch(sequence))).toEqual(sequence.expected);
  });
});

test('a roll in which the reader finds nothing is refused once', () => {
  const reading = { ok: false, code: 'no-dice', message: 'No dice.' } as const;
  const sequence = randomSequence(SEED, { kind: 'roll, then a hand' });
  expect(watch(randomSequence(SEED, { kind: 'roll' }), { sight: () => ({ reading, found: [] }) })).toEqual([reading]);
  expect(watch(sequence, { sight: () => ({ reading, found: [] }) })).toEqual([reading]);
});

test('a roll outside the tray counts for nothing', () => {
  const tray = { left: 0, top: 0, right: 1, bottom: 0.1 };
  expect(watch(randomSequence(SEED, { kind: 'roll' }), { tray })).toEqual([]);
});

test('a roll inside a marked tray counts', () => {
  const sequence = randomSequence(SEED, { kind: 'roll' });
  const tray = { left: 0.07, top: 0.05, right: 0.94, bottom: 0.96 };
  expect(outcomes(watch(sequence, { tray }))).toEqual(sequence.expected);
});

test('a tray with no area is harmless', () => {
  const tray = { left: 0.9, top: 2, right: 0.1, bottom: NaN };
  expect(watch(randomSequence(SEED, { kind: 'roll' }), { tray })).toEqual([]);
});

test('frames that come twice are not taken for rest', () => {
  const sequence = randomSequence(SEED, { kind: 'roll', fps: 30 });
  function* doubled(): Iterable<Frame> {
    for (const frame of sequence.frames()) yield* [frame, { ...frame, timeMs: frame.timeMs + 16 }];
  }
  expect(outcomes(watch(sequence, {}, doubled()))).toEqual(sequence.expected);
});

test('a wrong reading is scored as both false and missed', () => {
  expect(score([[3, 5]], [{ ok: true, dice: [3, 4] }])).toEqual({ falseRolls: 1, missed: 1, wrongRefusals: 0 });
});
