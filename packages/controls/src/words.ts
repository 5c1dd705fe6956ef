/** What every game's words are put together with. */
import type { Seat, Text, Worded } from '@tablelit/core';
import { phrase } from '@tablelit/messages';

export type NameOf = (seat: Seat) => string;

/** One after another. Any that is empty or missing is left out. */
export function sentences(...texts: readonly (Text | false | null | undefined)[]): Text {
  const [last = '', ...earlier] = texts.filter((text): text is Text => Boolean(text)).reverse();
  return earlier.reduce((rest, first) => phrase('common.sentences', { first, rest }), last);
}

/** Everyone can read a panel, so a refusal's details, which may name a player's cards, stay out of it. */
export function wordsOf({ key, values, message }: Worded): Worded {
  return { message, ...(key !== undefined && { key }), ...(values && { values }) };
}
