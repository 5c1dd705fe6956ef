// An install from git runs under plain npm, which has not linked the packages to each other as pnpm does.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename } from 'node:path';

const isLinked = ['apps/cli/node_modules/@tablelit', 'node_modules/@tablelit'].some((folder) => existsSync(folder));
if (!isLinked) {
  mkdirSync('node_modules/@tablelit');
  for (const folder of [...readdirSync('packages').map((name) => `packages/${name}`), 'apps/web'])
    symlinkSync(`../../${folder}`, `node_modules/@tablelit/${basename(folder)}`, 'junction');
}
