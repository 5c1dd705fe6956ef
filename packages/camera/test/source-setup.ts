import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DeviceStatus } from '@tablelit/devices';
import { scratchFolder } from '@tablelit/testing/needs';
import { onTestFinished, vi } from 'vitest';
import { commandFor } from '../src/source/command.ts';
import { openSource } from '../src/source/source.ts';

/** Makes the script the only program on the path, and gives the process ids of its runs. */
export function standIn(name: string, script: string): () => number[] {
  const folder = scratchFolder();
  const log = join(folder, 'runs');
  const note = `require('fs').appendFileSync(${JSON.stringify(log)}, process.pid + ' ');`;
  writeFileSync(join(folder, name), `#!${process.execPath}\n${note}\n${script}`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  return () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split(' ').map(Number) : []);
}

export function open(name: string, nextFrameMs = 60_000) {
  const [statuses, greys]: [DeviceStatus[], unknown[]] = [[], []];
  const source = openSource(
    name,
    { picture: ({ data }) => greys.push(data[0]), status: (status) => statuses.push(status) },
    { firstFrameMs: 60_000, nextFrameMs, retryMs: 10 },
  );
  onTestFinished(() => source.close());
  return { source, statuses, greys, said: () => statuses.map(({ message }) => message).join('\n') };
}

export function argsFor(source: string): readonly string[] {
  const command = commandFor(source);
  if ('state' in command) throw new Error(command.message);
  return command.args;
}
