import type { Phrase, Values } from '@tablelit/core';
import type { Key } from './english.ts';

/** For panels and log lines, which only a page puts into words. It loads no catalogue. */
export function phrase(key: Key, values?: Values): Phrase {
  return values ? { key, values } : { key };
}
