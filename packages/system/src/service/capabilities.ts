/**
 * A program whose file has any capability starts without its ambient ones, which are those that a unit grants. It
 * keeps only what the file permits, or lets it inherit: see capabilities(7).
 */
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

export interface Cancellation {
  readonly message: string;
  readonly fix: string;
}

const USES: Readonly<Record<string, string>> = {
  cap_net_raw: 'use Bluetooth',
  cap_net_bind_service: 'open a port below 1024',
};

/** `needed` are as a unit names them. Undefined if the service gets them all. */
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
