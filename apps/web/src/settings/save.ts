import { blameField } from '../shell/bad-option.ts';
import { request } from '../table/api.ts';

/** A request to a table that has gone from the network would hang for minutes, while its field looked saved. */
const ANSWER_MS = 10_000;

export function save(path: string, changes: object): Promise<unknown> {
  return request('PATCH', path, changes, AbortSignal.timeout(ANSWER_MS)).catch(blameField);
}
