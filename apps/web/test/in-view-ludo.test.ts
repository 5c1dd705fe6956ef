/** In every phase of Ludo, the prompt, the board and the answers are on a small phone's first screen. */
import { join } from 'node:path';
import { TV } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { expectInView, expectStageInView, settled } from './finger.ts';
import { matchAt, startMatch } from './match.ts';

const players = ['Great-grandmother Wilhelmina', 'Kai', 'Maximilian', 'Bo', 'Di', 'Ed'].map((name, seat) => ({
  seat,
  name,
}));
const ludo = (options) => ({
  game: 'ludo',
  options: { first: 0, ...options },
  players: players.slice(0, options.seats.length),
});

test('rolling, and choosing among one to four moves', async (context) => {
  const tokens = { 0: [11, 23, 25, -1], 1: [19, 21, -1, -1], 2: [30, -1, -1, -1] };
  const match = await startMatch(context, ludo({ seats: [0, 1, 2, 3, 4, 5], tokens }), { settings: { pace: 100 } });
  const [host, phone] = [await match.host(), await match.phone(2)];
  const moves = (page) => page.getByRole('group', { name: 'Your moves' }).getByRole('button');
  await expectStageInView(host, button(host, 'Roll the die'));
  await expectStageInView(phone, phone.getByText('Waiting for Great'));
  await match.home.api('PATCH', '/settings', { realDice: true });
  await expectStageInView(host, button(host, /^It showed/));

  for (const [seat, die, count] of [
    [0, 6, 4],
    [0, 1, 3],
    [1, 1, 2],
    [2, 1, 1],
  ]) {
    await match.play({ type: 'roll', seat, die });
    const page = seat === 2 ? phone : host;
    await expect.poll(() => moves(page).count()).toBe(count);
    await expectStageInView(page, moves(page));
    await match.play((await match.see(seat)).actions.find(({ token }) => token < 3));
  }
});

test('the end, on a page that was scrolled away', async (context) => {
  const tokens = { 0: [55], 1: [3] };
  const match = await startMatch(context, ludo({ seats: [0, 1], preset: 'classic', rules: { tokenCount: 1 }, tokens }));
  const host = await match.host();
  await host.getByRole('heading', { name: 'So far' }).scrollIntoViewIfNeeded();
  await match.play({ type: 'roll', seat: 0, die: 1 }, { type: 'move', seat: 0, token: 0 });
  await says(host, /wins!$/);
  await expectInView(host.getByRole('heading', { level: 1 }));
  await expectStageInView(host, button(host, 'Play again'), button(host, /^Rematch/));
});

test('under the banner of a missing board, in play and step by step, and on a TV', async (context) => {
  const home = await family(context, { args: ['ludo', '--serial', join(scratchFolder(), 'tty')] });
  await home.api('PATCH', '/settings', { realDice: true });
  const match = matchAt(home, (await home.api('POST', '/games', ludo({ seats: [0, 1] }))).id);
  const host = await match.host();
  await expectStageInView(host, host.locator('.banners p'), button(host, /^It showed/));
  await host.goto(`${host.url()}/steps`);
  await expectStageInView(host, button(host, 'Next step'));
  await host.goBack();
  await host.setViewportSize(TV.viewport);
  await settled(host);
  await expectInView(button(host, /^It showed/), host.locator('.board'));
});
