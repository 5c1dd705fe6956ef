import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { catan, type GameRecord } from '@tablelit/core';
import { clusteredRoads } from '@tablelit/testing/clustered-roads';
import { CLI, runTable, type RunningTable } from '@tablelit/testing/command';
import { playedGame } from '@tablelit/testing/played';
import type { Benchmark, Context, Figure } from '../benchmark.ts';
import { request } from '../shared/command.ts';
import { longGame, longMatch } from '../shared/long-game.ts';
import { storeGames } from '../shared/stored-games.ts';

const STORED_GAMES = 2000;
const MOST_MS = 100;

export const stalls: Benchmark = {
  name: 'stalls',
  summary: "how long another game's moves wait during uploads, replays, a backup and a start",
  programs: [],
  async run(context) {
    const data = join(context.folder, 'data');
    mkdirSync(data);
    await storeGames(join(data, 'tablelit.db'), STORED_GAMES);
    let table = await serve(context, data);
    const { id: other } = await request<{ id: string }>(table, 'POST', '/games', {
      game: 'ludo',
      options: longGame(0).options,
      onBoard: false,
    });
    let revision = 0;

    /** Plays another game as fast as it goes while a job runs, and gives its slowest move. */
    async function during(label: string, job: () => Promise<unknown>): Promise<Figure> {
      const state = { isRunning: true, slowest: 0 };
      const work = job().finally(() => (state.isRunning = false));
      do {
        const [from, action] = [performance.now(), { type: 'roll', seat: revision % 2, die: 1 }];
        await request(table, 'POST', `/games/${other}/commands`, { id: `${revision++}`, action });
        state.slowest = Math.max(state.slowest, performance.now() - from);
      } while (state.isRunning);
      await work;
      return { label, value: state.slowest, unit: 'ms', atMost: MOST_MS };
    }

    const figures = [await during('Counting and exporting every game', () => send(table, 'GET', '/history/export'))];
    figures.push(await during('A backup', () => backUp(data, join(context.folder, 'backup.db'))));
    const records: readonly (readonly [string, GameRecord])[] = [
      ['Clustered roads', clusteredRoads()],
      ['2,000 Catan actions', playedGame(catan, { players: 4 }, 1, 2000)],
      ['100,000 Mölkky throws', longMatch(100_000)],
      ['40,000 Ludo actions', longGame(40_000)],
      ['100,000 Ludo actions', longGame(100_000)],
    ];
    for (const [name, record] of records) {
      const body = Buffer.from(JSON.stringify(record));
      let id = '';
      const idIn = (answer: Buffer) => (JSON.parse(answer.toString()) as { id: string }).id;
      figures.push(
        await during(`${name}: uploading and loading`, async () => {
          id = idIn(await send(table, 'POST', `/saves/${idIn(await send(table, 'POST', '/saves/upload', body))}/load`));
        }),
        await during(`${name}: history, record, undo and export`, async () => {
          await send(table, 'GET', `/games/${id}/history`);
          await send(table, 'GET', `/games/${id}/record`);
          await send(table, 'POST', `/games/${id}/commands`, Buffer.from('{"id": "undo", "undo": true}'));
          await send(table, 'GET', `/history/export?game=${record.game}`);
        }),
      );
      await table.stop();
      table = await serve(context, data);
      // The first move after a start opens its own game, which is no wait for another.
      await request(table, 'GET', `/games/${other}`);
      figures.push(await during(`${name}: opening it after a start`, () => send(table, 'GET', `/games/${id}`)));
    }
    return figures;
  },
};

async function serve(context: Context, data: string): Promise<RunningTable> {
  const table = await runTable(['serve', '--data', data]);
  context.defer(() => table.stop('SIGKILL'));
  return table;
}

/** Only the start of the answer is kept, since reading a long one here would delay the other game too. */
async function send({ port, hostKey }: RunningTable, method: string, path: string, body?: Buffer): Promise<Buffer> {
  const response = await fetch(`http://127.0.0.1:${port}/api${path}`, {
    method,
    headers: { authorization: `Bearer ${hostKey}` },
    body,
  });
  let start: Uint8Array | undefined;
  for await (const chunk of response.body ?? []) start ??= chunk as Uint8Array;
  if (!response.ok) throw new Error(`${method} ${path} got ${response.status}.`);
  return Buffer.from(start ?? []);
}

async function backUp(data: string, file: string): Promise<void> {
  const [status] = (await once(
    spawn(process.execPath, [CLI, 'backup', file, '--data', data], { stdio: 'ignore' }),
    'exit',
  )) as [number];
  if (status !== 0) throw new Error('The backup failed.');
}
