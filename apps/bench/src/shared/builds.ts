/** The built packages that can be measured: this checkout, and the latest release. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = '76fce48';
export const CHECKOUT: string = fileURLToPath(new URL('../../../..', import.meta.url));

/** Returns the release's folder. It is built on first use, by its own build script, and then kept. */
export function buildRelease(): string {
  const folder = fileURLToPath(new URL(`../../build/release-${RELEASE}`, import.meta.url));
  const finished = join(folder, '.built');
  if (existsSync(finished)) return folder;
  if (spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: CHECKOUT }).status !== 0) {
    throw new Error(`The release ${RELEASE} is not in this clone. If the clone is shallow, run git fetch --unshallow.`);
  }

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(CHECKOUT, 'git', 'archive', '--output', join(folder, 'source.tar'), RELEASE);
  run(folder, 'tar', '-xf', 'source.tar');
  run(folder, 'npm', 'run', 'build');
  writeFileSync(finished, '');
  return folder;
}

function run(cwd: string, program: string, ...args: string[]): void {
  const { status, error, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed.\n${error?.message ?? stdout + stderr}`);
}
