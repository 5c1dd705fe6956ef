import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { scratchFolder } from '@tablelit/testing/needs';
import { mountSysfsTree } from '@tablelit/testing/sysfs-tree';
import { expect, onTestFinished, test } from 'vitest';
import { findGpioBase, openPins } from '../src/switches/pins.ts';
import { createScanner } from '../src/switches/scanner.ts';

test('runs real onoff against a tree of files whose pins start at 571', () => {
  const folder = scratchFolder();
  onTestFinished(mountSysfsTree(folder, 571, [4, 22, 23, 26]));
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const pins = openPins(() => false);
  const scan = createScanner({ matrix: { rows: [4], columns: [22, 23], diodes: true }, buttons: [26] }, pins.claim);
  expect([read('gpio575/direction'), read('gpio593/direction')]).toEqual(['low', 'in']);
  expect([...scan()]).toEqual([0, 0, 0]);
  for (const pin of ['gpio594', 'gpio597']) writeFileSync(join(folder, pin, 'value'), '0');
  expect([...scan()]).toEqual([0, 1, 1]);

  pins.release();
  expect([read('gpio575/direction'), read('unexport')]).toEqual(['in', '597']);
  expect(Object.keys(createRequire(import.meta.url).cache).join()).not.toContain('epoll.node');
});

test('finds no base where there is no Pi', () => {
  expect([findGpioBase(scratchFolder()), findGpioBase(join(scratchFolder(), 'gone'))]).toEqual([undefined, undefined]);
});
