import { must } from '@tablelit/testing/table-play';
import { expect, test } from 'vitest';
import { linked, PAGE } from './rig.ts';

const players = ['Ann', 'Bob'].map((name, seat) => ({ seat, name }));
const LUDO = { game: 'ludo', options: { seats: [0, 1], first: 0 }, players };
const CLASSIC = { ...LUDO, options: { ...LUDO.options, board: 'cross' } };

async function following() {
  const rig = await linked([1], LUDO);
  const guest = () => rig.boards.guest.links.table;
  return {
    ...rig,
    guest,
    start: async (game, table = rig.hostTable) => must(await rig.ask(table.create(game))).id,
    order: async () => (await guest().recent()).map(({ id }) => id),
  };
}

test("a game off the board reaches a guest that sits in it, and its hardware stays on the board's game", async () => {
  const { start, guest, id, order, ask, boards } = await following();
  const lit = new Set();
  await guest().watchBoard('ludo', (state) => lit.add(state.id));
  await start({ ...CLASSIC, players: [{ seat: 1, name: 'Cy' }] });
  expect(await order()).toEqual([id]);
  for (const game of [{ ...LUDO, onBoard: false }, CLASSIC]) {
    const aside = await start(game);
    expect((await guest().recent())[0]).toMatchObject({ id: aside, onBoard: false });
    expect(boards.guest.links.status().host.playing).toEqual([id, aside]);
    must(await ask(guest().setPlayer(aside, 1, { color: '#123456' })));
  }
  const again = await start({ ...CLASSIC, after: (await order())[0] }, guest());
  expect([...lit]).toEqual([id]);
  const others = await start({ ...LUDO, players: [{ seat: 1, name: 'Cy' }] });
  expect([[...lit], boards.guest.links.status().host.playing]).toEqual([
    [id, others],
    [others, again],
  ]);
});

test('Play again on both sides, at once or later, gives one game, and only after a game that was shown', async () => {
  const { start, guest, id, hostTable, ask, restart, network } = await following();
  const again = { ...LUDO, after: id };
  const [first, second] = await ask(Promise.all([guest().create(again), hostTable.create(again)]));
  expect(must(first).id).toBe(second.id);
  await restart('host');
  await network.run(3000);
  expect(await start(again, guest())).toBe(second.id);
  expect(await guest().recent()).toMatchObject([{ id: second.id, follows: [id], onBoard: true }, { id }]);

  const hidden = await start({ ...CLASSIC, players: [{ seat: 1, name: 'Cy' }] });
  expect(await ask(guest().create({ ...LUDO, after: hidden }))).toMatchObject({ ok: false });
  const sequel = await start({ ...CLASSIC, after: hidden });
  expect((await guest().recent())[0]).toMatchObject({ id: sequel, follows: [] });
});

test("a guest's buttons keep people in their seats, and a loaded save is news", async () => {
  const { start, guest, id, hostTable, ask, order } = await following();
  const next = await start({ game: 'ludo', options: LUDO.options, onBoard: true, after: 'board' }, guest());
  expect((await guest().recent())[0]).toMatchObject({ id: next, follows: [id], players });
  const roll = (seat) => ask(hostTable.submit(next, { id: `${seat}`, action: { type: 'roll', seat, die: 2 } }, PAGE));
  must(await roll(0));
  const news = [];
  guest().watchNews(({ type }) => news.push(type));
  must(await roll(1));
  expect(news).toEqual([]);
  const { save } = must(await hostTable.archive.add('Saved', must(await hostTable.record(id)).record));
  const loaded = must(await ask(hostTable.archive.load(save.id))).id;
  expect([await order(), news]).toEqual([[loaded, next, id], expect.arrayContaining(['games'])]);
});

test("a guest's own games and people are listed with the host's, in the order that it met them", async () => {
  const { start, guest, id, order, restart, network, hostTable, ask } = await following();
  must(await hostTable.people.add({ name: 'Unseen' }));
  const di = must(await guest().people.add({ name: 'Di' })).person.id;
  const [ann, bob, ...rest] = await guest().people.list();
  expect([ann, bob, ...rest].map(({ name }) => name)).toEqual(['Ann', 'Bob', 'Di']);
  const { change, merge, forget } = guest().people;
  for (const answer of [change(bob.id, { name: 'Rob' }), merge(di, ann.id), merge(ann.id, di), forget(ann.id)])
    expect(await answer).toMatchObject({ key: 'link.host-only.person' });

  const seated = (...people) => ({ ...LUDO, players: people.map((person, seat) => ({ seat, person })) });
  const own = await start({ ...seated(di, bob.id), onBoard: false }, guest());
  const sequel = await start({ ...seated(di, bob.id), after: own }, guest());
  await restart('guest');
  await network.run(500);
  expect(await order()).toEqual([sequel, own, id]);
  const shared = await start(seated(ann.id, di), guest());
  expect(await order()).toEqual([shared, id, sequel, own]);
  expect((await ask(hostTable.list()))[0].players).toMatchObject([{ name: 'Ann' }, { name: 'Di', person: di }]);

  const listed = async (selection) => (await guest().list(selection)).map((game) => game.id);
  expect(await listed({ ids: [id, own] })).toEqual([id, own]);
  expect(await listed({ people: [bob.id] })).toEqual([id, sequel, own]);
  expect([await listed({ limit: 1 }), await listed({ game: 'catan' })]).toEqual([[shared], []]);
});
