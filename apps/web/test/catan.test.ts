import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { place } from './catan-controls.ts';
import { button, family, says } from './family.ts';
import { SMALL } from './finger.ts';
import { startMatch } from './match.ts';

const island = (context, options) => startMatch(context, { game: 'catan', options: { first: 0, ...options } });

test('a refusal names whose piece is in the way, and the keyboard places pieces', async (context) => {
  const { see, phone, play } = await island(context, { players: 2, board: 'beginner' });
  const page = await phone(1);
  await play({ type: 'buildSettlement', seat: 0, at: '0,0,N' });
  await play({ type: 'buildRoad', seat: 0, at: '0,0,N|1,-1,S' });
  await says(page, 'Your turn');
  const house = await page.locator('.settlement').boundingBox();
  await page.touchscreen.tap(house.x + house.width / 2, house.y + house.height / 2 - 30);
  await page.getByText("Too close to Red's settlement.").waitFor();

  await place(page, '0,-2,N').focus();
  const picture = () => page.getByRole('group', { name: 'The board' }).screenshot();
  await page.keyboard.press('ArrowRight');
  const focused = await picture();
  await page.keyboard.press('ArrowRight');
  expect(focused.equals(await picture())).toBe(false);
  await page.keyboard.press('Enter');
  await page.getByText('Place a road beside').waitFor();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await see()).view.players[1].roads.length).toBe(1);
  await button(page, 'Undo').tap();
  await expect
    .poll(async () => (await see()).view.players[1])
    .toMatchObject({ roads: [], settlements: [expect.any(String)] });
});

test('a page with several seats shows a hand only when asked, and covers it for the next turn', async (context) => {
  const { see, phone, play } = await island(context, { players: 2 });
  for (const seat of [0, 0, 1, 1, 1, 1, 0, 0]) await play((await see(seat)).actions[0]);
  await play({ type: 'roll', seat: 0, dice: [1, 1] });
  const page = await phone(0, 1);
  const hands = page.getByRole('list', { name: 'Your cards' });
  await button(page, "Show Red's cards").waitFor();
  expect(await hands.count()).toBe(0);
  await button(page, "Show Red's cards").tap();
  await hands.waitFor();
  await button(page, 'End turn').tap();
  await button(page, "Show Cyan's cards").waitFor();
  expect(await hands.count()).toBe(0);
});

test('a cardboard layout is entered, and played with real cards and dice', async (context) => {
  const home = await family(context);
  await home.api('PATCH', '/settings', { realDice: true });
  const page = await home.open(home.hostKey, SMALL);
  await page.getByRole('link', { name: 'New game of Catan' }).tap();
  await page.getByRole('radio', { name: 'Real' }).check();
  await page.getByRole('switch', { name: /Check the pieces/ }).tap();
  await page.getByRole('combobox', { name: 'Board', exact: true }).selectOption('Beginner');
  await page.getByRole('switch', { name: /own layout/ }).tap();
  for (const name of ['brick', '8', 'desert']) await button(page, name).tap();
  expect(await page.evaluate("getComputedStyle(document.querySelector('.site.tile')).fill")).toBe('rgba(0, 0, 0, 0)');
  await place(page, '1,-2,N|1,-3,S').tap();
  await button(page, 'ore').tap();
  await expectAccessible(page);
  await button(page, 'Start').tap();

  await place(page, '0,-2,N').tap();
  await page.getByRole('button', { name: /^City on the top corner of brick 8/ }).tap();
  await page.locator('.piece.city').waitFor();
  for (const face of [5, 3]) await button(page, `It showed ${face}`).tap();
  await page.getByText(/^Rolled 8\. \w+ gets 2 brick\./).waitFor();
  await button(page, 'One point card more for Red').tap();
  await page.getByText('1 point card', { exact: false }).first().waitFor();
  await page.getByRole('radio', { name: 'Take off' }).check();
  await place(page, '0,-2,N').tap();
  await page.locator('.piece.city').waitFor({ state: 'detached' });
  await expectAccessible(page);

  const [{ id }] = await home.api('GET', '/games');
  const { board } = (await home.api('GET', `/games/${id}`)).view;
  expect(board.tiles.slice(0, 3).map(({ resource, number }) => [resource, number])).toEqual([
    ['brick', 8],
    ['desert', null],
    ['wood', 9],
  ]);
  expect(board.ports).toContainEqual({ kind: 'ore', corners: ['1,-2,N', '1,-3,S'] });
  expect(home.browser.errors).toEqual([]);
});
