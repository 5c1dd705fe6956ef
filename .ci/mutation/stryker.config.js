// docs/contributing/rule-checks.md explains this check.
export default {
  mutate: ['packages/core/src/**/*.ts', '!**/bots/**', '!**/statistics.ts'],
  thresholds: { high: 95, low: 95, break: 95 },

  plugins: ['./.ci/mutation/runner.js'],
  testRunner: 'bundles',
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // The runner has limits of its own.
  timeoutMS: 120_000,
  dryRunTimeoutMinutes: 20,

  // The runner takes only the mutated files from the sandbox.
  ignorePatterns: ['/*', '!/packages', '/packages/*', '!/packages/core', '/packages/core/*', '!/packages/core/src'],
  disableTypeChecks: false,
  symlinkNodeModules: false,
  tempDirName: 'build/stryker',
  reporters: ['progress-append-only', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportMutants: false, reportTests: false },
  htmlReporter: { fileName: 'build/mutation/index.html' },
  jsonReporter: { fileName: 'build/mutation/report.json' },
};
