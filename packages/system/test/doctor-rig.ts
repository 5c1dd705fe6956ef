/** The doctor, on a computer that is a folder of made-up files. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect } from 'vitest';
import { examine } from '../src/doctor/report.ts';

/** Stands in for loading drivers, of which the named ones are not installed. */
export const lacking =
  (...names) =>
  (name) => ({ state: names.includes(name) ? 'absent' : 'loads' });

export function guideConfig() {
  const guide = readFileSync(new URL('../../../docs/guides/catan-board.md', import.meta.url), 'utf8');
  return /```ini\n(.+?)```/s.exec(guide)[1];
}

export function doctor(files, { tryAddon = lacking(), ...overrides } = {}, wiringFile = undefined) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const node = { path: process.execPath, version: '24.1.0', arch: 'arm64' };
  const user = { user: 'pi', isRoot: false, groupIds: [20, 44, 993, 994] };
  const machine = { root, platform: 'linux', ...user, programFolders: ['/usr/bin'], node };
  const report = examine({ ...machine, ...overrides }, wiringFile, undefined, tryAddon);
  const faults = report.findings.filter(({ status }) => status === 'fault');
  for (const { check, fix } of faults) if (check !== 'strips') expect(fix).toBeTruthy();
  const said = Object.fromEntries(report.findings.map(({ check, ...rest }) => [check, Object.values(rest).join(' ')]));
  return { report, said, faults: faults.map(({ check }) => check) };
}

export const CONFIG = 'boot/firmware/config.txt';
export const groups = { 'etc/group': 'dialout:x:20:\nvideo:x:44:\ngpio:x:993:pi\nspi:x:994:\n' };
export const pi = (model, label = 'pinctrl-bcm2711', base = 512) => ({
  ...groups,
  'proc/device-tree/model': `Raspberry Pi ${model} Rev 1.1\0`,
  [`sys/class/gpio/gpiochip${base}/label`]: `${label}\n`,
  [`sys/class/gpio/gpiochip${base}/base`]: `${base}\n`,
  [CONFIG]: '',
});
