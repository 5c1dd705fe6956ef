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

export interface BoardOptions extends Partial<Pick<LinkOptions, 'version'>> {
  readonly table: LinkOptions['table'];
  /** It outlives the board. */
  readonly card: Card;
  readonly onSnapshot?: (snapshot: Snapshot) => void;
}

export async function startBoard(
  network: Network,
  { table, card, version = '1', onSnapshot }: BoardOptions,
): Promise<LinkedBoard> {
  const line = network.attach();
  const connect = () => {
    line.isCut = false;
    return line.bus;
  };
  const links = await openLinks({
    table,
    version,
    kinds: Object.keys(games),
    clock: network.clock,
    storage: fakeStorage(card),
    meet: () =>
      Promise.resolve({ connect, addressFor: () => ({ urls: ['mqtt://broker.test'] }), expel: () => undefined }),
    dial: connect,
  });

  let shown: Snapshot | undefined;
  let stop: (() => void) | undefined;
  async function follow(anew = false): Promise<void> {
    const id = await links.table.onBoard('catan');
    if (id === undefined && !anew) return;
    stop?.();
    shown = undefined;
    const watching =
      id === undefined
        ? undefined
        : await links.table.watch(id, [], (snapshot) => {
            shown = snapshot;
            onSnapshot?.(snapshot);
          });
    stop = watching?.ok ? watching.stop : undefined;
  }
  let queue = follow();
  const stopNews = links.table.watchNews((news) => {
    if (news.type === 'board' && news.game === 'catan') queue = queue.then(() => follow(news.anew));
  });
  await queue;

  return {
    links,
    line,
    shown: () => shown,
    async crash() {
      line.isCut = true;
      stopNews();
      stop?.();
      await links.close();
    },
  };
}
