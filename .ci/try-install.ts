/** Installs the project outside the checkout in each way that the docs give, and uses what arrives. */
import { deepStrictEqual, ok } from 'node:assert';
import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { runTable } from '../packages/testing/src/command.ts';
import { startPtyBoard } from '../packages/testing/src/pty-board.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'tablelit-install-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function run(cwd: string, program: string, ...args: string[]): { stdout: string; stderr: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  return { stdout, stderr };
}
const tool = (name: string) => join(root, 'node_modules/.bin', name);

function pack(folder: string): string {
  const tarball = join(
    scratch,
    run(folder, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', scratch).stdout.trim(),
  );
  run(scratch, tool('publint'), '--strict', tarball);
  return tarball;
}

/** A repository of the files as they stand, committed or not. */
function repository(): string {
  const git = (...args: string[]) => run(root, 'git', '--git-dir', join(scratch, 'tablelit.git'), ...args);
  git('init', '--bare');
  git('--work-tree', root, 'add', '--all');
  git('--work-tree', root, '-c', 'user.name=Tablelit', '-c', 'user.email=ci@tablelit.test', 'commit', '-m', 'Try');
  return `git+file://${join(scratch, 'tablelit.git')}`;
}

/** Installs into a new project, whose folder it returns. */
function install(name: string, source: string, hasCompiler = false): string {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
  // Without a compiler the native drivers fail to build, which must stop nothing else.
  const env = hasCompiler ? [] : ['NODE_GYP_FORCE_PYTHON=false'];
  const { stderr } = run(app, 'env', ...env, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  // Newer versions of npm list every package that has an install script, as the native drivers do.
  const warnings = stderr.split('\n').filter((line) => /^npm warn (?!install-scripts(?!.*tablelit@))/i.test(line));
  deepStrictEqual(warnings, []);
  return app;
}

function weigh(app: string): string {
  const folder = join(app, 'node_modules');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const megabytes = files.reduce((sum, file) => sum + lstatSync(join(folder, file)).size, 0) / 1e6;
  const packages = Object.keys(JSON.parse(readFileSync(join(folder, '.package-lock.json'), 'utf8')).packages).length;
  const weight = `${packages} packages and ${megabytes.toFixed(1)} MB`;
  ok(packages <= 200 && megabytes <= 60, `The install has ${weight}, against at most 200 and 60.`);
  return weight;
}

/** Follows the links from the installed README through the whole manual. */
function followLinks(page: string, seen: Set<string> = new Set()): void {
  if (seen.has(page)) return;
  seen.add(page);
  const prose = readFileSync(page, 'utf8').replace(/```[^]*?```/g, '');
  for (const [, link] of prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]+)/g)) {
    const target = join(page, '..', link);
    ok(existsSync(target), `${page} links to ${link}, which is not installed.`);
    if (link.endsWith('.md')) followLinks(target, seen);
  }
}

function importAll(app: string, name: string, tscFlags: readonly string[]): void {
  const { exports } = JSON.parse(readFileSync(join(app, 'node_modules', name, 'package.json'), 'utf8'));
  const paths = Object.keys(exports).filter((path) => !path.endsWith('.json'));
  const imports = paths.map((path, index) => `export * as path${index} from '${name}${path.slice(1)}';`).join('\n');
  run(app, process.execPath, '--input-type=module', '-e', imports);

  writeFileSync(join(app, 'all.ts'), imports);
  writeFileSync(
    join(app, 'unions.ts'),
    readFileSync(join(root, '.ci/unions.ts'), 'utf8').replaceAll("'tablelit", `'${name}`),
  );
  run(
    app,
    tool('tsc'),
    '--noEmit',
    '--strict',
    '--noUncheckedIndexedAccess',
    '--module',
    'nodenext',
    ...tscFlags,
    'all.ts',
    'unions.ts',
  );
}

async function until(what: string, isTrue: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = Date.now() + 60_000; !(await isTrue()); await sleep(50)) ok(Date.now() < end, `Never saw ${what}.`);
}

async function playLudo(app: string): Promise<void> {
  const board = await startPtyBoard({ path: join(app, 'tty') });
  const command = [join(app, 'node_modules/.bin/tablelit')] as const;
  const table = await runTable(['ludo', '--serial', board.path, '--data', join(app, 'data')], { command });
  try {
    const get = async (path: string) => (await fetch(`http://127.0.0.1:${table.port}${path}`)).text();
    const [, script] = /<script[^>]+src="\.?(\/[^"]+)"/.exec(await get('/')) ?? [];
    ok((await get(script)).includes('Tablelit'), 'The pages are not served.');

    const { body: game } = await table.api('POST', '/games', { game: 'ludo', options: { seats: [0, 3], first: 0 } });
    await until('the game on the LEDs', () => board.pixels().filter(Boolean).length >= 8);
    await until('a roll by button', async () => {
      board.press(42);
      await sleep(100);
      board.release(42);
      return (await table.api('GET', `/games/${game.id}`)).body.revision > 0;
    });
  } finally {
    await table.stop();
    await board.close();
  }
}

/** The example imports only what is published, so it must work beside the installed package. */
async function playExample(app: string): Promise<void> {
  for (const file of ['game.js', 'screens.js']) cpSync(join(root, 'examples/connect-four', file), join(app, file));
  const command = [join(app, 'node_modules/.bin/tablelit')] as const;
  run(app, ...command, 'app', 'site');
  ok(readdirSync(join(app, 'site')).includes('service-worker.js'), 'The static app is not written.');
  run(app, ...command, 'fuzz', './game.js', '--games', '20');
  const table = await runTable(['serve', '--game', join(app, 'game.js'), '--data', join(app, 'data')], { command });
  try {
    const { body: game } = await table.api('POST', '/games', { game: 'connect-four', options: { first: 0 } });
    const action = { type: 'drop', seat: 0, column: 4 };
    deepStrictEqual((await table.api('POST', `/games/${game.id}/commands`, { id: 'a', action })).body.revision, 1);
    ok((await fetch(`http://127.0.0.1:${table.port}/screens/connect-four.js`)).ok, 'Its screens are not served.');
  } finally {
    await table.stop();
  }
}

const core = install('core', pack(join(root, 'packages/core')));
const visible = (folder: string) => readdirSync(join(core, folder)).filter((name) => !name.startsWith('.'));
deepStrictEqual([visible('node_modules'), visible('node_modules/@tablelit')], [['@tablelit'], ['core']]);
followLinks(join(core, 'node_modules/@tablelit/core/README.md'));
importAll(core, '@tablelit/core', ['--lib', 'es2022']);
console.log('@tablelit/core installs alone, and imports with its types.');

for (const [name, source] of Object.entries({ tarball: pack(root), git: repository() })) {
  const app = install(name, source, name === 'tarball');
  console.log(`From ${name}: ${weigh(app)}.`);
  followLinks(join(app, 'node_modules/tablelit/README.md'));
  // Checking the declarations themselves is slow, and they are the same both times.
  const depth = name === 'git' ? ['--skipLibCheck'] : [];
  importAll(app, 'tablelit', ['--types', 'node', '--typeRoots', join(root, 'node_modules/@types'), ...depth]);
  await playLudo(app);
  await playExample(app);
  console.log(
    `From ${name}: every subpath imports with its types, and the command drives a serial board and serves the example.`,
  );
}
