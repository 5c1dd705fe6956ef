/** Opens a board in a process of its own, and does as the test tells it. */
import type { PiBoard } from '../src/index.ts';

const [entry = '', hardware = ''] = process.argv.slice(2);
const { openPiBoard } = await import(entry);
const board: PiBoard = openPiBoard(JSON.parse(hardware));
const post = (message: object) => process.connected && process.send?.(message);
board.health.watch((status) => post({ status }));
board.switches.watch((change) => post({ change }));

const close = () => board.close().then(() => process.disconnect());

process.on('message', (command: number[][] | string) => {
  if (Array.isArray(command)) for (const frame of command) board.lights.show(frame);
  if (command === 'close') void close();
  if (command === 'exit') process.exit(0);
  if (command === 'throw') throw new Error('A bug elsewhere.');
  if (command === 'handle signals') {
    process.once('SIGTERM', () => ((process.exitCode = 7), post({ change: { id: 'signal', state: 'caught' } })));
    post({ change: { id: 'signals', state: 'handled' } });
  }
});
