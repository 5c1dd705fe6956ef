import type { Refusal, Values } from '@tablelit/core';
import { say, type Key } from '@tablelit/messages';

export interface Failure extends Refusal {
  readonly kind:
    | 'malformed'
    | 'unidentified'
    | 'forbidden'
    | 'missing'
    | 'stale'
    | 'too-large'
    | 'illegal'
    | 'too-many'
    | 'internal'
    | 'away'
    | 'storage';
}

export type Answer<Value> = ({ readonly ok: true } & Value) | Failure;

/** A failure as it reaches a page or a board. */
export type Refused = Omit<Refusal, 'ok'>;

/** The code is the key's second part: `table.host-only.undo` has the code `host-only`. */
export function fail(kind: Failure['kind'], key: Key, values?: Values, details?: object): Failure {
  return { ok: false, kind, code: key.split('.')[1] as string, ...say(key, values), ...(details && { details }) };
}
