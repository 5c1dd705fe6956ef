/** Turns a test file, with all of core, into one function that can be run afresh for each mutant. */
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cwd } from 'node:process';
import { fileURLToPath, pathToFileURL, URL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Stryker's instrumented code is slow, so only the files that `isMutated` are read from its sandbox. */
export async function bundle(testFile, isMutated) {
  const load = ({ path }) => {
    const source = readFileSync(isMutated(path) ? join(cwd(), relative(ROOT, path)) : path, 'utf8');
    return { loader: 'ts', contents: source.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))) };
  };
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [testFile],
    conditions: ['source'],
    bundle: true,
    external: ['vitest', 'fast-check'],
    platform: 'node',
    format: 'cjs',
    banner: { js: '"use strict";' },
    write: false,
    plugins: [{ name: 'sandbox', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) }],
  });
  return compileFunction(outputFiles[0].text, ['require'], { filename: testFile });
}
