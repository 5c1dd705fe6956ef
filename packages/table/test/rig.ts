import { createHash } from 'node:crypto';
import { createRandom, games } from '@tablelit/core';
import { nameKey } from '@tablelit/protocol';
import { connect, openTable } from '@tablelit/sqlite';
import { highCard } from '@tablelit/testing/high-card';
import { onTestFinished } from 'vitest';
import { createDatabase, createTable } from '../src/index.ts';

export const host = { name: 'host', seats: 'host' };
export const seated = (...seats) => ({ name: `seats ${seats}`, seats });
export const roll = (seat, die?) => ({ action: { type: 'roll', seat, ...(die && { die }) } });
export const move = (seat, token) => ({ action: { type: 'move', seat, token } });
export const draw = (seat) => ({ action: { type: 'draw', seat } });
export const duel = { game: 'ludo', options: { seats: [0, 3], first: 0 } };
let sent = 0;

export function open(file = ':memory:') {
  const table = openTable({ file, games: { ...games, 'high-card': highCard }, random: createRandom(1) });
  onTestFinished(() => table.close());
  return table;
}

/** A table whose clock the test sets, and which can be started again on the same database. */
export function restartable(time = '2026-06-01T18:00:00.000Z') {
  const database = createDatabase(connect(':memory:'));
  onTestFinished(() => database.close());
  const clock = { time, now: () => new Date(clock.time), after: () => () => undefined };
  const parts = { clock, random: createRandom(1), games: { ...games, 'high-card': highCard } };
  return { clock, database, boot: () => createTable({ ...parts, database: { ...database, close: () => undefined } }) };
}

export async function start(request = duel, table = open()) {
  const { id } = await table.create(request);
  return {
    table,
    id,
    send: (command, sender = host) => table.submit(id, { id: `${sent++}`, ...command }, sender),
    see: async (...seats) => (await table.snapshot(id, seats)).snapshot,
    actions: async () => (await table.record(id)).record.actions,
  };
}

/** On a busy machine one question may not get every game counted. */
export async function counted(ask) {
  const answer = await ask();
  return answer.uncounted > 0 ? counted(ask) : answer;
}

/** By kind and name, like `person:ANNA`, in place of the random keys. A namesake's ends in a plus sign. */
export async function careers(table, game = 'ludo', request = {}) {
  const board = await counted(async () => (await table.leaderboard(game, { limit: 50, ...request })).leaderboard);
  const labels = new Map();
  for (const { key, kind, name } of board.careers) {
    const label = `${kind}:${nameKey(name)}`;
    labels.set(key, [...labels.values()].includes(label) ? `${label}+` : label);
  }
  const relabel = (entries) => Object.fromEntries(entries.map(([key, value]) => [labels.get(key), value]));
  return relabel(board.careers.map((one) => [one.key, { ...one, against: relabel(Object.entries(one.against)) }]));
}

/** Comparing buffers byte by byte takes the test runner seconds. */
export const digest = (...files) => files.map((bytes) => createHash('sha256').update(bytes).digest('hex'));
export const digestCard = ({ database, log }) => digest(database, log);
