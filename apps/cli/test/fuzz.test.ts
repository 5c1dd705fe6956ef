import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CLI } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import pig from '../../../packages/fuzz/test/pig.js';
import { addToolCommands } from '../src/tool-commands.ts';

const PIG = new URL('../../../packages/fuzz/test/pig.js', import.meta.url);
const RECORD = {
  format: 1,
  game: 'ludo',
  options: { seats: [0, 3], first: 0 },
  actions: [
    { type: 'roll', seat: 0, die: 6 },
    { type: 'move', seat: 0, token: 0 },
  ],
  meta: { players: [{ seat: 0, name: 'Röd' }] },
};

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  process.exitCode = undefined;
});

async function run(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addToolCommands(program);
  await program.parseAsync(args, { from: 'user' });
  return { status: process.exitCode ?? 0, text: log.mock.calls.join('\n') };
}

function fileOf(content, name = 'record.json') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

test("the built command finds a fault in a module's game, and the commands that it prints work", () => {
  const cwd = scratchFolder();
  const subject = "{ game: pig, invariants: { 'A stake stays small': ({ stake }) => stake < 12 } }";
  writeFileSync(
    join(cwd, 'mine.mjs'),
    `import pig from '${PIG.href}'; console.log('loaded'); export default ${subject};`,
  );
  const tablelit = (line) => spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd, encoding: 'utf8' });

  const found = tablelit('fuzz ./mine.mjs --seed 3');
  expect([found.status, found.stderr]).toEqual([1, '']);
  expect(found.stdout).toContain('FAILED: A stake stays small.');
  const [see, repeat] = [...found.stdout.matchAll(/it: +npx tablelit (.+)/g)].map(([, line]) => line);
  expect(tablelit(see).stdout).toMatch(
    /1\. seat 0: roll die=\d\n +rolled die=\d\n[^]*A spectator sees: .*stake:1\d[^]*broken: A stake stays small\./,
  );
  const saved = JSON.parse(readFileSync(join(cwd, 'fuzz-pig-3.json'), 'utf8'));
  expect(JSON.parse(tablelit(`${repeat} --json`).stdout)).toMatchObject({
    ok: false,
    runs: [{ failure: { record: saved } }],
  });
});

test('only the fuzz command loads fast-check', () => {
  const loadedBy = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^import [^"]*"(.+?)"/gm)].flatMap(([, path]) =>
      path.startsWith('.') ? loadedBy(new URL(path, file)) : [path],
    );
  const cli = pathToFileURL(CLI);
  const lazy = (name) =>
    new URL(new RegExp(`import\\("(.+?)"\\)\\)\\.${name}`).exec(readFileSync(cli, 'utf8'))[1], cli);
  expect([cli, lazy('runReplay'), lazy('runFuzz')].map((file) => loadedBy(file).includes('fast-check'))).toEqual([
    false,
    false,
    true,
  ]);
});

test('fuzz plays every game, and says what it did not reach', () => {
  const args = [CLI, 'fuzz', '--games', '1', '--seed', '2', '--depth', '0'];
  const { status, stdout: text } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status).toBe(0);
  expect(text).toMatch(
    /^Fuzzing with seed 2\.[^]*ludo: 1 game [^]*catan: [^]* - the refusal [^]*molkky: [^]*No fault found\.\n$/,
  );
});

test.each([
  ['chess', 'There is no game named "chess". The games are: ludo, catan, molkky.'],
  ['./absent.js', 'There is no file ./absent.js.'],
  ['--time 0', 'It is a time above 0'],
  ['--time soon', 'It is a time above 0'],
  ['--games 0', 'It is a whole number from 1 up'],
  ['--depth 2', 'It is a number from 0 to 1'],
])('fuzz %s is refused', async (args, message) => {
  await expect(run('fuzz', ...args.split(' '))).rejects.toThrow(message);
});

test.each([
  ['throw new Error("oh");', 'cannot be loaded (oh)'],
  ['export const game = {};', 'must export a game'],
  [
    'export default { id: "x", setup() {} };',
    'cannot be fuzzed. The game lacks: rulesVersion, chance, bots, complete,',
  ],
])('the module %s is refused', async (code, message) => {
  await expect(run('fuzz', fileOf(code, 'game.mjs'))).rejects.toThrow(message);
});

test('a module that was compiled to CommonJS is fuzzed, and refusals that it does not name are only counted', async () => {
  const code = 'exports.__esModule = true; exports.default = globalThis.ownGame;';
  vi.stubGlobal('ownGame', pig);
  const { text } = await run('fuzz', fileOf(code, 'game.cjs'), '--games', '2', '--seed', '1');
  expect(text).toContain('Reached 2 refusals.');
});

test.each(['{ ok: true, state }', '{ ok: true, state, events: [1n] }'])(
  'replay survives the outcome %s',
  async (outcome) => {
    const code = `export default { id: 'ludo', rulesVersion: 1, setup: () => 0, apply: (state) => (${outcome}) };`;
    const { status, text } = await run('replay', fileOf(JSON.stringify(RECORD)), '--game', fileOf(code, 'game.mjs'));
    expect([status, text]).toEqual([1, expect.stringContaining('THREW: ')]);
  },
);

test("replay takes the name of one of Tablelit's games for --game", async () => {
  expect((await run('replay', fileOf(JSON.stringify(RECORD)), '--game', 'ludo')).status).toBe(0);
});

test.each(['utf8', 'utf16le'])('replay shows a save in %s, with a byte-order mark', async (encoding) => {
  const { status, text } = await run('replay', fileOf(Buffer.from(`\ufeff${JSON.stringify(RECORD)}`, encoding)));
  expect([status, ...text.split('\n')]).toEqual([
    0,
    'A game of ludo, with 2 actions.',
    'Options: {seats:[0,3],first:0}',
    '',
    '1. Röd: roll die=6',
    '     rolled die=6',
    '2. Röd: move token=0',
    '     moved token=0 die=6 from=-1 to=0',
    '',
    'The game is not over.',
  ]);
});

test('replay stops at a refused action, and fails', () => {
  const file = fileOf(JSON.stringify({ ...RECORD, actions: [RECORD.actions[0], null, RECORD.actions[1]] }));
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'replay', file, '--json'], { encoding: 'utf8' });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    {
      ok: false,
      recorded: 3,
      steps: [{ events: [{ die: 6 }] }, { refusal: { code: 'bad-action' } }],
      view: { die: 6 },
    },
  ]);
});

test.each([
  ['', 'is not JSON, or it was cut short'],
  [Buffer.from([0xff, 0xd8, 0xff]), 'is not text in UTF-8 or UTF-16'],
  [JSON.stringify([{ record: RECORD }]), 'holds a list, not one record'],
  ['null', 'This is not a game record'],
  [JSON.stringify({ ...RECORD, actions: 3 }), 'This is not a game record'],
  [JSON.stringify({ ...RECORD, format: 2 }), 'made by a newer Tablelit'],
  [JSON.stringify({ ...RECORD, game: 'pig' }), 'name its module with --game'],
  [JSON.stringify({ ...RECORD, options: {} }), 'The option "seats"'],
])('replay explains bad file %#', async (content, message) => {
  await expect(run('replay', fileOf(content))).rejects.toThrow(message);
});
