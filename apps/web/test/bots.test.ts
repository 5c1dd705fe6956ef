import { PHONE } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';

test('the host plays a bot with a hint, steps through a game, and has a rematch', async (context) => {
  const home = await family(context);
  await home.api('PATCH', '/settings', { pace: 100 });
  const page = await home.open(home.hostKey, { ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`${home.address}#/new/catan`);
  for (const seat of [1, 2, 4]) await page.getByLabel(`Who plays seat ${seat}`).selectOption('random');
  await button(page, 'Start').tap();
  await says(page, 'Your turn');
  await button(page, 'Hint').tap();
  await page.getByText(/^Build a settlement on/).waitFor();
  const advised = await page.locator('[data-advised]').getAttribute('data-advised');
  await page.locator(`[data-place="${advised}"]`).tap();
  await page.getByText('Place a road beside').waitFor();
  expect(await page.locator('[data-advised]').count()).toBe(0);

  const game = await home.start({ tokens: { 0: [58, 61, 62, 63] } });
  await game.play({ type: 'roll', seat: 0, die: 2 });
  await game.play({ type: 'move', seat: 0, token: 0 });
  await page.goto(`${home.address}#/game/${game.id}`);
  await button(page, 'Step through the game').tap();
  await button(page, 'Next step').tap();
  await page.getByText('Step 1 of 2').waitFor();
  await page.keyboard.press('End');
  await page.getByText('Step 2 of 2').waitFor();
  await button(page, 'Back to the game').tap();

  await button(page, 'Rematch with the same dice').tap();
  await page.getByText('The old rolls have run out for Blue').waitFor();
  await button(page, 'Roll the die').tap();
  await button(page, 'The die shows 2').waitFor();
  expect(home.browser.errors).toEqual([]);
});

test("Ludo's set-up says what does not go together, and drops nobody", async (context) => {
  const home = await family(context);
  const page = await home.open(home.hostKey, { ...PHONE, reducedMotion: 'reduce' });
  await page.goto(`${home.address}#/new/ludo`);
  for (const seat of [1, 5]) await page.getByLabel(`Name of seat ${seat}`).fill('Gran');
  await page.getByRole('combobox', { name: 'Rules', exact: true }).selectOption('Indian');
  await button(page, 'Start').tap();
  await page
    .getByRole('alert')
    .getByText(/^This board has seats 1 to 4/)
    .waitFor();
  await page.getByRole('switch', { name: /^Use the round board/ }).tap();
  await button(page, 'Start').tap();
  await says(page, /^Gran \(\w+\)'s turn/);
  const [{ id }] = await home.api('GET', '/games');
  expect((await home.api('GET', `/games/${id}`)).view).toMatchObject({
    preset: 'indian',
    players: [{ seat: 0 }, { seat: 4 }],
  });
});
