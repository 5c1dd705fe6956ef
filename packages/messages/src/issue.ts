import type { Phrase } from '@tablelit/core';
import { english, type Key } from './english.ts';
import { phrase } from './phrase.ts';

/** What zod found wrong. */
interface Issue {
  readonly code: string;
  readonly message: string;
  readonly keys?: readonly string[];
  readonly maximum?: number | bigint;
  readonly minimum?: number | bigint;
}

/** Zod takes only a string as a message of ours, so such a message is known again by its English. */
export function describeIssue({ code, message, keys = [], maximum, minimum }: Issue): Phrase {
  const own = (Object.keys(english) as Key[]).find((key) => english[key] === message);
  if (own) return phrase(own);
  if (code === 'too_big') return phrase('shape.too-big', { most: Number(maximum) });
  if (code === 'too_small') return phrase('shape.too-small', { least: Number(minimum) });
  return code === 'unrecognized_keys' ? phrase('shape.unknown-keys', { keys }) : phrase('shape.wrong');
}
