/** Reads teams from lines of text, as people write them in a chat or an e-mail. */
import { phrase } from '@tablelit/messages';
import { dropRoles, dropUnclearNumbers, excerpt, hasName, leaveOut, oneLine, readPlayers, splitNames } from './team.ts';
import { splitOutsideBrackets, unstyle, type Remarks, type Team } from './team.ts';
import { headingOf, isChatter, isDetail, isNumberedTeam } from './words.ts';

interface Line {
  readonly line: number;
  /** Without its bullet or number. */
  readonly text: string;
  readonly indent: number;
  readonly marker: 'number' | 'bullet' | undefined;
  readonly seed: number | undefined;
  /** It is bold, is a Markdown heading or ends with a colon. */
  readonly isCaption: boolean;
  readonly isAfterBlank: boolean;
}

interface Group {
  readonly head: Line;
  readonly below: Line[];
}

const NUMBER = /^(?:#(\d{1,3})[.:]? |\(?(\d{1,3})(?:\.?\)|[.:](?!\d)| \p{Pd} |\p{Pd} |\ufe0f?\u20e3))/u;
const BARE_NUMBER = /^(\d{1,3}) /;
const BULLET = /^(?:[•◦▪‣·●○■➤→\uf0b7]\ufe0f?|[\p{Pd}*+>](?: |$)|-(?=\p{L}))/u;
const TIME = /^[^(,&]*(?:\d[:h]\d\d|\bklo \d|\d Uhr\b)/;
/** WhatsApp puts the time and the sender before each of several messages that are copied together. */
const SENDER = /^\[\d[\d .,:/-]{6,24}(?:[AP]M)?[\d .,/-]{0,14}\] [^:]{1,50}: /i;

export function readMessage(text: string, remarks: Remarks): readonly Team[] {
  let lines = dropChatter(parseLines(text.split('\n'), remarks), remarks);
  if (lines[0] && lines.length === 1) lines = splitOneLine(lines[0], remarks);
  lines = markCaptions(lines).map((each) => ({ ...each, text: dropRoles(each.text, each.line, remarks) }));
  const hasBrackets = lines.some((each) => each.text.endsWith(')') && splitTeam(each.text, false)[1]);
  const groups = dropDetails(groupLines(lines, remarks), remarks);
  const teams = groups.map(({ head: { line, text, seed }, below }): Team => {
    const [whole, given] = splitTeam(text, hasBrackets);
    const parts = splitOutsideBrackets(whole, /[,;]/);
    const isRow = given === undefined && below.length === 0 && parts.length > 2;
    if (isRow) remarks.notes.push(phrase('entrants.commas', { line }));
    const [name = whole, list = ''] = isRow ? [parts[0], parts.slice(1).join(', ')] : [whole, given];
    const lists = [
      { line, text: list },
      ...below.map((each) => ({ ...each, text: playersAfterLabel(each) ?? each.text })),
    ];
    return { line, name, seed, players: lists.flatMap((each) => readPlayers(each.text, each.line, remarks)) };
  });
  // Nothing tells a title or a player from a team in a list of plain names.
  const isPlain = ({ name, players }: Team) => !players[0] && splitNames(name).length < 2;
  const [first, second] = groups.map(({ head }) => head);
  if (first && !first.marker && second && !second.isAfterBlank && 2 * teams.filter(isPlain).length > teams.length) {
    remarks.notes.push(phrase('entrants.lines', { name: excerpt(first.text) }));
  }
  return dropUnclearNumbers(teams, remarks);
}

/** "Team A" heads the lines below it, if every such line has any. */
function markCaptions(lines: readonly Line[]): readonly Line[] {
  const isHead = ({ text }: Line) => isNumberedTeam(text);
  const below = lines.flatMap((each, index) => (isHead(each) ? [lines[index + 1]] : []));
  const hasPlayers = below.length > 1 && below.every((each) => each && !isHead(each));
  return lines.map((each) => (hasPlayers && isHead(each) ? { ...each, isCaption: true } : each));
}

/** Leaves out "Start: 10:00", and "Reserves:" with the lines below it. What has a number in the list is a team. */
function dropDetails(groups: readonly Group[], remarks: Remarks): readonly Group[] {
  return groups.filter(({ head, below }) => {
    const [name, list = ''] = splitTeam(head.text, false);
    const isAside = isDetail(name) ? list || below[0] : TIME.test(list);
    if (head.marker === 'number' || !isAside) return true;
    for (const each of [head, ...below]) leaveOut(each, remarks);
    return false;
  });
}

function parseLines(raw: readonly string[], remarks: Remarks): Line[] {
  const texts = raw.map((each) => oneLine(each).replace(SENDER, ''));
  if (raw.some((each) => SENDER.test(oneLine(each)))) remarks.notes.push(phrase('entrants.senders'));
  const pattern = findNumbering(texts.filter(Boolean).map(unstyle));
  return texts.flatMap((styled, index): Line[] => {
    if (!styled) return [];
    const plain = unstyle(styled.replace(/^#{1,6} /, ''));
    const number = pattern?.exec(plain);
    const mark = number ?? BULLET.exec(plain);
    const text = plain.slice(mark?.[0].length).replace(/[,;]$/, '').trim();
    const indent = (raw[index] ?? '').replaceAll('\t', '    ').search(/\S/);
    const isCaption = text.endsWith(':') || /^#+ |^\*\S.*\*$/.test(styled);
    const seed = number ? Number(number[1] ?? number[2]) : undefined;
    const marker = number ? 'number' : mark ? 'bullet' : undefined;
    return [{ line: index + 1, text, indent, marker, seed, isCaption, isAfterBlank: !texts[index - 1] }];
  });
}

/** "1. FC Köln" and "2 Fast" are names, unless other lines are numbered in the same way. */
function findNumbering(texts: readonly string[]): RegExp | undefined {
  if (texts.filter((text) => NUMBER.test(text)).length >= Math.min(2, texts.length)) return NUMBER;
  const bare = texts.flatMap((text) => BARE_NUMBER.exec(text)?.[1] ?? []).map(Number);
  const isCount = bare.sort((a, b) => a - b).every((number, index) => number === index + 1);
  return isCount && bare.length >= Math.max(2, Math.min(3, texts.length)) ? BARE_NUMBER : undefined;
}

/** Leaves out greetings, titles, empty places in a list and teams that are struck through. */
function dropChatter(all: readonly Line[], remarks: Remarks): readonly Line[] {
  const lines = all.filter(({ text, marker, indent }, index) => {
    if (!/[^\s\p{P}]/u.test(text) || /^~.+~$/.test(text) || (!hasName(text) && text.length > 7)) return false;
    if (marker ?? indent > 1) return true;
    const [name, list] = splitTeam(text, false);
    // "Place: the park" is a detail of the day, but "City: Ann, Ben" is a team.
    if (list) return !(headingOf(name) === 'other' || isChatter(name)) || splitNames(list).filter(hasName).length > 1;
    const isSentence = (index === 0 || index === all.length - 1) && /^(\S+ ){3}.*[.!?]$/.test(text);
    return !isChatter(text) && !isSentence && !/^(team|players|name)$/.test(headingOf(text) ?? '');
  });
  const kept = new Set(lines.slice(countTitles(lines)));
  for (const line of all) if (!kept.has(line) && line.text) leaveOut(line, remarks);
  return [...kept];
}

/** How many lines stand above the list itself. */
function countTitles(lines: readonly Line[]): number {
  const [first, ...rest] = lines;
  if (!first || !rest[0] || first.marker || splitTeam(first.text, false)[1]) return 0;
  const start = lines.findIndex(({ marker }) => marker);
  const list = lines.slice(start, lines.findLastIndex(({ marker }) => marker) + 1);
  const seeds = list.flatMap(({ seed }) => seed ?? []);
  const isOneCount = list[0]?.marker === 'number' && new Set(seeds).size === seeds.length;
  if (list.length > 1 && (isOneCount || list.every(({ marker }) => marker))) return start;
  const hasPlayers = !splitTeam(rest[0].text, false)[1] && rest.some(({ text }) => splitTeam(text, false)[1]);
  if (first.isCaption && !hasPlayers && !rest.some(({ isCaption }) => isCaption)) return 1;
  // A title stands alone above a list that has no gaps, or above teams that are captions of their own.
  const hasGaps = rest.slice(1).some(({ isAfterBlank }) => isAfterBlank);
  if (rest[0].isAfterBlank && !hasGaps && rest.length > 1) return 1;
  return first.isCaption && rest[0].isCaption ? 1 : 0;
}

/** All the teams may be on one line, perhaps after an introduction. */
function splitOneLine(only: Line, remarks: Remarks): readonly Line[] {
  const [label, list] = splitAtColon(only.text);
  const hasIntro = list !== undefined && isChatter(label);
  const text = hasIntro ? list : only.text;
  if (!text.includes(';') && /^[^,]*(: | \p{Pd} )/u.test(text)) return [only];
  const parts = splitOutsideBrackets(text, text.includes(';') ? /;/ : /,/);
  if (parts.length < 2) return [only];
  if (hasIntro) leaveOut({ ...only, text: label }, remarks);
  remarks.notes.push(phrase('entrants.one-line', { line: only.line }));
  // Only the last "and" of a list parts two teams, and not if others are pairs.
  const last = parts.pop() ?? '';
  const isPairs = parts.every((part) => splitNames(part).length > 1);
  const ending = isPairs ? [last] : splitOutsideBrackets(last, /(?:^| )(?:and|ja|et|und) /);
  const numbered = only.seed === undefined ? parts : parts.map((part, at) => (at ? part : `${only.seed}. ${part}`));
  const lines = parseLines([...numbered, ...ending], remarks).filter((each) => each.text);
  return lines.map((each) => ({ ...each, line: only.line, isAfterBlank: true }));
}

/** Finds each team's own line, and the lines of its players below it. */
function groupLines(lines: readonly Line[], remarks: Remarks): Group[] {
  const isBlocks = hasBlocks(lines);
  if (isBlocks) remarks.notes.push(phrase('entrants.blocks'));
  // One space before one line is a slip.
  const step = lines.filter(({ indent, seed }) => indent === 1 && seed === undefined).length > 2 ? 1 : 2;
  const hasPlainPlayers = lines[1] && !lines[1].marker;
  const lastMarked = lines.findLast(({ marker }) => marker)?.line ?? 0;

  function isBelow(line: Line, head: Line): boolean {
    if (playersAfterLabel(line) !== undefined) return true;
    const isIndented = line.indent >= head.indent + step;
    // "Ann - captain" is a player, but "Owls - Ann, Ben" is a team wherever it stands.
    if (isIndented && splitNames(line.text).length < 2 && !splitTeam(head.text, false)[1]) return true;
    if (/: | \p{Pd} /u.test(line.text) && hasName(splitTeam(line.text, false)[1] ?? '')) return false;
    if (isIndented) return true;
    if (line.marker) return line.marker !== head.marker && (line.marker === 'bullet' || !head.marker);
    if (line.isAfterBlank || line.isCaption || isDetail(splitTeam(line.text, false)[0])) return false;
    return isBlocks || head.isCaption || Boolean(head.marker && hasPlainPlayers);
  }

  const groups: Group[] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const isAfterList = group?.head.marker && line.line > lastMarked && !splitTeam(line.text, false)[1];
    if (group && isBelow(line, group.head)) group.below.push(line);
    else if (isAfterList) leaveOut(line, remarks);
    else groups.push({ head: line, below: [] });
  }
  return groups;
}

/** Whether blank lines part the teams, each a name with its players under it. */
function hasBlocks(lines: readonly Line[]): boolean {
  const heads = lines.filter(({ isAfterBlank }, index) => isAfterBlank || index === 0);
  const longer = lines.filter((line, index) => !line.isAfterBlank && (index === 1 || lines[index - 1]?.isAfterBlank));
  const isPlain = lines.every(({ marker, indent }) => !marker && indent < 2);
  const isTeams = heads.every(({ text }) => splitNames(text).length > 1 || splitTeam(text, false)[1]);
  return isPlain && !isTeams && longer.length > 1 && 2 * longer.length > heads.length;
}

/** The names in a line such as "Players: Ann, Ben" or "Captain: Ann". */
function playersAfterLabel({ text }: Line): string | undefined {
  const [label, list] = splitAtColon(text);
  return headingOf(label)?.startsWith('player') ? list : undefined;
}

function splitAtColon(text: string): [string, string?] {
  const at = text.search(/(?<=.):(?![\d/)])/);
  return at < 0 ? [text] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

/** Parts a team's name from its players. "Owls (Turku)" is a name, unless other lines have players in brackets. */
function splitTeam(text: string, hasBrackets: boolean): [string, string?] {
  const quoted = /^"([^"]*[^" ])"$/.exec(text)?.[1];
  if (quoted) return [quoted.trim()];
  const [label, list] = splitAtColon(text);
  if (list && headingOf(label) === 'team' && !isChatter(label) && !/[,;&]/.test(list)) return [list];
  if (list !== undefined && !/\([^)]{0,200}$/.test(label)) return [label, list];
  const [name = text, ...rest] = splitOutsideBrackets(text, / [=–-] |– |—/);
  if (rest.length > 0) return [name, rest.join(', ')];
  const open = text.endsWith(')') ? text.lastIndexOf('(') : -1;
  const inside = text.slice(open + 1, -1);
  const isPlayers = open > 0 && (splitNames(inside).length > 1 || (hasBrackets && text[open - 1] === ' '));
  if (isPlayers && !text.startsWith('=') && hasName(inside)) return [text.slice(0, open).trim(), inside];
  return [text];
}
