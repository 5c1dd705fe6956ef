import { createRandom } from '@tablelit/core';
import { fail } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import { openTable } from '@tablelit/sqlite';
import { startBoard } from '@tablelit/testing/link/board';
import { createNetwork } from '@tablelit/testing/link/network';
import { tinyGame } from '@tablelit/testing/link/tiny-game';
import { must } from '@tablelit/testing/table-play';
import { expect, onTestFinished, test, vi } from 'vitest';

const BUTTONS = { name: 'any', seats: 'host', isBoard: true };
const count = (seat) => ({ id: `count ${seat}`, action: { type: 'count', seat } });

/** Both have the game `both`. The host has started each of its games, and the guest plays seat 1. */
async function link(hostsOwn) {
  const network = createNetwork(createRandom(1));
  async function start(own) {
    const games = { both: tinyGame('both'), [own.id]: own };
    const table = openTable({ file: ':memory:', games });
    onTestFinished(() => table.close());
    return (await startBoard(network, { table, card: {}, kinds: Object.keys(games) })).links;
  }
  const [host, guest] = [await start(hostsOwn), await start(tinyGame('guests'))];
  const create = async (game) => must(await host.table.create({ game, options: {} })).id;
  const [both, hosts] = [await create('both'), await create(hostsOwn.id)];
  must(await guest.join(must(await host.invite([1])).invite));
  await network.run(500);
  return { host, guest, both, hosts, ask: async (pending) => (await network.run(500), pending) };
}

test('boards link for the games that both have, and each plays its other games alone', async () => {
  const { host, guest, both, hosts, ask } = await link(tinyGame('hosts'));
  expect(await guest.table.list()).toMatchObject([{ id: both }]);
  for (const id of [both, hosts]) must(await host.table.submit(id, count(0), BUTTONS));
  expect(await host.table.submit(both, count(1), BUTTONS)).toMatchObject({ key: 'link.other-board' });
  must(await ask(guest.table.submit(both, count(1), BUTTONS)));
  must(await host.table.submit(hosts, count(1), BUTTONS));
  expect(host.status()).toMatchObject({
    notices: [expect.stringContaining('does not have the game hosts')],
    noticeTexts: [{ key: 'link.notice.missing-game', values: { game: 'hosts' } }],
  });

  const shown = [];
  const watch = await guest.table.watchBoard('guests', ({ id }) => shown.push(id));
  const own = must(await guest.table.create({ game: 'guests', options: {}, onBoard: true })).id;
  await watch.settled();
  expect(shown).toEqual([null, own]);
  must(await guest.table.putOnBoard(own));
  must(await guest.table.submit(own, count(0), BUTTONS));
});

test("a refusal from the host's board keeps its key and values", async () => {
  const { host, guest, both, ask } = await link(tinyGame('hosts'));
  expect(await ask(guest.table.hint(both, 0))).toMatchObject({ key: 'link.other-board' });
  const refusal = await ask(guest.table.submit(both, count(1), BUTTONS));
  expect(refusal).toEqual(await host.table.submit(both, count(1), { name: 'page', seats: [1] }));
  expect(refusal).toMatchObject({ code: 'early', message: 'Wait, 1.', key: 'tiny.early', values: { seat: 1 } });
});

test("a game that throws at a seat's view keeps a guest from no other", async () => {
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  const view = (counted, seat) => (seat === undefined || counted === 0 ? null : expect.unreachable());
  const { host, guest, both, hosts, ask } = await link(tinyGame('guests', { view }));
  for (const id of [hosts, both]) await ask(host.table.submit(id, count(0), BUTTONS));
  expect(await ask(guest.table.submit(both, count(1), BUTTONS))).toMatchObject({ revision: 2 });
});

test('a game that fails when the host opens it keeps a guest from no other', async () => {
  const network = createNetwork(createRandom(1));
  const [table, guestTable] = [0, 1].map(() => openTable({ file: ':memory:', games: { both: tinyGame('both') } }));
  onTestFinished(() => [table, guestTable].forEach((one) => one.close()));
  const failing = {
    ...table,
    commits: { ...table.commits, reconcile: async () => fail('internal', 'table.game-failed') },
  };
  const [card, kinds] = [{}, ['both']];
  const host = (await startBoard(network, { table: failing, card: {}, kinds })).links;
  const guest = await startBoard(network, { table: guestTable, card, kinds });
  must(await table.create({ game: 'both', options: {} }));
  must(await guest.links.join(must(await host.invite([1])).invite));
  await network.run(500);
  await guest.crash();
  const again = await startBoard(network, { table: guestTable, card, kinds });
  await network.run(500);
  expect(again.links.status().host.online).toBe(true);
});
