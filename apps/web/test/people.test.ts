import { expectAccessible, TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, SMALL } from './finger.ts';

const rowsOf = (page, name) => page.getByRole('table', { name }).locator('tr').allTextContents();

async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

test('the host seats known people, is asked who a name means, and merges two', async (context) => {
  const home = await family(context);
  const add = async (name, color) => (await home.api('POST', '/people', { name, color })).id;
  const [anna, kai, otherKai] = [
    await add('Anna', '#129c56'),
    await add('Kai', '#e60000'),
    await add('Kai', '#2828ff'),
  ];
  const phone = await home.open((await home.api('POST', '/keys', { role: 'seat', people: [anna] })).key, SMALL);
  const host = await home.open(home.hostKey, SMALL);
  const players = async () => (await home.api('GET', '/games'))[0]?.players;

  await host.goto(`${home.address}#/new/ludo`);
  await doubleTap(button(host, 'Anna'));
  expect(await host.getByLabel('Colour of seat 1').inputValue()).toBe('#129c56');
  await host.getByLabel('Name of seat 2').fill('kai');
  await button(host, 'Start').tap();
  await expectAccessible(host);
  expect(await players()).toBeUndefined();
  await host.getByLabel('Which kai, in seat 2').selectOption(otherKai);
  await button(host, 'Start').tap();
  await says(phone, /turn/);
  expect(await players()).toMatchObject([
    { person: anna, color: '#129c56' },
    { person: otherKai, color: '#2828ff' },
  ]);

  await button(phone, 'Settings').tap();
  await type(phone.getByLabel('Name of seat 1'), 'Annie');
  await expect.poll(players).toMatchObject([{ person: anna, name: 'Annie' }, {}]);
  await button(host, 'Settings').tap();
  await type(host.getByLabel('Name of seat 1'), 'Kai');
  await says(host, 'Who is Kai?');
  await expectAccessible(host);
  await button(host, 'Change nothing').tap();
  expect(await host.getByLabel('Name of seat 1').inputValue()).toBe('Annie');
  await type(host.getByLabel('Name of seat 1'), 'Ann');
  await button(host, /^A new name for Annie/).tap();
  await expect.poll(players).toMatchObject([{ person: anna, name: 'Ann' }, {}]);
  await type(host.getByLabel('Name of seat 1'), 'Zoe');
  await button(host, /^Someone new called Zoe.*Ann's phone loses the seat/).tap();
  await phone.getByText('You have no seat in this game.').waitFor();
  await host.getByLabel('Seat someone else').selectOption('In place of Zoe');
  await button(host, 'Ann').tap();
  await button(host, /^Ann takes the seat/).tap();
  await expect.poll(players).toMatchObject([{ person: anna, name: 'Ann' }, {}]);

  await host.goto(`${home.address}#/statistics/ludo`);
  await host.getByRole('link', { name: 'People' }).tap();
  await host.getByText('Names that several have: Kai.').waitFor();
  await expectAccessible(host);
  await button(host, 'Edit Kai (blue)').tap();
  await button(host, 'Merge with…').tap();
  await button(host, 'Kai (red)').tap();
  await host.getByText('This cannot be undone.').waitFor();
  await doubleTap(button(host, 'Merge them'));
  await expect.poll(players).toMatchObject([{}, { person: kai }]);
  await button(host, 'Edit Zoe').tap();
  await button(host, 'Forget').tap();
  await button(host, 'Forget them').tap();
  await expect.poll(() => home.api('GET', '/people')).toMatchObject([{ name: 'Kai' }, { name: 'Ann' }]);
  expect(home.browser.errors).toEqual([]);
});

test("a day's leaderboard follows renames, corrections and midnight, and counts each throw once", async (context) => {
  const home = await family(context);
  const teams = [{ name: 'Oak', players: ['Mum', 'Dad'] }, { name: 'Team 2' }];
  const { id } = await home.api('POST', '/games', {
    game: 'molkky',
    options: { teams, first: 0, rules: { target: 12 } },
  });
  let sent = 0;
  const send = (change) => home.api('POST', `/games/${id}/commands`, { id: `${sent++}`, ...change });
  const tv = await home.open((await home.api('POST', '/keys', { role: 'spectator' })).key, TV);
  const [mum] = (await home.api('GET', `/games/${id}`)).players[0].members;
  await home.api('PATCH', `/people/${mum.person}`, { name: 'Mia' });
  await tv.getByText('Mia throws.').waitFor();

  await send({ action: { type: 'throw', seat: 0, points: 12 } });
  await home.api('POST', `/saves/${(await home.api('POST', '/saves', { name: 'Won', from: id })).id}/load`);
  await expect.poll(() => rowsOf(tv, 'Players today')).toEqual(['NameWonPlayedAverage', 'Mia1112.0', 'Dad110.0']);

  const host = await home.open(home.hostKey, SMALL);
  await host.clock.install();
  await host.goto(`${home.address}#/molkky/today`);
  await expect.poll(() => rowsOf(host, 'Teams')).toEqual(['NameWonPlayedAverage', 'Oak1112.0']);
  await send({ amend: { index: 0, action: { type: 'throw', seat: 0, points: 7 } } });
  await expect.poll(() => rowsOf(host, 'Teams')).toEqual(['NameWonPlayedAverage', 'Oak007.0']);

  const day = await host.getByLabel('Day', { exact: true }).inputValue();
  await host.clock.fastForward('24:00:00');
  await host.getByText('Nobody with a name has played yet.').waitFor();
  await button(host, 'The day before').tap();
  await host.reload();
  await expect.poll(() => rowsOf(host, 'Teams')).toHaveLength(2);
  expect(await host.getByLabel('Day', { exact: true }).inputValue()).toBe(day);
  expect(home.browser.errors).toEqual([]);
});
