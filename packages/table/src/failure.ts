import type { Refusal } from '@tablelit/core';
import type { Failure } from '@tablelit/protocol';

export function fail(kind: Failure['kind'], code: string, message: string, details?: object): Failure {
  return { ok: false, kind, code, message, ...(details && { details }) };
}

export function illegal({ code, message, details }: Refusal): Failure {
  return fail('illegal', code, message, details);
}

export const NO_SUCH_GAME: Failure = fail('missing', 'no-such-game', 'There is no such game.');
export const UNKNOWN_SEAT: Failure = fail('missing', 'unknown-seat', 'That seat is not in this game.');
