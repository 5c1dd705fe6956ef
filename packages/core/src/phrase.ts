/** Something to say, as a key and its values, and the English that a catalogue makes of it. */

/** By key: a pattern in ICU's syntax, with `{name}`, and `plural` and `select` one level deep. */
export type Messages = Readonly<Record<string, string>>;

/** A list reads as "A, B and C". */
export type Values = Readonly<Record<string, number | Text | readonly Text[]>>;

export interface Phrase {
  readonly key: string;
  readonly values?: Values;
}

/** What programs read too, so it brings its English. A game or a device of someone's own may give only that. */
export interface Worded extends Partial<Phrase> {
  readonly message: string;
}

/** A string stands as it is, like a player's name. */
export type Text = string | Phrase | Worded;

const CASES = /([=\w-]+) \{((?:[^{}]|\{\w+\})*)\}/g;
const SLOTS = /\{(\w+)(?:, (plural|select),((?:\s*[=\w-]+ \{(?:[^{}]|\{\w+\})*\})+))?\}/g;

export function formatText(messages: Messages, text: Text): string {
  if (typeof text === 'string') return text;
  const { key = '', values } = text;
  if (!Object.hasOwn(messages, key)) return 'message' in text ? text.message : key;
  return values ? fill(messages, messages[key] as string, values) : (messages[key] as string);
}

/** Each slot is filled once, so braces in a player's name stay braces. */
function fill(messages: Messages, pattern: string, values: Values): string {
  return pattern.replace(SLOTS, (slot, name: string, kind?: string, cases?: string) => {
    const value = values[name];
    if (value === undefined) return slot;
    const words = spell(messages, value);
    if (cases === undefined) return words;
    const choices = new Map([...cases.matchAll(CASES)].map(([, label, choice]) => [label, choice]));
    const labels = kind === 'select' ? [words] : [`=${words}`, value === 1 ? 'one' : 'other'];
    const choice = [...labels, 'other'].map((label) => choices.get(label)).find((found) => found !== undefined) ?? slot;
    return fill(messages, kind === 'plural' ? choice.replaceAll('#', words) : choice, values);
  });
}

function spell(messages: Messages, value: Values[string]): string {
  if (typeof value === 'number') return String(value);
  if (!Array.isArray(value)) return formatText(messages, value as Text);
  const items = value.map((item: Text) => formatText(messages, item));
  return [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(' and ');
}

export function withMessage<Key extends string>(
  messages: Readonly<Record<Key, string>>,
  key: Key,
  values?: Values,
): Phrase & Worded {
  const phrase = values ? { key, values } : { key };
  return { message: formatText(messages, phrase), ...phrase };
}
