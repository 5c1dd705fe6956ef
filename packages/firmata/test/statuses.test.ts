import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openWithDriver } from '../src/board.ts';
import { connect, open, pattern, plugIn, portPath } from './setup.ts';

test('a board that is silent at start is reported once, and found when it wakes', async (context) => {
  const path = await portPath(context);
  const board = await plugIn({ path });
  board.powerOff();
  const { statuses, reaches } = open({ path });
  await reaches('waiting', `No board answered on ${path} at 921600 or 57600 baud. Is the firmware flashed?`);
  board.reset(600);
  await reaches('ready');
  expect(statuses).toHaveLength(3);
});

test('a busy port is reported, and taken when it is free', async (context) => {
  const first = await connect(context);
  const { reaches } = open({ path: first.board.path });
  await reaches('waiting', 'Another program is using');
  await first.device.close();
  await reaches('ready');
});

test('a forbidden port names the dialout group, once however often it is tried', async (context) => {
  const path = await portPath(context);
  let tries = 0;
  // File modes don't bind root, so this gives the driver's words for EACCES.
  const { statuses } = open({ path }, () => ({
    async open() {
      tries++;
      throw new Error(`Error: Permission denied, cannot open ${path}`);
    },
  }));
  await expect.poll(() => tries).toBeGreaterThan(3);
  expect(statuses.slice(1)).toEqual([
    {
      state: 'failed',
      key: 'device.no-permission',
      values: { device: path, group: 'dialout' },
      message: expect.stringContaining('dialout'),
    },
  ]);
});

test('a file that is no serial port is reported', async (context) => {
  const path = await portPath(context);
  writeFileSync(path, '');
  await open({ path }).reaches('failed', 'Check that it is a serial port.');
});

test('a driver that does not load is a status with the fix', async () => {
  const device = openWithDriver({ path: 'auto' }, () => Promise.reject(new Error('No native build was found.\n at x')));
  onTestFinished(() => device.close());
  const said: string[] = [];
  device.health.watch(({ state, message }) => said.push(`${state}: ${message}`));
  device.lights.show(pattern(1));
  await expect.poll(() => said.at(-1)).toMatch(/^failed: .*\(No native build was found\)\. Install .* compiler\.$/);
});
