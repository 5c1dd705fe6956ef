/** A /sys/class/gpio of plain files. They cannot play a matrix, but each read and write is a real system call. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Stop } from '@tablelit/runtime';
import { belowSysfs, interceptFs } from './pi/intercept.ts';

/** Builds the tree in the folder, with every pin high, and sends this thread's calls for the real one there. */
export function mountSysfsTree(folder: string, base: number, pins: readonly number[]): Stop {
  function put(name: string, files: Record<string, string>): void {
    mkdirSync(join(folder, name), { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, name, file), text);
  }
  put('.', { export: '', unexport: '' });
  put('gpiochip100', { label: 'gpio-brcmstb@107d508500\n', base: '100\n' });
  put(`gpiochip${base}`, { label: 'pinctrl-rp1\n', base: `${base}\n` });
  for (const pin of pins) put(`gpio${base + pin}`, { direction: 'in', value: '1', active_low: '0', edge: 'none' });

  const undos = ['existsSync', 'readdirSync', 'readFileSync', 'writeFileSync', 'openSync'].map((name) =>
    interceptFs(name, (real) => (path, ...rest) => {
      const below = belowSysfs(path);
      return real(below === undefined ? path : join(folder, below), ...rest);
    }),
  );
  return () => undos.forEach((undo) => undo());
}
