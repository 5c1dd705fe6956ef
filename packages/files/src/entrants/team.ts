/** What the readers of sheets and of messages share. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { isRole, isStatus } from './words.ts';

export interface Team {
  readonly line: number;
  readonly name: string;
  readonly players: string[];
  readonly seed: number | undefined;
}

export interface Remarks {
  readonly notes: Text[];
  readonly problems: Text[];
}

// Every repeat has a bound, so that a long line takes no more than linear time.
const EMAIL = /[^\s,;:/()<>@]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){1,5}/u;
const PHONE = /(?:\(?\+ ?|\()?\d(?:[ ()./\p{Pd}]{0,3}\d){6,20}/u;
const LABEL = /(?:(?<!\p{L})(?:t[eé]l|phone|mobile?|puh|p|e-?mail|mailto)[.:]{0,2} ?)?/u;
const CONTACT = new RegExp(`(?: \\p{Pd} |: )?[(<]?${LABEL.source}(?:${EMAIL.source}|${PHONE.source})[)>]?`, 'giu');

/** Whether there is a word in it, beyond any phone number or e-mail address. */
export function hasName(text: string): boolean {
  return /[\p{L}\p{Extended_Pictographic}]/u.test(text.replace(CONTACT, ''));
}

export function dropContacts(text: string, line: number, { notes }: Remarks): string {
  const bare = text.replace(CONTACT, '');
  if (bare !== text) notes.push(phrase('entrants.contact', { line }));
  return bare;
}

/** Leaves out the likes of "(captain)" and "- paid". "Owls (C)" may be a club's third team, so it stays. */
export function dropRoles(text: string, line: number, remarks: Remarks, isPlayer = false): string {
  const isPeople = isPlayer || /[,;&/]/.test(text);
  return text.replace(/(?<=\S) ?(?:[([][^()[\]]{1,20}[)\]]|(?<= )\p{Pd} [^,;&()]{1,20}$)/gu, (whole: string) => {
    const word = whole.replace(/^[ ([\p{Pd}]+|[)\]]$/gu, '');
    if (!hasName(word) || !(isRole(word) || isStatus(word)) || (word.length < 2 && !isPeople)) return whole;
    leaveOut({ line, text: word }, remarks);
    return '';
  });
}

/** Reads a list of players, or one if `split` says so, and leaves out contact details, roles and payments. */
export function readPlayers(text: string, line: number, remarks: Remarks, split = splitNames): string[] {
  const names = split(dropContacts(text, line, remarks)).filter(Boolean);
  // "Captain" may be a nickname, but not in lower case.
  const isPlayer = (name: string) => hasName(name) && !isStatus(name) && !(isRole(name) && /^\p{Ll}./u.test(name));
  for (const name of names) if (!isPlayer(name)) leaveOut({ line, text: name }, remarks);
  return names.filter(isPlayer).map((name) => dropRoles(name, line, remarks, true));
}

export function splitNames(text: string): string[] {
  return splitOutsideBrackets(text, /[,;&\n]|(?<![<\d])\/| (?:\+|and|ja|et|und)(?= )/);
}

/** Keeps "Ann (left, new)" whole. A closing bracket alone, as in "2) Owls", encloses nothing. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  return text
    .split(new RegExp(`(?:${separator.source})(?!(?<=\\([^()]{0,300})[^()]{0,300}\\))`))
    .map(oneLine)
    .filter(Boolean);
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Takes off the marks of a chat's or Markdown's *bold* and _italics_. */
export function unstyle(text: string): string {
  return text.replace(/(?<![^\s(])(\*\*?|_)([^\s*_](?:[^*_]{0,300}[^\s*_])?)\1(?![^\s:,;)])/g, '$2');
}

/** Names that fold alike are the same name. Upper case comes last, so that "ß" meets "SS". */
export function fold(name: string): string {
  return name.normalize('NFKC').toLowerCase().toUpperCase().normalize('NFKC');
}

export function excerpt(text: string): string {
  return text.replace(/^(.{50}).+/su, '$1…');
}

export function leaveOut({ line, text }: { readonly line: number; readonly text: string }, { notes }: Remarks): void {
  notes.push(phrase('entrants.left-out', { line, text: excerpt(text) }));
}

/** A list's own numbers are seeds only if each team has one to itself, since lists restart them or repeat "1.". */
export function dropUnclearNumbers(teams: readonly Team[], { notes }: Remarks): readonly Team[] {
  const numbers = teams.flatMap(({ seed }) => seed ?? []);
  if (new Set(numbers).size === teams.length) return teams;
  if (numbers.some((number, index) => number < (numbers[index - 1] ?? 0))) notes.push(phrase('entrants.unsorted'));
  return teams.map((team) => ({ ...team, seed: undefined }));
}
