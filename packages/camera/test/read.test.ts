import { createRandom } from '@tablelit/core';
import { loadPhotos } from '@tablelit/testing/dice/photos';
import { randomScene, renderScene } from '@tablelit/testing/dice/scene';
import { expect, test } from 'vitest';
import { readDice } from '../src/index.ts';

const plain = randomScene(createRandom(1), { count: 1, pips: 'dark', width: 320, height: 240 });
const die = (face, x, changes = {}) => ({
  ...plain.dice[0],
  face,
  x,
  y: 120,
  size: 60,
  angle: 0,
  pipShare: 0.19,
  oneShare: 0.19,
  pitch: 0.27,
  body: 220,
  ink: 25,
  ...changes,
});
const read = (dice, changes = {}, count = dice.length) => {
  const scene = { ...plain, ground: 'plain', level: 110, gloss: 0, dice, ...changes };
  return readDice(renderScene(scene), { count, pips: scene.pips });
};
const pair = [die(3, 100, { angle: 0.4 }), die(6, 220, { angle: 1.1 })];

test.each([1, 2, 3, 4, 5, 6])('a %i is read at any angle, with dark pips or light', (face) => {
  for (const angle of [0, 0.5, 0.8]) {
    expect(read([die(face, 160, { angle })])).toEqual({ ok: true, dice: [face] });
    expect(read([die(face, 160, { angle, body: 30, ink: 230 })], { pips: 'light' })).toEqual({
      ok: true,
      dice: [face],
    });
  }
});

test('any two faces are read when the dice touch side to side', () => {
  for (let one = 1; one <= 6; one++) {
    for (let other = one; other <= 6; other++)
      expect(read([die(one, 130), die(other, 190)])).toEqual({ ok: true, dice: [one, other] });
  }
});

test.each([
  ['wood', { ground: 'wood' }],
  ['cloth', { ground: 'cloth' }],
  ['side faces', { lean: { x: 0.35, y: 0.2, spread: 0 } }],
  ['glints and glare', { gloss: 1, glare: { x: 110, y: 110, radius: 50, strength: 90 } }],
  ['a hard shadow', { shade: { x: 215, y: 120, angle: 0.3, depth: 0.5 } }],
  ['a pencil and a wall', { wall: 30, pencil: { x: 60, y: 190, angle: -0.1, width: 20 } }],
])('a pair is read with %s', (_, changes) => {
  expect(read(pair, changes)).toEqual({ ok: true, dice: [3, 6] });
});

test.each([
  ['red pips and a large one', [die(1, 100, { ink: 95, oneShare: 0.4 }), die(4, 220, { ink: 95 })]],
  ['two sizes', [die(2, 80, { size: 40 }), die(5, 210, { size: 100 })]],
  ['pips of 5 pixels', [die(5, 100, { size: 27 }), die(6, 220, { size: 27 })]],
  ['a pip of 60 pixels', [die(1, 160, { size: 170, oneShare: 0.35 })]],
])('%s are read', (_, dice) => {
  expect(read(dice)).toEqual({ ok: true, dice: dice.map(({ face }) => face) });
});

test.each([
  ['an empty tray', [], 2, 'no-dice'],
  ['a die too few', [die(2, 160)], 2, 'wrong-count'],
  ['a die too many', pair, 1, 'wrong-count'],
  ['a cocked die', [die(5, 160, { tilt: 0.7 })], 1, 'cocked'],
])('%s is refused with its reason', (_, dice, count, code) => {
  expect(read(dice, {}, count)).toMatchObject({
    ok: false,
    code,
    key: expect.stringContaining(`camera.${code}`),
    message: expect.stringMatching(/\w \w.*\.$/),
  });
});

test('a pip that is half hidden makes a face doubtful, not smaller', () => {
  const picture = renderScene({ ...plain, ground: 'plain', level: 110, gloss: 0, dice: [die(3, 160)] });
  for (let y = 110; y < 130; y++) picture.data.fill(picture.data[120 * 320 + 174], y * 320 + 161, y * 320 + 168);
  expect(readDice(picture, { count: 1, pips: 'dark' })).toMatchObject({ ok: false, code: 'doubtful' });
});

test('of hard trays with up to eight dice, none is read wrongly', () => {
  const random = createRandom(5);
  const outcomes = Array.from({ length: 40 }, (_, index) => {
    const scene = randomScene(random, { count: 1 + (index % 8), hard: true });
    const reading = readDice(renderScene(scene), { count: scene.dice.length, pips: scene.pips });
    if (reading.ok) expect(reading.dice).toEqual(scene.dice.map(({ face }) => face).sort());
    return reading.ok;
  });
  expect(outcomes.filter(Boolean).length).toBeGreaterThanOrEqual(37);
});

test('only a malformed argument throws', () => {
  const picture = (width, height) => ({ width, height, data: new Uint8Array(width * height) });
  for (const [width, height] of [
    [1, 1],
    [3, 900],
    [25, 25],
  ])
    expect(readDice(picture(width, height), { count: 1, pips: 'dark' }).ok).toBe(false);
  expect(() => readDice({ ...picture(4, 4), width: 5 }, { count: 1, pips: 'dark' })).toThrow(/one grey byte a pixel/);
  expect(() => readDice(picture(4, 4), { count: 9, pips: 'dark' })).toThrow(/"count"/);
  expect(() => readDice(picture(4, 4), { count: 1, pips: 'red' })).toThrow(/"pips"/);
});

test('every reference photo from above is read, and no oblique one wrongly', (context) => {
  const folder = process.env.TABLELIT_REFERENCE_DATA || context.skip('TABLELIT_REFERENCE_DATA is not set');
  for (const { name, picture, dice, pips, isOblique } of loadPhotos(folder)) {
    for (const color of pips === 'either' ? ['dark', 'light'] : [pips]) {
      const reading = readDice(picture, { count: dice.length || 1, pips: color });
      if (reading.ok || !isOblique) expect(reading.dice ?? [], name).toEqual(dice);
    }
  }
});
