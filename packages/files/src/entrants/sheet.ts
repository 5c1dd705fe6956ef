/** Reads teams from rows of cells, with or without headings. */
import { phrase } from '@tablelit/messages';
import { findHeadingRow, type Row } from './cells.ts';
import { dropUnclearNumbers, excerpt, fold, hasName, leaveOut, oneLine, readPlayers, splitNames } from './team.ts';
import type { Remarks, Team } from './team.ts';
import { headingOf, isChatter, isColumnsMark, isCompanion, isDetail, isNumberedTeam } from './words.ts';
import { isStatus, isTotal, type Heading } from './words.ts';

interface Column {
  readonly index: number;
  readonly heading: string;
  /** The cells that are filled. */
  readonly values: readonly string[];
  kind: Heading | undefined;
}

const MOST_COLUMNS = 200;

export function readSheet(all: readonly Row[], remarks: Remarks): readonly Team[] {
  const wide = all.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide) {
    remarks.problems.push(phrase('entrants.many-columns', { line: wide.line, most: MOST_COLUMNS }));
    return [];
  }
  // Cells alone do not show that each column is a team, so a note asks for this word.
  const mark = all.find(({ cells }) => isColumnsMark(cells.join()));
  const header = mark ? undefined : all[findHeadingRow(all)];
  const rows = keepBody(
    all.filter((row) => row !== mark),
    header,
    remarks,
  );
  const [top, ...rest] = rows;
  if (!header && top && top.cells.length > 1 && (mark || !rest[0] || top.cells.every(isNumberedTeam))) {
    return readAcross(top, rest, remarks);
  }

  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, index): Column => {
    const heading = oneLine(header?.cells[index] ?? '');
    const values = rows.map(({ cells }) => cells[index] ?? '').filter(Boolean);
    return { index, heading, values, kind: headingOf(heading) };
  }).filter(({ values, kind }) => values.length > 0 || kind === 'team');
  settleKinds(columns, rows.length);
  for (const { index, heading, values, kind } of columns) {
    const column = { column: index + 1, text: excerpt(heading || oneLine(values[0] ?? '')) };
    const isUnknown = !headingOf(heading) && values.some((value) => hasName(value) && !isStatus(value));
    if (kind === 'other') remarks.notes.push(phrase(isUnknown ? 'entrants.unknown-column' : 'entrants.column', column));
    if (kind === 'team' && !headingOf(heading)) remarks.notes.push(phrase('entrants.team-column', column));
    const isPlaces = values.map(parseSeed).every((seed = 1) => seed >= 1 && seed <= rows.length);
    if (kind === 'seed' && !isPlaces) remarks.notes.push(phrase('entrants.points', column));
  }
  const teams = readRows(rows, columns, remarks);
  const players = columns.filter(({ kind }) => kind === 'player');
  if (!header && players[0]) remarks.notes.push(phrase(players[1] ? 'entrants.rows' : 'entrants.surnames'));
  return columns.some(({ kind }) => kind === 'seed') ? teams : dropUnclearNumbers(teams, remarks);
}

/** The teams are side by side, with any players under them. */
function readAcross({ line, cells }: Row, below: readonly Row[], remarks: Remarks): Team[] {
  remarks.notes.push(phrase(below[0] ? 'entrants.across' : 'entrants.one-line', { line }));
  for (const row of below) {
    const text = oneLine(row.cells.filter((_, index) => !cells[index]).join(' '));
    if (text) leaveOut({ line: row.line, text }, remarks);
  }
  return cells.flatMap((name, index) => {
    if (!name) return [];
    const players = below.flatMap((row) => readPlayers(row.cells[index] ?? '', row.line, remarks));
    return { line, name: oneLine(name), players, seed: undefined };
  });
}

/** Leaves out titles, totals and headings, which sheets that were pasted together repeat. */
function keepBody(rows: readonly Row[], header: Row | undefined, remarks: Remarks): Row[] {
  const headings = header?.cells.join();
  return rows.filter(({ line, cells }, index) => {
    if (cells.join() === headings) {
      remarks.notes.push(phrase('entrants.headings', { line }));
      return false;
    }
    const filled = cells.filter(Boolean);
    const text = oneLine(filled.join(', '));
    const isSetApart = index === 0 && (rows[1]?.line ?? 0) > line + 1 && rows[2]?.line === (rows[1]?.line ?? 0) + 1;
    const isTitle =
      text.endsWith(':') || (filled.length === 1 && (isChatter(text) || text.startsWith('# ') || isSetApart));
    const isAside = text.includes(':') && isDetail(text.split(':', 1).join());
    if (!isTitle && !isTotal(text) && !isAside && line > (header?.line ?? 0)) return true;
    leaveOut({ line, text }, remarks);
    return false;
  });
}

