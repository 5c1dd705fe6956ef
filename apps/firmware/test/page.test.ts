import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { listGames, readGame, type LudoRecord, type Read } from '@tablelit/chip/client';
import { ludoLayout } from '@tablelit/controls';
import { ludo, replay } from '@tablelit/core';
import { expectAccessible, launchBrowser, PHONE, TEST_HOST } from '@tablelit/testing/browser';
import { startLoneBoard } from '@tablelit/testing/lone-board';
import { FIRMWARE_FOLDER } from '@tablelit/testing/own-firmware';
import { playedGame } from '@tablelit/testing/played';
import { expect, test } from 'vitest';
import { playedFlash } from './played-flash.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

function rollsOf({ actions }: LudoRecord, seat: number): number {
  return actions.filter((action) => action.type === 'roll' && action.seat === seat).length;
}

test('a phone that a press has allowed runs the board from its page, and another may only look', async (context) => {
  const { flash, aside, finished } = await playedFlash([1, 2, 4]);
  const board = await startLoneBoard(context, { flash, seed: 1 });
  const printed = (start: string) => board.lines.filter((line) => line.startsWith(start));
  board.type('down 0');
  const browser = await launchBrowser(context);
  await expect.poll(() => printed('radio http'), { timeout: 30_000 }).toHaveLength(1);
  board.type('up 0');

  const address = printed('radio http')[0].split(' ')[1];
  const read: Read = async (type, fields) =>
    (await fetch(`${address}api`, { method: 'POST', body: JSON.stringify({ type, ...fields }) })).json();
  const boardStatus = () => read('status' as never, {} as never);
  const phone = await browser.open(address.replace('127.0.0.1', TEST_HOST), SMALL_PHONE);
  const other = await browser.open(phone.url(), SMALL_PHONE);
  const tap = (role: 'button' | 'link' | 'switch', name: string) =>
    phone.getByRole(role, { name: new RegExp(`^${name}`) }).tap();
  const see = (text: string | RegExp) => phone.getByText(text).filter({ visible: true }).first().waitFor();
  const pick = (label: string, name: string, buffer: Buffer) =>
    phone.getByLabel(label).setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

  // A change waits for a press, which is never for the phone that asked second.
  await phone.getByLabel('Colour of seat 1').fill('#00ff00');
  await see('Hold any one button on the board for 5 seconds.');
  await other.getByRole('switch', { name: 'Assisted mode' }).tap();
  await other.getByText('Another phone is asking').waitFor();
  board.type('down 5');
  await other.getByRole('button', { name: 'Cancel' }).tap();
  await other.getByText('Nothing was changed.').waitFor();
  await expectAccessible(phone);
  await expectAccessible(other);
  await phone.getByRole('dialog').waitFor({ state: 'detached' });
  board.type('up 5');
  await expect.poll(boardStatus).toMatchObject({ settings: { assisted: false, colors: { 0: '#00ff00' } } });
  await other.getByRole('switch', { name: 'Assisted mode' }).tap();
  await other.getByText('Hold any one button').waitFor();
  const withdrawn = other.waitForResponse((response) => response.request().postData()?.includes('withdraw'));
  await other.getByRole('button', { name: 'Cancel' }).tap();
  expect((await withdrawn).status()).toBe(200);
  await other.close();

  // The games are there, and one that was set aside goes on in the new colour.
  await tap('link', 'Games');
  const games = phone.locator('.games > li');
  await expect.poll(() => games.getByRole('heading').allTextContents()).toEqual(['Finished', 'Set aside']);
  const [[winner]] = ludo.result(replay(finished, { ludo }).state).ranking;
  await see(`1st: ${{ 1: 'Cyan', 2: 'Yellow', 4: 'Green' }[winner]}`);
  await games.first().getByText('Statistics').tap();
  const cyan = games.first().getByRole('row', { name: /^Cyan/ }).getByRole('cell');
  expect(await cyan.first().textContent()).toBe(String(rollsOf(finished, 1)));
  await tap('button', 'Carry on');
  await see('Being played');
  const { tokens } = ludo.view(replay(aside, { ludo }).state).players[0];
  const led = ludoLayout.tokenLed(0, 0, tokens[0]);
  await expect.poll(() => board.pixels()[led].toString(16)).toMatch(/^[\da-f]{2}00$/);

  // Its record comes back as Notepad saves it, with a name that looks like markup.
  const downloading = phone.waitForEvent('download');
  await games.last().getByRole('button', { name: 'Download as a record' }).tap();
  const record = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect(record).toMatchObject({ ...aside, meta: { players: [{ seat: 0, color: '#00ff00' }, { seat: 3 }] } });
  expect(record.meta.board).toEqual({ id: (await listGames(read)).games[0].id, loaded: 0 });
  const refused = [
    [finished, 'This game is over'],
    [playedGame(ludo, { seats: [0, 1], preset: 'classic' }, 1, 5), 'another Ludo board'],
    [{ ...aside, actions: aside.actions.toSpliced(0, 1, { type: 'roll', seat: 5, die: 1 }) }, 'Action 1 of the record'],
  ] as const;
  for (const [given, reason] of refused) {
    await pick('Choose a record', 'bad.json', Buffer.from(JSON.stringify(given)));
    await see(reason);
  }
  const player = { seat: 0, name: '<b>Zoë</b>', color: '#00ff00' };
  record.meta.players[0] = { ...player, bot: 'random' };
  const saved = `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`;
  await pick('Choose a record', 'saved.json', Buffer.from(saved, 'utf16le'));
  await see('The board has no bots');
  await see(player.name);
  const listed = await listGames(read);
  expect(listed.games.map(({ stream }) => stream === listed.current)).toEqual([false, false, true]);
  const loaded = await readGame(read, listed.games[2]);
  expect(loaded?.record).toEqual({
    ...aside,
    meta: { from: listed.games[0].id, players: [player, record.meta.players[1]] },
  });
  await tap('button', 'Add up all games');
  const totals = phone.getByRole('region', { name: 'Totals by seat' });
  const blue = totals.getByRole('row', { name: /^Blue/ }).getByRole('cell');
  expect(await blue.first().textContent()).toBe(String(rollsOf(aside, 3)));
  await expectAccessible(phone);

  // A record from another board names the game that it goes on from.
  const foreign = playedGame(ludo, { seats: [1, 2], rules: { tokenCount: 1 } }, 1, 5);
  const id = 'f'.repeat(16);
  await pick('Choose a record', 'other.json', Buffer.from(JSON.stringify({ ...foreign, meta: { board: { id } } })));
  await see('other.json');
  expect((await readGame(read, (await listGames(read)).games[3]))?.record.meta).toEqual({ from: id });

  // House rules reach the game being played, and core refuses those that clash.
  await tap('link', 'Play');
  await tap('switch', 'Safe home');
  await tap('button', 'Use them in the game being played');
  await see('The game being played has these rules too.');
  expect(await boardStatus()).toMatchObject({ playing: { safeHome: true, tokenCount: 1 } });
  await phone.getByText('More house rules').tap();
  await phone.getByRole('switch', { name: /^Safe squares/ }).tap();
  await see('Safe home cannot go with safe squares');

  await tap('link', 'Network');
  await phone.getByLabel('Network name').fill('Küche');
  await phone.getByLabel('Network password').fill('short');
  await tap('button', 'Join');
  await see('8 to 63 characters');
  await phone.getByLabel('Network password').fill('long enough');
  await tap('button', 'Join');
  await see('http://127.0.0.1/');
  expect(printed('radio').at(-1)).toContain('network="Küche"');
  await phone.getByLabel('Broker address').fill(' MQTT://broker.test:1883/');
  await tap('button', 'Use this broker');
  await see('The board is connected to mqtt://broker.test:1883.');
  expect(printed('broker mqtt://broker.test:1883 ')).toHaveLength(1);
  await expectAccessible(phone);

  await tap('link', 'Firmware');
  await pick('Choose a firmware file', 'notes.bin', Buffer.from('Not an image.'));
  await see('This file is not firmware');
  await pick('Choose a firmware file', 'ludo.bin', Buffer.alloc(300_000, 0xe9));
  await phone.getByRole('button', { name: 'Install it' }).dblclick();
  await see('Keep it powered for a quarter of a minute.');
  expect(printed('update')).toEqual(['update 300000 bytes']);

  // The page says when it has lost the board, and finds it again.
  for (const isLost of [true, false]) {
    await phone.context().setOffline(isLost);
    await phone.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
    await phone.getByText('The board cannot be reached.').waitFor({ state: isLost ? 'visible' : 'detached' });
  }

  expect(browser.errors.filter((error) => !/status of 403|INTERNET_DISCONNECTED/.test(error))).toEqual([]);
  const page = readFileSync(join(FIRMWARE_FOLDER, 'build/script/page.html.gz'));
  expect(page.length).toBeLessThan(40_000);
  expect(gunzipSync(page).toString()).not.toMatch(/catan|molkky/i);
  expect(await board.stop()).toBe(0);
}, 240_000);

