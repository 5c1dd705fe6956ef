/** Where a key and its values become words. */
import { formatText, type Messages, type Text } from '@tablelit/core';
import { catanMessages, commonMessages, ludoMessages, molkkyMessages } from '@tablelit/messages';

const catalogue: Record<string, string> = { ...commonMessages, ...ludoMessages, ...catanMessages, ...molkkyMessages };

/** For the part of the catalogue that comes with a page that is loaded later, or with someone's own game. */
export function addMessages(messages: Messages): void {
  Object.assign(catalogue, messages);
}

export function say(text: Text): string {
  return formatText(catalogue, text);
}
