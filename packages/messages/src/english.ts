import { withMessage, type Phrase, type Values, type Worded } from '@tablelit/core';
import english from '../languages/en.json' with { type: 'json' };

export { english };

export type Key = keyof typeof english;

/** For refusals and statuses, which programs read too, and so bring their English with them. No page may import it. */
export function say(key: Key, values?: Values): Phrase & Worded {
  return withMessage(english, key, values);
}
