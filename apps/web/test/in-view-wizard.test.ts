/** The wiring wizard on a small phone: each step's prompt, answers and refusals are in view. */
import { mkdirSync } from 'node:fs';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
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
