import { english } from '@tablelit/messages';
import { log } from '@tablelit/runtime';
import { must } from '@tablelit/testing/table-play';
import { expect, onTestFinished, test, vi } from 'vitest';
import { makeInvite, makeKey, parseInvite } from '../src/invite.ts';
import { FREE, FULL, linked, PAGE } from './rig.ts';

test("a guest sees only its own seats' hands, and acts only for them", async () => {
  const { boards, hostTable, id, send, ask } = await linked([1], FULL);
  const { table } = boards.guest.links;
  for (const seats of [[], [1]]) expect(await table.snapshot(id, seats)).toEqual(await hostTable.snapshot(id, seats));
  expect(await table.snapshot(id, [0])).toMatchObject({ kind: 'forbidden' });
  expect(await table.record(id)).toMatchObject({ kind: 'forbidden' });
  const watched = [];
  await table.watch(id, [0, 1, 2], ({ view, actions }) =>
    watched.push([view.players.map(({ hand }) => hand !== undefined), actions.length]),
  );
  expect(watched).toEqual([[[false, true, false], 0]]);

  expect(await send({ type: 'buildSettlement', seat: 0, at: '0,0,N' })).toMatchObject({ code: 'other-board' });
  expect(await ask(table.setPlayer(id, 0, { name: 'Zero' }))).toMatchObject({ code: 'other-board' });
  expect(await ask(table.setPlayer(id, 1, { name: 'One' }))).toEqual({ ok: true });
  expect((await table.list())[0].players[1].name).toBe('One');
  expect((await ask(table.history(id))).history.revision).toBe(0);
});

test("with all seats, a phone on the guest's board still has only its own, and real dice are the host's to allow", async () => {
  const { send, hostTable, guestTable, boards, network } = await linked('all');
  expect(await send({ type: 'endTurn', seat: 0 }, { name: 'key:1', seats: [1] })).toMatchObject({
    code: 'not-your-seat',
  });
  await guestTable.configure({ realDice: true, brightness: 0.5 });
  expect(await send({ type: 'roll', seat: 0, dice: [1, 2] })).toMatchObject({ code: 'chance' });
  expect(boards.guest.shown().settings).toMatchObject({ realDice: false, brightness: 0.5 });
  await hostTable.configure({ realDice: true });
  await network.run(100);
  expect(await send({ type: 'roll', seat: 0, dice: [1, 2] })).toMatchObject({ ok: true, revision: 1 });
});

test("the host's pegs leave a named seat to its guest, but only while that guest is there", async () => {
  const { send, boards, network } = await linked([0]);
  const press = () => send({ type: 'endTurn', seat: 0 }, { name: 'board', seats: 'host', isBoard: true }, 'host');
  expect(await press()).toMatchObject({ code: 'other-board' });
  await boards.guest.crash();
  await network.run(10_000);
  expect(boards.host.links.status()).toMatchObject({ away: true, guests: [{ online: false }] });
  expect(await press()).toMatchObject({ ok: true });
  await network.run(600_000);
  expect(boards.host.links.status()).toMatchObject({ away: false, notices: [] });
});

test('either side starts anew, the other follows, and two at once make one game', async () => {
  const { boards, hostTable, ask, network } = await linked('all');
  const { id } = await ask(boards.guest.links.table.create(FULL));
  expect([boards.host.shown().id, boards.guest.shown().id]).toEqual([id, id]);
  const late = boards.guest.links.table.create(FREE);
  const early = await hostTable.create({ ...FULL, onBoard: true });
  expect(await ask(late)).toMatchObject({ code: 'stale' });
  await network.run(100);
  expect(boards.guest.shown().id).toBe(early.id);
});

test('while the host is away the game pauses, and both rejoin weeks after a restart', async () => {
  const { boards, send, restart, network, id } = await linked('all');
  await boards.host.crash();
  const unanswered = boards.guest.links.table.submit(id, { id: 'late', action: { type: 'endTurn', seat: 0 } }, PAGE);
  await network.run(8000);
  expect(await unanswered).toMatchObject({ kind: 'away', message: expect.stringMatching(/did not answer/) });
  expect(boards.guest.links.status()).toMatchObject({ away: true, notices: [expect.stringMatching(/paused/)] });
  await boards.guest.crash();
  await network.run(21 * 24 * 3600_000);

  await restart('guest');
  expect(await send({ type: 'endTurn', seat: 0 })).toMatchObject({ kind: 'away' });
  await restart('host');
  await network.run(2000);
  expect(await send({ type: 'endTurn', seat: 0 })).toMatchObject({ ok: true, revision: 1 });
  expect(boards.guest.links.status()).toMatchObject({ away: false, notices: [] });
});

