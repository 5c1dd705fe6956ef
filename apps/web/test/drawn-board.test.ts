import { ludoLayout } from '@tablelit/controls';
import { expectAccessible, launchBrowser, PHONE, TEST_HOST } from '@tablelit/testing/browser';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';

test('the drawn board plays by touch, keyboard and mouse, with sound', async (context) => {
  const browser = await launchBrowser(context);
  const table = await runTable(['serve', '--data', scratchFolder()]);
  onTestFinished(() => table.stop());
  // The longest that there is, so that a late release leaves a click a click.
  expect((await table.api('PATCH', '/settings', { longPressMs: 2000 })).status).toBe(200);
  const page = await browser.open(`http://${TEST_HOST}:${table.port}/#key=${table.hostKey}`, PHONE);
  const says = (name) => page.getByRole('heading', { name }).waitFor();
  const lamp = (...where) =>
    page
      .locator('.lamp')
      .nth(ludoLayout.tokenLed(...where))
      .getAttribute('fill');
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function () {
      document.body.dataset.beeped = 'yes';
      start.call(this);
    };
  });

  await page.getByRole('link', { name: 'Drawn board: Ludo' }).tap();
  await page.getByRole('button', { name: "Red's button" }).tap();
  await page.keyboard.press('4');
  await says('Playing: Red and Blue');
  await expect.poll(() => lamp(3, 0, -1)).toBe('#2828ff');
  await page.keyboard.press('1+4');
  await says(/to roll/);

  const options = { seats: [0, 3], first: 3, tokens: { 3: [0, 10, -1, -1] } };
  const { id } = (await table.api('POST', '/games', { game: 'ludo', options })).body;
  await table.api('POST', `/games/${id}/commands`, { id: 'a', action: { type: 'roll', seat: 3, die: 2 } });
  await says('Blue rolled a 2');
  await page.getByRole('button', { name: "Blue's button" }).press('Enter');
  await page.getByText('2 of 2').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: "Blue's button" }).hover();
  await page.mouse.down();
  await says('Red to roll');
  await page.mouse.up();
  await expect.poll(() => lamp(3, 1, 12)).toBe('#2828ff');

  // One mouse cannot hold two buttons, so the page does it.
  await page.getByRole('button', { name: 'New game' }).click();
  await says('Who is playing?');
  expect(await page.getAttribute('body', 'data-beeped')).toBe('yes');
  expect(page.url()).not.toContain(table.hostKey);
  expect(browser.errors).toEqual([]);
});
