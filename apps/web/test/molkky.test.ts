import { readFileSync } from 'node:fs';
import { expectAccessible, PHONE, TV } from '@tablelit/testing/browser';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { makeCsv } from '../src/shell/download.ts';
import { button, family, invite, says } from './family.ts';
import { scores } from './molkky-rig.ts';
import { fakeVoices } from './voices.ts';

const calm = { ...PHONE, reducedMotion: 'reduce' };

test(
  'a match is set up, tapped in, corrected, read aloud, watched and exported',
  { timeout: 120_000 },
  async (context) => {
    const home = await family(context);
    const host = await home.open(home.hostKey, calm);
    await host.getByRole('link', { name: 'New game of Mölkky' }).click();
    await host.getByLabel('Name of team 1').fill('=Birch');
    await host.getByLabel('Players and handicap of team 1').click();
    await host.getByLabel('Players in turn').first().fill('Mum, Dad');
    await host.getByLabel('Head start').first().fill('20');
    await host.getByLabel('Who starts').selectOption('=Birch');
    await host.getByLabel('40', { exact: true }).check();
    await expectAccessible(host);
    await button(host, 'Start').click();
    await host.getByText('Mum throws. 20 to finish.').waitFor();
    const tv = await home.browser.open(await invite(host, 'Invite someone to watch'), TV);
    await button(host, 'Close').click();
    await host.evaluate(fakeVoices, ['en-GB']);
    await host.getByRole('switch', { name: /Read scores aloud/ }).click();

    async function call(pins, name, next) {
      for (const pin of pins) await button(host, `Pin ${pin}`).tap();
      await button(host, name).tap();
      await says(host, next);
    }
    await call([3, 10, 4], 'Score 3', 'Team 2 to throw');
    await expect
      .poll(() => host.evaluate('spoken.at(-1)?.text'))
      .toBe('=Birch scored 3, for 23. Team 2 to throw. 40 to finish.');
    await call([], 'Miss', '=Birch to throw');
    await call([8], 'Score 8', 'Team 2 to throw');
    await call([], 'Foul', '=Birch to throw');
    await expect.poll(() => scores(tv)).toEqual(['31', '0']);
    await tv.getByRole('img', { name: '2 missed in a row' }).waitFor();
    await expectAccessible(host);
    await expectAccessible(tv);

    await button(host, /^Correct round 1: =Birch/).click();
    await button(host, '12').click();
    await host.getByText('from 31 to 40').waitFor();
    await host.getByText('leave the sheet: Team 2 fouled. Why: The match is over.').waitFor();
    await expectAccessible(host);
    expect(await scores(tv)).toEqual(['31', '0']);
    await button(host, 'Correct it').click();
    await says(tv, '=Birch wins!');
    await host.getByText('Left out by corrections').waitFor();

    const [file] = await Promise.all([host.waitForEvent('download'), button(host, 'Download as CSV').click()]);
    expect(readFileSync(await file.path(), 'utf8').split('\r\n')[3]).toBe(`1,2,"'=Birch","Dad",8,"","",40`);
    await host.goto(`${home.address}#/molkky/today`);
    await expect
      .poll(() => host.locator('table').first().locator('tr').allTextContents())
      .toEqual(['NameWonPlayedAverage', '=Birch1110.0']);
    expect(await host.getByRole('table', { name: 'Players' }).locator('tr').allTextContents()).toEqual([
      'NameWonPlayedAverage',
      'Mum1112.0',
      'Dad118.0',
    ]);
    await expectAccessible(host);
    expect(home.browser.errors).toEqual([]);
  },
);

test(
  'simulated pins are paired, thrown, fixed and confirmed, beside a tapped game',
  { timeout: 120_000 },
  async (context) => {
    const home = await family(context, { args: ['molkky', '--simulate'] });
    const host = await home.open(home.hostKey, calm);
    await host.getByRole('link', { name: 'Pins' }).click();
    await button(host, 'Pair pin 4').click();
    await button(host, 'Tip the simulated pin').click();
    await host.getByText('Stand every pin up').waitFor();
    await expectAccessible(host);
    // Pin 4 shows no posture until it knows its upright. The simulator does one thing after another, so pin 4 is at
    // rest once another pin has fallen and been stood up.
    const socket = io(`http://127.0.0.1:${home.port}`, { auth: { key: home.hostKey } });
    onTestFinished(() => void socket.close());
    const fifth = host.getByRole('list', { name: 'The pins' }).getByRole('listitem').nth(4);
    for (const [message, posture] of [
      [{ type: 'throw', fall: [5] }, 'Fallen'],
      [{ type: 'standUp' }, 'Standing'],
    ]) {
      await socket.emitWithAck('simulate', { game: 'molkky', message });
      await fifth.getByText(posture).waitFor();
    }
    await button(host, 'They all stand').click();
    await host.goto(`${home.address}#/new/molkky`);
    await host.getByText('All twelve pins are standing').waitFor();
    await host.getByLabel('Who starts').selectOption('Team 1');
    await button(host, 'Start').click();
    await host.getByText('The pins are ready').waitFor();
    const teams = [{ name: 'Oak' }, { name: 'Elm' }];
    const tapped = await home.api('POST', '/games', { game: 'molkky', options: { teams }, onBoard: false });

    const simulator = host.getByRole('group', { name: 'The simulated throw' });
    for (const pin of [7, 9, 9]) await button(simulator, new RegExp(`^Pin ${pin}`)).click();
    await button(host, 'Throw').click();
    await host.getByText('Pin 9 may be leaning').waitFor();
    await button(host, 'Confirm 7').waitFor();
    await expectAccessible(host);
    await button(host.getByRole('group', { name: 'The pins that fell' }), 'Pin 9, in doubt').click();
    await button(host, 'Confirm 2').click();
    await expect.poll(() => scores(host)).toEqual(['2', '0']);

    await button(host, 'A team joins or leaves').click();
    await button(host, 'Join').click();
    await button(host, 'Team 3 leaves').waitFor();
    await button(host, 'Team 2 leaves').click();
    await button(host, 'Yes, it leaves').click();
    await host.getByText('Left', { exact: true }).waitFor();
    await button(host, 'Close').click();
    await says(host, 'Team 3 to throw');
    expect((await home.api('GET', `/games/${tapped.id}`)).revision).toBe(0);
    expect(home.browser.errors).toEqual([]);
  },
);

test('a Mölkkout fits a phone, and says how many throws are left', async (context) => {
  const home = await family(context);
  const options = {
    teams: [{ name: 'Oak' }, { name: 'Elm' }],
    first: 0,
    rules: { target: 12, games: 2, molkkout: true },
  };
  const { id } = await home.api('POST', '/games', { game: 'molkky', options });
  for (const seat of [0, 1])
    await home.api('POST', `/games/${id}/commands`, { id: `${seat}`, action: { type: 'throw', seat, points: 12 } });
  const phone = await home.open((await home.api('POST', '/keys', { role: 'seat', game: id, seats: [0, 1] })).key, calm);
  await phone.getByText('Mölkkout, with 3 to go').waitFor();
  expect(await phone.locator('.pin').allTextContents()).toEqual(['6', '4', '12', '10', '8']);
  await expectAccessible(phone);
});

test.each(['=1+1', ' +3', '-x', '@a', '\tx', '007', '1-2', 'TRUE', 'March 3'])(
  '%j stays text in a spreadsheet',
  (name) => {
    expect(makeCsv([[name, 'Å "b", c', 5]])).toBe(`\ufeff"'${name}","Å ""b"", c",5\r\n`);
  },
);
