/** Which taps and keys count, shown on Ludo's page. */
import { expect, test } from 'vitest';
import { button } from './family.ts';
import { doubleTap, middleOf, settled, tapQuickly, tapUnawares } from './finger.ts';
import { startMatch } from './match.ts';

async function ludo(context, options, settings = {}) {
  const body = { game: 'ludo', options: { seats: [0, 2], first: 0, ...options } };
  const match = await startMatch(context, body, { settings: { pace: 100, ...settings } });
  return { match, page: await match.host() };
}

test.for(['classic', 'indian'])(
  'in %s, a tap on a token moves it, though another would land there',
  async (preset, context) => {
    const { match, page } = await ludo(context, { preset, tokens: { 0: [2, 5, -1, -1] } });
    await match.play({ type: 'roll', seat: 0, die: 3 });
    await page.locator('.movable', { hasText: '2' }).tap();
    await match.shownOn(page, 2);
    expect((await match.see()).view.players[0].tokens).toEqual([2, 8, -1, -1]);
  },
);

test("a tap does not count for a die, a move or an Undo that someone else's move has just changed", async (context) => {
  const { match, page } = await ludo(context, { tokens: { 0: [2, 9, -1, -1], 2: [2, -1, -1, -1] } });
  const unawares = (point, action) =>
    tapUnawares(page, point, async () => {
      await match.play(action);
      await match.shownOn(page);
    });
  const undo = () => middleOf(button(page, 'Undo'));
  await unawares(await undo(), { type: 'roll', seat: 0, die: 1 });
  await unawares(undo, { type: 'move', seat: 0, token: 0 });
  await unawares(() => middleOf(button(page, /^1 ?Move on/)), { type: 'roll', seat: 2, die: 1 });
  await unawares(() => middleOf(button(page, 'Roll the die')), { type: 'move', seat: 2, token: 0 });

  await button(page, 'Roll the die').tap();
  await expect.poll(async () => (await match.see()).revision).toBe(5);
  expect((await match.record()).map(({ type }) => type)).toEqual(['roll', 'move', 'roll', 'move', 'roll']);
});

test('a finger that came down before the change does not count when it lifts', async (context) => {
  const { match, page } = await ludo(context, {}, { realDice: true });
  const { x, y } = await middleOf(button(page, 'It showed 6'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await match.play({ type: 'roll', seat: 0, die: 1 });
  await match.shownOn(page);
  await page.mouse.up();
  await button(page, 'It showed 2').click();
  await match.shownOn(page, 2);
  expect((await match.record()).at(-1)).toEqual({ type: 'roll', seat: 2, die: 2 });
});

test('the same button counts again as soon as its new question could be seen', async (context) => {
  const { match, page } = await ludo(context, {}, { realDice: true });
  const { x, y } = await middleOf(button(page, 'It showed 1'));
  await page.touchscreen.tap(x, y);
  await page.evaluate(() => (window.hurried = true));
  for (const revision of [1, 2]) {
    await match.shownOn(page, revision);
    // A busy machine only makes this longer.
    await page.waitForTimeout(360);
    await page.touchscreen.tap(x, y);
  }
  await expect.poll(async () => (await match.record()).map(({ seat }) => seat)).toEqual([0, 2, 0]);
});

test('a burst of taps counts once, however long it goes on', async (context) => {
  const { match, page } = await ludo(context, {}, { realDice: true });
  const point = await middleOf(button(page, 'It showed 3'));
  await tapQuickly(page, Array(40).fill(point), { gapMs: 250, between: () => match.shownOn(page, 1) });
  await button(page, 'It showed 2').press('Enter');
  await expect.poll(async () => (await match.record()).map(({ die }) => die)).toEqual([3, 2]);
});

test('keys are never held back, but a key that is held down presses once', async (context) => {
  const { match, page } = await ludo(context, {}, { realDice: true });
  await button(page, 'It showed 1').focus();
  for (const revision of [1, 2, 3]) {
    await page.keyboard.press('Enter');
    await match.shownOn(page, revision);
  }
  await page.keyboard.down('Enter');
  await match.shownOn(page, 4);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(page, 'It showed 2').press('Space');
  await expect.poll(async () => (await match.record()).at(-1).die).toBe(2);
  expect(await match.record()).toHaveLength(5);
});

test('the second half of a double tap leaves the dialog open, and a refusal in sight', async (context) => {
  const { page } = await ludo(context);
  await doubleTap(button(page, 'Undo'), () => page.locator('.toast p').waitFor());
  await settled(page);
  expect(await page.locator('.toast p').count()).toBe(1);
  await doubleTap(button(page, 'Settings'), () => page.getByRole('switch').first().waitFor());
  await settled(page);
  expect(await page.getByRole('dialog').count()).toBe(1);
});
