/** Opens a board in a process of its own, and does as the test tells it. */
import type { PiBoard } from '../src/index.ts';

const [entry = '', hardware = ''] = process.argv.slice(2);
const { openPiBoard } = await import(entry);
const board: PiBoard = openPiBoard(JSON.parse(hardware));
const tell = (message: object) => process.connected && process.send?.(message);
board.health.watch((status) => tell({ status }));
board.switches.watch((change) => tell({ change }));

const close = () => board.close().then(() => process.disconnect());

process.on('message', (order: number[][] | string) => {
  if (Array.isArray(order)) for (const frame of order) board.lights.show(frame);
  if (order === 'close') void close();
  if (order === 'exit') process.exit(0);
  if (order === 'throw') throw new Error('A bug elsewhere.');
  if (order === 'handle signals') {
    process.once('SIGTERM', () => ((process.exitCode = 7), tell({ change: { id: 'signal', state: 'caught' } })));
    tell({ change: { id: 'signals', state: 'handled' } });
  }
});
