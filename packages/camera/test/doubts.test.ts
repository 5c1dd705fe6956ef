import { createRandom } from '@tablelit/core';
import { blur } from '@tablelit/testing/dice/retouch';
import { randomScene, renderScene } from '@tablelit/testing/dice/scene';
import { describe, expect, test } from 'vitest';
import { readDice, sightDice } from '../src/index.ts';

const plain = randomScene(createRandom(1), { count: 1, pips: 'dark', width: 400, height: 240 });
const looks = { y: 120, size: 110, angle: 0.2, pipShare: 0.22, oneShare: 0.22, pitch: 0.27, body: 220, ink: 25 };
const die = (face, x, changes = {}) => ({ ...plain.dice[0], ...looks, face, x, ...changes });
const render = (dice, changes = {}) =>
  renderScene({ ...plain, ground: 'plain', level: 110, gloss: 0, dice, ...changes });
const polish = { radius: 0.3, offset: 0.1, share: 1, glint: 220, sheen: 0 };
const BLACK = { body: 30, ink: 230 };

describe('glints', () => {
  test.each([1, 2, 3, 4, 5, 6])('in the dark pips of a %i are never light pips', (face) => {
    for (const share of [0.4, 1]) {
      const picture = render([die(face, 200)], { polish: { ...polish, share } });
      expect(sightDice(picture)).toMatchObject({ reading: { dice: [face] }, pips: 'dark' });
      expect(sightDice(picture, { pips: 'light' }).found).toEqual([]);
    }
  });

  test('do not stand in when the dice themselves are refused', () => {
    expect(readDice(render([die(4, 200, { tilt: 0.65 })], { polish })).ok).toBe(false);
  });

  test('leave a true light 1 as it is', () => {
    const picture = render([die(1, 200, BLACK)], { polish: { ...polish, sheen: 40 }, level: 190 });
    expect(sightDice(picture)).toMatchObject({ reading: { dice: [1] }, pips: 'light' });
  });
});

test('dice of both colours are refused, unless one colour is asked for', () => {
  const picture = render([die(5, 100), die(3, 300, BLACK)]);
  for (const count of [undefined, 1, 2]) expect(readDice(picture, { count })).toMatchObject({ code: 'doubtful' });
  expect(readDice(picture, { pips: 'light' })).toEqual({ ok: true, dice: [3] });
});

test('pips that can barely be seen are read only with a count', () => {
  const picture = render([die(5, 200, { ink: 165 })]);
  expect(readDice(picture, { count: 1 })).toEqual({ ok: true, dice: [5] });
  expect(readDice(picture)).toMatchObject({ code: 'doubtful', message: expect.stringContaining('count') });
});

/** Draws an upright oval of one grey. */
function daub({ width, data }, spot: { x: number; y: number; radius: number; aspect: number; grey: number }) {
  data.forEach((_, at) => {
    const out = Math.hypot(((at % width) - spot.x) / spot.aspect, Math.floor(at / width) - spot.y);
    if (out < spot.radius) data[at] = spot.grey;
  });
}

describe('out of focus', () => {
  test('a 6 whose pips run together is read', () => {
    const picture = blur(render([die(6, 200, { size: 56 })]), 4);
    expect(readDice(picture, { count: 1, pips: 'dark' })).toEqual({ ok: true, dice: [6] });
  });

  test('a 1 whose outline is lost is not left out', () => {
    const picture = render([die(5, 300, { size: 70 })], { level: 215 });
    daub(picture, { x: 100, y: 120, radius: 7.5, aspect: 1, grey: 25 });
    expect(readDice(blur(picture, 3.5), { count: 1, pips: 'dark' })).toMatchObject({ code: 'doubtful' });
  });
});

test('two faint ovals in line with the rows of a 4 make no 6', () => {
  const picture = render([die(4, 200, { angle: 0, size: 150, pitch: 0.13, pipShare: 0.13 })]);
  for (const y of [100.5, 139.5]) daub(picture, { x: 256, y, radius: 9.5, aspect: 0.78, grey: 130 });
  expect(readDice(picture, { count: 1, pips: 'dark' })).toMatchObject({ code: 'doubtful' });
});

test.each([1, 6])('a lone %i may show the side that faces the middle, but not the far one', (face) => {
  const readAt = (x: number) =>
    readDice(render([die(face, x, { size: 80, angle: 0, tilt: 0.48 })], { lean: { x: 0, y: 0, spread: 0 } }), {
      count: 1,
      pips: 'dark',
    });
  expect(readAt(80)).toEqual({ ok: true, dice: [face] });
  expect(readAt(320)).toMatchObject({ code: 'cocked' });
});

/** One of the trays of a seed, dealt as the benchmark deals them. */
function trayAt(seed: number, place: number) {
  const random = createRandom(seed);
  const counts = [1, 2, 2, 2, 3, 4, 5, 6, 8];
  return Array.from({ length: place + 1 }, (_, index) => randomScene(random, { count: counts[index % 9], hard: true }))[
    place
  ];
}

test.each([
  ['a 2 whose other pip is in shadow', 910_000, 1298],
  ['a 2 with a pip in its rounded corner', 910_000, 1511],
  ['a 6 whose pips nearly touch', 910_000, 1968],
  ['two ones that look like a 2', 910_000, 938],
  ['two fours that look like a 6 and a 2', 910_000, 2751],
  ['a die so round that it looks like a pip', 910_000, 2220],
  ['a 4 whose side makes it look like a 6', 424_242, 192],
  ['a red 1 on the edge of a shadow', 424_242, 1229],
])('%s is read rightly or refused, whatever the count', (_, seed, place) => {
  const scene = trayAt(seed, place);
  const [picture, faces] = [renderScene(scene), scene.dice.map(({ face }) => face).sort()];
  for (let count = 1; count <= 8; count++) {
    const reading = readDice(picture, { count, pips: scene.pips });
    expect(reading.ok ? reading.dice : faces).toEqual(faces);
  }
});

test('a walled tray with one black die in it is no dark 1', () => {
  expect(readDice(renderScene(trayAt(1, 675)), { count: 1, pips: 'dark' }).ok).toBe(false);
});

test('no die that leans by 37 degrees or more is read', () => {
  const random = createRandom(3);
  for (let index = 0; index < 30; index++) {
    const scene = randomScene(random, { count: 1, width: 240, height: 180 });
    const dice = scene.dice.map((flat) => ({ ...flat, tilt: 0.65 }));
    expect(readDice(renderScene({ ...scene, dice }), { count: 1, pips: scene.pips }).ok, `${index}`).toBe(false);
  }
});
