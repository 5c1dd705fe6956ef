/** What every game's words are put together with. */
import type { Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';

export type NameOf = (seat: Seat) => Text;

/** One after another. Any that is empty or missing is left out. */
export function sentences(...texts: readonly (Text | false | null | undefined)[]): Text {
  const [last = '', ...earlier] = texts.filter((text): text is Text => Boolean(text)).reverse();
  return earlier.reduce((rest, first) => phrase('common.sentences', { first, rest }), last);
}
