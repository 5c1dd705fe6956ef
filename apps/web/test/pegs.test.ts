import { readFileSync } from 'node:fs';
import { catanIsland, catanPegs } from '@tablelit/controls';
import { expectAccessible, PHONE } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { expect, onTestFinished, test } from 'vitest';
import { button, family, says } from './family.ts';

const CALM = { ...PHONE, reducedMotion: 'reduce' };

/** A touch on the place itself, whose mark is not there to be seen. */
async function touch(page, place) {
  const { x, y, width, height } = await page.locator(`[data-place="${place}"]`).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
}

test('the drawn peg board starts a game, builds, and says why it refuses', async (context) => {
  const home = await family(context);
  const page = await home.open(home.hostKey, CALM);
  await page.getByRole('link', { name: 'Drawn board: Catan' }).tap();
  await button(page, 'Roll: start').tap();
  await says(page, /Red's turn/);
  await touch(page, '1,0,N');
  await page.getByText('Press both corners').waitFor();
  await touch(page, '1,0,N|2,-1,S');
  await says(page, /Cyan's turn/);
  await page.locator('[data-place="2,-1,S"]').press('Enter');
  await page.getByText("Too close to Red's settlement.").waitFor();
  await expectAccessible(page);
  expect(home.browser.errors).toEqual([]);
});

test(
  'the wizard learns a board that was soldered backwards, and the game then plays on it',
  { timeout: 180_000 },
  async (context) => {
    const { file, wiring, pi, press } = buildReadyMade('six-tile', scratchFolder());
    onTestFinished(pi.close);
    const { switches } = catanPegs.pegsOf(catanIsland('six-tile').board);
    const idOf = (name) => wiring.switches[switches.at(-1 - switches.indexOf(name))];
    const chain = Object.entries(wiring.lights)
      .flatMap(([place, leds]) => leds.map(() => place))
      .reverse();
    const home = await family(context, { args: ['catan', '--wiring', file], env: pi.env });
    const page = await home.open(home.hostKey, CALM);
    await page.getByRole('link', { name: 'Wiring wizard' }).tap();
    await button(page, 'Learn the wiring').tap();
    await page.getByText('Press the top corner of wheat 4.').waitFor();
    await expectAccessible(page);
    for (const name of switches) await press(idOf(name));
    await says(page, /^LED 1 of/);

    await home.kill();
    await home.restart();
    // Until then a banner comes and goes, and moves the button.
    await button(page, 'Connected').waitFor();
    await button(page, 'Go on').tap();
    await says(page, /^LED 1 of/);
    for (const [led, place] of chain.entries()) {
      await expect.poll(() => pi.leds().flatMap((duty, index) => (duty > 0 ? index : []))).toEqual([led]);
      await says(page, new RegExp(`^LED ${led + 1} of`));
      if (/^(turn|port)/.test(place))
        await button(page, place === 'turn' ? 'The turn light' : `Port ${place.slice(4)}`).click({ force: true });
      else await touch(page, place);
    }
    await says(page, 'Test the board');
    await press(idOf('1,0'));
    await page.getByText('Last pressed: the tile of ore 9. 33 to go').waitFor();
    await expectAccessible(page);
    await button(page, 'Save the file').tap();
    await page.getByText('The wiring file is saved').waitFor();
    expect(readFileSync(file, 'utf8')).toMatch(/^# A six-tile[^]*\n {2}turn: \[0\]\n$/);

    for (const name of ['roll', '1,0,N']) await press(idOf(name));
    await expect.poll(() => chain.filter((_, led) => pi.leds()[led] >= 0x400000)).toEqual(['turn', '1,0,N']);
  },
);
