import type { Reading } from '@tablelit/devices';
import { afterEach, expect, test, vi } from 'vitest';
import { createLawn, createRandom, listenDirectly, listenThroughMinew, listenThroughRuuvi } from '../src/lawn/index.ts';
import { ON_MOTION, openSimulatedPins, STOCK_RUUVI, type SimulatedPins } from '../src/lawn/index.ts';
import { DEGREE, STEP, topple, wobble } from '../src/lawn/motion.ts';

afterEach(() => void vi.useRealTimers());

test('a struck pin comes to rest within seconds: flat, on its prop, or as it stood', () => {
  const random = createRandom(5);
  const standing = { tilt: 0, spin: 0 };
  for (let round = 0; round < 200; round++) {
    const prop = random.between(22, 87) * DEGREE;
    const motions = [topple(random), topple(random, prop), wobble(standing, random)];
    expect(motions.map(({ end }) => end.tilt)).toEqual([expect.closeTo(Math.PI / 2, 0.5), prop, 0]);
    expect(Math.max(...motions.map(({ forces }) => forces.length * STEP))).toBeLessThan(5);
  }
});

test.each([
  ['an adapter', listenDirectly],
  ['a gateway', listenThroughMinew],
])('%s loses its share, and repeats itself from a seed', (_, listen) => {
  const hear = () => {
    const random = createRandom(2);
    return listen(createLawn(random), () => 0.3, random)(20_500).flatMap(({ readings }) => readings);
  };
  expect(hear().length / (12 * 100)).toBeCloseTo(0.7, 1);
  expect(hear()).toEqual(hear());
});

test('a motion-triggered pin sends only for a while after it moves', () => {
  const lawn = createLawn(createRandom(3), () => ON_MOTION);
  lawn.advertsUntil(10_000);
  const restsAt = lawn.strike(20_000, { fall: [7], lean: [], wobble: [] });
  const adverts = lawn.advertsUntil(60_000);
  expect([...new Set(adverts.map(({ mac }) => mac))]).toEqual([lawn.pins[6]?.mac]);
  expect(adverts.filter(({ time }) => time < 20_000 || time > restsAt + 3000)).toEqual([]);
});

test('a buried pin is first heard when it is picked up', () => {
  const lawn = createLawn(createRandom(3), () => ON_MOTION);
  lawn.advertsUntil(10_000);
  lawn.strike(20_000, { fall: [7], lean: [], wobble: [], buried: [7] });
  expect(lawn.advertsUntil(30_000)).toEqual([]);
  lawn.standUp(30_000);
  expect(lawn.advertsUntil(40_000).length).toBeGreaterThan(14);
});

test.each([
  ['directly', listenDirectly, 0.5],
  ['through its gateway', listenThroughRuuvi, 1],
  ['through its gateway as sold', (...args) => listenThroughRuuvi(...args, 10_000), 4],
])('a stock RuuviTag measures every 2,570 ms and sends twice, heard %s', (_, listen, step) => {
  const random = createRandom(2);
  const lawn = createLawn(random, () => STOCK_RUUVI);
  const own = listen(
    lawn,
    () => 0,
    random,
  )(300_000)
    .flatMap(({ readings }) => readings)
    .filter(({ mac }) => mac === lawn.pins[0].mac);
  expect((own.at(-1).sequence - own[0].sequence) / (own.length - 1)).toBeCloseTo(step, 0.8);
  expect(Math.hypot(own[0].x, own[0].y, own[0].z)).toBeCloseTo(1, 0.8);
});

/** Returns a function that lets time pass, and names the pins that are then not standing. */
function watchPins(device: SimulatedPins): (ms: number) => number[] {
  const latest = new Map<string, Reading>();
  device.beacons.watch((readings) => readings.forEach((reading) => latest.set(reading.mac, reading)));
  return (ms) => {
    vi.advanceTimersByTime(ms);
    return device.pins.flatMap(({ pin, mac, upright }) => {
      const { x = 0, y = 0, z = 0 } = latest.get(mac) ?? {};
      return Math.hypot(x - upright[0], y - upright[1], z - upright[2]) > 0.3 ? [pin] : [];
    });
  };
}

test('simulated pins do as a page asks, and ignore nonsense', () => {
  vi.useFakeTimers();
  const device = openSimulatedPins({ seed: 4 });
  const downAfter = watchPins(device);
  const steps: [unknown, number, number[]][] = [
    [{ type: 'throw', fall: [13] }, 4000, []],
    [null, 1000, []],
    [{ type: 'throw', fall: [2, 9], lean: [5] }, 4000, [2, 5, 9]],
    [{ type: 'throw', fall: [1] }, 12_000, [1]],
    [{ type: 'standUp' }, 3400, []],
    [{ type: 'tip', pin: 12 }, 1400, [12]],
  ];
  for (const [message, ms, down] of steps) {
    device.simulator.play(message);
    expect(downAfter(ms)).toEqual(down);
  }
  expect(downAfter(2000)).toEqual([]);
  device.close();
  expect(vi.getTimerCount()).toBe(0);
});
