import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { atEachSize, doubleTap, expectInView, middleOf, SMALL, tapQuickly } from './finger.ts';

test('the drawn buttons are large and in view, take a double tap once, and still step and make chords', async (context) => {
  const home = await family(context);
  // The longest that there is, so that a late release leaves a click a click.
  await home.api('PATCH', '/settings', { longPressMs: 2000, pace: 100 });
  const page = await home.open(home.hostKey, SMALL);
  await page.goto(`${home.address}#/board/ludo`);
  const [red, blue] = [button(page, /Red's button/), button(page, /Blue's button/)];
  const expectAllInView = () =>
    atEachSize(page, async () => {
      await expectInView(page.locator('.prompt, .board-button, .answers button'));
      const sizes = await page.locator('.board-button').evaluateAll((all) => all.map((one) => one.offsetWidth));
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
    });

  await doubleTap(red, () => says(page, 'Playing: Red'));
  await blue.tap();
  await says(page, 'Playing: Red and Blue');
  await expectAllInView();
  const fingers = await page.context().newCDPSession(page);
  const touchPoints = [
    { ...(await middleOf(red)), id: 0 },
    { ...(await middleOf(blue)), id: 1 },
  ];
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await says(page, /to roll/);
  await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  const game = await home.start({ tokens: { 0: [2, 10, 20, 63] } });
  await page.locator(`a[href$="${game.id}"]`).waitFor();
  await expectAllInView();
  await doubleTap(red, () => says(page, /^Red rolled/));
  const point = await middleOf(red);
  await tapQuickly(page, [point, point]);
  await page.getByText('3 of 3').waitFor();
  expect((await game.see()).revision).toBe(1);
  await expectAllInView();

  const last = await home.start({ tokens: { 0: [58, 61, 62, 63] } });
  await home.api('PATCH', '/settings', { longPressMs: 50 });
  await last.play({ type: 'roll', seat: 0, die: 2 });
  await page.getByText('bring a token home').waitFor();
  await button(page, 'Move').tap();
  await expect.poll(async () => (await last.see()).result).not.toBeNull();
  await says(page, 'Red wins!');
  await expectAllInView();
  expect(home.browser.errors).toEqual([]);
});
