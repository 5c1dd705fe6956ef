import { restore } from '@tablelit/testing/fake-storage';
import { must } from '@tablelit/testing/table-play';
import { expect, onTestFinished, test } from 'vitest';
import { household } from './household.ts';
import { linked, PAGE } from './rig.ts';

const seat = (...names) => names.map((name, index) => ({ seat: index, name }));
const CATAN = { game: 'catan', options: { players: 3, first: 2 }, players: seat('Anna', 'Bob', 'Hugo') };
const LUDO = { game: 'ludo', options: { seats: [0, 1, 2] }, players: CATAN.players };

async function invited(seats, game: object = CATAN) {
  const rig = await linked(seats, game);
  const [anna, bob, hugo] = (await rig.hostTable.people.list()).map(({ id }) => id);
  async function hands(id = rig.id) {
    await rig.network.run(3000);
    const seen = await Promise.all([0, 1, 2].map((one) => rig.boards.guest.links.table.snapshot(id, [one])));
    return seen.flatMap(({ ok }, one) => (ok ? one : []));
  }
  return {
    ...{ ...rig, anna, bob, hugo, hands },
    add: (person) => rig.boards.host.links.addPerson(rig.invite.id, person),
    take: (person) => rig.boards.host.links.takePerson(rig.invite.id, person),
  };
}

test("a guest's newcomer plays at the host until the host hands him over, and again once he is taken back", async () => {
  const { home, away, settle, close } = await household();
  onTestFinished(close);
  const bob = (await home.ask('POST /people', { body: { name: 'Bob' } })).id;
  const { id, invite } = await home.ask('POST /invites', { body: { people: [bob] } });
  await away.ask('PUT /link', { body: { invite } });
  await settle();
  const game = (await away.ask('POST /games', { body: CATAN })).id;
  const { person } = (await home.ask('GET /games/:id', { id: game })).players[2];
  const page = away.open('host');
  const seen = async () => {
    await settle();
    const { refused, seat: own } = await away.ask('GET /games/:id', { id: game, query: { seat: '2' } });
    return [refused ?? own, (await away.ask('GET /link')).host.seatsIn[game], page.snapshot.actions.length > 0];
  };
  expect(await seen()).toEqual(['other-board', [1], false]);
  for (let taps = 0; taps < 2; taps++)
    expect(await home.ask('PUT /invites/:id/people/:person', { id, person })).toEqual({});
  expect(await seen()).toEqual([2, [1, 2], true]);
  expect((await away.ask('GET /link')).host).toMatchObject({ people: [bob, person], known: { length: 3 } });
  expect(await home.ask('DELETE /invites/:id/people/:person', { id, person })).toEqual({});
  expect(await seen()).toEqual(['other-board', [1], false]);

  for (const method of ['PUT', 'DELETE']) {
    const route = `${method} /invites/:id/people/:person`;
    expect(await home.ask(route, { id: 'none', person })).toEqual({ refused: 'no-such-invite' });
    expect(await home.ask(route, { id, person: 'none' })).toEqual({ refused: 'no-such-person' });
    expect(await away.ask(route, { id, person })).toEqual({ refused: 'no-such-invite' });
  }
});

test('taking counts at once whatever the disk says, and adding waits for it', async () => {
  const { add, take, hands, cards, bob, hugo, restart, hostTable, id, send } = await invited([1, 2]);
  const [action] = must(await hostTable.snapshot(id, [2])).snapshot.actions;
  cards[0].disk = 'failed';
  expect(await take(hugo)).toMatchObject({ code: 'not-saved' });
  expect(await send(action, PAGE)).toMatchObject({ code: 'other-board' });
  cards[0].disk = 'full';
  expect(await add(hugo)).toMatchObject({ code: 'disk-full' });
  expect(await hands()).toEqual([1]);
  must(await take(bob));
  await restart('host');
  expect(await hands()).toEqual([]);
});

test('neither an earlier add, a merge nor a backup gives back someone who was taken', async () => {
  const { add, take, hands, cards, anna, bob, hugo, restart, hostTable } = await invited([1]);
  await Promise.all([add(hugo), take(hugo)]);
  expect(await hands()).toEqual([1]);
  const backup = cards[0].kept;
  must(await hostTable.people.merge(bob, must(await hostTable.people.add({ name: 'Robert' })).person.id));
  must(await take((await hostTable.people.list()).at(-1).id));
  must(await add(anna));
  expect(await hands()).toEqual([0]);
  restore(cards[0], backup);
  await restart('host');
  expect(await hands()).toEqual([0]);
});

test.each(['all', [0, 1, 2]])('an invite for the seats %j loses a person in open games too', async (seats) => {
  const { add, take, hands, anna, boards, hostTable } = await invited(seats, LUDO);
  must(await take(anna));
  expect(await hands()).toEqual([1, 2]);
  expect(boards.guest.links.status().host).toMatchObject({ everySeat: true, except: [anna] });
  const secret = must(await hostTable.create(CATAN)).id;
  expect(await hands(secret)).toEqual([1, 2]);
  must(await add(anna));
  expect([await hands(), await hands(secret)]).toEqual(Array(2).fill([0, 1, 2]));
});

test('a guest keeps no hand in a game that it is no longer shown', async () => {
  const { take, hands, bob, hostTable } = await invited([1]);
  must(await hostTable.create({ ...CATAN, players: seat('Anna', 'Cy', 'Hugo'), onBoard: true }));
  expect(await hands()).toEqual([1]);
  must(await take(bob));
  expect(await hands()).toEqual([]);
});
