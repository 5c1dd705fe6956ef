import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { mountSmallDisk } from '@tablelit/testing/small-disk';
import { expect, onTestFinished, test } from 'vitest';

const SLOW = { timeout: 120_000 };
const duel = { game: 'ludo', options: { seats: [0, 3], first: 0 } };

/** The command, with whatever must come before it. */
function commandIn(before = []) {
  const command = [...before, process.execPath, CLI];
  return {
    tool(...args) {
      const { status, stdout, stderr } = spawnSync(command[0], [...command.slice(1), ...args], { encoding: 'utf8' });
      return `Exit ${status}: ${stdout}${stderr}`;
    },
    async serve(data) {
      const table = await runTable(['serve', '--data', data], { command });
      onTestFinished(() => table.stop('SIGKILL'));
      return table;
    },
  };
}
const { tool, serve } = commandIn();

const revisionOf = async (table, id) => (await table.api('GET', `/games/${id}`)).body.revision;
const works = async (table, { key }, id) =>
  (await table.api('GET', `/games/${id}?seat=0`, undefined, key)).status === 200;
const issueKey = async (table, id) => (await table.api('POST', '/keys', { role: 'seat', game: id, seats: [0] })).body;

/** Returns the last answer, which is the first refusal if there is one. */
async function play(table, id, moves) {
  let reply;
  for (let revision = await revisionOf(table, id), end = revision + moves; revision < end; revision++) {
    const action = { type: 'roll', seat: revision % 2 ? 3 : 0, die: 1 };
    reply = await table.api('POST', `/games/${id}/commands`, { id: `${revision}`, action });
    if (reply.status !== 200) break;
  }
  return reply;
}

async function newGame(table, moves) {
  const { id } = (await table.api('POST', '/games', duel)).body;
  await play(table, id, moves);
  return id;
}

test('backup copies games, saves and keys, whether or not the table runs, and overwrites nothing', SLOW, async () => {
  const [data, whileRunning, atRest] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const backup = (folder) => tool('backup', join(folder, 'tablelit.db'), '--data', data);
  expect(backup(atRest)).toMatch(/^Exit 1: There are no games/);
  const table = await serve(data);
  const id = await newGame(table, 0);
  const key = await issueKey(table, id);
  await table.api('POST', '/saves', { name: 'Opening', from: id });

  expect(backup(whileRunning)).toMatch(/^Exit 0/);
  expect(backup(whileRunning)).toMatch(/^Exit 1: .*exists already/);
  expect(backup(join(atRest, 'none'))).toMatch(/^Exit 1: No backup was written/);
  await expect(serve(data)).rejects.toThrow('in use');
  await play(table, id, 1);
  await table.stop('SIGKILL');
  expect(backup(atRest)).toMatch(/^Exit 0/);

  for (const [revision, folder] of [whileRunning, atRest].entries()) {
    expect(readdirSync(folder)).toEqual(['tablelit.db']);
    expect(readFileSync(join(folder, 'tablelit.db')).includes(key.key)).toBe(false);
    const restored = await serve(folder);
    expect(await revisionOf(restored, id)).toBe(revision);
    expect((await restored.api('GET', '/saves')).body).toMatchObject([{ name: 'Opening' }]);
    expect([await works(restored, key, id), (await restored.api('GET', '/keys')).body]).toMatchObject([
      false,
      [{ held: true }],
    ]);
  }
});

test('restore after a crash keeps what it replaces, and revives no key that was revoked', SLOW, async () => {
  const [data, backup] = [scratchFolder(), join(scratchFolder(), 'backup.db')];
  let table = await serve(data);
  const id = await newGame(table, 3);
  const [kept, revoked] = [await issueKey(table, id), await issueKey(table, id)];
  tool('backup', backup, '--data', data);
  await table.api('DELETE', `/keys/${revoked.id}`);
  await play(table, id, 5);
  expect(tool('restore', backup, '--data', data)).toMatch(/^Exit 1: Nothing was restored. A table is running/);
  await table.stop('SIGKILL');

  expect(tool('restore', `${backup}x`, '--data', data)).toMatch(/^Exit 1: There is no file/);
  expect(tool('restore', join(data, 'link.json'), '--data', data)).toMatch(
    /^Exit 1: Nothing was restored.*no Tablelit backup/,
  );
  const [, replaced] = /^Exit 0: .*kept as (\S+)\.\n/.exec(tool('restore', backup, '--data', data));
  table = await serve(data);
  expect([await revisionOf(table, id), await works(table, kept, id), await works(table, revoked, id)]).toEqual([
    3,
    true,
    false,
  ]);
  await table.stop();

  expect(tool('restore', replaced, '--data', data)).toMatch(/^Exit 0/);
  expect(await revisionOf(await serve(data), id)).toBe(8);
});

test(
  "a bit in the first frame of a first run's log loses none of 120 moves, at a start or in a backup",
  SLOW,
  async () => {
    const [data, backup] = [scratchFolder(), scratchFolder()];
    let table = await serve(data);
    const id = await newGame(table, 120);
    await table.stop('SIGKILL');
    const log = readFileSync(join(data, 'tablelit.db-wal'));
    log[2000] ^= 1;
    writeFileSync(join(data, 'tablelit.db-wal'), log);
    expect(tool('backup', join(backup, 'tablelit.db'), '--data', data)).toMatch(/^Exit 0[^]*was damaged/);
    expect(await revisionOf(await serve(backup), id)).toBe(120);

    table = await serve(data);
    const [, kept] = /was damaged.*kept as (\S+)\. /.exec(table.output());
    expect([await revisionOf(table, id), readFileSync(`${kept}-wal`).equals(log)]).toEqual([120, true]);
  },
);

