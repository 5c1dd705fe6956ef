import { expect, test } from 'vitest';
import { PINS, readingOf, Rig } from './detector-rig.ts';

/** All four pins are heard this often, for that long. */
function every(rig, periodMs, ms, tilts = {}) {
  for (const end = rig.now + ms; rig.now < end;) {
    rig.wait(periodMs).hear(PINS.map((pin) => readingOf(pin, tilts[pin] ?? 0, rig.stamp(rig.now))));
  }
  return rig;
}

test.each([200, 1000, 2570, 10_000, 30_000])(
  'a beacon that is heard every %i ms is no sleeper, and scores',
  (period) => {
    const rig = every(new Rig(), period, Math.max(12_000, 4 * period)).wait(1.5 * period);
    expect(rig.statuses).toMatchObject(PINS.map(() => ({ posture: 'standing', sends: 'always', periodMs: period })));
    every(rig, period, 1000 + 3 * period, { 2: 90 });
    expect(rig.proposal).toMatchObject({ fallen: [2], assumed: [], awaited: [], sure: true });
    expect(rig.wait(5000 + 4 * period).statuses[0].posture).toBe('unheard');
  },
);

test.each([
  [10_000, 1000],
  [1000, 10_000],
])('a gateway that goes from every %i ms to every %i is followed', (before, after) => {
  const rig = every(every(new Rig(), before, 60_000), after, 30 * after);
  expect(rig.statuses).toMatchObject(PINS.map(() => ({ periodMs: after, sends: 'always' })));
});

test('a slow beacon that has not been heard since the throw is waited for, and then doubted', () => {
  const rig = every(new Rig(), 2570, 20_000);
  const others = () => [1, 2, 3].map((pin) => readingOf(pin, pin === 2 ? 90 : 0));
  for (let beat = 0; beat < 4; beat++) rig.wait(2570).hear(others());
  expect(rig.proposal).toMatchObject({ fallen: [2], awaited: [4], sure: false });
  for (let beat = 0; beat < 2; beat++) rig.wait(2570).hear(others());
  expect(rig.proposal).toMatchObject({ awaited: [], doubts: [{ pin: 4, why: 'unheard' }] });
});

test('a slow beacon whose counter restarts is heard again', () => {
  const rig = Object.assign(new Rig(), { stamp: (now) => ({ sequence: 9000 + now / 2500 }) });
  every(rig, 2500, 20_000).stamp = (now) => ({ sequence: now / 2500 });
  expect(every(every(rig, 2500, 15_000), 2500, 8000, { 1: 90 }).proposal).toMatchObject({ fallen: [1], sure: true });
});

test('a measurement that is sent for many seconds is no sign of a restart', () => {
  const rig = Object.assign(new Rig(), { stamp: (now) => ({ sequence: Math.floor(now / 5000) }) });
  expect(every(every(rig, 500, 29_500), 500, 15_000, { 1: 90 }).proposal).toMatchObject({ fallen: [1], sure: true });
});

test('a fall that is first heard after an outage asks, since it may have been tapped in', () => {
  const rig = every(new Rig(), 2570, 20_000).wait(67_000);
  expect(every(rig, 2570, 20_000, { 1: 90 }).proposal).toMatchObject({ fallen: [1], sure: false });
});

const ASLEEP = { 1: 'silent', 2: 'silent', 3: 'silent', 4: 'silent' } as const;

test.each([
  ['all of its packets', [0, 1, 2, 3], { sure: true }],
  ['three in four', [0, 1, 2], { sure: true }],
  ['half', [0, 2], { sure: false, doubts: [{ pin: 4, why: 'losing' }] }],
  ['one in four', [0], { sure: false, doubts: [{ pin: 4, why: 'losing' }] }],
])('a silent motion pin that last got %s through', (_, heard, expected) => {
  const rig = new Rig();
  for (let beat = 0; beat < 16; beat++) rig.keep(200, heard.includes(beat % 4) ? {} : { 4: 'silent' });
  rig.wait(20_000).keep(3000, { ...ASLEEP, 2: 90 });
  expect(rig.wait(10_000).proposal).toMatchObject({ fallen: [2], ...expected });
});

test('a motion pin with a heartbeat is still a sleeper, and its heartbeat is no sign of a fall', () => {
  const rig = new Rig().keep(3000);
  for (let beat = 0; beat < 30; beat++) rig.wait(10_000).keep(200);
  expect(rig.wait(5000).keep(2000, { ...ASLEEP, 2: 90 }).proposal).toMatchObject({ fallen: [2], sure: true });
  rig.close([2]).wait(3000).keep(200, { 2: 90 });
  expect(rig.wait(10_000).keep(200, { 2: 90 }).detector.missed).toEqual([]);
});

test('motion pins that send once a second score within four', () => {
  const rig = every(new Rig(), 1000, 5000).wait(20_000);
  for (let beat = 0; beat < 4; beat++) rig.wait(1000).hear([readingOf(2, 90)]);
  expect(rig.proposal).toMatchObject({ fallen: [2], sure: true });
});

test('a throw soon after one that was tapped in is not lost in slow batches', () => {
  const rig = every(new Rig(), 3000, 30_000).wait(1500).close([1]);
  every(rig.wait(1500).hear(PINS.map((pin) => readingOf(pin, pin === 1 ? 90 : 0))), 3000, 3000);
  expect(every(rig, 3000, 9000, { 3: 90 }).proposal).toMatchObject({ fallen: [3] });
});

test.each([
  ['stamps', (at) => ({ at })],
  ['no stamps', () => ({})],
])('quick beacons score through a gateway that posts every five seconds, with %s', (_, stamp) => {
  const rig = new Rig();
  for (let post = 0; post < 13; post++) {
    const ages = Array.from({ length: 25 }, (_, index) => 4800 - 200 * index);
    const tiltOf = (pin) => (pin === 2 && post >= 10 ? 90 : 0);
    rig.wait(5000).hear(ages.flatMap((age) => PINS.map((pin) => readingOf(pin, tiltOf(pin), stamp(rig.now - age)))));
  }
  expect(rig.proposal).toMatchObject({ fallen: [2], sure: true });
});

test('slow beacons whose gateway fails soon after the start are not taken to sleep', () => {
  const rig = every(new Rig(), 2570, 7000).wait(67_000);
  expect(rig.statuses[0].posture).toBe('unheard');
  expect(every(rig, 2570, 20_000, { 1: 90 }).proposal).toMatchObject({ doubts: [{ pin: 1, why: 'late' }] });
});
