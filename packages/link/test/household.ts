/** Two linked tables with their hosts and open pages, all in one process, and a way to ask what each key can see. */
import { createRandom } from '@tablelit/core';
import { openHost } from '@tablelit/host';
import { highCard } from '@tablelit/testing/high-card';
import { startBoard } from '@tablelit/testing/link/board';
import { createNetwork } from '@tablelit/testing/link/network';
import { restartable } from '../../table/test/rig.ts';

const KINDS = ['ludo', 'catan', 'molkky', highCard.id];
const HOST = { id: 'host', role: 'host' };

export async function household() {
  const network = createNetwork(createRandom(1));
  const pages = [];
  /** Every snapshot that a page was sent. */
  const received = [];

  /** Like a real page, it watches the game that it is told to, and calls again when the table hangs up. */
  function connect(page) {
    const caller = page.side.host.identify(page.key);
    page.session = page.following = undefined;
    if (!caller) return;
    const follow = (following) => {
      if (page.following === following.game?.id) return;
      page.following = following.game?.id;
      void session.receive('watch', page.following ?? null);
    };
    const events = {
      welcome: ({ following }) => follow(following),
      following: follow,
      gone: () => void session.receive('watch', page.following ?? null),
      snapshot: (snapshot) => received.push({ page, snapshot: (page.snapshot = snapshot) }),
    };
    const session = page.side.host.connect(caller, {
      send: (event, value) => events[event]?.(value),
      drop: () => (session.close(), connect(page)),
    });
    page.session = session;
  }

  async function openSide() {
    const [{ boot }, card] = [restartable(), {}];
    const side = {
      async start() {
        side.table = boot();
        side.board = await startBoard(network, { table: side.table, card, kinds: KINDS });
        const { links } = side.board;
        side.host = await openHost({ table: links.table, links, modules: [], hostKey: 'host' });
        pages.filter((page) => page.side === side).forEach(connect);
      },
      async stop() {
        for (const page of pages) if (page.side === side) page.session?.close();
        await side.host.close();
        await side.board.crash();
        side.table.close();
      },
      /** Resolves with the answer, or with `{ refused }`. */
      async ask(route, request = {}, key = 'host') {
        const caller = key === 'host' ? HOST : side.host.identify(key);
        if (!caller) return { refused: 'wrong-key' };
        let isDone = false;
        const asked = side.host.request(caller, route, request).catch((error) => {
          if (!error.failure) throw error;
          return { refused: error.failure.code };
        });
        void asked.finally(() => (isDone = true)).catch(() => undefined);
        // Most answers need no time on the network, and waiting for it is slow.
        for (let tries = 0; !isDone; tries++) await (tries < 100 ? undefined : network.run(100));
        return (await asked) ?? {};
      },
      open(key) {
        const page = { side, key };
        pages.push(page);
        connect(page);
        return page;
      },
    };
    await side.start();
    return side;
  }

  const [home, away] = [await openSide(), await openSide()];
  return {
    home,
    away,
    received,
    settle: (ms = 400) => network.run(ms),
    close: () => Promise.all([home.stop(), away.stop()]),
  };
}
