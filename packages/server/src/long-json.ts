/** A long game's record or history is megabytes, and writing it in one go would hold up the games in play. */
import { Readable } from 'node:stream';
import { setImmediate as giveWay } from 'node:timers/promises';
import type { FastifyReply } from 'fastify';

const ITEMS_AT_A_TIME = 5000;

const isLong = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length > ITEMS_AT_A_TIME
    : typeof value === 'object' && value !== null && Object.values(value).some(isLong);

/** The same text as `JSON.stringify` gives for plain data. */
export async function* jsonParts(value: unknown): AsyncGenerator<string> {
  if (!isLong(value)) {
    yield JSON.stringify(value);
  } else if (Array.isArray(value)) {
    for (let start = 0; start < value.length; start += ITEMS_AT_A_TIME) {
      yield (start === 0 ? '[' : ',') + JSON.stringify(value.slice(start, start + ITEMS_AT_A_TIME)).slice(1, -1);
      await giveWay();
    }
    yield ']';
  } else {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    for (const [index, [key, field]] of fields.entries()) {
      yield `${index === 0 ? '{' : ','}${JSON.stringify(key)}:`;
      yield* jsonParts(field);
    }
    yield '}';
  }
}

export function sendLong(reply: FastifyReply, value: object): FastifyReply {
  return reply.type('application/json; charset=utf-8').send(isLong(value) ? Readable.from(jsonParts(value)) : value);
}
