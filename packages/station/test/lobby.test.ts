import { describe, expect, test, vi } from 'vitest';
import { COLORS, rig, wait, words } from './rig.ts';

const garages = ({ led }) =>
  [0, 1, 2, 3, 4, 5].filter((seat) => [0, 1, 2, 3].some((token) => led(seat, -1, token) !== 0));

describe('the lobby', () => {
  test('joins or leaves on the release of a click, and lights only joined garages', async () => {
    const board = await rig();
    board.device.set('2', 'down');
    expect(garages(board)).toEqual([]);
    board.device.set('2', 'up');
    await board.click(4, 5);
    await board.click(4);
    expect(garages(board)).toEqual([2, 5]);
    expect(board.led(5, -1, 3)).toBe(COLORS[5]);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('starts when all who joined press together, with the house rules', async () => {
    const board = await rig({ settings: { houseRules: { ludo: { safeHome: true } } } });
    await board.click(4);
    await board.click(1);
    await board.click(1, 4, 5);
    const { view, revision } = await board.game();
    expect(view).toMatchObject({ players: [{ seat: 1 }, { seat: 4 }], rules: { safeHome: true } });
    expect(revision).toBe(0);
    expect(garages(board)).toEqual([1, 4]);
  });

  test('needs two players and all of them, and a chord that falls short drops nobody', async () => {
    const board = await rig();
    await board.click(0);
    await board.press(2000, 0);
    await board.click(1, 2);
    await board.click(0, 1);
    expect(garages(board)).toEqual([0, 1, 2]);
    expect(await board.table.list()).toEqual([]);
  });

  test('a starting chord held for long does nothing more', async () => {
    const board = await rig();
    await board.click(0, 3);
    await board.press(10_000, 0, 3);
    expect(await board.table.list()).toMatchObject([{ id: board.panel().gameId, revision: 0 }]);
  });

  test('gives way to a game that is started elsewhere', async () => {
    const board = await rig();
    const { id } = await board.table.create({ game: 'ludo', options: { seats: [2, 3] } });
    await wait(0);
    expect(board.panel().gameId).toBe(id);
  });
});

describe('starting anew', () => {
  test('takes the player on turn and another, holding for three seconds, and keeps the game', async () => {
    const board = await rig({ options: {}, dice: [6] });
    await board.click(0);
    await board.press(3100, 0, 5);
    expect(garages(board)).toEqual([]);
    await board.click(1, 2);
    await board.click(1, 2);
    expect(await board.table.list()).toMatchObject([{ revision: 0 }, { revision: 1 }]);
    expect(garages(board)).toEqual([1, 2]);
  });

  test.for([0, 1, 3])('outlasts the moves of bots, from the button of seat %i', async (seat) => {
    const board = await rig({ settings: { pace: 10 } });
    const players = [0, 1, 3].map((bot) => ({ seat: bot, bot: 'easy' }));
    await board.table.create({ game: 'ludo', options: { seats: [0, 1, 3], first: 0 }, players });
    await wait(0);
    board.device.set(String(seat), 'down');
    await wait(300);
    await board.press(3100, 5);
    expect((await board.game()).revision).toBeGreaterThan(2);
    expect(words(board.panel().headline)).toBe('Who is playing?');
  });

  test.for([0, 10, 20, 30, 40, 50])("is done by the panel's shortcut, begun %i ms into a frame", async (ms) => {
    const board = await rig({ options: {} });
    await wait(ms);
    const [anew] = board.panel().shortcuts;
    await board.press(anew.ms, ...anew.ids);
    expect(words(board.panel().headline)).toBe('Who is playing?');
  });

  test('is out of reach for bystanders', async () => {
    const board = await rig({ options: {} });
    await board.press(10_000, 1, 2, 3, 4, 5);
    expect(words(board.panel().headline)).toBe('Red to roll');
  });

  test('shows a countdown, and letting go of it plays nothing', async () => {
    const board = await rig({ options: {}, dice: [6] });
    await board.click(0);
    const before = board.frame()[7];
    await board.press(2000, 0, 3);
    expect(board.device.frames.some((frame) => frame[7] !== before)).toBe(true);
    expect(board.frame()[7]).toBe(before);
    expect((await board.game()).revision).toBe(1);
  });

  test('goes back to the game when nobody joins', async () => {
    const board = await rig({ options: {} });
    await board.press(3100, 0, 3);
    await wait(31_000);
    expect(words(board.panel().headline)).toBe('Red to roll');
  });
});
