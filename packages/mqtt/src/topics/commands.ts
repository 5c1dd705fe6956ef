/** Commands that arrive on a topic. Their answers are as public as any other topic. */
import { randomUUID } from 'node:crypto';
import type { Seat } from '@tablelit/core';
import { english } from '@tablelit/messages';
import type { Admin, Play, Review } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { Delivery } from '../bus.ts';

type Outcome = { readonly data: object } | { readonly error: string };
export type Handler = (body: unknown, transaction: string | undefined) => Promise<Outcome>;

const LARGEST_COMMAND = 16_384;
const REMEMBERED = 1000;

const transactionShape = z.union([z.string().min(1).max(100), z.number()], 'expected a short text or a number');
const envelope = z.object({ transaction: transactionShape.optional() });

/** What every command topic shares: which deliveries count, that each runs once, and the shape of an answer. */
export function serveRequests(handle: Handler, answer: (body: object) => void): (delivery: Delivery) => void {
  // The table knows only the commands that it took, and only in their own game.
  const outcomes = new Map<string, Outcome>();
  const inTurn = pLimit(1);

  async function serve(payload: Buffer): Promise<Outcome & z.output<typeof envelope>> {
    if (payload.length > LARGEST_COMMAND) return { error: 'The command is over 16 kB.' };
    const body = parseJson(payload);
    const { data } = envelope.safeParse(body);
    if (!data) return { error: 'A command is a JSON object, whose "transaction" is a short text or a number.' };
    const key = data.transaction?.toString();
    const outcome = (key === undefined ? undefined : outcomes.get(key)) ?? (await handle(body, key).catch(failed));
    if (key !== undefined) outcomes.set(key, outcome);
    const [oldest] = outcomes.keys();
    if (oldest !== undefined && outcomes.size > REMEMBERED) outcomes.delete(oldest);
    return { ...outcome, ...data };
  }

  function reply(outcome: Outcome): void {
    answer({ status: 'error' in outcome ? 'error' : 'ok', data: {}, ...outcome });
  }

  return ({ payload, retained }) => {
    // An empty message is someone clearing a retained command.
    if (!retained && payload.length > 0) inTurn(() => serve(payload).then(reply)).catch(failed);
  };
}

function failed(error: unknown): Outcome {
  log.error('An MQTT command failed.', error);
  return { error: english['host.internal'] };
}

function parseJson(payload: Buffer): unknown {
  try {
    return JSON.parse(payload.toString());
  } catch {
    return undefined;
  }
}

const common = { transaction: transactionShape.optional(), revision: z.int().nonnegative().optional() };
const request = z.union([
  z.strictObject({ ...common, action: z.looseObject({ type: z.string(), seat: z.int() }) }),
  z.strictObject({ ...common, undo: z.literal(true), seat: z.int() }),
]);

const USAGE = 'A command is {"action": {"type": "…", "seat": 0}} or {"undo": true, "seat": 0}.';
const DISCREET = 'The rules do not allow that now. The reason is left out, since it could show something hidden.';

/** Takes the moves that arrive on `…/set`. */
export function playMoves(table: Play & Review & Pick<Admin, 'onBoard'>, kind: string): Handler {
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

async function hasSecrets(table: Review, id: string, seat: Seat): Promise<boolean> {
  const [own, open] = await Promise.all([table.snapshot(id, [seat]), table.snapshot(id, [])]);
  return !own.ok || !open.ok || JSON.stringify(own.snapshot.view) !== JSON.stringify(open.snapshot.view);
}
