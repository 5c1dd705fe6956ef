/** A search of the history, whose index has unnamed players under the English for their colours. */
import { listOf, t } from '../shell/say.ts';

export type Search = Readonly<Record<'words' | 'game', string>>;

export const LONGEST_SEARCH = 200;

const COLORS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple', 'pink', 'black', 'white', 'grey'];

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}]/gu, '')
    .toUpperCase();
}

/** Adds the English to each colour, "bot" and "team" that is typed, and turns the reader's "and" into the one that the table knows. */
export function forTable(words: string): string {
  const english = new Map([
    ...COLORS.map((color) => [plain(t('player.color', { color })), color] as const),
    [plain(t('player.bot', { color: '' })), 'bot'],
    [plain(t('player.team', { number: '' })), 'team'],
  ]);
  const and = plain(listOf(['1', '2']));
  const asked = words.replace(/[^\s,;]+/g, (word: string, at: number) => {
    const typed = plain(word);
    const isBetween = at > 0 && words.slice(at + word.length).trim() !== '';
    if (typed === and && isBetween) return 'and';
    const meant = english.get(typed);
    return meant && plain(meant) !== typed ? `${word}|${meant}` : word;
  });
  return asked.length > LONGEST_SEARCH ? words : asked;
}
