import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CLI } from '@tablelit/testing/command';
import { expect, test } from 'vitest';

const cwd = fileURLToPath(new URL('dice', import.meta.url));
const run = (...args) =>
  JSON.parse(spawnSync(process.execPath, [CLI, 'dice', '--json', ...args], { cwd, encoding: 'utf8' }).stdout);
const GLOSSY = ['glossy-four.png', 'glossy-four-aslant.png'];

test.each([[[]], [['--count', '1']], [['--pips', 'dark']]])('a glint in a 4 is no 1, with the flags %j', (flags) => {
  expect(run(...GLOSSY, ...flags)).toMatchObject([
    { ok: true, dice: [4], pips: 'dark' },
    { ok: false, code: 'cocked' },
  ]);
});

test('a glint is no 1 even when the pips are said to be light', () => {
  expect(run(...GLOSSY, '--pips', 'light', '--count', '1')).toMatchObject([{ ok: false }, { ok: false }]);
});

test('nine dice are refused as more than the most', () => {
  const message = '9 dice can be seen, and eight is the most that can be read.';
  expect(run('nine-dice.png')).toEqual([
    {
      file: 'nine-dice.png',
      ok: false,
      code: 'wrong-count',
      message,
      key: 'camera.wrong-count.too-many',
      values: { seen: 9 },
    },
  ]);
});
