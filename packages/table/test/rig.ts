import { createHash } from 'node:crypto';
import { createRandom, games } from '@tablelit/core';
import { openTable } from '@tablelit/sqlite';
import { highCard } from '@tablelit/testing/high-card';
import { onTestFinished } from 'vitest';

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

/** Comparing buffers byte by byte takes the test runner seconds. */
export const digest = (...files) => files.map((bytes) => createHash('sha256').update(bytes).digest('hex'));
export const digestCard = ({ database, log }) => digest(database, log);
