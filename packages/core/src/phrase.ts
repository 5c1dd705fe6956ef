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

interface Slot {
  /** As it is written, which is what shows if it cannot be filled. */
  readonly text: string;
  readonly name: string;
  readonly kind: string | undefined;
  readonly cases: ReadonlyMap<string, string>;
}

const CASES = /([=\w-]+) \{((?:[^{}]|\{\w+\})*)\}/g;
const SLOT = /(\{\w+(?:, (?:plural|select),(?:\s*[=\w-]+ \{(?:[^{}]|\{\w+\})*\})+)?\})/;
const parsed = new Map<string, readonly (string | Slot)[]>();

export function formatText(messages: Messages, text: Text): string {
  if (typeof text === 'string') return text;
  const { key = '', values } = text;
  if (!Object.hasOwn(messages, key)) return 'message' in text ? text.message : key;
  return values ? fill(messages, messages[key]!, values) : messages[key]!;
}

/** Each pattern is parsed once, since bots and the fuzzer are refused very often. */
function partsOf(pattern: string): readonly (string | Slot)[] {
  const known = parsed.get(pattern);
  if (known) return known;
  const parts = pattern.split(SLOT).map((text, index) => (index % 2 === 0 ? text : parseSlot(text)));
  parsed.set(pattern, parts);
  return parts;
}

function parseSlot(text: string): Slot {
  const [name = '', kind] = text.slice(1, -1).split(/,\s*/, 2);
  const choices = [...text.matchAll(CASES)].map(([, label, choice]) => {
    return [label!, kind === 'plural' ? choice!.replaceAll('#', `{${name}}`) : choice!] as const;
  });
  return { text, name, kind, cases: new Map(choices) };
}

/** A value is never read as a pattern, so braces in a player's name stay braces. */
function fill(messages: Messages, pattern: string, values: Values): string {
  let filled = '';
  for (const part of partsOf(pattern)) filled += typeof part === 'string' ? part : fillSlot(messages, part, values);
  return filled;
}

function fillSlot(messages: Messages, { text, name, kind, cases }: Slot, values: Values): string {
  const value = values[name];
  if (value === undefined) return text;
  const words = spell(messages, value);
  if (kind === undefined) return words;
  const exact = cases.get(kind === 'select' ? words : `=${words}`);
  const choice = exact ?? (kind === 'plural' && value === 1 ? cases.get('one') : undefined) ?? cases.get('other');
  return choice === undefined ? text : fill(messages, choice, values);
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

/** A refusal's words alone, for a wider audience: its details may name a player's cards. */
export function wordsOf({ message, key, values }: Worded): Worded {
  return { message, ...(key && { key }), ...(values && { values }) };
}
