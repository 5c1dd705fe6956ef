/** Checks a translation against its English. Our own languages pass the same check as those that a module brings. */
import type { Messages } from '@tablelit/core';
import compile from 'icu-minify/compile';

const MOST_LANGUAGES = 50;
const MOST_MESSAGES = 5000;
const LONGEST_MESSAGE = 2000;

type Node = string | number | readonly [name: string, kind?: unknown, ...rest: unknown[]];

/** In a compiled message, the kinds of argument that have cases. */
const CHOICES: readonly unknown[] = [1, 2, 3];

function namesIn(nodes: unknown): string[] {
  if (!Array.isArray(nodes)) return [];
  return (nodes as Node[]).flatMap((node) => {
    if (typeof node !== 'object') return [];
    const [name, kind, ...rest] = node;
    if (CHOICES.includes(kind)) return [name, ...Object.values(rest[0] as object).flatMap(namesIn)];
    // What is left is a plain value, a number, a date, or a tag with its children.
    return [name, ...namesIn([kind, ...rest].filter(Array.isArray))];
  });
}

/** The values and tags that a message names, in order and each once. It throws if the message is not ICU. */
export function valuesOf(pattern: string): string[] {
  return [...new Set(namesIn(compile(pattern)))].sort();
}

function messageFault(pattern: string, english: string | undefined): string | undefined {
  if (english === undefined) return 'has no English in "messages"';
  if (pattern.length > LONGEST_MESSAGE) return `is longer than ${LONGEST_MESSAGE} characters`;
  try {
    // A module's English need not be valid ICU, so it is only searched.
    const stray = valuesOf(pattern).find((name) => !new RegExp(`\\{\\s*${name}\\s*[,}]`).test(english));
    return stray && `names {${stray}}, which its English does not`;
  } catch (error) {
    return `is not an ICU message (${(error as Error).message})`;
  }
}

/** `undefined` if the pages can show them all. */
export function translationsFault(
  translations: Readonly<Record<string, Messages>>,
  english: Messages,
): string | undefined {
  const languages = Object.entries(translations);
  if (languages.length > MOST_LANGUAGES) return `"translations" may have at most ${MOST_LANGUAGES} languages.`;
  for (const [tag, messages] of languages) {
    if (!/^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(tag) || tag === 'en')
      return `"translations" has "${tag}", but wants the tag of a language other than English, like "fi".`;
    const entries = Object.entries(messages);
    if (entries.length > MOST_MESSAGES) return `"translations.${tag}" may have at most ${MOST_MESSAGES} messages.`;
    for (const [key, pattern] of entries) {
      const fault = messageFault(pattern, Object.hasOwn(english, key) ? english[key] : undefined);
      if (fault) return `In "translations.${tag}", "${key}" ${fault}.`;
    }
  }
  return undefined;
}
