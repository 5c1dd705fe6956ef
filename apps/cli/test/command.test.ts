import { spawn, spawnSync } from 'node:child_process';
import { closeSync, fstatSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tapButtons } from '@tablelit/testing/button-tap';
import { CLI, runTable } from '@tablelit/testing/command';
import { needsBoard, scratchFolder } from '@tablelit/testing/needs';
import { startPtyBoard } from '@tablelit/testing/pty-board';
import { expect, onTestFinished, test } from 'vitest';

const duel = { game: 'ludo', options: { seats: [0, 3], first: 0 } };

function tool(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  return `Exit ${status}: ${stdout}${stderr}`;
}

async function run(args, options?) {
  const table = await runTable(args, options);
  onTestFinished(() => table.stop('SIGKILL'));
  return table;
}

test('a killed table comes back with its key, its game and its answers', async () => {
  const data = join(scratchFolder(), 'new', 'folder');
  const first = await run(['serve', '--data', data]);
  const { id } = (await first.api('POST', '/games', duel)).body;
  const command = { id: 'a', action: { type: 'roll', seat: 0 } };
  const answer = await first.api('POST', `/games/${id}/commands`, command);
  await first.stop('SIGKILL');

  const second = await run(['serve', '--data', data]);
  expect(second.hostKey).toBe(first.hostKey);
  expect(statSync(join(data, 'host.key')).mode & 0o777).toBe(0o600);
  expect(await second.api('POST', `/games/${id}/commands`, command)).toEqual(answer);
  expect((await second.api('GET', '/games')).body).toMatchObject([{ id, game: 'ludo', revision: 1 }]);
  expect(await second.stop()).toBe(0);
});

test('a taken data folder or port, or a damaged database, gets one plain line', async () => {
  const [data, other] = [scratchFolder(), scratchFolder()];
  const { port, hostKey } = await run(['serve', '--data', data], { env: { TABLELIT_HOST_KEY: 'a key & more' } });
  expect(hostKey).toBe('a key & more');
  await expect(run(['serve', '--data', data])).rejects.toThrow(/^Exit 1: .*in use by another process.*\n$/);
  const config = join(other, 'config.yaml');
  writeFileSync(config, 'settings: { mute: true }');
  await expect(run(['serve', '--data', other, '--port', `${port}`, '--config', config])).rejects.toThrow(
    /^Exit 1: Port \d+ is in use.*\n$/,
  );
  const after = await run(['serve', '--data', other]);
  expect((await after.api('GET', '/settings')).body.mute).toBe(false);
  await after.stop();
  writeFileSync(join(other, 'tablelit.db'), 'not a database');
  await expect(run(['serve', '--data', other])).rejects.toThrow(/^Exit 1: .*is damaged.*\n$/);
  expect(readFileSync(join(other, 'tablelit.db'), 'utf8')).toBe('not a database');
});

test('a disk that takes no more refuses the move, says so, and keeps the game', async () => {
  const data = scratchFolder();
  const limited = ['/bin/sh', '-c', 'ulimit -f 200; exec "$@"', 'sh', process.execPath, CLI];
  const table = await run(['serve', '--data', data], { command: limited });
  const { id } = (await table.api('POST', '/games', duel)).body;
  let reply;
  let revision = 0;
  for (; revision < 1000; revision++) {
    const action = { type: 'roll', seat: revision % 2 ? 3 : 0, die: 1 };
    reply = await table.api('POST', `/games/${id}/commands`, { id: `${revision}`, action });
    if (reply.status !== 200) break;
  }
  expect(reply).toMatchObject({ status: 507, body: { code: 'disk-full' } });
  expect((await table.api('GET', `/games/${id}`)).body.revision).toBe(revision);
  await table.stop();
  expect((await (await run(['serve', '--data', data])).api('GET', `/games/${id}`)).body.revision).toBe(revision);
});

test('ludo --serial resumes the game on a board wired as the config says, and leaves it dark', async (context) => {
  await needsBoard(context);
  const data = scratchFolder();
  const before = await run(['serve', '--data', data]);
  const { id } = (await before.api('POST', '/games', duel)).body;
  await before.stop();

  const config = join(data, 'board.yaml');
  writeFileSync(
    config,
    'serial:\n  buttons: [38, 35, 11, 9, 6, 42]\n  ledOrder: 114-0\nsettings:\n  colors: ["#00ff00"]\n  longPressMs: 2000\n',
  );
  const { env, edges } = tapButtons(data);
  const table = await run(['ludo', '--serial', join(data, 'tty'), '--data', data, '--config', config], { env });
  const board = await startPtyBoard({ path: join(data, 'tty') });
  onTestFinished(() => board.close());
  await expect.poll(() => board.pixels()[114 - 21]).toBe(0x00ff00);
  board.press(38);
  await expect.poll(edges).toContain('38 down');
  board.release(38);
  await expect.poll(async () => (await table.api('GET', `/games/${id}`)).body.revision).toBe(1);

  expect(await table.stop('SIGINT')).toBe(0);
  await expect.poll(() => new Set(board.pixels())).toEqual(new Set([0]));
  expect(table.output()).not.toMatch(/warning|INFO/i);
});

test("link prints the host's link again, and says when no table is running", async () => {
  const data = scratchFolder();
  expect(tool('link', '--data', data)).toMatch(/^Exit 1: No table has run/);
  const table = await run(['serve', '--data', data], { env: { TABLELIT_HOST_KEY: 'from-a-unit-file' } });
  expect(tool('link', '--data', data)).toBe(`Exit 0: ${table.output()}`);
  expect(statSync(join(data, 'link.json')).mode & 0o777).toBe(0o600);
  await table.stop();
  expect(tool('link', '--data', data)).toContain('not running');
});

test.each([
  ['--serial', ''],
  ['--data', ''],
  ['--port', '70000'],
])('%s "%s" is refused in plain words', (flag, value) => {
  expect(tool('ludo', flag, value)).toMatch(new RegExp(`^Exit 1: error: option '${flag}.* is invalid`));
});

test("no key reaches systemd's journal, and no file in a shared data folder is left readable", async () => {
  const [data, journal] = [scratchFolder(), join(scratchFolder(), 'journal')];
  const output = openSync(journal, 'w');
  const { dev, ino } = fstatSync(output);
  const env = { JOURNAL_STREAM: `${dev}:${ino}` };
  const stdio = ['ignore', output, output];
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--data', data], { env, stdio });
  onTestFinished(() => void child.kill('SIGKILL'));
  closeSync(output);
  await expect.poll(() => readFileSync(journal, 'utf8')).toContain(`tablelit link --data ${data}`);

  const { port, hostKey } = JSON.parse(readFileSync(join(data, 'link.json'), 'utf8'));
  await fetch(`http://127.0.0.1:${port}/api/minew?key=${hostKey}`, { method: 'POST', body: 'junk' });
  expect(readFileSync(journal, 'utf8')).not.toContain(hostKey);
  expect(readdirSync(data).filter((name) => statSync(join(data, name)).mode & 0o077)).toEqual([]);
});
