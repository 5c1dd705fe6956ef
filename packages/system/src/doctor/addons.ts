/** Loads a native addon in a process of its own, since one that was built for another Node may crash it. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';

export type Loading = { readonly state: 'loads' | 'absent' } | { readonly state: 'broken'; readonly reason: string };

const PATIENCE_MS = 30_000;

/** Loading opens no hardware: each driver does that only when it is called. */
const LOADER = `
try {
  require(process.argv[1]);
} catch (error) {
  require('node:fs').writeSync(1, String(error.message));
  process.exit(1);
}
process.exit(0);`;

/** `from` is a file whose imports can find the package. */
export function tryAddon(name: string, from: string = import.meta.url): Loading {
  const path = findPackage(name, from);
  if (path === undefined) return { state: 'absent' };
  const options = { encoding: 'utf8', timeout: PATIENCE_MS, killSignal: 'SIGKILL' } as const;
  const { status, signal, stdout, error } = spawnSync(process.execPath, ['-e', LOADER, path], options);
  if (status === 0) return { state: 'loads' };
  const reason = error?.message ?? (stdout === '' ? `it crashed Node with ${signal ?? `code ${status ?? 1}`}` : stdout);
  return { state: 'broken', reason: shorten(reason) };
}

export function findPackage(name: string, from: string): string | undefined {
  try {
    return createRequire(from).resolve(name);
  } catch {
    return undefined;
  }
}

/** A loader goes on to list every path that it tried. */
function shorten(reason: string): string {
  if (reason.includes('NODE_MODULE_VERSION')) return 'it was built for another version of Node';
  return reason.replace(/\.?( Tried:)?(\n.*)?$/s, '');
}