/** Gives every column one of the kinds that `readRows` reads, by its heading or else by its cells and its place. */
function settleKinds(columns: readonly Column[], height: number): void {
  const all = (...kinds: (Heading | undefined)[]) => columns.filter(({ kind }) => kinds.includes(kind));
  const isWords = ({ values }: Column) =>
    2 * values.filter(hasName).length >= values.length &&
    !values.every(isStatus) &&
    !values.every((value) => /^[yn]$/i.test(value));
  const [lead] = columns;
  if (lead?.heading === '' && lead.values.every((value) => (parseSeed(value) ?? Infinity) < 1000)) {
    // Numbers that repeat beside one column of names are the teams that those players are in.
    const isShared = 2 * new Set(lead.values).size <= height + 1 && height > 2;
    lead.kind = isShared && columns.filter(isWords).length === 1 && !all('team')[0] ? 'team' : 'number';
  }
  for (const column of all('player', 'players', 'name', undefined)) if (!isWords(column)) column.kind = 'other';
  // A few values that repeat beside other names are a class, a town or the like.
  for (const column of all(undefined).slice(1)) {
    const values = column.values.filter((value) => !isStatus(value)).map(fold);
    const isFew = values.length > 2 && 2 * new Set(values).size <= values.length;
    if (isFew && all(undefined).length > 2) column.kind = 'other';
  }
  // French sheets have "Prénom" beside a plain "Nom".
  if (all('first')[0] && !all('last')[0]) for (const column of all('name').slice(-1)) column.kind = 'last';
  if (!all('first')[0]) for (const column of all('name').slice(-all('last').length || Infinity)) column.kind = 'first';

  const [first] = all('name', 'player', 'players', 'first', undefined);
  const isTeam =
    first &&
    (!first.kind ||
      (first.kind === 'name' && all('name').length === 1 && !columns.some(({ heading }) => isCompanion(heading))));
  const team = all('team')[0] ?? (isTeam ? first : undefined) ?? (first ? undefined : all('number')[0]);
  const order = all('seed')[0] ?? all('number').find((column) => column === lead);
  let previous: Heading = 'other';
  for (const column of columns) {
    const { kind, heading } = column;
    if (column === team) column.kind = 'team';
    else if (kind === 'name') column.kind = 'player';
    // A heading that is merged over several columns stands only in the first of them.
    else if (!kind) column.kind = !heading && (previous !== 'other' || !team?.heading) ? 'player' : 'other';
    else if (/team|seed|number/.test(kind) && column !== order) column.kind = 'other';
    if (heading) previous = column.kind ?? 'other';
  }
  for (const column of all('last').slice(all('first').length)) column.kind = 'player';
}

function readRows(rows: readonly Row[], columns: readonly Column[], remarks: Remarks): Team[] {
  const all = (...kinds: Heading[]) => columns.filter(({ kind }) => kind && kinds.includes(kind));
  const [[team], [order], firsts, lasts] = [all('team'), all('seed', 'number'), all('first'), all('last')];
  const people = all('player', 'players', 'first');
  // Players throw in the order of the numbers in their headings, wherever the columns stand.
  const numberOf = ({ heading }: Column) => Number(/\d+/.exec(heading)?.[0]);
  if (people.every(numberOf)) people.sort((a, b) => numberOf(a) - numberOf(b));
  const only = people.length === 1 ? people[0] : undefined;
  const isRowAPlayer = team && only && hasRowAPlayer(team, only, rows.length);

  const teams: Team[] = [];
  const byName = new Map<string, Team>();
  let previous: Team | undefined;
  for (const { line, cells } of rows) {
    const cellOf = (column: Column | undefined) => (column && cells[column.index]) ?? '';
    const players = people.flatMap((column) => {
      const text = `${cellOf(column)} ${cellOf(lasts[firsts.indexOf(column)])}`;
      // Where a cell is for one player, "Smith, Ann" is one name.
      const isList = !isRowAPlayer && (column.kind === 'players' || (column === only && column.kind === 'player'));
      return readPlayers(text, line, remarks, isList ? splitNames : (name) => [oneLine(name)]);
    });
    const given = oneLine(cellOf(team)).replace(/ ?:$/, '');
    const name = given || players.join(' & ');
    const same = isRowAPlayer && (given ? byName.get(fold(given)) : previous);
    if (!name) {
      leaveOut({ line, text: oneLine(cells.filter(Boolean).join(', ')) }, remarks);
    } else if (same) {
      for (const player of players) same.players.push(player);
      previous = same;
    } else {
      const seed = parseSeed(cellOf(order));
      if (seed === undefined && cellOf(order)) leaveOut({ line, text: oneLine(cellOf(order)) }, remarks);
      if (team && !given) remarks.notes.push(phrase('entrants.unnamed', { line }));
      previous = { line, name, players, seed };
      teams.push(previous);
      byName.set(fold(name), previous);
    }
  }
  if (isRowAPlayer) remarks.notes.push(phrase('entrants.row-a-player'));
  return teams;
}

/** A team that is repeated, or merged over blank cells, has a row for each player, unless its cells hold lists. */
function hasRowAPlayer(team: Column, players: Column, height: number): boolean {
  const count = new Set(team.values.map(fold)).size;
  // With no headings, a name that only a few rows share is more likely a surname, or a team that is entered twice.
  const repeated = new Set(team.values.map(fold).filter((name, index, names) => names.indexOf(name) < index));
  if (!team.heading && !players.heading && team.values.length === height && 2 * repeated.size <= count) return false;
  const isForOne = players.heading !== '' && players.kind === 'player';
  const hasLists = players.values.some((value) => splitNames(value).filter(hasName).length > 1);
  return count < height && (!hasLists || players.kind === 'first' || (isForOne && 3 * count <= 2 * height));
}

/** A spreadsheet may add decimals, and a person a dot, a sign or an ending. */
function parseSeed(text: string): number | undefined {
  const digits = /^['#+]?(\d{1,9}(?:[.,]\d+)?(?:e\+\d+)?)(?:[.)]|st|nd|rd|th|er?)?$/i.exec(text.normalize('NFKC'))?.[1];
  return digits === undefined ? undefined : Number(digits.replace(',', '.'));
}
