import { defineConfig } from 'tsdown';
import { bundledLibraries } from './scripts/bundled-libraries.ts';
import { licenses } from './scripts/licenses.ts';

const shared = {
  tsconfig: 'tsconfig.json',
  fixedExtension: false,
  logLevel: 'warn',
  // The compiler takes a linked package for a library, and declares its types only if it is given every file.
  // Its own resolver keeps to the sources, where the default one would take core's declarations once they are built.
  dts: { eager: true, resolver: 'tsc' },
  inputOptions: { resolve: { conditionNames: ['source', 'node', 'default'] } },
  checks: { pluginTimings: false },
} as const;
const engines = {
  index: 'packages/protocol/src/public.ts',
  ludo: 'packages/core/src/ludo/index.ts',
  catan: 'packages/core/src/catan/index.ts',
  molkky: 'packages/core/src/molkky/index.ts',
};

export default defineConfig([
  {
    ...shared,
    entry: {
      ...engines,
      fuzz: 'packages/fuzz/src/index.ts',
      table: 'packages/sqlite/src/public.ts',
      station: 'packages/station/src/index.ts',
      firmata: 'packages/firmata/src/public.ts',
      ble: 'packages/ble/src/public.ts',
      pi: 'packages/pi/src/public.ts',
      // A worker thread, which packages/pi finds by this name beside itself.
      'pi-scanner': 'packages/pi/src/switches/worker.ts',
      mqtt: 'packages/link/src/public.ts',
      camera: 'packages/camera/src/public.ts',
      // Likewise for packages/camera.
      'camera-worker': 'packages/camera/src/worker.ts',
      cli: 'apps/cli/src/main.ts',
    },
    // Every library among the root's devDependencies is bundled, and those among its dependencies are not.
    deps: {
      onlyBundle: false,
      // No bundled library's types may reach ours, since users would not have them. Trying the install checks that.
      neverBundle: (id, importer) => /\.d\.ts$/.test(importer ?? '') && /^(?!@tablelit\/)[@a-z][^:]*$/.test(id),
    },
    // Its CommonJS build hides its imports from bundlers.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    plugins: [...bundledLibraries, licenses('licenses/libraries.md')],
    outputOptions: { comments: { jsdoc: false, legal: false } },
    copy: [
      { from: 'apps/cli/wirings/*.yaml', to: 'dist/wirings' },
      { from: 'node_modules/@fontsource-variable/fredoka/LICENSE', to: 'dist/licenses', rename: 'fredoka.txt' },
    ],
  },
  {
    ...shared,
    entry: { ...engines, internal: 'packages/core/src/internal.ts' },
    outDir: 'packages/core/dist',
    platform: 'neutral',
  },
]);
