import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expectAccessible, launchBrowser, PHONE } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import ts from 'typescript';
import { build as vite } from 'vite';
import { describe, expect, test } from 'vitest';

const root = fileURLToPath(new URL('../../../', import.meta.url));
/** The firmware's build is what installs esbuild. */
const { build: esbuild } = createRequire(join(root, 'apps/firmware/'))('esbuild');
const example = (name) => join(root, 'examples', name);
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8', env: { NO_COLOR: '1' } });

/** A project of these files, with the built packages installed. */
function project(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules/@tablelit'), { recursive: true });
  const installed = { tablelit: '', '@tablelit/core': 'packages/core', preact: 'node_modules/preact' };
  for (const [name, path] of Object.entries(installed)) {
    symlinkSync(join(root, path), join(folder, 'node_modules', name), 'junction');
  }
  for (const [name, code] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    writeFileSync(join(folder, name), code);
  }
  return folder;
}

const BUNDLERS = {
  async vite(input) {
    const rolldownOptions = { input, preserveEntrySignatures: 'strict' };
    const { output } = await vite({ configFile: false, logLevel: 'error', build: { write: false, rolldownOptions } });
    return output[0].code;
  },
  async esbuild(input) {
    const { outputFiles } = await esbuild({ entryPoints: [input], bundle: true, format: 'esm', write: false });
    return outputFiles[0].text;
  },
};

describe.each(Object.keys(BUNDLERS))('in a bundle made by %s', (bundler) => {
  const GAMES = ['ludo', 'catan', 'molkky'];

  test.each(['tablelit', '@tablelit/core'])('one game from %s comes without the others', async (name) => {
    for (const game of GAMES) {
      const code = `export { ${game}, toReducer, createRandom } from '${name}'; export { replay } from '${name}/${game}';`;
      const bundle = await BUNDLERS[bundler](join(project({ 'main.js': code }), 'main.js'));
      // Each game is known by the keys of its messages.
      expect([...GAMES, 'tournament'].filter((id) => bundle.includes(`${id}.bad-action`))).toEqual([game]);
    }
  });
});

test.each(['scorer', 'catan-board'])("examples/%s is strict TypeScript, by the built package's types", (name) => {
  const config = JSON.parse(readFileSync(example(`${name}/tsconfig.json`), 'utf8'));
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, example(name));
  const host = ts.createCompilerHost(options);
  expect(fileNames).toHaveLength(2);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options, host)), host)).toBe('');
});

test('the scorer keeps a game to its end, and undoes a throw', async (context) => {
  const browser = await launchBrowser(context);
  const page = await browser.open('about:blank', PHONE);
  await page.setContent(readFileSync(example('scorer/index.html'), 'utf8').replace(/<script.+/, ''));
  await page.addScriptTag({ type: 'module', content: await BUNDLERS.vite(example('scorer/main.tsx')) });
  const tap = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  for (const name of '12 Miss 1 12 Miss 1 12 Miss 1 12 1 2'.split(' ')) await tap(name);
  await page.getByRole('heading', { name: 'Birch won' }).waitFor();
  expect(await page.locator('output').allTextContents()).toEqual(['50', '0', '4']);
  await tap('Undo');
  await page.getByRole('heading', { name: 'Birch to throw' }).waitFor();
  expect(await page.locator('small').allInnerTexts()).toEqual(['needs 2', 'out', 'needs 46']);
  await expectAccessible(page);
  expect(browser.errors).toEqual([]);
});

test('the Catan board is drawn with its tiles, numbers, ports, pieces and robber', () => {
  const svg = node('--import', 'tsx', example('catan-board/main.ts'));
  const count = (pattern) => svg.match(pattern)?.length;
  expect([/<polygon/g, />\d+<\/text>/g, />[23]:1</g, /id="[-\d,]+"/g].map(count)).toEqual([19, 18, 9, 1]);
  expect(count(/id="[-\d,]+[NS]"/g)).toBeGreaterThan(8);
  expect(count(/stroke-width="11"/g)).toBeGreaterThan(8);
  expect(svg).not.toMatch(/undefined|NaN/);
});

describe('the guide to embedding an engine', () => {
  const guide = readFileSync(join(root, 'docs/guides/embed-an-engine.md'), 'utf8');
  const saved = guide.matchAll(/Save this as `(.+?)`.+?^```\w+\n(.+?)^```/gms);
  const files = Object.fromEntries([...saved].map(([, name, code]) => [name, code]));

  test.each(['play.js', 'bot.js'])('%s prints what it says', (name) => {
    expect(node(join(project(files), name))).toBe(/console\.log\(.+\/\/ (.+\n)/.exec(files[name])[1]);
  });

  test('its page brings a token out on a six', async (context) => {
    const browser = await launchBrowser(context);
    const page = await browser.open('about:blank');
    await page.evaluate('void (Math.random = () => 0.99)');
    await page.addScriptTag({ type: 'module', content: await BUNDLERS.vite(join(project(files), 'app.jsx')) });
    await page.getByText('Roll for').click();
    const spots = () =>
      page.locator('g').evaluateAll((all) => new Set(all.map((g) => g.getAttribute('transform'))).size);
    const before = await spots();
    await page.getByText('Move 0 by 6').click();
    // The token has left a spot of its own for one of the squares.
    await expect.poll(spots).toBe(before - 1);
    expect(browser.errors).toEqual([]);
  });
});

test('Nim passes the fuzzer, and the command loads it', () => {
  const [command, game] = ['dist/cli.js', 'examples/nim/game.js'];
  expect(node(command, 'fuzz', game, '--games', '20', '--seed', '1')).toContain('No fault found.');
  expect(node(command, 'simulate', 'nim', '--game', game, '--games', '2')).toContain('2 games of nim');
});
