import { ludoLayout } from '@tablelit/controls';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createFakeDevice } from '../src/index.ts';
import { changing, COLORS, rig, wait, words } from './rig.ts';

const at = (seat, place, token = 0) => ludoLayout.tokenLed(seat, token, place);
const three = { tokens: { 0: [2, 12, 22, -1] } };
const tokens = async (board, player = 0) => (await board.game()).view.players[player].tokens;

describe('the die', () => {
  test("spins in the player's colour until they click, and then shows the table's roll", async () => {
    const board = await rig({ options: three, dice: [3] });
    const faces = (await board.film(1000)).map((frame) => frame.slice(0, 7));
    expect(new Set(faces.map(String)).size).toBe(6);
    expect(new Set(faces.flat())).toEqual(new Set([0, COLORS[0]]));
    await board.click(0);
    await wait(5000);
    expect(board.pips()).toEqual([0, 3, 6]);
    expect(board.device.tones).toHaveLength(1);
  });

  test('flashes when there is no move, before the turn passes', async () => {
    const board = await rig({ options: {}, dice: [2] });
    await board.click(0);
    const frames = await board.film(950);
    expect(changing(frames)).toEqual([2, 4]);
    expect(frames.filter((frame) => frame[2] === COLORS[0])).toHaveLength(3);
    await wait(100);
    expect(board.frame()[3]).toBe(COLORS[3]);
  });

  test('stops for a slow press too, which does not go on to move', async () => {
    const board = await rig({ options: three });
    await board.press(1500, 0);
    expect((await board.game()).revision).toBe(1);
  });

  test('whose turn it is shows even when colours are alike', async () => {
    const board = await rig({ options: {}, dice: [1], settings: { colors: ['#00ff00'] } });
    expect(board.led(0, 1)).toBeGreaterThan(board.led(3, 1));
    await board.click(0);
    await wait(1100);
    expect(board.led(3, 1)).toBeGreaterThan(board.led(0, 1));
  });
});

describe('choosing', () => {
  test.each([
    ['tokens', false, [2, 12, 22]],
    ['destinations in assisted mode', true, [5, 15, 25]],
  ])('pulses %s, the chosen one the most', async (_, assisted, places) => {
    const board = await rig({ options: three, dice: [3], settings: { assisted } });
    await board.click(0);
    for (const chosen of [...places, places[0]]) {
      const frames = await board.film(1000);
      expect(changing(frames)).toEqual(places.map((place) => at(0, place)));
      const peak = (place) => Math.max(...frames.map((frame) => frame[at(0, place)]));
      expect(peak(chosen)).toBe(Math.max(...places.map(peak)));
      expect(places.filter((place) => peak(place) === peak(chosen))).toEqual([chosen]);
      await board.click(0);
    }
  });

  test('a long press confirms at 500 ms, without waiting for the release', async () => {
    const board = await rig({ options: three, dice: [3] });
    await board.click(0);
    await board.press(499, 0);
    board.device.set('0', 'down');
    await wait(499);
    expect(await tokens(board)).toEqual([2, 12, 22, -1]);
    await wait(1);
    expect(await tokens(board)).toEqual([2, 15, 22, -1]);
  });

  test('quick clicks all count, even ahead of the roll being answered', async () => {
    const board = await rig({ options: three, dice: [3] });
    for (const state of ['down', 'up', 'down', 'up', 'down', 'up', 'down']) board.device.set('0', state);
    await wait(510);
    expect(await tokens(board)).toEqual([2, 12, 25, -1]);
  });

  test("another's button, held at the same time, does not stop a move", async () => {
    const board = await rig({ options: three, dice: [3] });
    await board.click(0);
    await board.press(600, 3, 0);
    expect(await tokens(board)).toEqual([5, 12, 22, -1]);
  });

  test('a press that began before a roll from elsewhere does not confirm', async () => {
    const board = await rig({ options: three });
    board.device.set('0', 'down');
    await board.send({ action: { type: 'roll', seat: 0, die: 3 } });
    await wait(1000);
    board.device.set('0', 'up');
    expect((await board.game()).revision).toBe(1);
  });

  test('a forced move waits, unless it is set to play itself, and then not after an undo', async () => {
    const board = await rig({ options: { tokens: { 0: [2, -1, -1, -1] } }, dice: [3] });
    await board.click(0);
    await wait(5000);
    expect((await tokens(board))[0]).toBe(2);
    await board.table.configure({ autoMove: true });
    await wait(1000);
    expect((await tokens(board))[0]).toBe(5);
    await board.send({ undo: true });
    await wait(5000);
    expect((await tokens(board))[0]).toBe(2);
  });
});

