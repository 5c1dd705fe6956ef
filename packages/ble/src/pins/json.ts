import { printParseErrorCode, visit } from 'jsonc-parser';
import { parseMac } from '../mac.ts';
import { faultAt, type Entry } from './cells.ts';

const EXAMPLE = '{"AC233FA247EB": 1, "AC233FA247F5": 2}';

/** Reads pair by pair, because `JSON.parse` drops a repeated key in silence and knows no lines. */
export function readJsonEntries(text: string): Entry[] {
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
