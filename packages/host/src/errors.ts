import type { Values } from '@tablelit/core';
import { describeIssue, type Key } from '@tablelit/messages';
import { fail, type Answer, type Failure, type Refused } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import type { z } from 'zod';

/** Carries a failure out of a request's handler. */
export class RequestError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function refusal(kind: Failure['kind'], key: Key, values?: Values): RequestError {
  return new RequestError(fail(kind, key, values));
}

/** The value of a table's answer. Its failure is thrown. */
export async function accepted<Value>(pending: Answer<Value> | Promise<Answer<Value>>): Promise<Value> {
  const answer = await pending;
  if (!answer.ok) throw new RequestError(answer);
  return answer;
}

/** For an answer that has no value. */
export async function done(pending: Promise<Answer<object>>): Promise<void> {
  await accepted(pending);
}

export function failureOf(error: unknown): Failure {
  if (error instanceof RequestError) return error.failure;
  log.error('A request failed.', error);
  return fail('internal', 'host.internal');
}

export function toRefused({ code, message, key, values, details }: Failure): Refused {
  return { code, message, key, values, details };
}

export function parse<Value>(shape: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = shape.safeParse(given);
  if (!error) return data;
  const { path = [], message = '' } = error.issues[0] ?? {};
  throw refusal('malformed', path.length > 0 ? 'host.malformed.at' : 'host.malformed', {
    path: path.join('.'),
    reason: describeIssue(message),
  });
}
