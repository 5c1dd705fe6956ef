import { ludoLayout } from '@tablelit/controls';
import { expect, test } from 'vitest';
import { COLORS, rig, wait, words } from './rig.ts';

const indian = { preset: 'indian', board: 'embedded' };
const runsOf = (frames, led) =>
  frames.map((frame) => frame[led]).filter((color, index, all) => color !== all[index - 1]);

test('a stack blinks once for each token, in its colour', async () => {
  const board = await rig({ options: { ...indian, tokens: { 0: [35, 35, -1, -1], 3: [5, -1, -1, -1] } } });
  const runs = runsOf(await board.film(1900), ludoLayout.tokenLed(0, 0, 35));
  expect(runs.slice(0, 6)).toEqual([0, COLORS[0], 0, COLORS[0], 0, COLORS[3]]);
  expect(runs.slice(6)).not.toContain(0);
});

test('safe squares have a tint of their own', async () => {
  const board = await rig({ options: indian });
  expect(board.led(0, 15)).toBe(board.led(0, 20));
  expect(board.led(0, 15)).not.toBe(board.led(0, 16));
});

test('a third six shows the token going back, and passes the turn', async () => {
  const board = await rig({ options: { rules: { thirdSix: 'sendBack', tokenCount: 1 } }, dice: [6, 6, 6] });
  for (let six = 0; six < 2; six++) {
    await board.click(0);
    await board.hold(0);
    await wait(1200);
  }
  expect(words(board.panel().hint)).toMatch(/^Another six would end the turn/);
  await board.click(0);
  expect([words(board.panel().headline), board.led(0, 6)]).toEqual(['Red rolled a third six', COLORS[0]]);
  await wait(1100);
  expect([board.panel().turn, board.led(0, -1)]).toEqual([3, COLORS[0]]);
});

test('a bouncing token steps to the end and back', async () => {
  const board = await rig({ options: { rules: { bounce: true, tokenCount: 2 }, tokens: { 0: [61, -1] } }, dice: [3] });
  await board.click(0);
  await board.hold(0);
  const lit = (await board.film(500)).map((frame) =>
    [61, 62, 63].find((place) => frame[ludoLayout.tokenLed(0, 0, place)] === COLORS[0]),
  );
  expect(lit.filter((place, index) => place !== lit[index - 1])).toEqual([62, 63, 62]);
});

test("one button plays all of a person's colours, and nobody else's", async () => {
  const board = await rig({ options: { seats: [0, 1, 3], first: 1 }, dice: [1, 6] });
  const { id } = await board.game();
  for (const seat of [0, 3]) await board.table.setPlayer(id, seat, { name: 'Gran' });
  await board.click(0);
  expect((await board.game()).revision).toBe(0);
  await board.click(1);
  await wait(1100);
  await board.click(0);
  await board.hold(0);
  expect((await board.game()).view.players[2]).toMatchObject({ seat: 3, tokens: [0, -1, -1, -1] });
});

test('partners are named as winners together', async () => {
  const options = { seats: [0, 1, 3], teams: [[0, 3]], finished: [3], tokens: { 0: [59, 61, 62, 63] } };
  const board = await rig({ options, dice: [1] });
  await board.click(0);
  await board.hold(0);
  expect(words(board.panel().headline)).toBe('Red and Blue win!');
});

test('a game on another board leaves the LEDs to theirs', async () => {
  const board = await rig({ options: {} });
  const { id } = await board.game();
  const cross = await board.table.create({
    game: 'ludo',
    options: { seats: [0, 2], preset: 'classic' },
    onBoard: true,
  });
  await wait(0);
  expect(board.panel().gameId).toBe(id);
  expect(await board.table.putOnBoard(cross.id)).toMatchObject({ code: 'does-not-fit' });
});
