import { join } from 'node:path';
import { openTable } from '@tablelit/sqlite';
import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says, shows } from './family.ts';
import { doubleTap, SMALL } from './finger.ts';

test('the host sees who is on hold, and lets each back in with a tap', async (context) => {
  const [here, there] = [await family(context), await family(context)];
  const game = await here.start();
  const keys = [await game.keyFor(0), await game.keyFor(3)];
  await there.api('PUT', '/link', { invite: (await here.api('POST', '/invites', { seats: 'all' })).invite });
  await here.kill();
  const stopped = openTable({ file: join(here.data, 'tablelit.db') });
  const hold = (all) => all.map((one) => ({ ...one, held: true }));
  await stopped.storage('keys').write(hold(stopped.storage('keys').read()));
  await stopped.storage('links').write({ invites: hold(stopped.storage('links').read().invites), joined: null });
  stopped.close();
  await here.restart();

  const [host, phone] = [await here.open(here.hostKey, SMALL), await here.open(keys[1], SMALL)];
  const guest = await there.open(there.hostKey, SMALL);
  await says(phone, 'Waiting for the host');
  await guest.getByText('The host can let it back in').waitFor();
  await host.getByText('3 keys or invites wait').waitFor();
  await expectAccessible(host);
  await button(host, 'Show who is waiting').tap();

  expect(await host.locator(':focus').textContent()).toBe('Let back in');
  await button(host, /^Let back in: Blue/).tap();
  await host.getByText('2 keys or invites wait').waitFor();
  await button(phone, 'Undo').waitFor();
  await button(host, /^Let back in: A board/).tap();
  await guest.getByText('Linked, with every seat').waitFor();
  expect((await here.api('GET', '/keys')).map(({ held }) => held)).toEqual([true, undefined]);

  await button(host, /^Revoke Red/).tap();
  await host.getByText('A backup was restored').waitFor({ state: 'detached' });
});

test("a double tap on Revoke takes one key, and not the next row's too", async (context) => {
  const here = await family(context);
  const game = await here.start();
  await here.api('POST', '/keys', { role: 'gateway' });
  for (const seat of [0, 3]) await game.keyFor(seat);
  const host = await here.open(here.hostKey, SMALL);
  const revoke = button(host, /^Revoke Red/);
  await doubleTap(revoke, () => revoke.waitFor({ state: 'detached' }));
  await button(host, /^Revoke A gateway/).tap();
  await expect.poll(() => here.api('GET', '/keys')).toMatchObject([{ seats: [3] }]);
});

test("a linked board plays for its person wherever they sit, and both sides' pages go along", async (context) => {
  const [here, there] = [await family(context), await family(context)];
  const players = (...names) => names.map((name, seat) => ({ seat, name }));
  const [ann, , bob] = players('Ann', '', 'Bob');
  const options = { seats: [0, 1, 2], first: 0 };
  await here.api('POST', '/games', { game: 'ludo', options, players: [ann, { seat: 1, bot: 'easy' }, bob] });
  const [host, guest] = [await here.open(here.hostKey, SMALL), await there.open(there.hostKey, SMALL)];
  await button(host, 'Link a board').tap();
  await host.getByRole('switch', { name: 'Bob', checked: true }).waitFor();
  expect(await host.getByRole('switch').count()).toBe(2);
  await button(host, 'Make the invite').tap();
  await there.api('PUT', '/link', { invite: await host.getByLabel('The invite').inputValue() });
  await button(host, 'Close').tap();
  await host.getByText('A board for Bob').waitFor();
  await guest.getByText('Linked, for Bob').waitFor();
  await guest.getByRole('link', { name: "Go to the host's game" }).tap();
  await host.getByRole('link', { name: /^Ann/ }).tap();
  for (const page of [host, guest]) await says(page, /turn/);

  const catan = { game: 'catan', options: { players: 3, first: 1 }, players: players('Ann', 'Di', 'Ed') };
  const { id } = await here.api('POST', '/games', catan);
  for (const page of [host, guest]) await shows(page, id);
  await button(host, "Show Di's cards").waitFor();
  expect(
    await guest
      .getByRole('list', { name: 'Your cards' })
      .or(button(guest, /Undo|Hint/))
      .count(),
  ).toBe(0);

  await here.api('PATCH', `/games/${id}/players/1`, { name: 'Bob' });
  await says(guest, 'Your turn');
  await button(host, "Show Ann's cards").waitFor();

  await here.api('DELETE', `/games/${id}`);
  await says(guest, 'This game cannot be shown');

  await here.api('DELETE', `/invites/${(await here.api('GET', '/link')).guests[0].id}`);
  await guest.getByText("The host has revoked this board's invite").first().waitFor();
  await guest.getByRole('link', { name: 'Tablelit' }).tap();
  await guest.getByText('The host has revoked its invite').waitFor();
});
