/** Whole games of Ludo in which every control is double-tapped. */
import { createRandom } from '@tablelit/core';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, SMALL } from './finger.ts';
import { matchAt, startMatch } from './match.ts';

/** A seed whose game is soon over. */
const SHORT_GAME = 1;

/** Plays to the end, with moves taken in turn from their lines and from the board. It returns what it meant to play. */
async function playOut(match, pageOf, { dieFor = () => undefined, undoAt = [] } = {}) {
  const random = createRandom(1);
  const intended = [];
  let expected = 0;
  for (let game = await match.see(); !game.result; game = await match.see()) {
    const { view, revision } = game;
    const seat = view.turn;
    const page = pageOf(seat);
    expect(revision, JSON.stringify(intended.at(-1))).toBe(expected++);
    await match.shownOn(page, revision);
    const tap = (target, on = page) => doubleTap(target, () => match.shownOn(on, revision + 1), 150 + 50 * random());

    const last = intended.at(-1);
    if (last?.type === 'move' && undoAt[0] <= revision) {
      undoAt.shift();
      await match.shownOn(pageOf(last.seat), revision);
      await tap(button(pageOf(last.seat), 'Undo'), pageOf(last.seat));
      intended.pop();
    } else if (view.phase === 'roll') {
      const die = dieFor(random);
      await tap(button(page, die ? `It showed ${die}` : 'Roll the die'));
      intended.push({ type: 'roll', seat, ...(die && { die }) });
    } else {
      const index = Math.floor(random() * view.moves.length);
      const token = page.locator('.movable', { hasText: `${index + 1}` }).locator('.body circle');
      await tap(
        random() < 0.5 ? token : page.getByRole('group', { name: 'Your moves' }).getByRole('button').nth(index),
      );
      intended.push({ type: 'move', seat, token: view.moves[index].token });
    }
  }
  expect(undoAt).toEqual([]);
  return intended;
}

test('one page plays from the home page on into the next game', { timeout: 200_000 }, async (context) => {
  const home = await family(context, { seed: SHORT_GAME });
  await home.api('PATCH', '/settings', { pace: 100 });
  const page = await home.open(home.hostKey, SMALL);
  await doubleTap(page.getByRole('link', { name: 'New game of Ludo' }), () => says(page, 'Which Ludo?'));
  await doubleTap(page.getByRole('radiogroup', { name: 'Tokens each' }).getByRole('radio', { name: '1' }));
  await doubleTap(page.getByRole('switch', { name: 'One token starts out' }));
  await doubleTap(button(page, 'Start'), () => button(page, 'Undo').waitFor());
  const match = matchAt(home, (await home.api('GET', '/games'))[0].id);
  expect((await match.see()).view.rules).toMatchObject({ tokenCount: 1, startOut: true });

  const intended = await playOut(match, () => page, { undoAt: [10, 30] });
  expect(await match.record()).toMatchObject(intended);
  await doubleTap(button(page, 'Play again'), () => button(page, 'Roll the die').waitFor());
  expect((await home.api('GET', '/games')).map(({ revision }) => revision)).toEqual([0, intended.length + 4]);
  expect(home.browser.errors).toEqual([]);
});

test('two phones, one of them shared, play a classic game with a real die', { timeout: 300_000 }, async (context) => {
  const options = { seats: [0, 1, 2], first: 0, preset: 'classic', rules: { tokenCount: 2, startOut: true } };
  const tokens = { 0: [34, 37], 1: [24, 45], 2: [40, 43] };
  const settings = { pace: 100, realDice: true };
  const match = await startMatch(context, { game: 'ludo', options: { ...options, tokens } }, { settings });
  const [shared, own] = [await match.phone(0, 1), await match.phone(2)];
  const dieFor = (random) => 1 + Math.floor(6 * Math.sqrt(random()));
  const intended = await playOut(match, (seat) => (seat < 2 ? shared : own), { dieFor, undoAt: [6, 20] });
  expect(await match.record()).toMatchObject(intended);
  await says(own, /wins!$/);
  expect(match.home.browser.errors).toEqual([]);
});
