import { readFileSync } from 'node:fs';
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family } from './family.ts';

test('a draw is a draw on every page, lists tell games apart, and Back keeps the search', async (context) => {
  const home = await family(context);
  const classic = await home.start({ preset: 'classic' });
  await home.api('POST', `/games/${classic.id}/play-on`, { step: 0 });
  const teams = ['Anna', 'Kai'].map((name) => ({ name, headStart: 49 }));
  const { id } = await home.api('POST', '/games', {
    game: 'molkky',
    options: { teams, first: 0, rules: { games: 2 } },
  });
  for (const seat of [0, 1])
    await home.api('POST', `/games/${id}/commands`, { id: `${seat}`, action: { type: 'throw', seat, points: 1 } });
  const page = await home.open(home.hostKey);
  await page.getByText('Ludo, classic · Played on').waitFor();

  await page.getByRole('link', { name: 'History' }).tap();
  await page.getByText('Ludo, classic · Played on').waitFor();
  await page.getByLabel('Search by name').fill('Anna, Kai');
  await page.getByText('1 game', { exact: true }).waitFor();
  await page.getByText('Anna and Kai drew').tap();
  await page.locator('.medal', { hasText: 'Draw' }).waitFor();
  await page.goBack();
  await page.getByText('1 game', { exact: true }).waitFor();
  expect(await page.getByLabel('Search by name').inputValue()).toBe('Anna, Kai');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download as CSV').tap()]);
  expect(readFileSync(await file.path(), 'utf8').match(/"draw"/g)).toHaveLength(2);

  await page.goto(`${home.address}#/statistics/molkky`);
  await page.getByRole('row', { name: 'Name Won Drawn Finished Share' }).waitFor();
  await page.getByRole('row', { name: 'Anna 0 1 1 0%' }).waitFor();
  await expectAccessible(page);
  expect(home.browser.errors).toEqual([]);
});

test('the charts show names whole', async (context) => {
  const home = await family(context);
  const game = await home.start({ tokens: { 0: [26, -1, -1, -1], 3: [2, -1, -1, -1] } });
  await home.api('PATCH', `/games/${game.id}/players/0`, { name: 'Grandmother' });
  await home.api('PATCH', `/games/${game.id}/players/3`, { name: 'Matilda' });
  await game.play({ type: 'roll', seat: 0, die: 6 });
  await game.play({ type: 'move', seat: 0, token: 0 });
  const page = await home.open(home.hostKey, TV);
  await page.goto(`${home.address}#/game/${game.id}/statistics`);
  await page.getByText('kicked out Matilda once.').waitFor();
  const isCut = (name) =>
    name.scrollWidth > name.clientWidth ||
    Math.min(name.clientWidth, name.clientHeight) > 2 * parseFloat(getComputedStyle(name).fontSize);
  const names = await page.locator('th bdi').all();
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) expect(await name.evaluate(isCut)).toBe(false);
});
