import { CsvError, parse } from 'csv-parse/sync';
import { parseMac } from '../mac.ts';
import { faultAt, parsePin, type Entry } from './cells.ts';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

interface Column {
  readonly name: string;
  /** Only these headings settle it. A word such as "number" could head any column. */
  readonly heading: RegExp;
  readonly parse: (cell: string) => unknown;
}

const PIN: Column = {
  name: 'pin',
  heading: /^(pin|skittle)s?[\s_-]*(number|no\.?|nr\.?|#)?$/i,
  parse: parsePin,
};
const MAC: Column = { name: 'mac', heading: /^mac[\s_-]*(address)?$/i, parse: parseMac };
const DELIMITERS = [',', ';', '\t'] as const;

export function readCsvEntries(text: string): Entry[] {
  const rows = splitRows(text);
  // Above a header, a number alone is part of the title.
  const hasHeader = rows.some(isHeader);
  const start = rows.findIndex((row, index) => hasMac(row) || (!hasHeader && hasPin(row)) || isHeader(rows[index - 1]));
  const first = rows[start];
  if (!first) return [];
  const header = rows[start - 1]?.cells ?? [];
  // Tables that were pasted together repeat their header.
  const body = rows.slice(start).filter(({ cells }) => cells.join() !== header.join());
  const pinColumn = findColumn(PIN, header, body, first.line);
  const macColumn = findColumn(MAC, header, body, first.line);

  // Where no cell fits a column, its likeliest cell is still the one to complain about.
  const cellOf = ({ cells }: Row, own: number | undefined, other: number | undefined) =>
    (own === undefined ? cells.find((cell, index) => index !== other && cell !== '') : cells[own]) ?? '';
  return body.map((row) => ({
    line: row.line,
    pin: cellOf(row, pinColumn, macColumn),
    mac: cellOf(row, macColumn, pinColumn),
  }));
}

function hasPin({ cells }: Row): boolean {
  return cells.some(parsePin);
}

/** Even a damaged one, so that a bad first row is not taken for a title. */
function hasMac({ cells }: Row): boolean {
  return cells.some((cell) => parseMac(cell) ?? /(?:[\da-f][:.-]?){10}|\dE\+\d/i.test(cell));
}

function isHeader(row: Row | undefined): boolean {
  return [PIN, MAC].every(({ heading }) => row?.cells.some((cell) => heading.test(cell)));
}

function findColumn(column: Column, header: readonly string[], body: readonly Row[], line: number): number | undefined {
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const all = Array.from({ length: width }, (_, index) => index);
  const cellsOf = (index: number) => body.map(({ cells }) => cells[index] ?? '');
  // Empty cells do not count against a column, or row numbers would win over pins that are half filled in.
  const fits = (index: number) => {
    const filled = cellsOf(index).filter(Boolean);
    return filled.length > 0 && 2 * filled.filter(column.parse).length >= filled.length;
  };

  const headed = all.filter((index) => column.heading.test(header[index] ?? ''));
  const found = headed.length > 0 ? headed : all.filter(fits);
  if (new Set(found.map((index) => cellsOf(index).join())).size <= 1) return found[0];
  const names = found.map((index) => (header[index] ? `${index + 1} ("${header[index]}")` : index + 1)).join(' and ');
  throw faultAt(line, `columns ${names} could each be the ${column.name}. Give only one the heading "${column.name}".`);
}

/** Takes the delimiter that sets the most pins and MACs apart, since a title or a note may hold the others. */
function splitRows(text: string): Row[] {
  const tries = DELIMITERS.map((delimiter) => splitAt(text, delimiter));
  const score = (rows: readonly Row[]) =>
    rows.flatMap(({ cells }) => cells).filter((cell) => parseMac(cell) ?? parsePin(cell)).length;
  const [best] = tries.filter((rows) => Array.isArray(rows)).sort((a, b) => score(b) - score(a));
  const fault = tries.find((rows) => rows instanceof Error);
  if (fault && score(best ?? []) === 0) throw fault;
  return best ?? [];
}

function splitAt(text: string, delimiter: string): Row[] | Error {
  const rows: Row[] = [];
  let line = 0;
  try {
    parse(text, {
      delimiter,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(record: string[], { lines }) {
        line = lines;
        const cells = record.map(cleanCell);
        if (cells.some(Boolean)) rows.push({ line, cells });
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (error instanceof CsvError) return faultAt(line + 1, 'a quote is opened and never closed.');
    throw error;
  }
}

/** People keep a MAC as text in a spreadsheet with a leading apostrophe, or with `="…"`. */
function cleanCell(cell: string): string {
  return cell.replace(/^\s*=?['"‘“]|['"’”]\s*$/g, '').trim();
}
