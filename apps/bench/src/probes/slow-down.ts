/** Lets a browser's renderers run for a quarter of the time, until its input ends. Its argument is the id of one of them. */
import { readFileSync } from 'node:fs';

const pause = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
/** Every renderer is forked from one process. */
const parent =
  readFileSync(`/proc/${process.argv[2] ?? ''}/stat`, 'utf8')
    .split(') ')[1]
    ?.split(' ')[1] ?? '';

function signal(name: 'SIGSTOP' | 'SIGCONT'): void {
  for (const id of readFileSync(`/proc/${parent}/task/${parent}/children`, 'utf8').match(/\d+/g) ?? []) {
    try {
      process.kill(Number(id), name);
    } catch {
      // It has just ended.
    }
  }
}

process.stdin.on('end', () => process.exit()).resume();
process.stdout.write('slowing');
for (;;) {
  const start = performance.now();
  pause(0.5);
  signal('SIGSTOP');
  pause(3 * Math.min(performance.now() - start, 2) - 0.1);
  signal('SIGCONT');
  await new Promise(setImmediate);
}
