/** Someone's own bot, through the built command. */
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { importBot } from '@tablelit/files/modules';
import { CLI } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { simulate } from '../src/simulate.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const PIG = new URL('../../../packages/fuzz/test/pig.js', import.meta.url).href;

test('the example that searches beats random', () => {
  const bot = 'examples/search-bot/bot.js';
  const args = ['simulate', 'catan', '--bots', `${bot},random`, '--games', '3', '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd: ROOT, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout).standings[0]).toMatchObject({ bot, wins: { count: 3 } });
});

test('a bot in a CommonJS project is told how to become a module', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'package.json'), '{ "type": "commonjs" }');
  writeFileSync(join(cwd, 'bot.js'), 'export default (view, [first]) => first;');
  const args = ['simulate', 'ludo', '--bots', 'bot.js,random'];
  const { stderr } = spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
  expect(stderr).toContain('end its name with .mjs');
});

test.each([
  ['simulate ludo --bots mine.mjs,random --games 1', 'export default (view, [first]) => first;', '1 game of ludo'],
  ['simulate pig --game mine.mjs --games 1', `export { default } from '${PIG}';`, '1 game of pig'],
  ['fuzz ./mine.mjs --games 1', `export { default } from '${PIG}';`, 'Reached'],
])('%s ends although the file left a timer running', (line, code, report) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine.mjs'), `setInterval(() => {}, 1000); ${code}`);
  const options = { cwd, encoding: 'utf8', timeout: 50_000 };
  const { status, stdout } = spawnSync(process.execPath, [CLI, ...line.split(' ')], options);
  expect([status, stdout]).toEqual([0, expect.stringContaining(report)]);
});

function runWith(code, line) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'mine.mjs'), code);
  const script = `tablelit() { "$node" "$cli" "$@"; }; node=$0 cli=$1; set -o pipefail; ${line}`;
  return { cwd, ...spawnSync('bash', ['-c', script, process.execPath, CLI], { cwd, encoding: 'utf8' }) };
}

test('what a bot logs arrives whole, in its own file and in a pipe that is read late', () => {
  const code = `import { createWriteStream } from 'node:fs';
    const file = createWriteStream('file.log');
    setInterval(() => {}, 1000);
    export default (view, [first]) => {
      console.log(JSON.stringify(view));
      file.write(JSON.stringify(view) + '\\n');
      return first;
    };`;
  const line = 'tablelit simulate ludo --bots mine.mjs,random --games 1 --json 2>&1 >report.json | (sleep 3; cat)';
  const { cwd, stdout } = runWith(code, line);
  const { decisions } = JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')).standings[0];
  expect(stdout.match(/\n/g)).toHaveLength(decisions);
  expect(readFileSync(join(cwd, 'file.log'), 'utf8')).toBe(stdout);
});

const TICKING = "setInterval(() => console.log('tick'), 50);";

test.each(['simulate pig --game mine.mjs', 'fuzz ./mine.mjs'])(
  'a timer that prints stays out of the JSON of %s',
  (line) => {
    const { stdout, stderr } = runWith(
      `${TICKING} export { default } from '${PIG}';`,
      `tablelit ${line} --games 1 --json`,
    );
    expect(JSON.parse(stdout)).toHaveProperty('seed');
    expect(stderr).toContain('tick');
  },
);

test('a reader that leaves early is no failure, and a full disk is one', () => {
  const code = `${TICKING} export default (view, [first]) => first;`;
  const line = 'tablelit simulate ludo --bots mine.mjs,random --games 1';
  expect(runWith(code, `${line} | head -1`)).toMatchObject({ status: 0, stderr: '' });
  expect(runWith(code, `${line} --json >/dev/full`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could not be written'),
  });
});

test('a bot that throws keeps the log that led up to it', () => {
  const code = `import { createWriteStream } from 'node:fs';
    const file = createWriteStream('file.log');
    let count = 0;
    export default (view, [first]) => {
      file.write(++count + '\\n');
      if (count === 20) throw new Error('Lost.');
      return first;
    };`;
  const { cwd, status } = runWith(code, 'tablelit simulate ludo --bots mine.mjs,random --games 1');
  expect(status).toBe(1);
  expect(readFileSync(join(cwd, 'file.log'), 'utf8')).toMatch(/\n20\n$/);
});

test('a view that its game froze only on top is safe from a bot too', async () => {
  const file = join(scratchFolder(), 'bot.mjs');
  writeFileSync(file, 'export default (view) => view.scores.push(99);');
  const bot = await importBot(file);
  expect(() => bot(Object.freeze({ scores: [0] }), [], Math.random)).toThrow('not extensible');
});

const play = (file) => simulate('ludo', { bots: [file, 'random'], games: 1, seed: 7, options: { first: 0 } });

test('a missing file is named', async () => {
  await expect(play('./no-bot.js')).rejects.toThrow('There is no file ./no-bot.js.');
});

test.each([
  ['{ choose() {} }', /bot\.mjs must export a bot as its default/],
  ['async (view, [first]) => first', /a function \(view, actions, random\) that is not async/],
  ['(view) => view.hand.length', /^With seed 7, at action 1, the bot .*bot\.mjs threw ".*'length'.*" at .*bot\.mjs:1/],
  ['(view, [first]) => ((view.players[0].tokens[0] = 60), first)', /threw "Cannot assign to read only property '0'/],
  ['(view, [first]) => Object.assign(first, { die: 6 })', 'threw "Cannot add property die'],
  ['() => {}', 'returned undefined. It must return one of the actions that it is given.'],
  ['() => ({ type: "move", seat: 0, token: 0 })', 'token: 0 }, which was refused: Roll the die first.'],
  ['() => ({ type: "roll", seat: 1 })', 'It plays seat 0.'],
  ['() => ({ type: "roll", seat: 0, die: 6 })', 'It must leave "die" to chance.'],
  ['() => ({ type: "setRules", seat: 0, rules: {} })', 'Only a host may do that.'],
])('a bot that is %s is refused', async (code, message) => {
  const file = join(scratchFolder(), 'bot.mjs');
  writeFileSync(file, `export default ${code};`);
  await expect(play(file)).rejects.toThrow(message);
});