test('an emptied database is not taken for a new one, and a backup can replace it', SLOW, async () => {
  const [data, backup] = [scratchFolder(), join(scratchFolder(), 'backup.db')];
  const table = await serve(data);
  const id = await newGame(table, 2);
  await table.stop();
  tool('backup', backup, '--data', data);
  writeFileSync(join(data, 'tablelit.db'), '');
  await expect(serve(data)).rejects.toThrow(/^Exit 1: .*is empty.*tablelit restore.*\n$/);
  expect(tool('restore', backup, '--data', data)).toMatch(/^Exit 0/);
  expect(await revisionOf(await serve(data), id)).toBe(2);
});

test.for(['goes on running', 'is killed', 'is stopped'])(
  'on a really full disk, a table that %s can be backed up, revoke a key and delete games',
  SLOW,
  async (fate, context) => {
    const disk = await mountSmallDisk(context, 4000);
    const { tool, serve } = commandIn(disk.enter);
    let table = await serve(disk.path);
    const [id, ...others] = [await newGame(table, 5), await newGame(table, 40), await newGame(table, 40)];
    // These grow the file by more than the reserve.
    for (let games = 0; games < 100; games++) await table.api('POST', '/games', { ...duel, onBoard: false });
    const key = await issueKey(table, id);
    disk.fill();
    expect(await play(table, id, 5000)).toMatchObject({ status: 507, body: { code: 'disk-full' } });
    const revision = await revisionOf(table, id);
    if (fate !== 'goes on running') {
      await table.stop(fate === 'is killed' ? 'SIGKILL' : 'SIGTERM');
      disk.fill();
      expect(tool('backup', join(scratchFolder(), 'at rest.db'), '--data', disk.path)).toMatch(/^Exit 0/);
      table = await serve(disk.path);
    }

    expect((await table.api('GET', '/history')).status).toBe(200);
    const backup = scratchFolder();
    expect(tool('backup', join(backup, 'tablelit.db'), '--data', disk.path)).toMatch(/^Exit 0/);
    for (const path of [`/keys/${key.id}`, ...others.map((other) => `/games/${other}`)]) {
      disk.fill();
      expect([path, (await table.api('DELETE', path)).status]).toEqual([path, 204]);
    }
    await table.stop('SIGKILL');

    disk.fill();
    table = await serve(disk.path);
    expect([await works(table, key, id), (await table.api('GET', '/games')).body.slice(100)]).toMatchObject([
      false,
      [{ id, revision }],
    ]);
    disk.empty();
    expect([(await play(table, id, 3)).status, (await table.api('GET', '/damage')).body]).toEqual([200, []]);
    expect(await revisionOf(await serve(backup), id)).toBe(revision);
  },
);

test('uploads that fill the disk leave room to delete them, and raise no alarm after a kill', SLOW, async (context) => {
  const disk = await mountSmallDisk(context, 4000);
  const { serve } = commandIn(disk.enter);
  let table = await serve(disk.path);
  const id = await newGame(table, 1);
  const noise = (index) => createHash('sha512').update(`${index}`).digest('base64');
  const actions = Array.from({ length: 14_000 }, (_, index) => ({
    type: 'roll',
    seat: index % 2 ? 3 : 0,
    die: 1,
    note: noise(index),
  }));
  let reply;
  do reply = await table.api('POST', '/saves/upload', { format: 1, ...duel, actions });
  while (reply.status === 201);
  expect([reply.status, (await play(table, id, 1)).status]).toEqual([507, 200]);
  await table.stop('SIGKILL');
  disk.fill();
  table = await serve(disk.path);
  const [save] = (await table.api('GET', '/saves')).body;
  expect([(await table.api('DELETE', `/saves/${save.id}`)).status, (await table.api('GET', '/damage')).body]).toEqual([
    204,
    [],
  ]);
});

test('a game that there is no room to mend is named, exported and deleted all the same', SLOW, async (context) => {
  const disk = await mountSmallDisk(context, 4000);
  const { serve } = commandIn(disk.enter);
  let table = await serve(disk.path);
  const id = await newGame(table, 100);
  await table.stop();
  const file = join(disk.outside, 'tablelit.db');
  const bytes = readFileSync(file);
  table = await serve(disk.path);
  const other = await newGame(table, 1);
  await table.stop();
  writeFileSync(file, readFileSync(file).fill(0, bytes.length - 8192, bytes.length - 4096));
  disk.fill();

  table = await serve(disk.path);
  expect((await table.api('GET', '/history/export')).body).toMatchObject([{ id: other }, { id, damaged: true }]);
  expect((await table.api('GET', '/damage')).body).toEqual([
    expect.stringContaining('no room'),
    expect.stringContaining(id),
  ]);
  expect((await table.api('DELETE', `/games/${id}`)).status).toBe(204);
  await table.stop();
  disk.empty();
  expect((await (await serve(disk.path)).api('GET', '/games')).body).toMatchObject([{ id: other, revision: 1 }]);
});

test('a card that has turned read-only is backed up with the moves in its log', SLOW, async (context) => {
  const disk = await mountSmallDisk(context, 4000);
  const { tool, serve } = commandIn(disk.enter);
  const table = await serve(disk.path);
  const id = await newGame(table, 20);
  await table.stop('SIGKILL');
  disk.makeReadOnly();
  const backup = scratchFolder();
  expect(tool('backup', join(backup, 'tablelit.db'), '--data', disk.path)).toMatch(/^Exit 0/);
  expect(await revisionOf(await serve(backup), id)).toBe(20);
});
