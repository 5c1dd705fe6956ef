/** Serves another program's interface to one game at a time, through a translator that knows that game. */
import { randomUUID } from 'node:crypto';
import type { Change, NewGame, Snapshot } from '@tablelit/core';
import type { Panel } from '@tablelit/station';
import type { Answer, Sender, Shelf, TableClient } from '@tablelit/table/client';
import type { FastifyInstance } from 'fastify';
import { accepted, HttpError } from './errors.ts';
import { createQueue } from './queue.ts';

type Translation =
  { readonly refusal: string } | { readonly start: NewGame } | { readonly change: Change } | { readonly forget: true };

export interface Dialect {
  readonly game: string;
  /** POST routes under /api. Each gets the game that the dialect last started, unless it has forgotten it. */
  readonly routes: Readonly<Record<string, (body: unknown, current: Snapshot | undefined) => Translation>>;
  answer(current: Snapshot | undefined): object;
  /** A socket event for its clients, made from the board's panel. */
  readonly event: string;
  announce(panel: Panel): object | undefined;
}

const SENDER: Sender = { name: 'dialect', seats: 'host' };

export function addDialectRoutes(api: FastifyInstance, table: TableClient, dialect: Dialect, shelf: Shelf): void {
  const inTurn = createQueue();

  /** A game that was deleted or is damaged is no current game. One whose host is away still is. */
  async function current(): Promise<Snapshot | undefined> {
    const id = shelf.read();
    if (typeof id !== 'string') return undefined;
    const answer = await table.snapshot(id, []);
    return answer.ok || answer.kind === 'away' ? (await accepted(answer)).snapshot : undefined;
  }

  async function serve(translate: Dialect['routes'][string], body: unknown): Promise<object> {
    const game = await current();
    const wish = translate(body, game);
    if ('refusal' in wish) throw new HttpError(400, 'refused', wish.refusal);
    if ('change' in wish)
      await plainly(
        table.submit(game?.id ?? '', { id: randomUUID(), revision: game?.revision, ...wish.change }, SENDER),
      );
    else await accepted(shelf.write('start' in wish ? (await plainly(table.create(wish.start))).id : null));
    return dialect.answer(await current());
  }

  for (const [path, translate] of Object.entries(dialect.routes)) {
    api.post(path, ({ body }) => inTurn(() => serve(translate, body)));
  }
}

/** Its clients know one kind of refusal. */
function plainly<Value>(pending: Promise<Answer<Value>>): Promise<Value> {
  return accepted(
    pending.then((answer) => (answer.ok || answer.kind === 'storage' ? answer : { ...answer, kind: 'malformed' })),
  );
}
