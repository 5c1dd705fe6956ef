/** The computer as the checks of a wiring and the doctor see it. They read text files and folders, and open no device. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';

export interface Machine {
  /** The folder that stands for `/`. */
  readonly root: string;
  readonly platform: string;
  readonly user: string;
  readonly isRoot: boolean;
  /** Those of this process, which lag behind `/etc/group` until the next login. */
  readonly groupIds: readonly number[];
  readonly programFolders: readonly string[];
  readonly node: { readonly path: string; readonly version: string; readonly arch: string };
}

export function has({ root }: Machine, path: string): boolean {
  return existsSync(join(root, path));
}

export function hasProgram(machine: Machine, name: string): boolean {
  return machine.programFolders.some((folder) => has(machine, join(folder, name)));
}

/** Empty if it cannot be read. The device tree ends its strings with a NUL. */
export function read({ root }: Machine, path: string): string {
  try {
    return readFileSync(join(root, path), 'utf8').replaceAll('\0', '').trim();
  } catch {
    return '';
  }
}

/** The paths of a folder's entries whose names match. */
export function list({ root }: Machine, folder: string, pattern: RegExp): readonly string[] {
  try {
    const names = readdirSync(join(root, folder)).filter((name) => pattern.test(name));
    return names.sort().map((name) => `${folder}/${name}`);
  } catch {
    return [];
  }
}

export function thisMachine(): Machine {
  return {
    root: process.platform === 'win32' ? '' : '/',
    platform: process.platform,
    user: userName(),
    isRoot: process.geteuid?.() === 0,
    groupIds: process.getgroups?.() ?? [],
    programFolders: process.env.PATH?.split(delimiter) ?? [],
    node: { path: process.execPath, version: process.versions.node, arch: process.arch },
  };
}

/** A container may run under a number that has no account. */
function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return 'this user';
  }
}
