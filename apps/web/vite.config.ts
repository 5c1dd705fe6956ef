import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { words } from './words-plugin.ts';

/** The server sends these to browsers that take them, and so compresses nothing while it runs. */
const gzip: Plugin = {
  name: 'gzip',
  // Vite still rewrites chunks after they are generated, so only the written files are final.
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((name) => /\.(html|js|css|json)$/.test(name))) {
      const plain = readFileSync(join(dir, name));
      const packed = gzipSync(plain, { level: 9 });
      if (packed.length < plain.length) writeFileSync(join(dir, `${name}.gz`), packed);
    }
  },
};

/** The pages use only WebSocket, but Socket.IO's client always brings its polling and WebTransport along. */
const onlyWebSocket: Plugin = {
  name: 'only-websocket',
  transform: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\/index\.js$/ },
    handler: () => `import { WS } from './websocket.js'; export const transports = { websocket: WS };`,
  },
};

/** Every message is JSON, so Socket.IO's parser needs none of its code for binary ones. */
const onlyJson: Plugin = {
  name: 'only-json',
  transform: {
    filter: { id: /socket\.io-parser\/build\/esm\/(is-)?binary\.js$/ },
    handler: () =>
      'const no = () => false; export { no as isBinary, no as hasBinary, no as deconstructPacket, no as reconstructPacket };',
  },
};

export default defineConfig({
  logLevel: 'warn',
  plugins: [onlyWebSocket, onlyJson, words(), gzip],
  resolve: { conditions: ['source', ...defaultClientConditions] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../../dist/pages',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The list of what each chunk needs counts against the first visit, so only a game's page gets one.
    modulePreload: { polyfill: false, resolveDependencies: (file, needs) => (file.includes('play-') ? needs : []) },
    license: { fileName: 'licenses.md' },
    // On a slow computer this check prints a page of timings in every build.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
