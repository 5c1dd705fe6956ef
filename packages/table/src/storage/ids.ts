/** The ids of games and saves, and the short hashes in a journal's lines. */
import { sha256 } from '@noble/hashes/sha2.js';
import { hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { randomId, toBase64Url } from '@tablelit/runtime';
import type { Entry, Line } from '../referee/timeline.ts';

/** Each character holds six bits. Whole ids and times would outweigh the moves. */
export const [KEY_LENGTH, MARK_LENGTH] = [8, 6];

export const makeId = (): string => randomId(8);

/** Anything else is not worth asking the database about, and might not be safe to. */
export const isId = (text: string): boolean => /^[\da-f]{16}$/.test(text);

export function digest(text: string, length: number): string {
  return toBase64Url(sha256(utf8ToBytes(text))).slice(0, length);
}

export function commandKey(sender: string, commandId: string): string {
  return digest(JSON.stringify([sender, commandId]), KEY_LENGTH);
}

export function makeLine(revision: number, entry: Entry, key?: string): Line {
  return { revision, key, mark: toBase64Url(hexToBytes(randomId(6))).slice(0, MARK_LENGTH), entry };
}
