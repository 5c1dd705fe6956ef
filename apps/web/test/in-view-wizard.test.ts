/** The wiring wizard on a small phone: each step's prompt, answers and refusals are in view. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { startSimulatedWled } from '@tablelit/testing/simulated-wled';
import { expect, onTestFinished, test } from 'vitest';
import { button, family, says } from './family.ts';
import { atEachSize, doubleTap, expectInView, SMALL } from './finger.ts';

test('every step of the wizard is in view, takes a double tap once, and is no fault', async (context) => {
  const { file, pi, press } = buildReadyMade('six-tile', scratchFolder());
  onTestFinished(pi.close);
  const home = await family(context, { args: ['catan', '--wiring', file], env: pi.env });
  const page = await home.open(home.hostKey, SMALL);
  const reads = (text) => page.getByText(text).waitFor();
  const expectStep = (words, ...answers) =>
    atEachSize(page, async () => {
      await page.evaluate('scrollTo(0, 0)');
      const parts = ['.prompt', '.board', '.answers button'].map((part) => page.locator(part));
      await expectInView(page.getByText(words), ...parts, ...answers.map((name) => button(page, name)));
      await expectInView(button(page, 'Connected'));
    });

  await page.getByRole('link', { name: 'Wiring wizard' }).tap();
  await expectStep('It names each place', 'Learn the wiring', 'Test the file as it is');
  await doubleTap(button(page, 'Learn the wiring'), () => says(page, 'Switch 1 of 34'));
  await expectStep('Press the top corner', 'Back', 'It has no switch');
  await doubleTap(button(page, 'It has no switch'), () => says(page, 'Switch 2 of 34'));
  for (let times = 0; times < 2; times++) await press('roll');
  await expectStep('That switch is already');
  await says(page, 'Switch 3 of 34');

  const other = await home.open(home.hostKey, SMALL);
  await other.getByText('The wiring wizard has the board').waitFor();
  await other.close();

  await button(page, 'Stop for now').tap();
  await expectStep('Go on', 'Start again');
  await button(page, 'Go on').tap();
  for (let step = 3; step <= 34; step++) {
    await says(page, `Switch ${step} of 34`);
    await button(page, 'It has no switch').press('Enter');
  }
  await expectStep('One LED is lit', 'Port 12', 'The turn light', 'Back', 'I see none', 'The rest are unused');
  await doubleTap(page.locator('[data-place="1,0,N"]'), () => says(page, /^LED 2 of/));
  await press('roll', 'undo');
  await expectStep('Several switches closed together');
  await says(page, /^LED 2 of/);

  await doubleTap(button(page, 'The rest are unused'), () => says(page, 'Test the board'));
  await expectStep('Press every peg', 'Tokens', 'Save the file');
  await button(page, 'Red').tap();
  await expectStep(/Every LED should be red.*in the file or in WLED/);
  await press('roll');
  await reads('Last pressed');
  await press('undo');
  await expectStep('has no place', 'Learn this place again');

  // The longest refusal: a folder is in the way of the file's last version.
  mkdirSync(`${file}.bak`);
  await button(page, 'Save the file').tap();
  await expectStep('The wiring file was not saved', 'Save the file');
  expect(home.browser.errors).toEqual([]);
});

test('on a board with only WLED lights, the wizard never speaks of a switch', async (context) => {
  const wled = await startSimulatedWled({ leds: 104 });
  onTestFinished(wled.powerOff);
  const file = `${scratchFolder()}/board.yaml`;
  writeFileSync(
    file,
    `{ game: catan, board: six-tile, strips: [{ driver: wled, host: "${wled.address}", leds: 104 }] }`,
  );
  const home = await family(context, { args: ['catan', '--wiring', file] });
  const page = await home.open(home.hostKey, SMALL);
  async function tap(target, headline) {
    await target.tap();
    await says(page, headline);
    expect(await page.locator('.wizard').innerText()).not.toMatch(/switch|press/i);
  }
  const corner = page.locator('[data-place="1,0,N"]');

  await tap(page.getByRole('link', { name: 'Wiring wizard' }), 'Wiring wizard');
  await tap(button(page, 'Learn the wiring'), 'LED 1 of 104');
  await tap(button(page, 'Back'), 'LED 1 of 104');
  await tap(corner, 'LED 2 of 104');
  await tap(button(page, 'The rest are unused'), 'Test the board');
  await expect.poll(() => wled.leds()?.slice(0, 2)).toEqual([0x800000, 0]);
  await corner.tap();
  await tap(button(page, 'Learn this place again'), 'LED 1 of 104');
  await tap(corner, 'Test the board');
  await tap(button(page, 'Save the file'), 'Wiring wizard');
  expect(readFileSync(file, 'utf8')).toMatch(/"1,0,N": \[0\]/);
});
