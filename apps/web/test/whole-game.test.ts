import { join } from 'node:path';
import { expectAccessible, PHONE, TV } from '@tablelit/testing/browser';
import { tapButtons } from '@tablelit/testing/button-tap';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { expect, onTestFinished, test } from 'vitest';
import { button, family, invite, says } from './family.ts';

/** A seed whose game is soon over. */
const SHORT_GAME = 433;
const RESTART_AT = 40;
const BLUE_BUTTON = 11;

test(
  "a whole game between a phone and the board's buttons, with a restart in the middle",
  { timeout: 300_000 },
  async (context) => {
    await needsBoard(context);
    const board = await startPtyBoard({ path: join(scratchFolder(), 'tty') });
    onTestFinished(() => board.close());
    const { env, edges } = tapButtons(scratchFolder());
    const home = await family(context, { args: ['ludo', '--serial', board.path], seed: SHORT_GAME, env });
    await home.api('PATCH', '/settings', { pace: 100, longPressMs: 150 });

    const host = await home.open(home.hostKey, { ...TV, reducedMotion: 'reduce' });
    await button(host, 'Connected').waitFor();
    await host.getByRole('link', { name: 'New game of Ludo' }).click();
    await host.getByLabel('Name of seat 1').fill('Gran');
    await host.getByRole('switch', { name: 'Seat 4 plays' }).click();
    await expectAccessible(host);
    await button(host, 'Start').click();
    const link = await invite(host, 'Invite Gran');
    await expectAccessible(host);
    const phone = await home.browser.open(link, { ...PHONE, reducedMotion: 'reduce' });
    await says(host, 'The phone is in');
    await host.goto('about:blank');
    expect(await phone.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '']);

    const [{ id }] = await home.api('GET', '/games');
    const see = () => home.api('GET', `/games/${id}`);
    const checked = new Set();
    for (let game = await see(); !game.result; game = await see()) {
      const { revision, view } = game;
      const played = async () => (await see()).revision - revision;

      if (revision === RESTART_AT) {
        expect(home.browser.errors).toEqual([]);
        await home.kill();
        await phone.getByText('out of reach').waitFor();
        await home.restart();
        await button(phone, 'Connected').waitFor();
        expect((await see()).view).toEqual(view);
        // Chromium itself logs each call that finds no table. A page cannot stop that.
        const others = home.browser.errors.splice(0).filter((line) => !/^WebSocket connection to .* failed/.test(line));
        expect(others).toEqual([]);
      }

      const isRoll = view.phase === 'roll';
      const [turn, name] = view.turn === 0 ? ['Your turn', 'You'] : ["Blue's turn", 'Blue'];
      await says(phone, isRoll ? turn : `${name} rolled a ${view.die}`);
      const seen = await phone.locator('.log ol').innerText();
      if (view.turn === 0) {
        if (!checked.has(view.phase)) await expectAccessible(phone);
        checked.add(view.phase);
        await button(phone, isRoll ? 'Roll the die' : /^1 ?[A-Z]/).tap();
      } else {
        // The board began its beats before the page did, so it is ready too.
        board.press(BLUE_BUTTON);
        await expect.poll(() => edges().at(-1)).toBe(`${BLUE_BUTTON} down`);
        // A hold moves while the button is still down, and a roll waits for the release.
        await expect.poll(played).toBe(isRoll ? 0 : 1);
        board.release(BLUE_BUTTON);
        await expect.poll(() => edges().at(-1)).toBe(`${BLUE_BUTTON} up`);
      }
      await expect.poll(played, { message: `The press at revision ${revision}` }).toBe(1);
      await expect.poll(() => phone.locator('.log ol').innerText()).not.toBe(seen);
    }

    const { result, revision } = await see();
    const order = result.ranking.map(([seat]) => (seat === 0 ? 'Gran' : 'Blue'));
    expect(revision).toBeGreaterThan(RESTART_AT);
    await says(phone, `${order[0]} wins!`);
    // The code for the places is fetched only now.
    await expect
      .poll(() => phone.locator('.places li').allTextContents())
      .toEqual([`1st${order[0]}`, `2nd${order[1]}`]);
    await expect
      .poll(() => board.pixels().slice(0, 7).map(Boolean))
      .toEqual([false, false, false, true, false, false, false]);
    await expectAccessible(phone);
    expect(home.browser.errors).toEqual([]);
  },
);