test('replayed, reflected and altered messages do nothing, even after a restart', async () => {
  const { boards, send, restart, network, hostTable, id, ask } = await linked('all');
  await send({ type: 'setKnights', seat: 1, count: 1 });
  await ask(boards.guest.links.table.setPlayer(id, 1, { name: 'Old' }));
  await hostTable.setPlayer(id, 1, { name: 'New' });
  await send({ type: 'endTurn', seat: 0 });
  const recorded = [...network.overheard];
  const { bus } = network.attach();
  for (const side of [undefined, 'host', 'guest']) {
    if (side) await restart(side);
    await network.run(3000);
    const seen = [];
    const { stop } = await boards.guest.links.table.watch(id, [], (snapshot) => seen.push(snapshot));
    for (const { topic, payload } of recorded) {
      bus.publish(topic, payload);
      bus.publish(
        topic.replace(/host$|guest$/, (end) => (end === 'host' ? 'guest' : 'host')),
        payload,
      );
      bus.publish(topic, payload.with(20, payload[20] ^ 1));
      bus.publish(topic, payload.subarray(0, 9));
    }
    await network.run(1000);
    stop();
    expect(seen).toMatchObject([{ revision: 2, players: [{}, { name: 'New' }, {}] }]);
    expect(boards.guest.links.status().host.online).toBe(true);
  }
});

test('a request that someone held back is not played long after it was given up', async () => {
  const { boards, network, id, hostTable } = await linked('all');
  network.weather = { loss: 1, repeats: 0, stragglers: 0 };
  const from = network.overheard.length;
  void boards.guest.links.table.submit(id, { id: 'held', action: { type: 'endTurn', seat: 0 } }, PAGE);
  await network.run(60_000);
  boards.guest.line.isCut = true;
  network.weather = { loss: 0, repeats: 0, stragglers: 0 };
  const { topic, payload } = network.overheard[from];
  network.attach().bus.publish(topic, payload);
  await network.run(500);
  expect(boards.host.links.status().guests[0].online).toBe(true);
  expect((await hostTable.snapshot(id, [])).snapshot.revision).toBe(0);
});

test('a revoked guest is told, and once it leaves it has its own games again', async () => {
  const { boards, invite, network, send, guestTable } = await linked('all');
  const own = await guestTable.create(FULL);
  must(await boards.host.links.revoke(invite.id));
  await network.run(500);
  expect(boards.guest.links.status().notices).toEqual([expect.stringMatching(/revoked/)]);
  expect(await send({ type: 'endTurn', seat: 0 })).toMatchObject({ code: 'revoked' });
  must(await boards.guest.links.leave());
  await network.run(0);
  expect([boards.guest.shown().id, boards.guest.links.status().host]).toEqual([own.id, null]);
});

test('different versions say so on both boards, and share nothing', async () => {
  const { boards } = await linked('all', FREE, '2');
  expect(boards.guest.links.status().notices).toEqual([expect.stringMatching(/runs Tablelit 1, and this one 2/)]);
  expect(boards.host.links.status().notices).toEqual([expect.stringMatching(/runs Tablelit 2, and this one 1/)]);
  expect(boards.guest.shown()).toBeUndefined();
});

test('six boards at most, and a board is a host or a guest', async () => {
  const { boards, invite } = await linked('all');
  for (let more = 0; more < 4; more++) must(await boards.host.links.invite([more]));
  expect(await boards.host.links.invite('all')).toMatchObject({ code: 'too-many-boards' });
  expect(await boards.guest.links.invite('all')).toMatchObject({ code: 'linked' });
  expect(await boards.host.links.join(invite.invite)).toMatchObject({ code: 'linked' });
});

