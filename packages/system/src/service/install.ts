/** Makes the unit for a board command, and hands it to systemd. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import { readSetup, refuseFault, replaceFile } from '@tablelit/files';
import { importDevice } from '@tablelit/files/modules';
import { Problem, reasonOf, systemCode } from '@tablelit/runtime';
import { Command } from 'commander';
import { readGroups } from '../doctor/finding.ts';
import {
  capabilitiesFor,
  findCancellation,
  shellWord,
  STATE_FOLDER,
  UNIT,
  unitText,
  type BoardCommand,
} from './unit.ts';

export interface ServiceFlags {
  readonly install?: boolean;
  readonly user?: string;
}

interface ServiceOutcome {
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
  const installed = `Installed ${file}. "tablelit ${board.name}" runs now, and from every power on.`;
  return { text: `${installed}\n${finding}\n`, notes };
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

/** Checks a board command against the program's own definition of it, and rewords it for a service. */
export function readBoardCommand(program: Command, given: readonly string[], defaultData: string): BoardCommand {
  const [name = '', ...rest] = given;
  const boards = program.commands.filter(({ options }) => options.some(({ long }) => long === '--lan'));
  const board = boards.find((command) => [command.name(), ...command.aliases()].includes(name));
  if (!board) {
    const names = boards.map((command) => command.name()).join(', ');
    throw new Problem(`"${name}" is not a command that runs a table. Put one of these before its flags: ${names}.`);
  }

  // A twin without the action parses just as the service will, and starts nothing.
  const twin = new Command(board.name()).helpOption(false).configureOutput({ outputError: () => undefined });
  twin.exitOverride(({ message }) => {
    throw new Problem(`${message}\nRun "tablelit ${board.name()} --help" to see its flags.`);
  });
  const flags: string[] = [];
  for (const argument of board.registeredArguments) twin.addArgument(argument);
  for (const option of board.options) {
    const flag = option.long ?? option.flags;
    twin.addOption(option).on(`option:${option.name()}`, (value?: string | null) => {
      if (flag === '--lan' || flag === '--data') return;
      if (typeof value !== 'string') flags.push(flag);
      else flags.push(...withValue(flag, anchor(value, /[<[](\w+)/.exec(option.flags)?.[1])));
    });
  }
  twin.parse(rest, { from: 'user' });

  const { data = defaultData, port, ble } = twin.opts<Partial<BoardCommand>>();
  const operands = twin.args.map((value, index) => anchor(value, board.registeredArguments[index]?.name()));
  const fence = operands.some((operand) => operand.startsWith('-')) ? ['--'] : [];
  const words = [board.name(), ...flags, '--lan', '--data', resolve(data), ...fence, ...operands];
  return { name: board.name(), words, data: resolve(data), port, ble, flags: twin.opts() };
}

function withValue(flag: string, value: string): readonly string[] {
  return value.startsWith('-') ? [`${flag}=${value}`] : [flag, value];
}

/** A service does not start in this folder. The placeholder in a flag's help tells whether its value is a path. */
function anchor(value: string, placeholder: string | undefined): string {
  switch (placeholder) {
    case 'file':
      if (!existsSync(value))
        throw new Problem(`There is no file ${resolve(value)}, so the service could not start. Check its name.`);
      return resolve(value);
    case 'dir':
      return resolve(value);
    case 'path':
    case 'source':
      // These also take words, such as "auto".
      return existsSync(value) || /^\.\.?\//.test(value) ? resolve(value) : value;
    default:
      return value;
  }
}
