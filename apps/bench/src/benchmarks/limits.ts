import { catan, ludo, type GameRecord } from '@tablelit/core';
import { CLI, type RunningTable } from '@tablelit/testing/command';
import { playedGame } from '@tablelit/testing/played';
import type { Benchmark, Figure } from '../benchmark.ts';
import { request, runLudo } from '../shared/command.ts';
import { longGame } from '../shared/long-game.ts';
import { percentile } from '../shared/percentile.ts';
import { openPhone } from '../shared/phones.ts';
import { residentMb } from '../shared/proc.ts';

const HEAP_MB = 192;

function island(tiles: number): object {
  const width = Math.ceil(Math.sqrt(tiles));
  const tile = (_: unknown, index: number) => ({
    q: index % width,
    r: Math.floor(index / width),
    resource: ['wood', 'brick', 'sheep', 'wheat', 'ore'][index % 5],
    number: [3, 4, 5, 6, 8, 9, 10][index % 7],
  });
  return { players: 4, board: { tiles: Array.from({ length: tiles }, tile), ports: [], robber: null } };
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function refusals(table: RunningTable): Promise<readonly Figure[]> {
  const json = JSON.stringify;
  const named = { game: 'ludo', options: ludo.example, players: [{ seat: 0, name: 'x'.repeat(900_000) }] };
  const cases = [
    ['A body of 2 MB', '/games', json('x'.repeat(2e6)), 'too-large'],
    ['An upload of 9 MB', '/saves/upload', json('x'.repeat(9e6)), 'too-large'],
    ['Nesting 3 million deep', '/saves/upload', '['.repeat(3e6) + ']'.repeat(3e6), 'too-deep'],
    ['2 million objects', '/saves/upload', `[${'{},'.repeat(2e6)}0]`, 'too-large'],
    ['3 million numbers', '/saves/upload', `[${'0,'.repeat(3e6)}0]`, 'bad-record'],
    ['100,001 actions', '/saves/upload', json(longGame(100_001)), 'too-many-actions'],
    ['10,000 tiles', '/games', json({ game: 'catan', options: island(10_000) }), 'bad-options'],
    ['A name of 900,000 letters', '/games', json(named), 'malformed'],
  ] as const;
  const figures: Figure[] = [];
  for (const [label, path, body, code] of cases) {
    const value = await timed(async () => {
      const headers = { authorization: `Bearer ${table.hostKey}` };
      const answer = await (
        await fetch(`http://127.0.0.1:${table.port}/api${path}`, { method: 'POST', headers, body })
      ).text();
      if (!answer.includes(`"code":"${code}"`)) throw new Error(`${label} got ${answer.slice(0, 200)}`);
    });
    figures.push({ label: `Refused: ${label}`, value, unit: 'ms', atMost: 1000 });
  }
  return figures;
}

async function crowds(table: RunningTable): Promise<readonly Figure[]> {
  const { id } = await request<{ id: string }>(table, 'POST', '/games', { game: 'ludo', options: ludo.example });
  const { key } = await request<{ key: string }>(table, 'POST', '/keys', { role: 'seat', game: id, seats: [0] });
  const phones = [];
  for (let tries = 0; tries < 520; tries++) phones.push(await openPhone(table.port, key, id).catch(() => undefined));
  const [first] = phones;
  const flood = Array.from({ length: 5000 }, () => first?.emitWithAck('command', { game: id, command: {} }));
  const answers = (await Promise.all(flood.filter((answer) => answer !== undefined))) as { code: string }[];
  for (const phone of phones) phone?.close();
  return [
    { label: 'Pages let in, of 520', value: phones.filter(Boolean).length, atLeast: 500, atMost: 500 },
    {
      label: 'Of 5,000 commands at once, too fast',
      value: answers.filter(({ code }) => code === 'too-fast').length,
      atLeast: 3000,
    },
  ];
}

/** The median time to upload a record, load it, show it with its statistics, and undo its last action. */
async function handle(table: RunningTable, record: GameRecord, runs: number): Promise<number> {
  const times = [];
  while (times.length < runs) {
    times.push(
      await timed(async () => {
        const save = await request<{ id: string }>(table, 'POST', '/saves/upload', record);
        const { id } = await request<{ id: string }>(table, 'POST', `/saves/${save.id}/load`);
        for (const part of ['', '/history']) await request(table, 'GET', `/games/${id}${part}`);
        await request(table, 'POST', `/games/${id}/commands`, { id: 'undo', undo: true });
      }),
    );
  }
  return percentile(times, 50);
}

export const limits: Benchmark = {
  name: 'limits',
  summary: `jobs of ten times the usual size, and refusals past each limit, in a heap of ${HEAP_MB} MB`,
  programs: [],
  async run(context) {
    const table = await runLudo(context, undefined, {
      command: [process.execPath, `--max-old-space-size=${HEAP_MB}`, CLI],
    });
    const pairs = [
      ['Actions: 1,000 to 10,000', longGame(1000), longGame(10_000)],
      ['Tiles: 19 to 190', playedGame(catan, island(19), 1, 500), playedGame(catan, island(190), 1, 500)],
    ] as const;
    const figures: Figure[] = [];
    for (const [label, usual, tenfold] of pairs) {
      const [small, large] = [await handle(table, usual, 15), await handle(table, tenfold, 7)];
      figures.push({ label: `${label}, from ${small.toFixed(0)} ms`, value: large / small, unit: '×', atMost: 12 });
    }
    return [
      ...figures,
      { label: 'Peak resident memory so far', value: residentMb(table.child).peak, unit: 'MB' },
      { label: 'The longest record, 100,000 actions', value: await handle(table, longGame(100_000), 1), unit: 'ms' },
      ...(await refusals(table)),
      ...(await crowds(table)),
      { label: 'Peak resident memory', value: residentMb(table.child).peak, unit: 'MB' },
    ];
  },
};
