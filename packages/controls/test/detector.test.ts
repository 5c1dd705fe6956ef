import { describe, expect, test } from 'vitest';
import { deadlineOf, hear, learnUpright, withPinsInPlay } from '../src/molkky/detector/index.ts';
import { gravityOf, macOf, PAIRED, PINS, readingOf, Rig } from './detector-rig.ts';

const ready = () => new Rig().keep(12_000);
const ASLEEP = { 1: 'silent', 2: 'silent', 3: 'silent', 4: 'silent' } as const;
const asleep = () => new Rig().keep(2000).wait(10_000);

describe('a pin', () => {
  test.each([
    [10, 'standing'],
    [30, 'leaning'],
    [79, 'leaning'],
    [87, 'fallen'],
    [-90, 'fallen'],
    [180, 'leaning'],
    ['shaken', 'moving'],
    ['silent', 'unheard'],
  ] as const)('at %s is %s', (tilt, posture) => {
    expect(ready().keep(5000, { 2: tilt }).statuses[1]?.posture).toBe(posture);
  });

  test('is unheard until it learns its upright, and a silent one learns nothing', () => {
    const rig = new Rig(PAIRED.map(({ pin, mac }) => ({ pin, mac }))).keep(1000, { 4: 'silent' });
    expect(rig.statuses.map(({ posture }) => posture)).toEqual(PINS.map(() => 'unheard'));
    rig.detector = learnUpright(rig.detector, rig.now);
    expect(rig.statuses.map(({ upright }) => upright)).toEqual([...[1, 2, 3].map((n) => gravityOf(n, 0)), undefined]);
    expect(rig.keep(2000, { 1: 90 }).proposal).toMatchObject({ fallen: [1], doubts: [{ pin: 4, why: 'unheard' }] });
  });

  test('shows by itself when its beacon sends', () => {
    const rig = new Rig().keep(200, { 1: 'shaken' }).keep(2000).keep(12_000, { 1: 'silent', 2: 'silent' });
    expect(rig.statuses.map(({ sends }) => sends)).toEqual(['on-motion', 'unknown', 'always', 'always']);
    expect(rig.keep(2000, { 1: 'silent', 3: 90 }).proposal).toMatchObject({ fallen: [3], assumed: [1], sure: true });
  });

  test('that talks for long after motion is still found to sleep', () => {
    const rig = new Rig().keep(20_000).keep(10_000, { 1: 'silent' }).keep(20_000, { 1: 90 });
    expect(rig.statuses[0]?.sends).toBe('on-motion');
  });
});

describe('a throw', () => {
  test('is proposed within a second of rest, and not while a pin rolls', () => {
    const rig = ready().keep(3000, { 1: 90, 3: 'shaken' });
    expect(rig.proposal).toBeNull();
    expect(rig.keep(1000, { 1: 90, 3: 90 }).proposals).toEqual([
      { id: 1, fallen: [1, 3], doubts: [], assumed: [], awaited: [], sure: true },
    ]);
  });

  test('that fells nothing proposes nothing, and sets no more deadlines', () => {
    const rig = ready().keep(400, { 2: 'shaken' }).keep(5000);
    expect([rig.proposals, deadlineOf(rig.detector, rig.now)]).toEqual([[], null]);
  });

  test.each([
    ['leans', 60, 'leaning'],
    ['never settles', 'shaken', 'unsettled'],
    ['is dead', 'silent', 'unheard'],
  ] as const)('asks about a pin that %s', (_, tilt, why) => {
    const { proposal } = ready().keep(9000, { 1: 90, 2: tilt });
    expect(proposal).toMatchObject({ doubts: [{ pin: 2, why }], sure: false });
    expect(proposal?.fallen).toContain(1);
  });

  test.each(['silent', 'shaken'] as const)('asks each time while a broken beacon is %s', (fault) => {
    const rig = ready();
    for (const pin of [1, 2, 1]) {
      expect(rig.keep(9000, { [pin]: 90, 4: fault }).proposal).toMatchObject({
        fallen: expect.arrayContaining([pin]),
        sure: false,
      });
      rig.close().keep(6000, { 4: fault });
    }
  });

  test('improves, under a new id, as missing readings arrive', () => {
    const rig = ready().keep(1400, { 1: 90, 2: 'silent' }).keep(1400, { 1: 90, 2: 90 });
    expect(rig.proposals[0]).toMatchObject({ id: 1, fallen: [1], sure: false });
    expect(rig.proposal).toMatchObject({ id: rig.proposals.length, fallen: [1, 2], sure: true });
  });

  test('counts silent motion pins as unchanged', () => {
    const rig = asleep().keep(400, { ...ASLEEP, 2: 90 });
    expect(rig.wait(1000).proposal).toMatchObject({ fallen: [2], assumed: [1, 3, 4], sure: true });
  });

  test('asks about a motion pin that moved and gave no resting reading', () => {
    const rig = asleep().keep(200, { ...ASLEEP, 2: 'shaken' });
    expect(rig.wait(5000).proposal).toMatchObject({ doubts: [{ pin: 2, why: 'unsettled' }], sure: false });
  });

  test('asks when a pin was still down', () => {
    const rig = ready().keep(2000, { 1: 90 }).close().keep(9000, { 1: 90 }).keep(2000, { 1: 90, 2: 90 });
    expect(rig.proposal).toMatchObject({ fallen: [2], doubts: [{ pin: 1, why: 'not-stood-up' }] });
  });

  test('ignores pins that are out of play', () => {
    const rig = ready();
    expect(withPinsInPlay(rig.detector, PINS)).toBe(rig.detector);
    rig.detector = withPinsInPlay(rig.detector, [1, 2]);
    expect(withPinsInPlay(rig.detector, [2, 1])).toBe(rig.detector);
    expect(rig.keep(2000, { 2: 90, 3: 90, 4: 'silent' }).proposal).toMatchObject({ fallen: [2], sure: true });
  });
});

