/** Which game each page shows as the table moves on, and how phones and screens get in. */
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, invite, says, shows } from './family.ts';
import { doubleTap, middleOf, SMALL, tapUnawares } from './finger.ts';

const link = (page, name) => page.getByRole('link', { name });
const sees = (page, words) => page.getByText(words).first().waitFor();
const codeOn = async (page) => (await page.locator('.screen-code strong').textContent()).replace(' ', '');

async function ludo(home, names, more = {}) {
  const players = names.map((name, seat) => ({ seat, name }));
  const options = { seats: players.map(({ seat }) => seat), first: 0 };
  return (await home.api('POST', '/games', { game: 'ludo', options, players, ...more })).id;
}

test('phones that a game with no names leaves out are told of it, and the host seats them with no new scan', async (context) => {
  const home = await family(context);
  const match = async () =>
    (
      await home.api('POST', '/games', {
        game: 'molkky',
        options: { first: 0, teams: [{ name: 'Team 1' }, { name: 'Team 2' }] },
      })
    ).id;
  const ann = await home.api('POST', '/people', { name: 'Ann' });
  const first = await ludo(home, ['Ann', 'Bob']);
  const phone = await home.open((await home.api('POST', '/keys', { role: 'seat', people: [ann.id] })).key, SMALL);
  await shows(phone, first);
  const unnamed = await ludo(home, [undefined, undefined]);
  await link(phone, 'Watch it').tap();
  await sees(phone, 'unless the host gives you a seat');
  const host = await home.open(home.hostKey, SMALL);
  await host.goto(`${home.address}#/game/${unnamed}`);
  await button(host, 'Seat it').tap();
  await host.getByRole('combobox', { name: 'Red' }).selectOption('Ann · phone');
  await says(phone, 'Your turn');
  await button(host, 'Close').tap();

  await host.goto(`${home.address}#/game/${first}`);
  await button(host, 'Bring the screens here').tap();
  await shows(phone, first);

  // A scorer's phone has the teams of one match, and one tap gives it the next.
  const { key } = await home.api('POST', '/keys', { role: 'seat', game: await match(), seats: 'all' });
  await phone.goto(`${home.address}#key=${key}`);
  await says(phone, /Team 1/);
  const next = await match();
  await host.goto(`${home.address}#/game/${next}`);
  await button(host, 'Seat it').tap();
  await doubleTap(button(host, /^Give this game to the phone/));
  await shows(phone, next);
  await button(phone, 'Miss').tap();
  await expect.poll(async () => (await home.api('GET', `/games/${next}`)).revision).toBe(1);
  expect(await home.api('GET', '/keys')).toHaveLength(2);
});

test('a phone waits, plays, sits out and finds its way back, and the host is moved only by a sequel', async (context) => {
  const home = await family(context);
  const ann = await home.api('POST', '/people', { name: 'Ann' });
  const { key } = await home.api('POST', '/keys', { role: 'seat', people: [ann.id] });
  const phone = await home.open(key, SMALL);
  await says(phone, 'Waiting for a game');
  const first = await ludo(home, ['Ann', 'Bob', 'Cy']);
  await says(phone, 'Your turn');
  const host = await home.open(home.hostKey, SMALL);
  await host.goto(`${home.address}#/game/${first}`);
  await shows(host, first);

  const bound = await home.open((await home.api('POST', '/keys', { role: 'spectator', game: first })).key, SMALL);

  // Bob starts another game, and Ann can still play hers with Cy.
  const other = await ludo(home, ['Bob', 'Di']);
  await sees(host, 'The board has moved on');
  await sees(bound, 'The board has moved on');
  await expectAccessible(host);
  await sees(phone, 'Another game has begun');
  await link(phone, 'Watch it').tap();
  await shows(phone, other);
  await sees(phone, 'You sit this game out');
  await link(phone, 'Back to my game').tap();
  await button(phone, 'Undo').tap({ force: true });
  await phone.locator('.toast p').waitFor();
  await shows(host, first);

  // Neither the refusal nor a dialog outlasts the game, and a page that was closed meanwhile catches up.
  await button(phone, 'Settings').click({ force: true });
  await host.goto('about:blank');
  const second = await ludo(home, ['Cy', 'Ann'], { after: first });
  await shows(phone, second);
  expect(await phone.locator('dialog, .toast p').count()).toBe(0);
  await host.goto(`${home.address}#/game/${first}`);
  await shows(host, second);
  await link(phone, /Ann, Bob and Cy/).tap();
  await shows(phone, first);
  await phone.reload();
  await shows(phone, first);

  // A tap that was meant for this game's die does not roll the next one's.
  let anew;
  await tapUnawares(phone, await middleOf(button(phone, /Roll/)), async () => {
    anew = await ludo(home, ['Ann', 'Bob', 'Cy'], { after: second });
    await shows(phone, anew);
  });
  await shows(host, anew);
  expect(await home.api('GET', `/games/${anew}`)).toMatchObject({ revision: 0 });

  // Buttons name nobody, so the host says who sits where.
  const { id: third } = await home.api('POST', '/games', { game: 'catan', options: { players: 3 }, after: anew });
  await sees(phone, 'You sit this game out');
  await shows(host, third);
  await button(host, 'Phones').tap();
  await host.getByRole('combobox', { name: 'Cyan' }).selectOption({ index: 1 });
  await button(host, 'Move Ann').waitFor();
  await expectAccessible(host);
  await phone.getByRole('list', { name: 'Your cards' }).waitFor();

  // A watching link leaves the browser its seat.
  await button(host, 'Close').tap();
  await phone.goto(await invite(host, 'Invite someone to watch'));
  await button(phone, 'Back to my seat').waitFor();
  await shows(phone, third);
  // This is where released pages keep a seat's key, too.
  expect(await phone.evaluate('localStorage.guestKey')).toBe(key);
  const tab = await phone.context().newPage();
  await tab.goto(home.address);
  await tab.getByRole('list', { name: 'Your cards' }).waitFor();
  await button(phone, 'Back to my seat').tap();
  await phone.getByRole('list', { name: 'Your cards' }).waitFor();
  expect(home.browser.errors).toEqual([]);
});

