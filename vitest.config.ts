import { defineConfig } from 'vitest/config';

const PURE = 'packages/{controls,core,devices,fuzz}/test/**/*.test.ts';

const projects = [
  // Nothing in these has state or mocks, so their files can share a process and load each module once.
  { name: 'pure', include: [PURE], isolate: false },
  { name: 'packages', include: ['packages/*/test/**/*.test.ts'], exclude: [PURE] },
  { name: 'apps', include: ['apps/*/test/**/*.test.ts'] },
];

export default defineConfig({
  test: {
    projects: projects.map((project) => ({
      // Core is published, so without this condition its exports lead to its last build.
      ssr: { resolve: { conditions: ['source', 'node'] } },
      test: {
        ...project,
        setupFiles: ['packages/testing/src/seed.ts'],
        testTimeout: 60_000,
        expect: { requireAssertions: true, poll: { timeout: 15_000, interval: 10 } },
      },
    })),
    maxWorkers: 2,
    reporters: ['default', './packages/testing/src/skip-reporter.ts'],
    coverage: {
      include: ['packages/core/src/**'],
      thresholds: { 100: true },
      reporter: [['text', { skipFull: true }], 'text-summary', 'html', 'json'],
      reportsDirectory: 'build/coverage',
    },
  },
});
