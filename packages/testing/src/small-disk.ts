/** A real file system that is small enough to fill. It is mounted in a namespace of its own, so it needs no root. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import { scratchFolder } from './needs.ts';

export interface SmallDisk {
  /** Where it is for a program that is run with `enter` before it. */
  readonly path: string;
  readonly enter: readonly [string, ...string[]];
  /** Where it is for this process. */
  readonly outside: string;
  /** Takes every byte that is free. */
  fill(): void;
  empty(): void;
  makeReadOnly(): void;
}

export async function mountSmallDisk(context: TestContext, kilobytes: number): Promise<SmallDisk> {
  if (spawnSync('unshare', ['-rm', 'true']).status !== 0) context.skip('unshare cannot make a mount namespace');
  const path = scratchFolder();
  const script = `mount -t tmpfs -o size=${kilobytes}k none "$0" && echo mounted && exec cat`;
  const holder = spawn('unshare', ['-rm', 'sh', '-c', script, path], { stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const enter = ['nsenter', '-t', String(holder.pid), '-U', '-m', '--preserve-credentials'] as const;
  const outside = join('/proc', String(holder.pid), 'root', path);
  return {
    path,
    enter,
    outside,
    fill() {
      const filler = openSync(join(outside, 'filler'), 'a');
      try {
        for (;;) writeSync(filler, Buffer.alloc(4096));
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      } finally {
        closeSync(filler);
      }
    },
    empty: () => rmSync(join(outside, 'filler')),
    makeReadOnly: () => void execFileSync(enter[0], [...enter.slice(1), 'mount', '-o', 'remount,ro', path]),
  };
}
