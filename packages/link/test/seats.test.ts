import { claimSeats } from '@tablelit/protocol';
import { must } from '@tablelit/testing/table-play';
import { expect, test } from 'vitest';
import { FULL, linked, PAGE } from './rig.ts';

const named = (name) => (name ? [{ seat: 1, name }] : []);
const ludo = (name?) => ({ game: 'ludo', options: { seats: [0, 1], first: 0 }, players: named(name) });
const catan = (name?) => ({ game: 'catan', options: { players: 3, first: 1 }, players: named(name) });
const PHONE = { name: 'key:1', seats: [1] };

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
    sitter: async (id, seat = 1) => must(await hostTable.snapshot(id, [])).snapshot.players[seat],
    share: () => boards.host.links.status().guests[0],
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

test("another person's seat gives the guest nothing by any path, and is played at the host", async () => {
  const { start, guest, ask, boards, hostTable } = await invited();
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

  const share = { seats: [1], people: [expect.any(String)], seatsIn: { [game]: [] } };
  expect(boards.host.links.status()).toMatchObject({ guests: [share], notices: [] });
  expect(boards.guest.links.status()).toMatchObject({ host: share, notices: [] });
});

test.each([[[1]], ['all']])("nothing that a guest with seats %j does gives it Cy's hand", async (seats) => {
  const { start, guest, rename, has, id, hostTable, ask, restartBoth, sitter, share } = await invited(undefined, seats);
  const refused = await start(catan('Cy'));
  const [cy, bob] = [(await sitter(refused)).person, (await sitter(id)).person];
  await rename(guest(), id, 'Cy');
  expect(await ask(guest().setPlayer(id, 1, { person: cy }))).toMatchObject({ code: 'host-only' });
  const open = await start(ludo('Cy'), guest());
  for (const name of ['Zed', ''])
    expect(await ask(guest().setPlayer(open, 1, { name }))).toMatchObject({ kind: 'forbidden' });
  const tricks = [
    { name: 'Cy' },
    { name: ' cY' },
    { person: cy },
    { person: 'madeUp', name: 'Cy' },
    { person: cy, members: [{ name: 'Cy', person: bob }], aliases: [bob] },
  ];
  for (const trick of tricks) {
    const own = await start({ ...catan(), players: [{ seat: 1, ...trick }] }, guest());
    expect([await has(own), (await sitter(own)).person], JSON.stringify(trick)).toEqual([false, cy]);
  }
  const byButtons = await start({ ...catan(), after: 'board' }, guest());
  expect((await sitter(byButtons)).person).toBeUndefined();
  const sequel = await start({ ...catan('Cy'), after: byButtons });
  expect(await start({ ...catan(), players: [{ seat: 1, person: null }], after: byButtons }, guest())).toBe(sequel);
  await restartBoth();
  expect(share().people).not.toContain(cy);
  must(await ask(hostTable.putOnBoard(refused)));
  expect(await has(refused)).toBe(false);
  expect(await has(await start({ ...catan('Cy'), onBoard: true }))).toBe(false);
});

test('a name that the guest takes follows it to later games, unless someone had it before', async () => {
  const { start, guest, rename, has, id, hostTable, ask } = await invited(ludo());
  const earlier = await start({ ...catan('Cy'), onBoard: false });
  await rename(guest(), id, 'Bob');
  const later = await start(ludo('Bob'));
  expect(await has(later)).toBe(true);
  await rename(guest(), later, 'Cy');
  must(await ask(hostTable.putOnBoard(earlier)));
  expect([await has(earlier), await has(await start({ ...catan('Cy'), onBoard: true }))]).toEqual([false, false]);
});

test("the host's renames are followed, even while the guest is away", async () => {
  const { start, rename, has, id, hostTable, boards, restartBoth } = await invited();
  await boards.guest.crash();
  await rename(hostTable, id, 'Robert');
  await restartBoth();
  expect([await has(id), await has(await start(catan('Robert')))]).toEqual([true, true]);
  expect(await has(await start(catan('Bob')))).toBe(false);
});