describe('standing pins up', () => {
  const scored = () => ready().keep(2000, { 1: 90, 2: 90 }).close();

  test('leaves an open proposal as it was', () => {
    const rig = ready().keep(3000, { 1: 90, 2: 60 });
    const { proposal } = rig;
    expect(proposal).toMatchObject({ fallen: [1], doubts: [{ pin: 2, why: 'leaning' }] });
    expect(rig.keep(600, { 1: 'shaken', 2: 60 }).keep(9000).proposal).toEqual(proposal);
  });

  test('proposes nothing, however slow or clumsy, and the next throw scores', () => {
    const rig = scored().keep(5000, { 1: 45, 2: 90 }).keep(20_000, { 2: 90 }).keep(1000).keep(3000, { 2: 90 });
    expect(rig.keep(6000).proposals).toHaveLength(1);
    expect(rig.keep(2000, { 2: 90 }).proposal).toMatchObject({ fallen: [2], sure: true });
  });

  test('only asks when a pin is held upright and then dropped', () => {
    expect(scored().keep(3600).keep(3000, { 2: 90 }).proposal).toMatchObject({ fallen: [2], sure: false });
  });

  test('proposes nothing after a throw that was scored while its pins still fell', () => {
    const rig = ready().keep(200, { 1: 'shaken' }).close().keep(600, { 1: 'shaken' });
    expect(rig.keep(5000, { 1: 90, 2: 90 }).keep(5000).proposals).toEqual([]);
  });
});

describe('packets', () => {
  test('from strangers change nothing', () => {
    const { detector, now } = ready();
    expect(hear(detector, [readingOf(1, 90, { mac: macOf(9) })], now)).toBe(detector);
  });

  test.each([
    ['no stamp', () => ({})],
    ['whole seconds', (now: number) => ({ at: 1e12 + now - (now % 1000) })],
    ['a counter that wraps', (now: number) => ({ sequence: (65_460 + now / 200) % 65_536 })],
  ])('with %s score once, though they come again', (_, stamp) => {
    const rig = Object.assign(new Rig(), { stamp }).keep(12_000).keep(4000, { 1: 90 });
    const again = [0, 1000, 2000].map((age) => readingOf(1, 90, stamp(rig.now - age)));
    rig.close().keep(8000).hear(again).keep(8000);
    expect(rig.proposals.filter(({ sure }) => sure)).toMatchObject([{ fallen: [1] }]);
    expect(rig.proposal).toBeNull();
  });

  test('out of order are put in order', () => {
    const rig = Object.assign(new Rig(), { stamp: (at: number) => ({ at }) })
      .keep(2000)
      .wait(10_000);
    rig.hear([90, 90, 40, 0].map((tilt, age) => readingOf(1, tilt, { at: rig.now - 200 * age })));
    expect(rig.wait(3000).proposal).toMatchObject({ fallen: [1], sure: true });
  });

  test('that bring late news of a throw scored by hand propose nothing', () => {
    const rig = Object.assign(new Rig(), { stamp: (at: number) => ({ at }) })
      .keep(2000)
      .wait(10_000);
    const late = [0, 200, 400].map((ms) => readingOf(1, 90, { at: rig.now + ms }));
    expect(rig.wait(2000).close().wait(5000).hear(late).wait(9000).proposals).toEqual([]);
  });

  test.each([-3_600_000, 3_600_000])('still score after the clock jumps by %i ms', (jump) => {
    const rig = Object.assign(new Rig(), { stamp: (now: number) => ({ at: 1e12 + now }) }).keep(12_000);
    rig.stamp = (now) => ({ at: 1e12 + now + jump });
    expect(rig.keep(10_000).keep(3000, { 3: 90 }).proposal).toMatchObject({ fallen: [3], sure: true });
  });
});
