// An install from git runs under plain npm, which has not linked the packages to each other as pnpm does.
import { existsSync, symlinkSync } from 'node:fs';

const isLinked = ['apps/cli/node_modules/@tablelit', 'node_modules/@tablelit'].some((folder) => existsSync(folder));
if (!isLinked) symlinkSync('../packages', 'node_modules/@tablelit', 'junction');
