/** A board with the real link code, on a made-up network. */
import { games } from '@tablelit/core';
import { openLinks, type LinkOptions, type Links } from '@tablelit/link';
import type { Snapshot } from '@tablelit/protocol';
import { fakeStorage, type Card } from '../fake-storage.ts';
import type { Line, Network } from './network.ts';

export interface LinkedBoard {
  readonly links: Links;
  readonly line: Line;
  /** What its lights would show. */
  shown(): Snapshot | undefined;
  /** With no goodbye. */
  crash(): Promise<void>;
}

export interface BoardOptions extends Partial<Pick<LinkOptions, 'version' | 'kinds'>> {
  readonly table: LinkOptions['table'];
  /** It outlives the board. */
  readonly card: Card;
  readonly onSnapshot?: (snapshot: Snapshot) => void;
}

export async function startBoard(
  network: Network,
  { table, card, version = '1', kinds = Object.keys(games), onSnapshot }: BoardOptions,
): Promise<LinkedBoard> {
  const line = network.attach();
  const connect = () => {
    line.isCut = false;
    return line.bus;
  };
  const links = await openLinks({
    table,
    version,
    kinds,
    clock: network.clock,
    storage: fakeStorage(card),
    meet: () =>
      Promise.resolve({ connect, addressFor: () => ({ urls: ['mqtt://broker.test'] }), expel: () => undefined }),
    dial: connect,
  });

  let shown: Snapshot | undefined;
  const watch = await links.table.watchBoard('catan', (state) => {
    shown = state.id === null ? undefined : state;
    if (shown) onSnapshot?.(shown);
  });
  await watch.settled();

  return {
    links,
    line,
    shown: () => shown,
    async crash() {
      line.isCut = true;
      watch.stop();
      await links.close();
    },
  };
}
