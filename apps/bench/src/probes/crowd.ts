/** Plays a share of the crowd's linked games, and sends back how long each move took. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { must } from '@tablelit/testing/table-play';
import { linkPair, type LinkedPair } from '../shared/linked-pair.ts';

const [url = '', folder = '', share = '', count = '', seconds = ''] = process.argv.slice(2);
const WARM_UP = 5;

/** From the guest's command until its answer, which comes after both boards have the snapshot. */
async function play({ guest, id, edges }: LinkedPair, startsAt: number): Promise<readonly number[]> {
  const times: number[] = [];
  for (let move = 0; move < WARM_UP + Number(seconds); move++) {
    const dueAt = startsAt + 1000 * move;
    await sleep(Math.max(0, dueAt - performance.now()));
    const action = {
      type: Math.floor(move / 10) % 2 ? 'removePiece' : 'buildRoad',
      seat: 0,
      at: edges[7 * (move % 10)],
    };
    must(await guest.table.submit(id, { id: `${move}`, revision: move, action }, { name: 'bench', seats: 'host' }));
    // Counted from when it was due, so that a busy process cannot hide its delay.
    if (move >= WARM_UP) times.push(performance.now() - dueAt);
  }
  return times;
}

const pairs = await Promise.all(
  Array.from({ length: Number(count) }, (_, pair) => linkPair(url, folder, `${share} ${pair}`)),
);
process.send?.('ready');
await once(process, 'message');
const now = performance.now();
const times = await Promise.all(pairs.map((pair, index) => play(pair, now + (1000 * index) / pairs.length)));
process.send?.(times.flat());
