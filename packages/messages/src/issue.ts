import type { Phrase } from '@tablelit/core';
import { english, type Key } from './english.ts';
import { phrase } from './phrase.ts';

/** Zod takes only a string as a message of ours, so that is known again by its English. Zod's own are passed on. */
export function describeIssue(message: string): Phrase {
  const own = (Object.keys(english) as Key[]).find((key) => key.startsWith('shape.') && english[key] === message);
  return own ? phrase(own) : phrase('shape.other', { detail: message });
}
