// Each package's own package.json says what it may import. docs/contributing/architecture.md explains the rules below.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const sourceOf = (...packages) => `^packages/(${packages.join('|')})/src/`;

/** They have no clock, storage or library, and so run on a chip. */
const PURE = ['core', 'controls'];
const REFEREE = '^packages/table/src/referee/';
const FOR_BROWSERS = [
  ...PURE,
  'chip',
  'devices',
  'games',
  'host',
  'messages',
  'originals',
  'protocol',
  'runtime',
  'station',
  'table',
];
/** The parts of `files` that need no file system. */
const BROWSER_FILES = '^packages/files/src/(respell.ts|entrants.ts|entrants/)';
const BROWSER_LIBRARIES = [
  '@exodus/bytes',
  '@noble/hashes',
  '@socket.io/component-emitter',
  'icu-minify',
  'jsonc-parser',
  'leven',
  'loglevel',
  'p-limit',
  'preact',
  'socket.io-client',
  'uqr',
  'zod',
];

module.exports = {
  forbidden: [
    forbid(
      'runs-in-a-browser',
      { path: [sourceOf(...FOR_BROWSERS), '^apps/web/src/', BROWSER_FILES] },
      {
        pathNot: [
          sourceOf(...FOR_BROWSERS),
          '^apps/web/src/',
          BROWSER_FILES,
          '^packages/messages/languages/',
          ...BROWSER_LIBRARIES.map((name) => `node_modules/${name}/`),
        ],
      },
    ),
    forbid('core-imports-nothing', { path: sourceOf('core') }, { pathNot: sourceOf('core') }),
    forbid('pure-code-uses-no-library', { path: sourceOf(...PURE) }, { pathNot: '^packages/' }),
    forbid(
      'the-referee-is-pure',
      { path: REFEREE },
      { pathNot: [REFEREE, sourceOf('core', 'messages', 'protocol', 'runtime')] },
    ),
    forbid(
      'the-referee-takes-only-types-from-runtime',
      { path: REFEREE },
      { path: sourceOf('runtime'), dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'these-know-no-game',
      { path: sourceOf('host', 'link', 'mqtt', 'protocol', 'server', 'table') },
      { path: sourceOf('games', 'controls', 'originals') },
    ),
    forbid(
      'packages-meet-at-their-exports',
      { path: '^((?:packages|apps)/[^/]+)/src/', pathNot: '^(apps/bench|packages/testing)/' },
      { dependencyTypes: ['local'], path: '^(packages|apps)/', pathNot: '^$1/' },
    ),
    forbid('libraries-are-declared', { path: '/src/' }, { dependencyTypes: ['npm-no-pkg', 'npm-unknown'] }),
    forbid(
      'no-test-code-ships',
      { path: '/src/', pathNot: '^(apps/bench|packages/testing)/' },
      { path: '^packages/testing/' },
    ),
    forbid('no-cycles', { path: '/src/' }, { circular: true }),
    // pnpm links only the packages that are declared, so any other does not resolve.
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|build|test)/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'require', 'node', 'default'],
    },
  },
};
