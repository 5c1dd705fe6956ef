import type { RequestOf, Route } from '@tablelit/protocol';
import { blameField } from '../shell/fields.tsx';
import { call } from '../table/api.ts';

/** A request to a table that has gone from the network would hang for minutes, while its field looked saved. */
const ANSWER_MS = 10_000;

/** Sends what a field was changed to. */
export function save<R extends Route>(route: R, request: RequestOf<R>): Promise<unknown> {
  return call(route, request, AbortSignal.timeout(ANSWER_MS)).catch(blameField);
}
