import { createRandom } from '@tablelit/core';
import { openTable } from '@tablelit/sqlite';
import { startBoard } from '@tablelit/testing/link/board';
import { createNetwork } from '@tablelit/testing/link/network';
import { must } from '@tablelit/testing/table-play';
import { onTestFinished } from 'vitest';

export const PAGE = { name: 'page', seats: 'host' };
export const FULL = { game: 'catan', options: { players: 3, first: 0 } };
export const FREE = { game: 'catan', options: { players: 3, first: 0, mode: 'tabletop', rules: { checks: false } } };

/** A host with one game, unless `game` is null, and a guest that has joined it. */
export async function linked(seats, game = FREE, version = '1') {
  const network = createNetwork(createRandom(1));
  const [hostTable, guestTable] = [0, 1].map(() => openTable({ file: ':memory:', random: createRandom(1) }));
  onTestFinished(() => [hostTable, guestTable].forEach((table) => table.close()));
  const cards = [{}, {}];
  const boards = {
    host: await startBoard(network, { table: hostTable, card: cards[0] }),
    guest: await startBoard(network, { table: guestTable, card: cards[1], version }),
  };
  const id = game && must(await hostTable.create(game)).id;
  const invite = must(await boards.host.links.invite(seats));
  must(await boards.guest.links.join(invite.invite));
  await network.run(500);
  let sent = 0;
  const ask = async (pending, ms = 500) => (await network.run(ms), pending);
  return {
    network,
    hostTable,
    guestTable,
    boards,
    cards,
    id,
    invite,
    ask,
    send: (action, sender = PAGE, from = 'guest') =>
      ask(boards[from].links.table.submit(id, { id: `${sent++}`, action }, sender)),
    async restart(side) {
      await boards[side].crash();
      boards[side] = await startBoard(
        network,
        side === 'host' ? { table: hostTable, card: cards[0] } : { table: guestTable, card: cards[1] },
      );
    },
  };
}
