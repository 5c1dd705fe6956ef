import type { Answer, Failure } from '@tablelit/table/client';
import type { FastifyError, FastifyReply } from 'fastify';

const STATUS: Readonly<Record<Failure['kind'], number>> = {
  malformed: 400,
  forbidden: 403,
  missing: 404,
  stale: 409,
  illegal: 422,
  away: 503,
  storage: 507,
};

export class HttpError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: object | undefined;

  constructor(status: number, code: string, message: string, details?: object) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }
}

/** The value of a table's answer, or its failure thrown as the matching HTTP error. */
export async function accepted<Value>(pending: Answer<Value> | Promise<Answer<Value>>): Promise<Value> {
  const answer = await pending;
  if (!answer.ok) throw new HttpError(STATUS[answer.kind], answer.code, answer.message, answer.details);
  return answer;
}

/** Every error leaves as `{ code, message }`. */
export function sendError(error: Error, _request: unknown, reply: FastifyReply): void {
  const { status, code, message, details } = toHttpError(error);
  // Hanging up on a sender who is still sending would lose the answer. Node throws the rest of the body away.
  if (status === 413) reply.removeHeader('connection');
  void reply.code(status).send({ code, message, details });
}

export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  const { statusCode = 500, message = '' } = error as Partial<FastifyError>;
  if (statusCode === 413)
    return new HttpError(413, 'too-large', 'The request is too large: the limit is 1 MiB, or 8 MB for a save.');
  if (statusCode === 403 || statusCode === 404) return notFound();
  if (statusCode < 500) return new HttpError(400, 'malformed', `The request is malformed. ${message}.`);
  console.error('A request failed.', error);
  return new HttpError(500, 'internal', 'Something went wrong in Tablelit. Its console says more.');
}

export function notFound(): HttpError {
  return new HttpError(404, 'not-found', 'There is nothing at this address.');
}
