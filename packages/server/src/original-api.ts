/** Serves an original project's routes for one game at a time, through a translator that knows that game. */
import { randomUUID } from 'node:crypto';
import { accepted, refusal } from '@tablelit/host';
import type { Answer, Change, NewGame, Panel, Sender, Snapshot, Table } from '@tablelit/protocol';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';

type Translation =
  { readonly refusal: string } | { readonly start: NewGame } | { readonly change: Change } | { readonly forget: true };

export interface OriginalApi {
  readonly game: string;
  /** POST routes under /api. Each gets the game that these routes last started, unless they have forgotten it. */
  readonly routes: Readonly<Record<string, (body: unknown, current: Snapshot | undefined) => Translation>>;
  answer(current: Snapshot | undefined): object;
  /** A socket event for its clients, made from the board's panel. */
  readonly event: string;
  announce(panel: Panel): object | undefined;
}

const SENDER: Sender = { name: 'dialect', seats: 'host' };

export function addOriginalRoutes(api: FastifyInstance, table: Table, original: OriginalApi): void {
  const inTurn = pLimit(1);
  const storage = table.storage(`dialect:${original.game}`);

  /** A game that was deleted or is damaged is no current game. One whose host is away still is. */
  async function current(): Promise<Snapshot | undefined> {
    const id = storage.read();
    if (typeof id !== 'string') return undefined;
    const answer = await table.snapshot(id, []);
    return answer.ok || answer.kind === 'away' ? (await accepted(answer)).snapshot : undefined;
  }

  async function serve(translate: OriginalApi['routes'][string], body: unknown): Promise<object> {
    const game = await current();
    const translated = translate(body, game);
    if ('refusal' in translated) throw refusal('malformed', 'host.refused', { reason: translated.refusal });
    if ('change' in translated)
      await asBadRequest(
        table.submit(game?.id ?? '', { id: randomUUID(), revision: game?.revision, ...translated.change }, SENDER),
      );
    else
      await accepted(
        storage.write('start' in translated ? (await asBadRequest(table.create(translated.start))).id : null),
      );
    return original.answer(await current());
  }

  for (const [path, translate] of Object.entries(original.routes)) {
    api.post(path, ({ body }) => inTurn(() => serve(translate, body)));
  }
}

/** The original's clients expect 400 for every refusal. */
function asBadRequest<Value>(pending: Promise<Answer<Value>>): Promise<Value> {
  return accepted(
    pending.then((answer) => (answer.ok || answer.kind === 'storage' ? answer : { ...answer, kind: 'malformed' })),
  );
}
