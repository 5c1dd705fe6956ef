import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { button, family, invite, says } from './family.ts';
import { doubleTap, middleOf, SMALL, tapUnawares } from './finger.ts';

const root = fileURLToPath(new URL('../../../', import.meta.url));
const link = (page, name) => page.getByRole('link', { name });

const highCard = ts.transpile(readFileSync(join(root, 'packages/testing/src/high-card.ts'), 'utf8'), {
  target: ts.ScriptTarget.ES2023,
});
const withScreens = (id) => `import { highCard as game } from './cards.js';
  export default { game: { ...game, id: '${id}' }, screens: new URL('./${id}-screens.js', import.meta.url) };`;
const OTHERS = {
  'cards.js': `${highCard.replace('@tablelit/core', 'tablelit')} 
    const step = (ui, _input, { id = null }) => ({ ui, intents: [], frame: [], tones: [], panel: { gameId: id }, wakeAt: null });
    const controls = { game: 'high-card', initial: null, step };
    export default { game: highCard, controls };`,
  'crew.js': `import { highCard as game } from './cards.js';
    const view = (state, seat) => ({ players: game.view(state, seat).cards.map((card) => ({ gold: 5, hand: [card] })) });
    export default { game: { ...game, id: 'crew', view } };`,
  'throws.js': withScreens('throws'),
  'throws-screens.js': `export default ({ h, Stage }) => ({ blurb: { key: 'connect-four.ready' }, Play({ snapshot }) {
    if (snapshot.revision > 0) throw new Error('<b>Oops</b>');
    const values = { name: 'Zoe' };
    return h(Stage, { headline: { key: 'connect-four.turn', values }, hint: { key: 'connect-four.winner', values } });
  } });`,
  'garbled.js': withScreens('garbled'),
  'garbled-screens.js': 'export default (',
};

/** The example in a folder of its own, with Tablelit installed beside it. */
function install() {
  const folder = scratchFolder();
  const filter = (path) => !path.endsWith('node_modules');
  cpSync(join(root, 'examples/connect-four'), folder, { recursive: true, filter });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(root, join(folder, 'node_modules/tablelit'), 'junction');
  for (const [name, code] of Object.entries(OTHERS)) writeFileSync(join(folder, name), code);
  return folder;
}

