import { stripComments } from 'jsonc-parser';
import { parseMac } from '../mac.ts';
import { faultAt, parsePin, PINS, type Entry } from './cells.ts';
import { readCsvEntries } from './csv.ts';
import { readJsonEntries } from './json.ts';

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
