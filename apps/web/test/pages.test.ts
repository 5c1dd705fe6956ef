import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ludoLayout } from '@tablelit/controls';
import { games } from '@tablelit/core';
import { expectAccessible, PHONE, TV } from '@tablelit/testing/browser';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { expect, onTestFinished, test } from 'vitest';
import { readCatalogues } from '../catalogues.ts';
import { button, family, invite, says } from './family.ts';

const three = { tokens: { 0: [2, 4, 22, -1] } };

async function openGame(home, options = PHONE) {
  const page = await home.open(home.hostKey, options);
  await page
    .getByRole('link', { name: /Red and Blue/ })
    .first()
    .click();
  await button(page, 'Undo').waitFor();
  return page;
}

test.for(['the home page', ...Object.keys(games)])(
  'a first visit to %s loads only its own language, and in any of them at most 100 kB as it is sent, font included',
  async (game, context) => {
    const home = await family(context);
    const { id } = game in games ? await home.api('POST', '/games', { game, options: games[game].example }) : {};
    const page = await home.open(
      id ? (await home.api('POST', '/keys', { role: 'seat', game: id, seats: [0] })).key : home.hostKey,
    );
    await (id ? button(page, 'Undo').waitFor() : says(page, 'Saves'));
    await page.waitForLoadState('networkidle');
    await page.evaluate('document.fonts.ready');
    const loaded = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
    const files = ['index.html', 'icon.svg', ...loaded.flatMap((url) => url.match(/assets\/.*/) ?? [])];
    const built = (name) => new URL(`../../../dist/pages/${name}`, import.meta.url);
    const sizeOf = (name) => statSync([`${name}.gz`, name].map(built).find(existsSync)).size;
    const sizeIn = (language) => files.reduce((sum, name) => sum + sizeOf(name.replace('/en-', `/${language}-`)), 0);
    expect(new Set(files.flatMap((name) => name.match(/\w+(?=-\w+\.json)/) ?? []))).toEqual(new Set(['en']));
    const sent = await page.evaluate("performance.getEntriesByType('resource').map((file) => file.toJSON())");
    const scripts = sent.filter(({ name, encodedBodySize }) => name.endsWith('.js') && encodedBodySize > 0);
    expect(scripts[0].encodedBodySize).toBe(sizeOf(scripts[0].name.match(/assets\/.*/)[0]));
    expect(files.join()).toMatch(/\.js.*\.woff2/);
    expect(Math.max(...Object.keys(readCatalogues()).map(sizeIn))).toBeLessThanOrEqual(100_000);
  },
);

test('a seat plays by tapping and by keyboard, undoes, and reads a refusal', async (context) => {
  const home = await family(context);
  const game = await home.start(three);
  const phone = await home.open(await game.keyFor(0, 3));
  const tokens = async () => (await game.see()).view.players[0].tokens;
  await game.play({ type: 'roll', seat: 0, die: 1 });
  await says(phone, 'Red rolled a 1');
  const { x, y, width, height } = await phone.locator('.token.movable circle').nth(3).boundingBox();
  await phone.touchscreen.tap(x + width / 2, y + height / 2);
  await expect.poll(tokens).toEqual([2, 5, 22, -1]);
  await phone.locator('.log li', { hasText: 'Red moved 1 square.' }).waitFor();

  await button(phone, 'Undo').tap();
  await says(phone, 'Red rolled a 1');
  await button(phone, 'Undo').tap({ force: true });
  await phone.getByRole('alert').getByText('Only the host can undo a roll').waitFor();

  await home.api('PATCH', '/settings', { realDice: true });
  await button(phone, /37 to go/).press('Enter');
  await expect.poll(tokens).toEqual([2, 4, 23, -1]);
  await button(phone, 'It showed 6').waitFor();
  await expectAccessible(phone);
  for (let face = 1; face < 6; face++) await phone.keyboard.press('Tab');
  await phone.keyboard.press('Enter');
  await says(phone, 'Blue rolled a 6');
  await phone.keyboard.press('Enter');
  await expect.poll(async () => (await game.see()).view.players[1].tokens).toEqual([0, -1, -1, -1]);
  expect(home.browser.errors).toEqual([]);
});

test('a phone keeps its seat over a reload, a new tab and lost Wi-Fi, until the host moves it', async (context) => {
  const home = await family(context);
  const game = await home.start();
  const host = await openGame(home);
  const phone = await home.open(null);
  await says(phone, 'needs a key');
  await expectAccessible(phone);
  await phone.goto(await invite(host, 'Invite Blue'));
  await phone.getByText('Waiting for Red to roll').waitFor();
  await phone.reload();
  await says(phone, "Red's turn");

  // A locked screen freezes the page, and its line drops meanwhile.
  const devtools = await phone.context().newCDPSession(phone);
  await phone.context().setOffline(true);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await game.play({ type: 'roll', seat: 0, die: 1 });
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await phone.context().setOffline(false);
  await says(phone, 'Your turn');
  const tab = await phone.context().newPage();
  await tab.goto(home.address);
  await says(tab, 'Your turn');

  await button(host, 'Close').click();
  const other = await home.browser.open(await invite(host, 'Move Blue'), PHONE);
  await says(other, 'Your turn');
  await tab.getByText('was revoked').waitFor();
  await button(host, 'Done').click();
  await expectAccessible(host);
  await button(host, "Revoke Blue's key").click();
  await says(other, 'needs a key');
});