async function playConnectFour(home, host) {
  await link(host, 'New game of Connect Four').tap();
  await host.getByLabel('Name of seat 1').fill('Ann');
  await host.getByLabel('Who plays seat 2').selectOption('strong');
  await button(host, 'Start').tap();
  const phone = await home.browser.open((await invite(host, 'Invite Ann')).replace(/^.*#/, `${home.address}#`), SMALL);
  await button(host, 'Close').tap();

  const [{ id }] = await home.api('GET', '/games');
  const see = () => home.api('GET', `/games/${id}`);
  const discs = async () => (await see()).view.grid.flat().filter((seat) => seat === 0).length;
  await says(phone, 'Your turn');
  // The bot has answered by the time of the second tap, which would then be a legal move.
  await doubleTap(button(phone, /^Column 1/), async () => {
    await phone.getByText('1 disc').first().waitFor();
    await expect.poll(async () => (await discs()) === 1 && (await see()).view.turn).toBe(0);
    await phone.locator(`[data-revision="${(await see()).revision}"]`).waitFor();
  });
  expect(await phone.locator('.four').evaluate((grid) => getComputedStyle(grid).display)).toBe('flex');
  await expectAccessible(phone);
  expect(await discs()).toBe(1);

  await button(host, 'Save').tap();
  await button(host.getByRole('dialog'), 'Save').tap();
  await host.getByRole('alert').getByText('is saved').waitFor();

  await host.goto(`${home.address}#/board/connect-four`);
  await says(host, "Ann's turn");
  expect(await host.locator('.lamp').count()).toBe(42);
  await button(host, '7: Column 7').tap();
  await phone.locator('.log li', { hasText: 'Ann dropped a disc in column 7.' }).waitFor();

  // Ann never blocks, so the bot wins.
  for (let now = await see(); !now.result; now = await see()) {
    if (now.view.turn !== 0) continue;
    const column = [1, 7, 2].find((one) => now.view.grid[0][one - 1] === null);
    await home.api('POST', `/games/${id}/commands`, {
      id: `${now.revision}`,
      action: { type: 'drop', seat: 0, column },
    });
  }
  await says(phone, 'Cyan bot wins');
  await link(host, 'Open this game').tap();
  await button(host, 'Play again').tap();
  await says(phone, 'Your turn');

  await link(host, 'Tablelit').tap();
  await button(host, /^Load /).tap();
  await button(host, /^Column 1: Ann/).waitFor();
  await host.goto(`${home.address}#/history`);
  await host.getByText('Cyan bot won').waitFor();
  await host.goto(`${home.address}#/statistics/connect-four`);
  await host.getByRole('table', { name: 'Discs' }).getByText('Ann').waitFor();
}

async function readInFinnish(home) {
  const { id } = await home.api('POST', '/games', { game: 'connect-four', options: { first: 0 } });
  await home.api('POST', `/games/${id}/commands`, { id: '1', action: { type: 'drop', seat: 0, column: 3 } });
  const { key } = await home.api('POST', '/keys', { role: 'spectator', game: id });
  const page = await home.open(key, { ...SMALL, locale: 'fi-FI' });
  await page.locator('.log li', { hasText: 'Punainen pudotti kiekon sarakkeeseen 3.' }).waitFor();
  await page.getByText('0 kiekkoa').waitFor();
  // The game brings no French.
  await page.locator('.language select').selectOption('fr');
  await page.locator('.log li', { hasText: 'Rouge dropped a disc in column 3.' }).waitFor();
  await page.close();
}

async function playSecrets(home, host) {
  const { id } = await home.api('POST', '/games', { game: 'high-card', options: {} });
  const phone = await home.open((await home.api('POST', '/keys', { role: 'seat', game: id, seats: [1] })).key, SMALL);
  const draw = (seat, card) =>
    home.api('POST', `/games/${id}/commands`, { id: `${card}`, action: { type: 'draw', seat, card } });
  const cardsOn = (page) =>
    page
      .locator('main')
      .innerText()
      .then((text) => [...new Set(text.match(/71|58/g))].sort());
  await host.goto(`${home.address}#/game/${id}`);
  await says(host, "Red's turn");

  // The same button is now another seat's.
  await tapUnawares(host, await middleOf(button(host, 'Draw')), () =>
    draw(0, 71).then(() => says(host, "Cyan's turn")),
  );
  expect(await draw(1, 58)).toMatchObject({ revision: 2 });
  await phone.locator('.log li', { hasText: 'Cyan drew: card 58.' }).waitFor();
  await says(phone, "Red's turn");
  await button(host, 'Show what Red sees').waitFor();
  await button(host, 'Hint').tap({ force: true });
  await host.getByText('Show the cards to get a hint.').waitFor();
  expect([await cardsOn(host), await cardsOn(phone)]).toEqual([[], ['58']]);

  // A TV, the drawn board and the steps are seen by all.
  const tv = await home.open((await home.api('POST', '/keys', { role: 'spectator', game: id })).key, TV);
  await tv.locator('.log li', { hasText: 'Cyan drew' }).waitFor();
  expect(await cardsOn(tv)).toEqual([]);
  await host.goto(`${home.address}#/board/high-card`);
  await host.locator('.log li', { hasText: 'Cyan drew' }).waitFor();
  expect(await cardsOn(host)).toEqual([]);
  await host.goto(`${home.address}#/game/${id}/steps`);
  await host.getByText('Step 0 of 2').waitFor();
  await host.getByRole('slider').fill('2');
  await host.getByText('Step 2 of 2').waitFor();
  expect(await cardsOn(host)).toEqual([]);
  await button(host, 'Back to the game').tap();

  await button(host, 'Show what Red sees').tap();
  await button(host, 'Show').waitFor();
  expect(await cardsOn(host)).toEqual(['71']);
  await expectAccessible(host);
  await button(host, 'Show').tap();
  await says(phone, 'Red wins');
  expect(await cardsOn(phone)).toEqual(['58', '71']);
  return id;
}

async function playAtOnce(home, host) {
  const { id } = await home.api('POST', '/games', { game: 'crew', options: { players: 3 } });
  await host.goto(`${home.address}#/game/${id}`);
  await button(host, 'Play for Yellow').tap();
  await says(host, "Yellow's turn");
  await host.waitForTimeout(400);
  // Another's draw, just before the finger comes down, changes neither whose page it is nor what the tap means.
  await tapUnawares(host, await middleOf(button(host, 'Draw')), async () => {
    await home.api('POST', `/games/${id}/commands`, { id: '1', action: { type: 'draw', seat: 1 } });
    await host.locator('[data-revision="1"]').waitFor();
    await says(host, "Yellow's turn");
  });
  await says(host, "Red's turn");

  expect(await host.locator('.records [scope=col]').allInnerTexts()).toEqual(['Player', 'Gold', 'Hand']);
  await expectAccessible(host);
}

test("someone's own games, outside the checkout, are fuzzed and played", async (context) => {
  const folder = install();
  const command = [join(folder, 'node_modules/tablelit/dist/cli.js'), 'fuzz', './game.js', '--games=20', '--seed=1'];
  expect(execFileSync(process.execPath, command, { cwd: folder, encoding: 'utf8' })).toContain('No fault found.');

  const games = ['game', 'cards', 'crew', 'throws', 'garbled'].flatMap((name) => [
    '--game',
    join(folder, `${name}.js`),
  ]);
  const home = await family(context, { args: ['serve', ...games] });
  await home.api('PATCH', '/settings', { pace: 4 });
  const host = await home.open(home.hostKey, SMALL);
  await host.locator('.box', { hasText: 'The screens of Garbled failed' }).waitFor();
  await host.locator('.box', { hasText: 'Ready to play' }).waitFor();
  await playConnectFour(home, host);
  await readInFinnish(home);
  const cards = await playSecrets(home, host);
  await playAtOnce(home, host);
  expect(home.browser.errors).toEqual([expect.stringContaining('SyntaxError')]);

  const { id } = await home.api('POST', '/games', { game: 'throws', options: { players: 3 } });
  await host.goto(`${home.address}#/game/${id}`);
  await says(host, "Zoe's turn");
  await host.getByText('Zoe wins').waitFor();
  await home.api('POST', `/games/${id}/commands`, { id: '1', action: { type: 'draw', seat: 1 } });
  await host
    .locator('main')
    .getByText(/The screens of Throws failed.*<b>Oops<\/b>/)
    .waitFor();
  await button(host, 'Draw').tap();
  await says(host, "Yellow's turn");

  const statusOf = async (path) => (await fetch(`http://127.0.0.1:${home.port}/screens/${path}`)).status;
  const paths = ['connect-four.js', 'game.js', 'high-card.js', '..%2Fgame.js'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 404, 404, 404]);

  await home.stop();
  rmSync(join(folder, 'cards.js'));
  await home.restart();
  await host.goto(`${home.address}#/history`);
  await link(host, /^Red and Cyan high-card/).tap();
  await says(host, 'This game cannot be shown');
  await host.locator('main').getByText('high-card').waitFor();
  expect(host.url()).toContain(cards);
});
