import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { tryAddon } from '../src/doctor/addons.ts';

function project(files) {
  const root = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode: 0o755 });
  }
  return root;
}

test.each([
  ['setInterval(() => {}, 1000);', { state: 'loads' }],
  ["process.kill(process.pid, 'SIGKILL');", { state: 'broken', reason: 'it crashed Node with SIGKILL' }],
  ["throw new Error('No bindings file. Tried:\\n a\\n b');", { state: 'broken', reason: 'No bindings file' }],
])('a package that runs %j is found to be %j', (code, loading) => {
  const from = join(project({ 'node_modules/driver/index.js': code }), 'package.json');
  expect(tryAddon('driver', from)).toEqual(loading);
  expect(tryAddon('another', from)).toEqual({ state: 'absent' });
});

/** An addon as Node 18 would have it: it registers itself on loading, with that version's number. */
const OLD_ADDON = `
extern "C" void node_module_register(void *);
static struct { int version; unsigned flags; void *rest[7]; } addon = { 108 };
__attribute__((constructor)) static void load() { node_module_register(&addon); }`;

test.runIf(process.platform === 'linux')('the build compiles only an addon that does not load, once', (context) => {
  const root = project({
    'node_modules/spi-device/package.json': '{}',
    'node_modules/spi-device/index.js': "require('./spi.node');",
    'node_modules/rpi-ws281x/package.json': '{}',
    'node_modules/rpi-ws281x/index.js': '',
    'bin/node-gyp': '#!/bin/sh\necho "$1 ${PWD##*/}" >>../../calls; : >index.js',
  });
  const compile = ['-shared', '-fPIC', '-xc++', '-', '-o', join(root, 'node_modules/spi-device/spi.node')];
  expect(spawnSync(needsProgram(context, 'g++'), compile, { input: OLD_ADDON }).status).toBe(0);
  const script = fileURLToPath(new URL('../src/doctor/rebuild.ts', import.meta.url));
  const tsx = fileURLToPath(new URL('../../../node_modules/tsx/dist/loader.mjs', import.meta.url));
  const options = { cwd: root, env: { PATH: join(root, 'bin') }, encoding: 'utf8' } as const;
  const build = () => spawnSync(process.execPath, ['--import', tsx, script], options);

  for (const tool of ['make', 'python3']) writeFileSync(join(root, 'bin', tool), '');
  expect(build()).toMatchObject({ status: 0, stdout: expect.stringMatching(/another version.*build-essential/) });
  expect(existsSync(join(root, 'calls'))).toBe(false);
  writeFileSync(join(root, 'bin/g++'), '');
  expect(build()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^spi-device.*Building it/), stderr: '' });
  expect(build()).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(root, 'calls'), 'utf8')).toBe('rebuild spi-device\n');
});
