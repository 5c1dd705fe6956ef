// Which room may import which: docs/architecture.md has the same table in words.
const TABLE_CLIENT = 'packages/table/src/client.ts';
const rooms = {
  'packages/core': [],
  'packages/devices': [],
  'packages/controls': ['packages/core/', 'packages/devices/'],
  'packages/table': ['packages/core/'],
  'packages/station': ['packages/core/', 'packages/controls/', 'packages/devices/', TABLE_CLIENT],
  'packages/firmata': ['packages/devices/'],
  'packages/pi': ['packages/devices/'],
  'packages/wled': ['packages/devices/'],
  'packages/ble': ['packages/devices/'],
  'packages/mqtt': ['packages/core/', TABLE_CLIENT],
  'packages/camera': ['packages/devices/'],
  'packages/compat': ['packages/core/', 'packages/controls/'],
  'packages/server': ['packages/core/', 'packages/station/', TABLE_CLIENT],
  'packages/fuzz': ['packages/core/'],
  'apps/web': ['packages/core/', 'packages/controls/'],
};
const unrestricted = ['apps/cli', 'apps/bench', 'packages/testing'];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(rooms).map(([room, allowed]) =>
      forbid(
        `imports-of-${room}`,
        { path: `^${room}/src/` },
        { path: '^(packages|apps)/', pathNot: [`${room}/`, ...allowed].map((path) => `^${path}`) },
      ),
    ),
    forbid(
      'every-room-is-listed',
      {
        path: '^(packages|apps)/[^/]+/src/',
        pathNot: [...Object.keys(rooms), ...unrestricted].map((room) => `^${room}/`),
      },
      {},
    ),
    forbid('pure-rooms-use-no-library', { path: '^packages/(core|controls|devices)/src/' }, { pathNot: '^packages/' }),
    forbid('the-command-ships-no-test-code', { path: '^apps/cli/src/' }, { path: '^packages/testing/' }),
    forbid('no-cycles', { path: '/src/' }, { circular: true }),
    forbid('everything-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|build|test)/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