describe('a move', () => {
  test.each([1, 2])('steps square by square with a beep each, at pace %i', async (pace) => {
    const board = await rig({ options: three, dice: [3], settings: { pace } });
    await board.click(0);
    await board.hold(0);
    for (const place of [3, 4, 5]) {
      expect([2, 3, 4, 5].filter((square) => board.led(0, square) === COLORS[0])).toEqual([place]);
      await wait(160 / pace);
    }
    expect(words(board.panel().headline)).toBe('Blue to roll');
    expect(board.device.tones).toHaveLength(4);
  });

  test('leaves its victim standing until it arrives, and then sends it home', async () => {
    const board = await rig({ options: { tokens: { 0: [30, -1, -1, -1], 3: [2, -1, -1, -1] } }, dice: [2] });
    await board.click(0);
    await board.hold(0);
    expect([board.led(3, 2), board.led(3, -1)]).toEqual([COLORS[3], 0]);
    await wait(320);
    expect(words(board.panel().headline)).toBe('Red captures Blue');
    expect(changing(await board.film(700))).toEqual(expect.arrayContaining([at(3, 2), at(3, 4), at(3, -1)]));
    await wait(200);
    expect([board.led(3, 2), board.led(3, -1)]).toEqual([COLORS[0], COLORS[3]]);
  });

  test('that finishes is celebrated, and the places stay until a click asks for a new game', async () => {
    const last = [59, 61, 62, 63];
    const board = await rig({ options: { seats: [0, 1, 3], tokens: { 0: last, 1: last } }, dice: [1, 1] });
    for (const seat of [0, 1]) {
      await board.click(seat);
      await board.hold(seat);
      await board.click(3);
      expect(changing(await board.film(2000)).length).toBeGreaterThanOrEqual(60);
      await wait(2000);
    }
    const lit = (seat) => ludoLayout.sectorLeds(seat).filter((led) => board.frame()[led] === COLORS[seat]).length;
    expect([0, 1, 3].map(lit)).toEqual([1, 2, 3]);
    expect(words(board.panel().headline)).toBe('Red wins!');
    expect(vi.getTimerCount()).toBe(0);
    await board.click(2);
    expect(words(board.panel().headline)).toBe('Playing: Yellow');
  });
});

describe('mashing', () => {
  const script = fc.array(fc.tuple(fc.nat(6), fc.constantFrom('down', 'up', 'lost'), fc.nat(1500)), {
    size: 'large',
    maxLength: 80,
  });

  test('by everyone but the player on turn changes nothing', async () => {
    const board = await rig({ options: three });
    const property = fc.asyncProperty(script, async (changes) => {
      for (const [seat, state, ms] of changes) {
        board.device.set(String(seat + 1), state);
        await wait(ms);
      }
      expect([words(board.panel().headline), (await board.game()).revision]).toEqual(['Red to roll', 0]);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test('by everyone never asks for anything illegal, nor spoils a frame', async () => {
    const board = await rig({ options: three, settings: { pace: 4 } });
    for (const [seat, state, ms] of fc.sample(script, 40).flat()) {
      board.device.set(String(seat), state);
      await wait(ms / 3);
      expect(words(board.panel().problem)).toBeNull();
    }
    expect((await board.table.list()).reduce((sum, game) => sum + game.revision, 0)).toBeGreaterThan(20);
    const isColor = (color) => Number.isInteger(color) && color >= 0 && color <= 0xffffff;
    expect(board.device.frames.every((frame) => frame.length === 115 && frame.every(isColor))).toBe(true);
  });

  test('during an animation lets it play, and is one roll after it', async () => {
    const board = await rig({ options: {}, dice: [1, 6] });
    await board.click(0);
    for (let count = 0; count < 10; count++) await board.click(3);
    expect((await board.game()).revision).toBe(1);
    await wait(5000);
    expect(await board.game()).toMatchObject({ revision: 2, view: { turn: 3, die: 6 } });
  });
});

describe('the station', () => {
  test('applies mute, brightness and colours at once, with or without a game', async () => {
    for (const options of [undefined, {}]) {
      const board = await rig({ options });
      await board.table.configure({ mute: true, colors: ['#ff0000'], brightness: 0.25 });
      await board.click(0);
      expect(board.led(0, -1, 3)).toBe(0x880000);
      expect(board.device.tones).toEqual([]);
    }
  });

  test('gives every device the same frames, and no click for one that leaves in mid-press', async () => {
    const board = await rig({ options: {} });
    const other = createFakeDevice();
    const detach = board.station.attach(other);
    other.set('0', 'down');
    await wait(300);
    expect(other.frames).toEqual(board.device.frames);
    detach();
    await wait(1000);
    expect((await board.game()).revision).toBe(0);
    await board.click(0);
    expect((await board.game()).revision).toBe(1);
  });

  test('rests while it has no device', async () => {
    const board = await rig({ options: {} });
    // By then the table has counted the game for its statistics, on a timer of its own.
    await wait(5000);
    expect(vi.getTimerCount()).toBe(1);
    board.detach();
    await wait(200);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('shows a refusal on the lights and in words, and takes the next press', async () => {
    const board = await rig({ options: {} });
    const full = { ok: false, kind: 'storage', code: 'disk-full', message: 'The disk is full.' };
    vi.spyOn(board.table, 'submit').mockResolvedValueOnce(full);
    const calm = board.led(3, 1);
    await board.click(0);
    expect(board.led(3, 1)).not.toBe(calm);
    await wait(1000);
    expect([words(board.panel().problem), board.led(3, 1)]).toEqual([full.message, calm]);
    await board.click(0);
    expect([words(board.panel().problem), (await board.game()).revision]).toEqual([null, 1]);
  });
});
