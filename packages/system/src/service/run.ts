/** The `service` command. */
import { spawnSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { readWiring } from '@tablelit/files/wiring';
import { Problem } from '@tablelit/runtime';
import type { Command } from 'commander';
import { readGroups } from '../doctor/groups.ts';
import { readBoardCommand } from './board-command.ts';
import { findCancellation } from './capabilities.ts';
import { installUnit } from './install.ts';
import { shellWord } from './shell-word.ts';
import { capabilitiesFor, STATE_FOLDER, unitText } from './unit.ts';

export interface ServiceFlags {
  readonly install?: boolean;
  readonly user?: string;
}

/** @param etc where the groups are listed and the units are kept */
export function runService(program: Command, words: readonly string[], flags: ServiceFlags, etc = '/etc'): void {
  const board = readBoardCommand(program, words, STATE_FOLDER);
  const user = flags.user ?? defaultUser();
  if (!/^[a-z_][\w.-]*$/i.test(user))
    throw new Problem(`"${user}" is not the name of an account. Name one with --user.`);
  if (board.wiring !== undefined) checkWiring(board.wiring, board.name, user);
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

  if (flags.install) {
    if (obstacles) throw new Problem(`${obstacles}\nNothing was installed.`);
    const file = installUnit(text, `${etc}/systemd/system`);
    console.log(`Installed ${file}. "tablelit ${board.name}" runs now, and from every power on.\n${finding}`);
  } else {
    // Only the unit goes to stdout, so that it can be piped to a file.
    process.stdout.write(text);
    if (obstacles) console.error(obstacles);
    console.error(`To start this at every power on, run it again with sudo and --install.\n${finding}`);
  }
}

/** A service with a faulty file would not start. */
function checkWiring(file: string, command: string, user: string): void {
  const { hardware } = readWiring(file, command === 'join' ? undefined : command);
  if (user !== 'root' && hardware.strips.some(({ driver }) => driver === 'pwm')) {
    console.error(`${file} has a strip on PWM, which stays dark unless the service runs with --user root.`);
  }
}

/** Whoever typed sudo. A server on the network gets root only by being asked for. */
function defaultUser(): string {
  const own = userInfo().username;
  const typist = own === 'root' ? process.env.SUDO_USER : own;
  return typist && typist !== 'root' ? typist : 'tablelit';
}