test('a TV gets in by its code, follows to a match and its leaderboard, and shows a code again once revoked', async (context) => {
  const home = await family(context);
  const [host, tv] = [await home.open(home.hostKey, SMALL), await home.open(null, TV)];
  const stale = await codeOn(tv);
  await home.kill();
  await home.restart();
  await expect.poll(() => codeOn(tv), { timeout: 20_000 }).not.toBe(stale);
  expect(await tv.evaluate('localStorage.length + sessionStorage.length')).toBe(0);

  await button(host, 'Add a screen').tap();
  for (const code of [stale, await codeOn(tv)]) {
    await host.getByLabel('The six digits').fill(code);
    await button(host, 'Add the screen').tap();
    await (code === stale ? host.locator('dialog .toast p').waitFor() : says(tv, 'Waiting for a game'));
  }
  await link(tv, 'Tablelit').click();
  await says(tv, 'Pick a game to watch');

  const teams = [
    { name: 'Owls', players: ['Ann', 'Bob'], headStart: 49 },
    { name: 'Cats', players: ['Cy', 'Di'] },
  ];
  const { id } = await home.api('POST', '/games', { game: 'molkky', options: { teams, first: 0 } });
  await shows(tv, id);
  await link(host, /Owls and Cats/).tap();

  // Revoke takes one person from a shared phone.
  await button(host, 'Phones').tap();
  await button(host, 'Give one phone several people').tap();
  for (const name of [/^Ann/, /^Cy/]) await host.getByRole('switch', { name }).tap();
  await doubleTap(button(host, 'Show the QR code'), () => button(host, 'Done').waitFor());
  await button(host, 'Done').tap();
  await button(host, "Revoke Cy's key").waitFor();
  await expectAccessible(host);
  await button(host, "Revoke Cy's key").tap();
  await button(host, 'Invite Cy').waitFor();
  await host.getByRole('combobox', { name: 'Follows' }).selectOption('The Mölkky board');
  const ann = (await home.api('GET', '/people')).find(({ name }) => name === 'Ann');
  await expect.poll(() => home.api('GET', '/keys')).toMatchObject([{ board: 'molkky' }, { people: [ann.id] }]);
  await button(host, 'Close').tap();

  await home.api('POST', `/games/${id}/commands`, { id: 'win', action: { type: 'throw', seat: 0, points: 1 } });
  await says(tv, 'Teams today');
  await doubleTap(button(host, 'Play again'), () => says(host, /starts/));
  await says(tv, /starts/);
  const [next, last, ...rest] = await home.api('GET', '/games');
  expect([next.players, rest]).toEqual([last.players, []]);

  await link(host, 'Tablelit').tap();
  await sees(host, "Ann's phone");
  await button(host, 'Revoke Screen 1').tap();
  await sees(tv, 'was revoked');
  expect(await codeOn(tv)).toMatch(/^\d{6}$/);
});