test('a French phone fetches only French from the board, and remembers a switch to Finnish', async (context) => {
  const board = await startLoneBoard(context);
  const radio = () => board.lines.find((line) => line.startsWith('radio http'));
  board.type('down 0');
  const browser = await launchBrowser(context);
  await expect.poll(radio, { timeout: 30_000 }).toBeDefined();
  board.type('up 0');

  const address = radio().split(' ')[1].replace('127.0.0.1', TEST_HOST);
  const phone = await browser.open(address, { ...SMALL_PHONE, locale: 'fr-FR' });
  async function expectPage(language: string, heading: string, fetched: readonly string[]) {
    await phone.getByRole('heading', { name: heading }).waitFor();
    expect(await phone.locator('html').getAttribute('lang')).toBe(language);
    const urls: string[] = await phone.evaluate('performance.getEntriesByType("resource").map(({ name }) => name)');
    expect(urls.filter((url) => !url.endsWith('/api'))).toEqual(fetched.map((tag) => `${address}words/${tag}.json`));
  }
  await expectPage('fr', 'Couleurs des places', ['fr']);

  // Core's refusal of a record is in French too, and follows the switch.
  await phone.getByRole('link', { name: 'Parties' }).tap();
  const record = { format: 1, game: 'ludo', options: { seats: [0] }, actions: [] };
  const file = { name: 'seul.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(record)) };
  await phone.getByLabel('Choisir un relevé').setInputFiles(file);
  await phone.getByText('de 2 à 6 places différentes').waitFor();
  await phone.locator('.language select').selectOption('fi');
  await phone.getByText('2–6 eri paikkaa').waitFor();
  await expectPage('fi', 'Laudan pelit', ['fr', 'fi']);
  await phone.reload();
  await expectPage('fi', 'Laudan pelit', ['fi']);
  expect(browser.errors).toEqual([]);
  expect(await board.stop()).toBe(0);
}, 240_000);
