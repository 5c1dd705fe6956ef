/** Where a key and its values become words, in the reader's language. */
import { formatText, type Messages, type Text, type Values } from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import format from 'icu-minify/format';
import type { ComponentChildren } from 'preact';
import { language, locale, lookUp } from './language.ts';

/** The English of people's own games. */
const ownEnglish: Record<string, string> = {};

export function addMessages(messages: Messages): void {
  Object.assign(ownEnglish, messages);
}

/** Making one of these takes far longer than using it. */
function remembered<Args extends unknown[], Made>(make: (...args: Args) => Made): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    const id = JSON.stringify(args);
    const one = made.get(id) ?? make(...args);
    made.set(id, one);
    return one;
  };
}

const formatters: Parameters<typeof format>[3]['formatters'] = {
  getDateTimeFormat: remembered((...args) => new Intl.DateTimeFormat(...args)),
  getNumberFormat: remembered((...args) => new Intl.NumberFormat(...args)),
  getPluralRules: remembered((...args) => new Intl.PluralRules(...args)),
};
const listFormat = remembered((tag: string) => new Intl.ListFormat(tag));

/** Our English has no comma before its "and". */
export function listOf(items: readonly string[]): string {
  return listFormat(language() === 'en' ? 'en-GB' : locale()).format(items);
}

function wordValues(values: Values = {}): Record<string, string | number> {
  const spell = (value: Values[string]) =>
    typeof value === 'number' ? value : Array.isArray(value) ? listOf(value.map(say)) : say(value as Text);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, spell(value)]));
}

/** Call it while drawing, and keep the `Text` in state: words may arrive later, and the language may change. */
export function say(text: Text): string {
  if (typeof text === 'string') return text;
  const { key = '' } = text;
  const values = wordValues(text.values);
  const message = lookUp(`own:${key}`) ?? (Object.hasOwn(ownEnglish, key) ? undefined : lookUp(key, 'message' in text));
  try {
    if (message !== undefined) return format(message, locale(), values, { formatters }) as string;
  } catch (error) {
    // Someone's own game, or a table of another version, may give values that do not fit the message.
    console.error(error);
  }
  return formatText(ownEnglish, { ...text, values });
}

/** The words for a key. */
export function t(key: Key, values?: Values): string {
  return say({ key, values });
}

/** For a message with tags, like `<b>…</b>`, each of which is made by the function of its name. */
export function rich(
  key: Key,
  tags: Readonly<Record<string, (children: ComponentChildren) => ComponentChildren>>,
  values?: Values,
): ComponentChildren {
  return format<unknown>(
    lookUp(key) ?? key,
    locale(),
    { ...wordValues(values), ...(tags as object) },
    { formatters },
  ) as ComponentChildren;
}
