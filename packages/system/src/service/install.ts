/** Makes the unit for a board command, and hands it to systemd. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { importDevice, readSetup, refuseFault, replaceFile } from '@tablelit/files';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';
import type { Command } from 'commander';
import { readGroups } from '../doctor/finding.ts';
import { readBoardCommand } from './board-command.ts';
import { findCancellation, shellWord } from './capabilities.ts';
import { capabilitiesFor, STATE_FOLDER, UNIT, unitText } from './unit.ts';

export interface ServiceFlags {
  readonly install?: boolean;
  readonly user?: string;
}

export interface ServiceOutcome {
  /** The unit, or else what was installed. Only this goes to stdout, so that a unit can be piped to a file. */
  readonly text: string;
  readonly notes: readonly string[];
}

/** `etc` is where the groups are listed and the units are kept. */
export async function runService(
  program: Command,
  words: readonly string[],
  flags: ServiceFlags,
  etc = '/etc',
): Promise<ServiceOutcome> {
  const board = readBoardCommand(program, words, STATE_FOLDER);
  const user = flags.user ?? defaultUser();
  if (!/^[a-z_][\w.-]*$/i.test(user))
    throw new Problem(`"${user}" is not the name of an account. Name one with --user.`);
  // Nobody watches a service start, so a faulty file is refused now.
  const { wiring, deviceFiles } = await readSetup(board.name, board.flags, refuseFault);
  for (const file of deviceFiles) await importDevice(file);
  const notes =
    user !== 'root' && wiring?.hardware.strips.some(({ driver }) => driver === 'pwm')
      ? [`${wiring.file} has a strip on PWM, which stays dark unless the service runs with --user root.`]
      : [];
  const groups = readGroups(`${etc}/group`).map(({ name }) => name);
  const text = unitText({ board, node: process.execPath, script: process.argv[1] ?? '', user, groups });
  const noAccount =
    spawnSync('id', ['-u', user]).status !== 0 &&
    `There is no account "${user}" here. Name another with --user, or run "sudo useradd --system ${user}".`;
  const cancellation = findCancellation(process.execPath, capabilitiesFor(board, user));
  const obstacles = [noAccount, cancellation && `${cancellation.message}\n${cancellation.fix}`]
    .filter(Boolean)
    .join('\n');
  const link = `${user === 'root' ? 'sudo ' : ''}tablelit link --data ${shellWord(board.data)}`;
  const finding = `For the host's link and QR code, run "${link}"${user === 'root' ? '' : ` as ${user}`}.`;

  if (!flags.install) {
    const advice = 'To start this at every power on, run it again with sudo and --install.';
    return { text, notes: [...notes, obstacles, advice, finding].filter(Boolean) };
  }
  if (obstacles) throw new Problem(`${obstacles}\nNothing was installed.`);
  const file = installUnit(text, `${etc}/systemd/system`);
  return {
    text: `Installed ${file}. "tablelit ${board.name}" runs now, and from every power on.\n${finding}\n`,
    notes,
  };
}

/** Whoever typed sudo. A server on the network gets root only by being asked for. */
function defaultUser(): string {
  const own = userInfo().username;
  const typist = own === 'root' ? process.env.SUDO_USER : own;
  return typist && typist !== 'root' ? typist : 'tablelit';
}

/** Returns the unit's file once the service runs. */
function installUnit(text: string, folder: string): string {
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
