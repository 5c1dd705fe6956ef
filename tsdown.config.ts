import { defineConfig } from 'tsdown';

const shared = {
  tsconfig: 'tsconfig.json',
  fixedExtension: false,
  logLevel: 'warn',
  // The compiler takes a linked package for a library, and declares its types only if it is given every file.
  dts: { eager: true },
  inputOptions: { resolve: { conditionNames: ['source', 'import', 'require', 'node', 'default'] } },
  checks: { pluginTimings: false },
} as const;
const engines = {
  index: 'packages/protocol/src/public.ts',
  ludo: 'packages/core/src/ludo/index.ts',
  catan: 'packages/core/src/catan/index.ts',
  molkky: 'packages/core/src/molkky/index.ts',
};

/** Once bundled, node-pixel's `new Buffer` would print a deprecation warning at every start. */
const modernBuffers = {
  name: 'modern-buffers',
  transform: {
    filter: { id: /node-pixel[\\/]lib/ },
    handler: (code: string) => code.replaceAll('new Buffer(', 'Buffer.from('),
  },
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
    deps: {
      // node-pixel cannot be a dependency: its old firmata peer breaks npm install. Its color-string is one.
      onlyBundle: ['node-pixel', 'zod'],
      // Loading all of zod, with its locales, costs every start 6 MB. The declarations still import the package.
      alwaysBundle: (id, importer) => id === 'zod' && !importer?.endsWith('.d.ts'),
    },
    plugins: [modernBuffers],
    copy: [
      { from: 'apps/cli/wirings/*.yaml', to: 'dist/wirings' },
      { from: 'node_modules/node-pixel/LICENSE', to: 'dist/licenses', rename: 'node-pixel.txt' },
      { from: 'node_modules/zod/LICENSE', to: 'dist/licenses', rename: 'zod.txt' },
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
