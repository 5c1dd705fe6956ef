/** Reads a table of pins and their beacons' MACs as people write it, in CSV or JSON. */
import { CsvError, parse } from 'csv-parse/sync';
import { printParseErrorCode, stripComments, visit } from 'jsonc-parser';
import { parseMac } from './bytes.ts';

export interface PairedPin {
  readonly pin: number;
  /** Upper case, with no separators. */
  readonly mac: string;
}

const MOST_LINES = 1000;
const LONGEST_LINE = 1000;

/** Reads a JSON or CSV table of some or all of the pins, in pin order. Any doubt throws, and names the line. */
export function parsePinTable(text: string): readonly PairedPin[] {
  const plain = tidy(text);
  checkSize(plain);
  const isJson = /^\s*(\{|\[\s*[[{"\]])/.test(stripComments(plain));
  const entries = isJson ? readJsonEntries(plain) : readCsvEntries(plain);
  if (entries.length === 0) {
    throw new Error('The table has no pins. Give each a line with its number and its MAC, such as "1,AC233FA247EB".');
  }

  const lines = new Map<string, number>();
  const pins = entries.map((entry) => {
    checkLegible(entry);
    const paired = { mac: checkMac(entry), pin: checkPin(entry) };
    for (const name of [`the MAC ${paired.mac}`, `pin ${paired.pin}`]) {
      const earlier = lines.get(name);
      if (earlier !== undefined) throw faultAt(entry.line, `${name} is already on line ${earlier}. List it only once.`);
      lines.set(name, entry.line);
    }
    return paired;
  });
  return pins.sort((a, b) => a.pin - b.pin);
}

/** Pasted text brings odd spaces, invisible marks, other line ends, comments and fences. Lines keep their numbers. */
function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(/^ *(```|\/\/|# ).*/gm, '');
}

/** Finding the columns tries every cell of the widest row against every row. */
function checkSize(text: string): void {
  const lines = text.trimEnd().split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw faultAt(lines.length, `a pin table has at most ${MOST_LINES} lines.`);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0) throw faultAt(long + 1, `a line has at most ${LONGEST_LINE} characters. Delete the other columns.`);
}

/** A byte that is not UTF-8 has become U+FFFD, which does no harm in a title or a note. */
function checkLegible({ line, pin, mac }: Entry): void {
  const cell = [pin, mac].find((text) => text.includes('\ufffd'));
  if (cell === undefined) return;
  throw faultAt(line, `"${cell}" has a character that cannot be read. Type it again, or save the file as CSV UTF-8.`);
}

function checkPin({ line, pin: text }: Entry): number {
  const pin = parsePin(text);
  if (pin !== undefined) return pin;
  const cause = text === '' ? "the pin's number is missing" : `"${text}" is not a pin`;
  throw faultAt(line, `${cause}. Pins are whole numbers from 1 to ${PINS}.`);
}

function checkMac({ line, mac: text }: Entry): string {
  const mac = parseMac(text);
  if (mac !== undefined) return mac;
  if (text === '') {
    throw faultAt(line, 'the MAC is missing. Put it after a comma, a semicolon or a tab, or delete the line.');
  }
  const advice = /^(\d+([.,]\d+)?E\+?\d+|\d{6,11})$/i.test(text)
    ? 'A spreadsheet may have turned it into a number: format the column as text, and type the MAC again.'
    : 'A MAC has twelve hex digits, such as AC:23:3F:A2:47:EB.';
  throw faultAt(line, `"${text}" is not a MAC. ${advice}`);
}

/** A pin and its MAC as they were written, not yet checked. */
interface Entry {
  readonly line: number;
  readonly pin: string;
  readonly mac: string;
}

const PINS = 12;

/** A spreadsheet may add a leading zero, decimals or an exponent, and a person the word "pin". */
function parsePin(text: string): number | undefined {
  const digits = /^(?:pin)?\s*(\+?\d{1,3}(?:[.,]\d*)?(?:e\+\d+)?)$/i.exec(text.trim())?.[1];
  const pin = Number(digits?.replace(',', '.'));
  return Number.isInteger(pin) && pin >= 1 && pin <= PINS ? pin : undefined;
}

function faultAt(line: number, cause: string): Error {
  return new Error(`Line ${line}: ${cause}`);
}

// CSV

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

function readCsvEntries(text: string): Entry[] {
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

// JSON

const EXAMPLE = '{"AC233FA247EB": 1, "AC233FA247F5": 2}';

/** Reads pair by pair, because `JSON.parse` drops a repeated key in silence and knows no lines. */
function readJsonEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  let pair: { readonly key: string; readonly line: number } | undefined;
  // The parser counts lines from 0.
  const expectedPair = (line: number) =>
    faultAt(line + 1, `expected a quoted MAC, its pin, and then a comma or "}", as in ${EXAMPLE}.`);

  visit(
    text,
    {
      onArrayBegin(_offset, _length, line) {
        throw faultAt(line + 1, `a JSON pin table is one object, such as ${EXAMPLE}, and not a list.`);
      },
      onObjectBegin(_offset, _length, line) {
        if (pair) throw expectedPair(line);
      },
      onObjectProperty(key, _offset, _length, line) {
        pair = { key: key.trim(), line: line + 1 };
      },
      onLiteralValue(literal: unknown, offset, length) {
        if (!pair) return;
        const { key, line } = pair;
        // A number is kept as it was written, since a MAC may be all digits.
        const value = typeof literal === 'string' ? literal.trim() : text.slice(offset, offset + length);
        const isByPin = parseMac(key) === undefined && parseMac(value) !== undefined;
        entries.push(isByPin ? { line, pin: key, mac: value } : { line, pin: value, mac: key });
      },
      onError(code, _offset, _length, line) {
        if (printParseErrorCode(code) !== 'EndOfFileExpected') throw expectedPair(line);
        throw faultAt(line + 1, 'there is more after the closing "}". Put all the pins in one object.');
      },
    },
    { allowTrailingComma: true },
  );
  return entries;
}