test('an invite is one shell-safe word that survives mail, and says when it is damaged', () => {
  const invite = { key: makeKey(), broker: { urls: ['mqtts://broker.test'], username: 'a b', password: `$'"` } };
  const word = makeInvite(invite);
  expect(word).toMatch(/^\w[\w-]+$/);
  for (const text of [word, ` "${word}"\r\n`, `> ${word.slice(0, 70)}\n> ${word.slice(70)}`, `tablelit join ${word}`]) {
    expect(parseInvite(text)).toEqual(invite);
  }
  expect(english[parseInvite(word.slice(0, -9))]).toMatch(/cut short/);
  expect(english[parseInvite(word.replace('tablelit1', 'tablelit2'))]).toMatch(/another version/);
  expect(english[parseInvite('hello')]).toMatch(/not an invite/);
});

test('a guest that leaves for good is not missed', async () => {
  const { boards, network } = await linked('all');
  must(await boards.guest.links.leave());
  await network.run(10_000);
  expect(boards.host.links.status()).toMatchObject({ away: false, notices: [], guests: [{ online: false }] });
});

test('a guest gets hints and seats bots only for its own seats, and starts no rematch', async () => {
  const { boards, hostTable, id, ask } = await linked([0], FULL);
  const { table } = boards.guest.links;
  expect(await ask(table.hint(id, 0))).toEqual(await hostTable.hint(id, 0));
  expect(await ask(table.moment(id, 0))).toEqual(await hostTable.moment(id, 0));
  const withBot = (seat) => table.create({ ...FULL, players: [{ seat, bot: 'random' }] });
  const refused = [
    () => table.hint(id, 1),
    () => table.setPlayer(id, 1, { bot: 'random' }),
    () => withBot(1),
    () => table.rematch(id, {}),
    () => table.playOn(id, { step: 0 }),
  ];
  for (const request of refused) expect(await ask(request())).toMatchObject({ kind: 'forbidden' });

  must(await hostTable.setPlayer(id, 1, { bot: 'random' }));
  expect(await ask(table.setPlayer(id, 0, { bot: 'random' }))).toMatchObject({ ok: true });
  expect(await ask(withBot(1))).toMatchObject({ ok: true });
});

test('a listener that throws costs a guest neither its answer nor its other listeners', async () => {
  const warned = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  onTestFinished(() => warned.mockRestore());
  const { boards, ask } = await linked('all');
  const { links } = boards.guest;
  const [news, statuses] = [[], []];
  const broken = () => {
    throw new Error('Broken.');
  };
  links.table.watchNews(broken);
  links.watch(broken);
  links.table.watchNews(({ type }) => news.push(type));
  links.watch((status) => statuses.push(status));

  const { id } = must(await ask(links.table.create(FREE)));
  expect(news).toContain('board');
  expect(statuses.at(-1).host.playing).toEqual([id]);
  expect(warned).toHaveBeenCalled();
});

test.each(['online', 'cut off', 'stopped', 'there while the host restarts'])(
  'a game that is deleted while the guest is %s leaves its list',
  async (state) => {
    const { boards, hostTable, id, network, restart } = await linked('all');
    const next = must(await hostTable.create(FULL)).id;
    await network.run(200);
    const heard = [];
    boards.guest.links.table.watchNews(({ gone }) => gone && heard.push(gone));
    if (state === 'cut off') boards.guest.line.isCut = true;
    if (state === 'stopped') await boards.guest.crash();
    if (state.includes('restarts')) await boards.host.crash();
    if (state !== 'online') await network.run(20_000);
    must(await hostTable.remove(id));
    if (state === 'cut off') boards.guest.line.isCut = false;
    if (state === 'stopped') await restart('guest');
    if (state.includes('restarts')) await restart('host');
    await network.run(state === 'online' ? 200 : 3000);

    const { links } = boards.guest;
    expect(await links.table.list()).toMatchObject([{ id: next }]);
    expect(links.status()).toMatchObject({ host: { games: [next] }, notices: [] });
    expect(await links.table.snapshot(id, [])).toMatchObject({ code: 'no-such-game' });
    expect(heard).toEqual(state === 'stopped' ? [] : [id]);

    must(await hostTable.remove(next));
    await network.run(200);
    expect([await links.table.list(), boards.guest.shown()]).toEqual([[], undefined]);
  },
);
