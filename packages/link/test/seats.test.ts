import { must } from '@tablelit/testing/table-play';
import { expect, test } from 'vitest';
import { FULL, linked, PAGE } from './rig.ts';

const named = (name) => (name ? [{ seat: 1, name }] : []);
const ludo = (name?) => ({ game: 'ludo', options: { seats: [0, 1], first: 0 }, players: named(name) });
const catan = (name?) => ({ game: 'catan', options: { players: 3, first: 1 }, players: named(name) });

/** The guest is invited to seat 1 of the first game. */
async function invited(first = ludo('Bob'), seats = [1]) {
  const rig = await linked(seats, first);
  const { boards, hostTable, ask, network } = rig;
  const guest = () => boards.guest.links.table;
  return {
    ...rig,
    guest,
    start: async (game, table = hostTable) => must(await ask(table.create(game))).id,
    rename: async (table, id, name) => must(await ask(table.setPlayer(id, 1, { name }))),
    has: async (id) => (await guest().snapshot(id, [1])).ok,
    async restartBoth() {
      for (const side of ['host', 'guest']) await rig.restart(side);
      await network.run(3000);
    },
  };
}

test.each([
  ['Bob', 'Bob', true],
  ['Bob', undefined, true],
  [undefined, undefined, true],
  ['Bob', 'Cy', false],
  [undefined, 'Cy', false],
])('invited as %s, a guest has the seat of %s: %s', async (invitedAs, later, isGuests) => {
  const { start, has, id, restartBoth } = await invited(ludo(invitedAs));
  const game = await start(catan(later));
  expect([await has(id), await has(game)]).toEqual([true, isGuests]);
  await restartBoth();
  expect([await has(id), await has(game)]).toEqual([true, isGuests]);
});

test('a withheld seat gives the guest nothing by any path, and is played at the host', async () => {
  const { start, guest, ask, boards, hostTable, network } = await invited();
  const game = await start(catan('Cy'));
  const [action] = (await hostTable.snapshot(game, [1])).snapshot.actions;
  const watched = [];
  await guest().watch(game, [0, 1, 2], (snapshot) => watched.push(snapshot));
  expect(watched).toEqual([(await hostTable.snapshot(game, [])).snapshot]);

  const wishes = [
    () => guest().snapshot(game, [1]),
    () => guest().hint(game, 1),
    () => guest().submit(game, { id: 'a', action }, PAGE),
    () => guest().submit(game, { id: 'b', action }, { name: 'key:1', seats: [1] }),
    () => guest().setPlayer(game, 1, { bot: 'random' }),
    () => guest().setPlayer(game, 1, { name: 'Bob' }),
    () => guest().record(game),
    () => guest().preview(game, { action }),
    () => guest().rematch(game, {}),
    () => guest().playOn(game, { step: 0 }),
  ];
  for (const wish of wishes) expect(await ask(wish()), String(wish)).toMatchObject({ kind: 'forbidden' });
  const pegs = { name: 'board', seats: 'host', isBoard: true };
  expect(await boards.host.links.table.submit(game, { id: 'c', action }, pegs)).toMatchObject({ ok: true });
  expect(await ask(guest().submit(game, { id: 'd', undo: true }, PAGE))).toMatchObject({ kind: 'forbidden' });

  const withheld = { [game]: [1] };
  for (const notices of [[expect.stringContaining('seat 2 has another name')], []]) {
    expect(boards.host.links.status()).toMatchObject({ guests: [{ withheld }], notices });
    expect(boards.guest.links.status()).toMatchObject({ host: { withheld }, notices });
    await network.run(125_000);
  }
});

test('nothing that the guest does overturns a refusal, in that game or its sequel', async () => {
  const { start, guest, rename, has, id, hostTable, ask, restartBoth } = await invited();
  const refused = await start(catan('Cy'));
  await rename(guest(), id, 'Cy');
  for (let games = 0; games < 55; games++) await start(ludo('Cy'), guest());
  const own = await start(catan('Cy'), guest());
  expect(await has(own)).toBe(true);
  await restartBoth();
  must(await ask(hostTable.putOnBoard(refused)));
  expect(await has(refused)).toBe(false);
  expect(await has(await start({ ...catan('Cy'), onBoard: true }))).toBe(false);
});

