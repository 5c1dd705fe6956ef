/** A host and its guest in this process, each with its own database and its own connection to a real broker. */
import { join } from 'node:path';
import { catanPlaces, type CatanTypes } from '@tablelit/core';
import { openLinks, type Links } from '@tablelit/link';
import { connectBroker } from '@tablelit/mqtt';
import type { Snapshot } from '@tablelit/protocol';
import { openTable } from '@tablelit/sqlite';
import { must } from '@tablelit/testing/table-play';
import { waitFor } from './time.ts';

export interface LinkedPair {
  readonly host: Links;
  readonly guest: Links;
  readonly id: string;
  readonly edges: readonly string[];
  close(): Promise<void>;
}

/** The guest has all four seats, which makes the largest messages. */
export async function linkPair(url: string, folder: string, name: string): Promise<LinkedPair> {
  const address = { urls: [url] };
  const tables = ['host', 'guest'].map((side) => openTable({ file: join(folder, `${name} ${side}.db`) }));
  const meeting = { connect: () => connectBroker(address), addressFor: () => address, expel: () => undefined };
  const common = { kinds: ['catan'], version: '1', dial: connectBroker, meet: () => Promise.resolve(meeting) };
  const [host, guest] = (await Promise.all(
    tables.map((table) => openLinks({ ...common, table, storage: table.storage('links') })),
  )) as [Links, Links];

  const options = { players: 4, first: 0, mode: 'tabletop', rules: { checks: false } };
  const { id } = must(await host.table.create({ game: 'catan', options }));
  must(await guest.join(must(await host.invite('all')).invite));
  await waitFor('the guest to join', () => guest.status().host?.online === true);
  const { view } = must(await host.table.snapshot(id, [])).snapshot as Snapshot<CatanTypes>;
  return {
    host,
    guest,
    id,
    edges: catanPlaces(view.board.tiles).edges,
    async close() {
      await Promise.all([host.close(), guest.close()]);
      for (const table of tables) table.close();
    },
  };
}
