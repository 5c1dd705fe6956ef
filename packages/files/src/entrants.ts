/** Reads a tournament's teams and players as an organiser pastes them, from a spreadsheet or a message. */
import type { Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { findRows } from './entrants/cells.ts';
import { readMessage } from './entrants/message.ts';
import { readSheet } from './entrants/sheet.ts';
import { dropContacts, dropRoles, excerpt, fold, hasName, oneLine, readPlayers, splitNames } from './entrants/team.ts';
import type { Remarks, Team } from './entrants/team.ts';

export interface EntrantList {
  /** Best seed first: the order of the paste, unless it has a seed/rank column or numbers that say otherwise. */
  readonly entrants: readonly { readonly name: string; readonly players: readonly string[] }[];
  /** What was assumed or left out, to show under the list. */
  readonly notes: readonly Text[];
  /** What must be mended before the draw, naming the line and the cause. */
  readonly problems: readonly Text[];
}

const LONGEST_TEXT = 100_000;
const MOST_LINES = 5000;
const MOST_ENTRANTS = 128;
const MOST_PLAYERS = 12;
const LONGEST_NAME = 40;
const MOST_REMARKS = 30;

/** Never throws. The notes and problems are phrases. */
export function readEntrants(text: string): EntrantList {
  if (text.length > LONGEST_TEXT || text.trimEnd().split(/\r\n?|\n/).length > MOST_LINES) {
    const problem = phrase('entrants.long-text', { characters: LONGEST_TEXT, lines: MOST_LINES });
    return { entrants: [], notes: [], problems: [problem] };
  }
  const remarks: Remarks = { notes: [], problems: [] };
  const plain = tidy(text).trimEnd();
  const rows = findRows(plain);
  const read = rows ? readSheet(rows, remarks) : readMessage(plain, remarks);
  const extra = read[MOST_ENTRANTS];
  if (extra) {
    remarks.problems.push(phrase('entrants.many-teams', { line: extra.line, count: read.length, most: MOST_ENTRANTS }));
  }
  const teams = withPairs(
    read.slice(0, MOST_ENTRANTS).map((team) => withPlainName(team, remarks)),
    remarks,
  );
  checkTeams(teams, remarks);
  noteOddPlayers(teams, remarks);
  const entrants = bySeed(teams, remarks).map(({ name, players }) => ({ name, players }));
  return { entrants, notes: shorten(remarks.notes), problems: shorten(remarks.problems) };
}

/** Pastes bring other line ends, odd spaces and invisible marks. Emoji and some scripts need their joiners and tags. */
function tidy(text: string): string {
  return text
    .replace(/\r\r?\n|[\r\v\f\x85\p{Zl}\p{Zp}]/gu, '\n')
    .replace(/(?![\t\n\u200c\u{e0020}-\u{e007f}]|\u200d)[\p{Cc}\p{Cf}]/gu, '')
    .replace(/(?<![^\s\p{ASCII}])\p{Join_Control}+/gu, '')
    .replace(/\p{Zs}/gu, ' ')
    .normalize('NFC');
}

/** Names are shown to everyone, so they lose contact details too. Years, as in "Owls 2024-2025", are no phone number. */
function withPlainName(team: Team, remarks: Remarks): Team {
  if (!hasName(team.name) || /^\D*(19|20)\d\d\D+\d{2,4}$/.test(team.name)) return team;
  return { ...team, name: dropRoles(oneLine(dropContacts(team.name, team.line, remarks)), team.line, remarks) };
}

/** "Rock & Roll" is only a name, unless most of the list is written in that way. */
function withPairs(teams: readonly Team[], remarks: Remarks): readonly Team[] {
  const joined = teams.filter(({ name, players }) => players.length === 0 && splitNames(name).length > 1);
  const pairs = 2 * joined.length > teams.length ? joined : joined.filter(({ name }) => name.includes(' / '));
  if (pairs.length > 0) remarks.notes.push(phrase('entrants.pairs'));
  return teams.map((team) =>
    pairs.includes(team) ? { ...team, players: readPlayers(team.name, team.line, remarks) } : team,
  );
}

function checkTeams(teams: readonly Team[], { problems }: Remarks): void {
  const lines = new Map<string, number>();
  for (const { line, name, players } of teams) {
    const team = { line, name: excerpt(name) };
    const earlier = lines.get(fold(name));
    if (earlier === undefined) lines.set(fold(name), line);
    else problems.push(phrase('entrants.same-team', { ...team, earlier }));
    if (players.length > MOST_PLAYERS) {
      problems.push(phrase('entrants.many-players', { ...team, count: players.length, most: MOST_PLAYERS }));
    }
    for (const each of [name, ...players]) {
      const values = { line, name: excerpt(each) };
      if (each.length > LONGEST_NAME) problems.push(phrase('entrants.long-name', { ...values, most: LONGEST_NAME }));
      if (each.includes('\ufffd')) problems.push(phrase('entrants.illegible', values));
    }
  }
}

/** A team that lacks the players that most have may be a title, or a line in a shape of its own. */
function noteOddPlayers(teams: readonly Team[], { notes }: Remarks): void {
  const empty = teams.filter(({ players }) => players.length === 0);
  if (2 * empty.length <= teams.length) {
    for (const { line, name } of empty) notes.push(phrase('entrants.no-players', { line, name: excerpt(name) }));
  }
  // So may one whose players are in lower case when most are not, as in "Parking: behind the school".
  const lower = teams.filter(({ players }) => /^\p{Ll}/u.test(players[0] ?? ''));
  if (2 * lower.length < teams.length) {
    for (const { line, name } of lower) notes.push(phrase('entrants.odd-team', { line, name: excerpt(name) }));
  }
  const seen = new Set<string>();
  const repeated = new Set<string>();
  for (const player of teams.flatMap(({ players }) => players)) {
    if (seen.has(fold(player))) repeated.add(excerpt(player));
    seen.add(fold(player));
  }
  if (repeated.size > 0) notes.push(phrase('entrants.same-player', { names: shorten([...repeated], '…') }));
}

/** Teams with no seed go last, and equal seeds keep the order of the paste. */
function bySeed(teams: readonly Team[], { notes }: Remarks): readonly Team[] {
  const sorted = [...teams].sort((a, b) => (a.seed ?? Number.MAX_VALUE) - (b.seed ?? Number.MAX_VALUE));
  if (sorted.some((team, index) => team !== teams[index])) notes.push(phrase('entrants.sorted'));
  return sorted;
}

function shorten(texts: readonly Text[], ending?: Text): readonly Text[] {
  const count = texts.length - MOST_REMARKS;
  return count > 0 ? [...texts.slice(0, MOST_REMARKS), ending ?? phrase('entrants.more', { count })] : texts;
}
