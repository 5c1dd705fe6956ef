// Writes the two scripts, the page and its words into a folder, for either build of the firmware to embed.
import { Buffer } from 'node:buffer';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argv, pid } from 'node:process';
import { gzipSync } from 'node:zlib';
import { minify, transform } from '@swc/core';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { compileKeys, keysIn, namesOf, readCatalogues } = await tsImport('../web/catalogues.ts', import.meta.url);

const here = import.meta.dirname;
const folder = argv[2];

async function bundle(entry, options) {
  const settings = { bundle: true, minify: true, target: 'es2022', conditions: ['source'], write: false };
  const { outputFiles } = await build({ ...settings, entryPoints: [join(here, 'src', entry)], ...options });
  return outputFiles[0].text;
}

const LEFT_OUT = ['core/src/ludo/messages.ts', 'core/src/phrase.ts', 'controls/src/rolls.ts'];
const leaveOut = {
  name: 'leave-out',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      LEFT_OUT.some((name) => path === join(here, '../../packages', name))
        ? { contents: "export * from './left-out.ts';", resolveDir: join(here, 'src') }
        : undefined,
    );
  },
};

// Every function and variable takes some of the chip's heap. SWC drops the parts of `ludo` that are never used, such as
// its bots, and folds small functions into their callers. With var for let and const, the bytecode needs fewer checks.
async function bundleScript(entry) {
  const env = { targets: { chrome: '130' }, include: ['transform-block-scoping'] };
  const { code } = await transform(await bundle(entry, { format: 'esm', minify: false, plugins: [leaveOut] }), {
    isModule: false,
    env,
  });
  return (await minify(code, { module: true, ecma: 2020, compress: { passes: 4 }, mangle: true })).code;
}

// A file that has not changed keeps its time, so that nothing is compiled again. Two builds may run at once.
function write(name, bytes) {
  const path = join(folder, name);
  if (existsSync(path) && readFileSync(path).equals(bytes)) return;
  writeFileSync(`${path}.${pid}`, bytes);
  renameSync(`${path}.${pid}`, path);
}

const WORDS_AT = '/words/LANGUAGE.json';
const catalogues = readCatalogues();
// The board sends codes and never a phrase, so the page has no topics to fetch later.
const define = { 'WORDS.languages': JSON.stringify(namesOf(catalogues)), 'WORDS.topics': '{}' };

// Each language has only what the page's code names. portable/packed.h reads this.
function packWords(code) {
  const keys = keysIn(code, Object.keys(catalogues.en));
  if (keys.includes('language.name')) throw new Error('The page imports the whole English catalogue.');
  const files = Object.entries(catalogues).flatMap(([tag, catalogue]) => {
    const bytes = gzipSync(compileKeys(catalogue, catalogues.en, keys), { level: 9 });
    return [Buffer.from(`${WORDS_AT.replace('LANGUAGE', tag)} ${bytes.length}\n`), bytes];
  });
  return Buffer.concat(files);
}

const [board, wifi, script, style] = await Promise.all([
  bundleScript('board.ts'),
  bundleScript('wifi.ts'),
  bundle('page/main.tsx', { jsx: 'automatic', jsxImportSource: 'preact', define }),
  bundle('page/style.css'),
]);
const page = readFileSync(join(here, 'src/page/index.html'), 'utf8')
  .replace('<style></style>', () => `<style>${style}</style>`)
  .replace('<script></script>', () => `<script>globalThis.neededWords=['${WORDS_AT}'];${script}</script>`);

mkdirSync(folder, { recursive: true });
write('board.js', Buffer.from(board));
write('wifi.js', Buffer.from(wifi));
write('page.html.gz', gzipSync(page, { level: 9 }));
write('words.bin', packWords(script));
