import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';

/** An error for the reader. It is put into words when it is shown, so it follows a change of language. */
export class Problem extends Error {
  readonly text: Text;

  constructor(text: Text, options?: ErrorOptions) {
    super(JSON.stringify(text), options);
    this.text = text;
  }
}

/** What to tell the reader of anything that was thrown. */
export function textOf(error: unknown): Text {
  if (error instanceof Problem) return error.text;
  return phrase('common.failed', { reason: error instanceof Error ? error.message : String(error) });
}