test('a name that the guest takes follows it to later games, but opens no game that had begun', async () => {
  const { start, guest, rename, has, id, hostTable, ask } = await invited(ludo());
  const earlier = await start({ ...catan('Bob'), onBoard: false });
  await rename(guest(), id, 'Bob');
  expect(await has(await start(ludo('Bob')))).toBe(true);
  must(await ask(hostTable.putOnBoard(earlier)));
  expect(await has(earlier)).toBe(false);
});

test("the host's renames are followed, even while the guest is away", async () => {
  const { start, rename, has, id, hostTable, boards, restartBoth } = await invited();
  await boards.guest.crash();
  await rename(hostTable, id, 'Robert');
  await restartBoth();
  expect([await has(id), await has(await start(catan('Robert')))]).toEqual([true, true]);
  expect(await has(await start(catan('Bob')))).toBe(false);
});

test('the host hands a withheld seat over by giving it the invited name, and not by emptying it', async () => {
  const { start, rename, has, hostTable, boards } = await invited();
  const game = await start(catan('Cy'));
  await rename(hostTable, game, '');
  expect(await has(game)).toBe(false);
  await rename(hostTable, game, 'Bob');
  expect(await has(game)).toBe(true);
  expect([boards.host.links.status().guests[0].withheld, boards.guest.links.status().notices]).toEqual([undefined, []]);
});

test("a guest's rename that the host's board could not note is not taken for the host's", async () => {
  const { start, guest, rename, has, id, cards, restartBoth } = await invited();
  await start(catan('Cy'));
  cards[0].disk = 'failed';
  await rename(guest(), id, 'Cy');
  await restartBoth();
  expect(await has(await start(catan('Cy')))).toBe(false);
});

test('an invite is for the names in the game that it names, or else in the newest on a board', async () => {
  const { start, id, boards, network } = await invited();
  const newest = await start(catan('Cy'));
  const { links } = boards.host;
  for (const game of [id, undefined]) must(await links.invite([1], game));
  await network.run(100);
  const withheld = links.status().guests.map((guest) => guest.withheld);
  expect(withheld.slice(1)).toEqual([{ [newest]: [1] }, { [id]: [1] }]);
  expect(await links.invite([1], 'none')).toMatchObject({ code: 'no-such-game' });
});

test('an invite that was made before any game binds at its first', async () => {
  const { start, has } = await invited(null);
  expect([await has(await start(ludo('Bob'))), await has(await start(catan('Cy')))]).toEqual([true, false]);
});

test('an invite that was stored with no names binds at its first game', async () => {
  const { start, has, id, cards, restartBoth } = await invited();
  const [{ id: invite, key, seats, createdAt }] = cards[0].kept.invites;
  cards[0].kept = { invites: [{ id: invite, key, seats, createdAt }], joined: null };
  await restartBoth();
  expect([await has(id), await has(await start(catan('Cy')))]).toEqual([true, false]);
});

test('each seat is judged alone, and an invite for every seat is not judged', async () => {
  const some = await invited(FULL, [1, 2]);
  const game = await some.start(catan('Cy'));
  expect([await some.has(game), (await some.guest().snapshot(game, [2])).ok]).toEqual([false, true]);
  const all = await invited(ludo('Bob'), 'all');
  expect(await all.has(await all.start(catan('Cy')))).toBe(true);
});

test('a guest cannot give its seat in a finished game to a bot, or to another name', async () => {
  const almostWon = { ...ludo('Bob'), options: { seats: [0, 1], first: 0, tokens: { 0: [58, 61, 62, 63] } } };
  const { guest, id, hostTable, ask } = await invited(almostWon);
  for (const action of [
    { type: 'roll', seat: 0, die: 2 },
    { type: 'move', seat: 0, token: 0 },
  ]) {
    must(await ask(hostTable.submit(id, { id: action.type, action }, PAGE)));
  }
  for (const changes of [{ bot: 'random' }, { name: 'Cy' }]) {
    expect(await ask(guest().setPlayer(id, 1, changes))).toMatchObject({ code: 'host-only' });
  }
});

test("a seat with no name is not Bob's once the host names it for another, or if a bot has it", async () => {
  const { start, rename, has, hostTable } = await invited();
  const game = await start(catan());
  expect(await has(game)).toBe(true);
  await rename(hostTable, game, 'Di');
  expect([await has(game), await has(await start(catan('Di'))), await has(await start(catan('Bob')))]).toEqual([
    false,
    false,
    true,
  ]);
  expect(await has(await start({ ...catan(), players: [{ seat: 1, bot: 'easy' }] }))).toBe(false);
});
