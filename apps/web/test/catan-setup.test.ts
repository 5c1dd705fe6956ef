/** Catan's set-up form and its layout editor. */
import { readFileSync, writeFileSync } from 'node:fs';
import { expectAccessible } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { button, family, says } from './family.ts';
import { middleOf, SMALL } from './finger.ts';

const select = (page, name) => page.getByRole('combobox', { name, exact: true });

async function openForm(context, options?) {
  const home = await family(context, options);
  const page = await home.open(home.hostKey, SMALL);
  await page.getByRole('link', { name: 'New game of Catan' }).tap();
  async function start() {
    await button(page, 'Start').tap();
    await says(page, /turn$/);
    const [{ id }] = await home.api('GET', '/games');
    return home.api('GET', `/games/${id}`);
  }
  return { home, page, start };
}

async function putPort(page, edge, kind) {
  const { x, y } = await middleOf(page.locator(`[data-place="${edge}"]`));
  await page.touchscreen.tap(x, y);
  await button(page, kind).tap();
}

test('a layout has only the ports that were entered, and outlasts a reload with who starts', async (context) => {
  const { home, page, start } = await openForm(context);
  await page.getByLabel('Name of seat 3').fill('Kai');
  await page.getByRole('radio', { name: 'Real' }).check();
  await select(page, 'Who starts').selectOption('3. Kai');
  await page.getByRole('switch', { name: /own layout/ }).tap();
  await page.getByText('9 ports to go.').waitFor();
  for (const name of ['brick', '8']) await button(page, name).tap();
  await putPort(page, '1,-2,N|1,-3,S', 'wood');
  // This one shares a corner with the last, and takes its place.
  await putPort(page, '1,-2,N|2,-3,S', 'ore');
  await putPort(page, '-1,2,S|-1,3,N', 'ore');
  await page.getByText(/has more .*ore ports than the box holds/).waitFor();
  await expectAccessible(page);

  await page.reload();
  await page.getByText('7 ports to go.').waitFor();
  const { view, players } = await start();
  expect(view.board.tiles[0]).toMatchObject({ resource: 'brick', number: 8 });
  expect(view.board.ports.map(({ kind, corners }) => `${kind} ${corners.join('|')}`)).toEqual([
    'ore 1,-2,N|2,-3,S',
    'ore -1,2,S|-1,3,N',
  ]);
  expect([view.mode, players[view.turn].name]).toEqual(['tabletop', 'Kai']);

  await page.goto(`${home.address}#/new/catan`);
  expect(await page.getByRole('switch', { name: /own layout/ }).isChecked()).toBe(false);
  expect(home.browser.errors).toEqual([]);
});

test('the last tile cannot become a desert, and the smallest board takes the most points', async (context) => {
  const { page, start } = await openForm(context);
  await select(page, 'Board').selectOption('Six tiles');
  await select(page, 'Points to win').selectOption('15');
  await page.getByRole('switch', { name: /own layout/ }).tap();
  await button(page, "Use this board's own ports").tap();
  for (let tile = 0; tile < 6; tile++) await button(page, 'desert').tap();
  await page.getByText('An island needs a tile that is not a desert.').waitFor();
  const { board } = (await start()).view;
  expect([board.tiles.filter(({ number }) => number).length, board.ports.length]).toEqual([1, 4]);
});

test('a peg board is offered only to as many players as it has room for', async (context) => {
  const { file, pi } = buildReadyMade('six-tile', scratchFolder());
  onTestFinished(pi.close);
  const tiles = [6, 8].map((number, q) => ({ q, r: 0, resource: 'wood', number }));
  const wiring = parse(readFileSync(file, 'utf8'));
  writeFileSync(file, stringify({ ...wiring, board: { tiles }, switches: undefined, lights: undefined }));
  const { home, page, start } = await openForm(context, { args: ['catan', '--wiring', file], env: pi.env });
  await page.getByText('The peg board cannot show this island.').waitFor();
  expect(await select(page, 'Board').innerText()).not.toContain('The peg board');
  await page.getByRole('radio', { name: '3' }).check();
  await select(page, 'Points to win').selectOption('15');
  expect((await start()).view.board.tiles).toEqual(tiles);
  expect(home.browser.errors).toEqual([]);
});