test("the host hands a seat over by seating the guest's person, and not by emptying it", async () => {
  const { start, rename, has, hostTable, share } = await invited();
  const game = await start(catan('Cy'));
  await rename(hostTable, game, '');
  expect(await has(game)).toBe(false);
  await rename(hostTable, game, 'Bob');
  expect([await has(game), share().seatsIn[game]]).toEqual([true, [1]]);
});

test("a guest's rename that the host's board could not note gives it nobody else's hand", async () => {
  const { start, guest, rename, has, id, cards, restartBoth } = await invited();
  await start(catan('Cy'));
  cards[0].disk = 'failed';
  await rename(guest(), id, 'Cy');
  await restartBoth();
  expect(await has(await start(catan('Cy')))).toBe(false);
});

test("an invite is for the people in the game that it names, or else in the table's latest", async () => {
  const { start, id, boards, sitter } = await invited();
  const newest = await start(catan('Cy'));
  const { links } = boards.host;
  const cy = (await sitter(newest)).person;
  for (const request of [[[1], id], [[1, 7]], [{ people: [cy] }]]) must(await links.invite(...request));
  expect(links.status().guests.slice(1)).toMatchObject([
    { seats: [1], people: [(await sitter(id)).person], seatsIn: { [id]: [1], [newest]: [] } },
    { seats: [1, 7], people: [cy], seatsIn: { [id]: [], [newest]: [1] } },
    { seats: [], people: [cy], seatsIn: { [id]: [], [newest]: [1] } },
  ]);
  expect(await links.invite([1], 'none')).toMatchObject({ code: 'no-such-game' });
  expect(await links.invite({ people: [cy, 'none'] })).toMatchObject({ code: 'no-such-person' });
  const free = await start(catan());
  expect(links.status().guests.map(({ seatsIn }) => seatsIn[free])).toEqual([[1], [1], [1], []]);
});

test('a guest follows its person to another seat, and then leaves its own number alone', async () => {
  const { start, share, boards, restart, network } = await invited();
  const game = await start({ ...catan(), players: [{ seat: 2, name: 'Bob' }] });
  expect(boards.guest.links.status().host.seatsIn[game]).toEqual([2]);
  await boards.guest.crash();
  await network.run(10_000);
  await restart('host');
  expect(share()).toMatchObject({ online: false, seatsIn: { [game]: [2] } });
});

test('someone new whom the guest puts in a seat of its own joins the invite, and nobody else does', async () => {
  const { start, guest, has, ask, restartBoth, hostTable, share } = await invited();
  must(await ask(guest().setPlayer(await start(catan()), 1, { name: 'Di' })));
  must(await ask(guest().setPlayer(await start(catan('Bob')), 1, { person: null, name: 'Ed' })));
  await start({ ...catan(), players: ['Ann', 'Flo'].map((name, seat) => ({ seat, name })) }, guest());
  await start({ ...catan(), players: ['Bob', 'Gus'].map((name, seat) => ({ seat, name })) }, guest());
  const teams = [{ name: 'Reds' }, { name: 'Blues', players: ['Hal', 'Ida'] }];
  await start({ game: 'molkky', options: { teams } }, guest());
  await restartBoth();
  const names = (await hostTable.people.list()).filter(({ id }) => share().people.includes(id)).map(({ name }) => name);
  expect(names.sort()).toEqual(['Blues', 'Bob', 'Di', 'Ed', 'Flo', 'Hal', 'Ida']);

  const free = await start(catan());
  for (const bot of ['random', null]) must(await ask(guest().setPlayer(free, 1, { bot })));
  expect(await has(free)).toBe(true);
});

