import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { build, defineConfig, type Plugin } from 'vite';
import { licenses } from '../../scripts/licenses.ts';
import pages from '../web/vite.config.ts';
import { pageWords, workerEnglish } from './words-plugins.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const library = (name: string) => createRequire(import.meta.url).resolve(`${name}/`);
const assetsDir = 'tablelit-assets';
const outDir = here('build');

const copies: Plugin = {
  name: 'copies',
  generateBundle() {
    const copy = (fileName: string, path: string) =>
      this.emitFile({ type: 'asset', fileName, source: readFileSync(here(path)) });
    copy('icon.svg', '../web/public/icon.svg');
    copy('licenses-font.md', '../../node_modules/@fontsource-variable/fredoka/LICENSE');
  },
};

const builtFiles = () =>
  readdirSync(outDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(outDir, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();

/** It is built last, since it lists every other file and changes whenever one of them does. */
const serviceWorker: Plugin = {
  name: 'service-worker',
  async closeBundle() {
    const files = builtFiles().filter((name) => !name.endsWith('.md'));
    const hash = files.reduce((sum, name) => sum.update(readFileSync(join(outDir, name))), createHash('sha256'));
    const addresses = files.map((name) => (name === 'index.html' ? './' : name));
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      define: { BUILD: JSON.stringify({ version: hash.digest('hex').slice(0, 16), files: addresses }) },
      build: {
        outDir,
        emptyOutDir: false,
        lib: {
          entry: here('src/service-worker.ts'),
          formats: ['iife'],
          name: '_',
          fileName: () => 'service-worker.js',
        },
      },
    });
  },
};

/** Only `tablelit app` reads these files, so the package keeps them zipped, in a third of the room. */
const archive: Plugin = {
  name: 'archive',
  closeBundle: {
    sequential: true,
    handler() {
      const files = builtFiles().map((name) => [name, readFileSync(join(outDir, name))] as const);
      writeFileSync(here('../../dist/app.zip'), zipSync(Object.fromEntries(files)));
    },
  },
};

/** SQLite's loader names two workers of its own, which we never start. They would add 200 kB. */
const withoutSpareWorkers: Plugin = {
  name: 'without-spare-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /sqlite-wasm/ },
    handler: (code) => code.replace(/new URL\("sqlite3-(worker1|opfs-async-proxy)\.m?js", import\.meta\.url\)/g, '""'),
  },
};

/** Vite lists the licences of the page's libraries, but not of the worker's. */
const workerLicenses = licenses('licenses-worker.md');

/** johnny-five asks for these only when it is to find a port or open a console itself, or drives other parts. */
const UNUSED = /^(browser-serialport|firmata|repl|serialport|\.\/expander)$/;

export default defineConfig({
  ...pages,
  base: './',
  plugins: [copies, pageWords(assetsDir), serviceWorker, archive],
  resolve: {
    ...pages.resolve,
    alias: [
      { find: /^(node:)?events$/, replacement: library('events') },
      { find: /^util$/, replacement: here('src/worker/node/util.ts') },
      { find: UNUSED, replacement: here('src/worker/node/unused.ts') },
    ],
  },
  worker: {
    format: 'es',
    plugins: () => [withoutSpareWorkers, workerEnglish, workerLicenses],
    rolldownOptions: {
      transform: {
        inject: { Buffer: [library('buffer'), 'Buffer'], process: [here('src/worker/node/process.ts'), 'default'] },
      },
    },
  },
  build: { ...pages.build, outDir, assetsDir },
});
