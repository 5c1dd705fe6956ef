/** Hands a unit to systemd. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from '@tablelit/files';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { UNIT } from './unit.ts';

/** Returns the unit's file once the service runs. */
export function installUnit(text: string, folder: string): string {
  const file = join(folder, UNIT);
  const replacing = existsSync(file);
  if (spawnSync('systemctl', ['--version']).error)
    throw new Problem('Nothing was installed, because this computer has no systemctl. Run this on the Pi.');
  try {
    replaceFile(file, text, 0o644);
  } catch (error) {
    const advice = systemCode(error) === 'EACCES' ? 'Run this again with sudo.' : 'Leave out --install to print it.';
    throw new Problem(`${file} was not written (${reasonOf(error)}). ${advice}`);
  }

  const systemctl = (args: readonly string[], advice: string) => {
    const { status, stderr, error } = spawnSync('systemctl', args, { encoding: 'utf8' });
    if (status === 0) return;
    const reason = error ? error.message : stderr.trim();
    throw new Problem(`${file} was written, but "systemctl ${args.join(' ')}" failed:\n${reason}\n${advice}`);
  };
  systemctl(['daemon-reload'], 'Check that this computer was started by systemd, and that you used sudo.');
  // "enable --now" leaves a running service on its old command.
  if (replacing) systemctl(['stop', UNIT], 'See "systemctl status tablelit".');
  systemctl(
    ['enable', '--now', UNIT],
    '"journalctl -u tablelit -n 20" shows why. A fault that may pass is tried again until "sudo systemctl disable --now tablelit".',
  );
  return file;
}