test("a phone at the guest's table can do no more to a seat than one at the host's", async () => {
  const { start, guest, ask, id, sitter } = await invited(undefined, 'all');
  const [other, bob] = [await sitter(id, 0), await sitter(id)];
  for (const changes of [{ person: null }, { person: other.person }, { name: '' }, { person: null, bot: 'random' }])
    expect(await ask(guest().setPlayer(id, 1, changes, PHONE))).toMatchObject({ code: 'host-only' });
  expect(await ask(guest().setPlayer(id, 0, { name: 'Zed' }, PHONE))).toMatchObject({ kind: 'forbidden' });
  const next = await start(ludo());
  must(await ask(guest().setPlayer(next, 1, { name: 'Bob' }, PHONE)));
  expect((await sitter(next)).person).not.toBe(bob.person);
});

test("a guest's host gives keys for a free seat, which outlast a merge, and a forgotten person leaves", async () => {
  const { start, guest, ask, hostTable, share, has, id, sitter } = await invited();
  const game = await start(catan());
  const [given] = must(await ask(claimSeats(guest(), game, [1]))).holder.people;
  const bob = (await sitter(id)).person;
  expect(share().people).toEqual([bob, given]);
  expect(await ask(claimSeats(guest(), game, [0]))).toMatchObject({ code: 'other-board' });

  const di = must(await hostTable.people.add({ name: 'Di' })).person.id;
  must(await ask(hostTable.people.merge(given, di)));
  expect([share().people, await has(game)]).toEqual([[bob, di], true]);
  expect((await guest().list({ people: [given] })).map(({ id }) => id)).toEqual([game]);
  expect(await guest().people.list()).toContainEqual(expect.objectContaining({ id: di, aliases: [given] }));
  must(await hostTable.remove(game));
  must(await ask(hostTable.people.forget(di)));
  await start({ ...catan(), players: [{ seat: 1, person: given, name: 'Other' }] });
  expect(share().people).toEqual([bob]);
});

test('a guest that starts the first game does not choose whom its invite is for', async () => {
  const { start, has, guest, hostTable } = await invited(null);
  must(await hostTable.people.add({ name: 'Cy' }));
  expect([await has(await start(catan('Cy'), guest())), await has(await start(catan('Cy')))]).toEqual([false, false]);
});

test('an invite that was made before any game binds at its first', async () => {
  const { start, has } = await invited(null);
  expect([await has(await start(ludo('Bob'))), await has(await start(catan('Cy')))]).toEqual([true, false]);
});

test.each([
  ['Cy', 'Cy', true],
  ['Cy', undefined, true],
  [undefined, 'Cy', true],
  ['Bob', 'Cy', false],
  ['Cy', 'Bob', false],
])(
  "an invite as it was released, whose seat is %s's on one board and %s's on another, is Cy's: %s",
  async (one, other, isCys) => {
    const { start, has, cards, restartBoth } = await invited();
    const [{ id: invite, key, seats, createdAt }] = cards[0].kept.invites;
    await start(ludo(one));
    await start(catan(other));
    cards[0].kept = { invites: [{ id: invite, key, seats, createdAt }], joined: null };
    await restartBoth();
    const next = await start(catan('Di'));
    await restartBoth();
    expect([await has(next), await has(await start(catan('Bob'))), await has(await start(catan('Cy')))]).toEqual([
      false,
      false,
      isCys,
    ]);
  },
);

test('each seat counts alone, and an invite for every seat has all that hides no hand of another', async () => {
  const some = await invited(FULL, [1, 2]);
  const game = await some.start(catan('Cy'));
  expect([await some.has(game), (await some.guest().snapshot(game, [2])).ok]).toEqual([false, true]);
  for (const seats of ['all', [0, 1]]) {
    const all = await invited(ludo('Bob'), seats);
    const [secret, open] = [await all.start(catan('Cy')), await all.start(ludo('Cy'))];
    expect(all.share().seatsIn).toEqual({ [secret]: [0, 2], [open]: [0, 1] });
    const press = { id: 'a', action: { type: 'roll', seat: 0 } };
    must(await all.ask(all.boards.host.links.table.submit(open, press, { ...PAGE, isBoard: true })));
  }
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
