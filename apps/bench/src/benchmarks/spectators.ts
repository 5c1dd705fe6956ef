import { setTimeout as sleep } from 'node:timers/promises';
import { catan, ludo, type Game } from '@tablelit/core';
import type { RunningTable } from '@tablelit/testing/command';
import { playedGame } from '@tablelit/testing/played';
import type { Benchmark, Figure } from '../benchmark.ts';
import { takeCensus, WITH_CENSUS } from '../shared/census.ts';
import { request, runLudo } from '../shared/command.ts';
import { percentile } from '../shared/percentile.ts';
import { openPhone, wireOf } from '../shared/phones.ts';
import { waitFor } from '../shared/time.ts';

const SPECTATORS = 200;
const MOVES = 300;
/** Played before anyone watches, so that the board and the log are full. */
const OPENING = 300;

async function begin(table: RunningTable, game: Game, players: number, length: number) {
  const { options, actions } = playedGame(game, game.forPlayers?.(players) ?? {}, 1, length);
  const { id } = await request<{ id: string }>(table, 'POST', '/games', { game: game.id, options });
  const { key } = await request<{ key: string }>(table, 'POST', '/keys', { role: 'spectator', game: id });
  const play = (index: number) =>
    request(table, 'POST', `/games/${id}/commands`, { id: `${index}`, action: actions[index] });
  return { id, key, play, length: actions.length };
}

async function delays(table: RunningTable, game: Game): Promise<readonly Figure[]> {
  const { id, key, play } = await begin(table, game, 4, OPENING + MOVES);
  for (let index = 0; index < OPENING; index++) await play(index);
  const times: number[] = [];
  let sentAt = 0;
  const phones = [];
  while (phones.length < SPECTATORS) {
    phones.push(
      await openPhone(
        table.port,
        key,
        id,
        ({ revision }) => revision > OPENING && times.push(performance.now() - sentAt),
      ),
    );
  }
  for (let move = 0; move < MOVES; move++) {
    await sleep(50);
    sentAt = performance.now();
    await play(OPENING + move);
    await waitFor('every spectator to be told', () => times.length === (move + 1) * SPECTATORS);
  }
  for (const phone of phones) phone.close();
  return [
    { label: `${game.id}: command to spectator, median`, value: percentile(times, 50), unit: 'ms' },
    { label: `${game.id}: command to spectator, p99`, value: percentile(times, 99), unit: 'ms', atMost: 100 },
  ];
}

async function stalled(table: RunningTable): Promise<readonly Figure[]> {
  const { id, key, play, length } = await begin(table, catan, 6, 4000);
  const before = await takeCensus(table);
  const phone = await openPhone(table.port, key, id);
  const wire = wireOf(phone);
  wire.pause();
  const started = performance.now();
  const isOnline = async () => (await request<{ online: boolean }[]>(table, 'GET', '/keys')).at(-1)?.online;
  let moves = 0;
  while (await isOnline()) {
    if (moves === length) throw new Error('The phone that stopped reading was never dropped.');
    await play(moves++);
  }
  const seconds = (performance.now() - started) / 1000;
  const after = await takeCensus(table);
  wire.terminate();
  return [
    { label: 'A phone that stops reading: moves until dropped', value: moves },
    { label: 'Time until then; a missed ping takes 8 to 16 s', value: seconds, unit: 's' },
    { label: 'Descriptors left by it', value: after.descriptors - before.descriptors, atMost: 0 },
    {
      label: 'Heap left by it and by the game',
      value: (after.heapBytes - before.heapBytes) / 1e6,
      unit: 'MB',
      atMost: 2,
    },
  ];
}

export const spectators: Benchmark = {
  name: 'spectators',
  summary: `${SPECTATORS} spectators of one game, and a phone that stops reading`,
  programs: [],
  async run(context) {
    const table = await runLudo(context, undefined, WITH_CENSUS);
    return [...(await delays(table, ludo)), ...(await delays(table, catan)), ...(await stalled(table))];
  },
};
