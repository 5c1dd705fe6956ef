import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';
import { LASTING, TRY_AGAIN } from '../../../packages/system/src/service/watchdog.ts';

const asService = () => ({ NOTIFY_SOCKET: join(scratchFolder(), 'notify') });

function start(flags, env = asService()) {
  const args = [CLI, 'serve', '--port', '0', '--data', scratchFolder(), ...flags];
  return spawnSync(process.execPath, args, { env: { ...process.env, ...env } }).status;
}

test('a service tries again while another table has its port or its data', async () => {
  const data = scratchFolder();
  const table = await runTable(['serve', '--data', data]);
  onTestFinished(() => table.stop('SIGKILL'));
  expect(start(['--port', `${table.port}`])).toBe(TRY_AGAIN);
  expect(start(['--data', data])).toBe(TRY_AGAIN);
  expect(start(['--data', data], { NOTIFY_SOCKET: '' })).toBe(1);
  expect(LASTING).not.toContain(TRY_AGAIN);
});

test('a service tries again while a file of its own is not there, as before its disk is mounted', () => {
  expect(start(['--config', join(scratchFolder(), 'usb/tablelit.yaml')])).toBe(TRY_AGAIN);
});

test('a service stops at a bad file and at a damaged database', () => {
  const folder = scratchFolder();
  const file = join(folder, 'tablelit.db');
  writeFileSync(file, 'neither: a config file, nor a database');
  expect(LASTING).toContain(start(['--config', file]));
  expect(LASTING).toContain(start(['--data', folder]));
});

test('a service that crashes once it runs is started again', async () => {
  const crash = join(scratchFolder(), 'crash.cjs');
  writeFileSync(crash, "process.on('SIGUSR2', () => { throw new Error('A crash'); });");
  const env = { ...asService(), NODE_OPTIONS: `--require ${crash}` };
  const table = await runTable(['serve', '--data', scratchFolder()], { env });
  expect(await table.stop('SIGUSR2')).toBe(TRY_AGAIN);
});
