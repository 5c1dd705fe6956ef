/** Moves that arrive on `…/set`. Their answers are as public as any other topic. */
import { randomUUID } from 'node:crypto';
import type { Seat } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import { z } from 'zod';
import { transactionShape, type Handler } from './requests.ts';

const common = { transaction: transactionShape.optional(), revision: z.int().nonnegative().optional() };
const request = z.union([
  z.strictObject({ ...common, action: z.looseObject({ type: z.string(), seat: z.int() }) }),
  z.strictObject({ ...common, undo: z.literal(true), seat: z.int() }),
]);

const USAGE = 'A command is {"action": {"type": "…", "seat": 0}} or {"undo": true, "seat": 0}.';
const DISCREET = 'The rules do not allow that now. The reason is left out, since it could show something hidden.';

export function playOn(table: Table, kind: string): Handler {
  return async (body, transaction) => {
    const { data } = request.safeParse(body);
    if (!data) return { error: USAGE };
    const gameId = await table.onBoard(kind);
    if (gameId === undefined) return { error: 'No game is on the board.' };

    const seat = 'action' in data ? data.action.seat : data.seat;
    const change = 'action' in data ? { action: data.action } : { undo: data.undo };
    const command = { id: transaction ?? randomUUID(), revision: data.revision, ...change };
    const answer = await table.submit(gameId, command, { name: 'mqtt', seats: [seat] });
    // A receipt's events and a refusal's details are for that seat's eyes.
    if (answer.ok) return { data: { gameId, revision: answer.revision } };
    return { error: answer.kind === 'illegal' && (await hasSecrets(table, gameId, seat)) ? DISCREET : answer.message };
  };
}

async function hasSecrets(table: Table, id: string, seat: Seat): Promise<boolean> {
  const [own, open] = await Promise.all([table.snapshot(id, [seat]), table.snapshot(id, [])]);
  return !own.ok || !open.ok || JSON.stringify(own.snapshot.view) !== JSON.stringify(open.snapshot.view);
}
