/** The text of the systemd unit, and the capabilities that it grants. */
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import type { TableFlags } from '@tablelit/files';
import { LASTING } from './watchdog.ts';

export const UNIT = 'tablelit.service';
export const STATE_FOLDER = '/var/lib/tablelit';

export interface BoardCommand {
  readonly name: string;
  /** All that follows `tablelit`. */
  readonly words: readonly string[];
  readonly data: string;
  readonly port?: number;
  readonly ble?: boolean;
  readonly flags: TableFlags;
}

interface UnitPlan {
  readonly board: BoardCommand;
  readonly node: string;
  readonly script: string;
  readonly user: string;
  /** The groups on this computer. */
  readonly groups: readonly string[];
}

export interface InstalledUnit {
  readonly node: string;
  readonly script: string;
  readonly user: string;
  readonly capabilities: readonly string[];
  readonly wiring: string | undefined;
}

const LAUNCHER = '/usr/bin/env';
const HARDWARE_GROUPS = ['gpio', 'spi', 'dialout', 'uucp', 'video'];

/** What the account needs beyond its groups. */
export function capabilitiesFor({ ble, port = 0 }: BoardCommand, user: string): readonly string[] {
  if (user === 'root') return [];
  return [...(ble ? ['CAP_NET_RAW'] : []), ...(port > 0 && port < 1024 ? ['CAP_NET_BIND_SERVICE'] : [])];
}

export function unitText({ board, node, script, user, groups }: UnitPlan): string {
  const { name, words, data } = board;
  // systemd takes no escapes in the name of the program itself.
  const launcher = /[$"'\\\p{Cc}]/u.test(node) ? [LAUNCHER] : [];
  // A group that does not exist would stop the start.
  const present = HARDWARE_GROUPS.filter((group) => groups.includes(group));
  const grant = (key: string, values: readonly string[]) =>
    user !== 'root' && values.length > 0 ? [`${key}=${values.join(' ')}`] : [];
  return [
    '[Unit]',
    `Description=Tablelit (${name})`,
    '# A board plays with no network, so it waits for none. It outlasts any fault that may pass.',
    'StartLimitIntervalSec=0',
    '',
    '[Service]',
    `ExecStart=${[...launcher, node, script, ...words].map(quoteWord).join(' ')}`,
    `User=${user}`,
    ...grant('SupplementaryGroups', present),
    ...grant('AmbientCapabilities', capabilitiesFor(board, user)),
    ...(data === STATE_FOLDER ? ['StateDirectory=tablelit', 'StateDirectoryMode=0700'] : []),
    'Restart=always',
    'RestartSec=3',
    '# These are faults that only a person can mend.',
    `RestartPreventExitStatus=${LASTING.join(' ')}`,
    'TimeoutStopSec=15',
    '# Signs of life come through systemd-notify, which is a child process.',
    'Type=notify',
    'NotifyAccess=all',
    'WatchdogSec=30',
    'SyslogIdentifier=tablelit',
    '',
    '[Install]',
    'WantedBy=multi-user.target',
    '',
  ].join('\n');
}

/** Reads back what `unitText` wrote. Undefined if the text starts no program. */
export function readUnit(text: string): InstalledUnit | undefined {
  const valueOf = (key: string) => new RegExp(`^${key}=(.*)`, 'm').exec(text)?.[1] ?? '';
  const words = (valueOf('ExecStart').match(/"(\\.|[^"\\])*"|\S+/g) ?? []).map(unquoteWord);
  const [node, script] = words[0] === LAUNCHER ? words.slice(1) : words;
  if (node === undefined || script === undefined) return undefined;
  const capabilities = valueOf('AmbientCapabilities').match(/\w+/g) ?? [];
  const wiring = words.find((_, index) => words[index - 1] === '--wiring');
  return { node, script, user: valueOf('User') || 'root', capabilities, wiring };
}

function unquoteWord(word: string): string {
  return word
    .replace(/^"(.*)"$/, '$1')
    .replace(/\\u(\w{4})|\\(.)|([%$])\3/g, (_, code?: string, escaped?: string, doubled?: string) =>
      code === undefined ? (escaped ?? doubled ?? '') : String.fromCharCode(parseInt(code, 16)),
    );
}

/** One word of a command line. systemd expands `%` and `$` even inside quotes. */
function quoteWord(word: string): string {
  if (/^[\w@+=:,./-]+$/.test(word)) return word;
  const escaped = word
    .replace(/["\\]/g, '\\$&')
    .replace(/[%$]/g, '$&$&')
    .replace(/\p{Cc}/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `"${escaped}"`;
}

interface Cancellation {
  readonly message: string;
  readonly fix: string;
}

const USES: Readonly<Record<string, string>> = {
  cap_net_raw: 'use Bluetooth',
  cap_net_bind_service: 'open a port below 1024',
};

/**
 * A program whose file has any capability starts without its ambient ones, which are those that a unit grants. It
 * keeps only what the file permits, or lets it inherit: see capabilities(7). `needed` are as a unit names them.
 */
export function findCancellation(program: string, needed: readonly string[]): Cancellation | undefined {
  if (needed.length === 0) return undefined;
  const file = realpathSync(program);
  const given = capabilitiesOf(file);
  const lost = needed.map((name) => name.toLowerCase()).filter((name) => given !== '' && !keeps(given, name));
  if (lost.length === 0) return undefined;
  const uses = lost.map((name) => USES[name] ?? `use ${name}`).join(' or ');
  return {
    message: `setcap gave ${file} "${given}", which cancels the service's permission to ${uses}.`,
    // Only a process that may inherit these gets them, so Node's other programs gain nothing.
    fix: `Run "sudo setcap ${shellWord(`${given} ${lost.join(',')}+ei`)} ${shellWord(file)}".`,
  };
}

/** Empty if it has none. getcap comes with setcap, in a folder that may be on root's path alone. */
function capabilitiesOf(file: string): string {
  const env = { PATH: `${process.env.PATH ?? ''}:/usr/sbin:/sbin` };
  const { status, stdout } = spawnSync('getcap', [file], { env, encoding: 'utf8' });
  // Before libcap 2.41, a lone "=" follows the path.
  return status === 0 ? stdout.slice(file.length).replace(/^ = /, '').trim() : '';
}

/** Each clause names capabilities, or with no names all of them, and then their sets: `cap_net_raw,cap_kill=eip`. */
function keeps(given: string, name: string): boolean {
  return given.split(' ').some((clause) => {
    const [, names] = /^([\w,]*)[=+]e[ip]+$/.exec(clause) ?? [];
    return names === '' || names?.split(',').includes(name);
  });
}

/** For a command that people are told to type. */
export function shellWord(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
