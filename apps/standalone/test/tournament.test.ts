import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, download, phoneAlone, says, toss } from './rig.ts';

test('a tournament runs on one phone with no network, through a crash', { timeout: 120_000 }, async (context) => {
  const app = await phoneAlone(context, { isSeeded: true });
  let page = await app.install();
  await page.getByRole('link', { name: 'New tournament' }).tap();
  await page.getByLabel('Name', { exact: true }).fill('Garden cup');
  await page
    .getByLabel('Teams and players')
    .fill('Teams for Sunday:\n1. Owls: Aino, Ben\n2. Foxes: Chloé & Dirk\n3. Elks: Eero');
  await page.getByLabel('Format').selectOption('Knock-out');
  await button(page, 'Make the draw').tap();
  await button(page, 'Start Foxes against Elks').tap();
  const starter = await page.locator('.call bdi').textContent();
  await toss(page, 12, 1, 12, 1);

  await app.crash();
  page = await app.open();
  await page.getByRole('link', { name: /^Garden cup/ }).tap();
  await page.locator('.match.playing').getByText('24').waitFor();
  await page.getByRole('link', { name: /^Go on scoring/ }).tap();
  await page.locator('[data-revision="4"]').waitFor();
  await toss(page, 12, 1, 12, 1, 2);
  await page.getByRole('link', { name: 'Back to the tournament' }).tap();
  await button(page, /Final/).tap();
  await page.getByLabel('Points of Owls').fill('31');
  await page.getByLabel(`Points of ${starter}`).fill('50');
  await button(page, 'Enter the result').tap();
  await says(page, 'Final ranking');

  await page.getByRole('link', { name: 'Matches' }).tap();
  const rows = readFileSync(await download(page, 'Standings as CSV'), 'utf8')
    .trim()
    .split('\r\n');
  const order = [starter, 'Owls', starter === 'Elks' ? 'Foxes' : 'Elks'];
  expect(rows.slice(1).map((row) => row.split(',', 2).join())).toEqual(
    order.map((name, place) => `${place + 1},"${name}"`),
  );
  expect(app.phone.errors).toEqual([]);
});