test("a spectator only watches, and a seat's link does not cost the host their key", async (context) => {
  const home = await family(context);
  const game = await home.start({ tokens: { 0: [59, 61, 62, 63] } });
  const host = await openGame(home);
  const tv = await home.browser.open(await invite(host, 'Invite someone to watch'), TV);
  await game.play({ type: 'roll', seat: 0, die: 1 });
  await tv.getByText('Red is choosing').waitFor();
  expect(await tv.getByRole('button', { disabled: false }).allTextContents()).toEqual(['No hardware']);
  await expectAccessible(tv);

  const tab = await host.context().newPage();
  await tab.goto(`${home.address}#key=${await game.keyFor(0)}`);
  await home.api('PATCH', '/settings', { autoMove: true });
  await says(tab, 'Red wins!');
  await host.reload();
  await button(host, 'Play again').dblclick();
  await says(tv, /'s turn/);
  await says(tab, /turn/);
  expect(await home.api('GET', '/games')).toMatchObject([{ over: false }, { over: true, revision: 2 }]);
});

test('settings change in mid-game and show on the LEDs, and a fault shows with its fix', async (context) => {
  await needsBoard(context);
  const board = await startPtyBoard({ path: join(scratchFolder(), 'tty') });
  onTestFinished(() => board.close());
  const home = await family(context, { args: ['ludo', '--serial', board.path] });
  const game = await home.start();
  const host = await openGame(home);
  const garage = (seat) => board.pixels()[ludoLayout.tokenLed(seat, 0, -1)];

  await button(host, 'Settings').click();
  for (const seat of [1, 4]) await host.getByLabel(`Colour of seat ${seat}`).fill('#00ff00');
  await host.getByText('Green 1 and Green 4 look alike').waitFor();
  await expect.poll(() => [garage(0), garage(3)]).toEqual([0x00ff00, 0x00ff00]);
  await host.getByLabel('Brightness').fill('50');
  await expect.poll(() => garage(0) >> 8).toBeCloseTo(128, -1);
  for (const name of [/Safe home/, /Assisted mode/, /Sound/]) await host.getByRole('switch', { name }).click();
  await host.getByLabel('Brisk').check();
  await expect
    .poll(game.see)
    .toMatchObject({ view: { rules: { safeHome: true } }, settings: { assisted: true, mute: true, pace: 2 } });
  await expectAccessible(host);
  await button(host, /^Keep colours/).click();
  await expect
    .poll(() => home.api('GET', '/settings'))
    .toMatchObject({ houseRules: { ludo: { safeHome: true } }, colors: { 3: '#00ff00' } });
  await button(host, 'Close').click();

  await board.unplug();
  await host.getByText(/Plug (it|the board) in/).waitFor();
  await board.plug();
  await button(host, 'Connected').waitFor();
  expect(home.browser.errors).toEqual([]);
});

test('a save is named, downloaded, uploaded and loaded, and the host picks what the board plays', async (context) => {
  const home = await family(context);
  const game = await home.start(three);
  await game.play({ type: 'roll', seat: 0, die: 3 });
  const host = await openGame(home);
  await button(host, 'Save').click();
  await host.getByRole('textbox', { name: 'Name' }).fill('Before <dinner>');
  await host.keyboard.press('Enter');
  await host.locator('body > .toast', { hasText: 'is saved' }).waitFor();
  await game.play({ type: 'move', seat: 0, token: 0 });
  await host.getByRole('link', { name: 'Tablelit' }).click();

  const [file] = await Promise.all([host.waitForEvent('download'), button(host, 'Download Before <dinner>').click()]);
  const buffer = readFileSync(await file.path());
  const upload = (name, bytes) =>
    host.getByLabel('Upload a save').setInputFiles({ name, mimeType: 'application/json', buffer: bytes });
  await upload('cut.json', buffer.subarray(0, 50));
  await host.getByText(/“cut.json” was not added.*cut short/).waitFor();
  await expectAccessible(host);
  await upload('Copy.json', Buffer.from(`\ufeff${buffer}`, 'utf16le'));
  const phone = await home.open(await game.keyFor(0));
  await says(phone, "Blue's turn");
  await button(host, 'Load Copy').dblclick();
  await says(host, 'Red rolled a 3');
  await says(phone, 'You rolled a 3');
  expect(await home.api('GET', '/games')).toMatchObject([{ revision: 0 }, { id: game.id, revision: 2 }]);

  await host.goto(`${home.address}#/game/${game.id}`);
  await button(host, 'Play on the board').click();
  await host.goto(`${home.address}#/board/ludo`);
  await says(host, 'Blue to roll');
  await host.goto(`${home.address}#/`);
  await button(host, 'Delete Copy').click();
  await button(host, 'Delete it').click();
  await expect.poll(() => home.api('GET', '/saves')).toMatchObject([{ name: 'Before <dinner>' }]);
});

test('those who are named play, and a phone goes with its person and not with a seat', async (context) => {
  const home = await family(context);
  const host = await home.open(home.hostKey);
  async function start(...names) {
    await host.goto(`${home.address}#/new/ludo`);
    for (const [seat, name] of names.entries())
      await host.getByLabel(`Name of seat ${seat + 1}`).pressSequentially(name);
    await button(host, 'Start').click();
    await button(host, 'Phones').click();
    await button(host, new RegExp(`^(Invite|Move) ${names[0]}$`)).waitFor();
  }
  await start('Big sister', 'Gran');
  expect((await home.api('GET', '/games'))[0].players).toMatchObject([{ name: 'Big sister' }, { name: 'Gran' }]);
  await button(host, 'Invite Gran').click();
  await button(host, 'Done').waitFor();
  await start('Gran', 'Big sister');
  await button(host, 'Invite Big sister').waitFor();
  await button(host, 'Move Gran').waitFor();
  await start('Dad', 'Gran');
  await button(host, 'Invite Dad').waitFor();
  await button(host, 'Move Gran').waitFor();
});
