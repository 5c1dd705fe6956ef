/** The board's own page, in the made-up language. */
import { ludo } from '@tablelit/core';
import { launchBrowser, TEST_HOST } from '@tablelit/testing/browser';
import { startLoneBoard } from '@tablelit/testing/lone-board';
import { playedGame } from '@tablelit/testing/played';
import { expect, test } from 'vitest';
import { english } from '../../web/test/walk/made-up.ts';
import { css, expectEveryFileSeen, visit } from '../../web/test/walk/rig.ts';
import { playedFlash } from './played-flash.ts';

test("the board's page has no English left, and nothing cut off", { timeout: 240_000 }, async (context) => {
  const { flash } = await playedFlash([1, 2]);
  const board = await startLoneBoard(context, { flash, seed: 1 });
  const radio = () => board.lines.find((line) => line.startsWith('radio http'));
  board.type('down 0');
  const browser = await launchBrowser(context);
  await expect.poll(radio, { timeout: 30_000 }).toBeDefined();
  board.type('up 0');
  const phone = await visit(browser, radio().split(' ')[1].replace('127.0.0.1', TEST_HOST));

  await phone.look('Assisted mode');
  await phone.tap('Assisted mode*', 'Hold any one button');
  await phone.tap('Cancel', 'Nothing was changed');
  await phone.tap('Assisted mode*', 'Hold any one button');
  board.type('down 5');
  await phone.see(css('body:not(:has(dialog))'));
  board.type('up 5');

  await phone.tap('Games', 'Set aside');
  await phone.tap('Carry on', 'Being played');
  await phone.tap('Add up all games', 'Totals by seat');
  const load = (record, words) => phone.upload('Choose a record', 'Aino.json', JSON.stringify(record), words);
  await phone.upload('Choose a record', 'Aino.json', '{', 'Look at line 1');
  await phone.upload('Choose a record', 'Aino.json', '{ "Aino": 1, "Aino": 2 }', 'repeats');
  await load(playedGame(ludo, { seats: [0, 1], preset: 'classic' }, 1, 5), 'another Ludo board');
  const players = [{ seat: 0, name: 'Maximiliane', bot: 'random' }];
  await load({ ...playedGame(ludo, { seats: [0, 1] }, 1, 5), meta: { from: 1 } }, 'must be the id of a game');
  await load({ ...playedGame(ludo, { seats: [0, 1] }, 1, 5), meta: { players } }, 'The board has no bots');

  await phone.press('Play');
  await phone.tap('Safe home*', 'Use them in the game being played');
  await phone.tap('Safe squares*', 'Safe home cannot go with safe squares');

  await phone.tap('Network', 'Network name');
  await phone.enter('Network name*', 'Koivu');
  await phone.enter('Network password*', 'Aino');
  await phone.tap('Join', '8 to 63 characters');
  await phone.enter('Network password*', 'Maximiliane');
  await phone.press('Join');
  await phone.look(css('a[href^="http://127"]'));
  await phone.enter('Broker address*', 'mqtt://broker.test:1883');
  await phone.tap('Use this broker', 'The board is connected to');

  await phone.tap('Firmware', 'Choose a firmware file');
  await phone.upload('Choose a firmware file', 'Aino.bin', 'Aino', 'This file is not firmware');
  await phone.upload('Choose a firmware file', 'Aino.bin', Buffer.alloc(300_000, 0xe9), 'Install it');
  await phone.tap('Install it', 'Keep it powered');

  // The board refuses with a bare code. These two would ask for a press, or call the board lost.
  await phone.press('Play');
  const codes = Object.keys(english).flatMap((key) => /^chip\.refused\.(.+)/.exec(key)?.[1] ?? []);
  let code;
  await phone.page.route('**/api', (route) =>
    route.request().postDataJSON().type === 'status'
      ? route.continue()
      : route.fulfill({ status: 400, json: { code } }),
  );
  for (code of codes.filter((one) => one !== 'not-allowed'))
    await phone.tap('Assisted mode*', english[`chip.refused.${code}`]);

  // Every game now comes slowly, and empty.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await phone.page.unrouteAll();
  await phone.tap('Games', 'Being played');
  await phone.page.route('**/api', (route) =>
    route.request().postDataJSON().type === 'read'
      ? released.then(() => route.fulfill({ json: { words: [], next: 1e9 } }))
      : route.continue(),
  );
  await phone.page.reload();
  await phone.glance('Reading the games');
  release();
  await phone.look('Nothing of this game can be read');

  await phone.page.context().setOffline(true);
  await phone.page.evaluate('document.dispatchEvent(new Event("visibilitychange"))');
  await phone.look('The board cannot be reached');
  await expectEveryFileSeen(context, 'firmware/src/page');
});
