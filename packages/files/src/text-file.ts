/** Reads a text file in whatever encoding an editor gave it, and replaces one safely. */
import { closeSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { PassingProblem, Problem, reasonOf, systemCode } from '@tablelit/runtime';

const MOST_BYTES = 1_000_000;

/** What `readText` gives for bytes that are no text, such as a letter in Windows-1252. */
export const UNREADABLE = '\ufffd';

/** For a value that holds `UNREADABLE` and is used. In a comment or a note it does no harm. */
export function unreadableAt(file: string, text: string, offset: number): Problem {
  const line = text.slice(0, text.indexOf(UNREADABLE, offset)).split('\n').length;
  return new Problem(
    `${file}, line ${line}: A character here cannot be read, since the file is not in UTF-8. Save it as UTF-8.`,
  );
}

/** UTF-8, or UTF-16 with its byte-order mark. The caller must refuse a value with `UNREADABLE` in it. */
export function readText(file: string): string {
  const bytes = readStart(file, MOST_BYTES + 1);
  if (bytes.length > MOST_BYTES) throw new Problem(`${file} is larger than 1 MB. Is it the right file?`);
  const text = legacyHookDecode(bytes);
  // A workbook, a picture and UTF-16 without its mark all have a NUL near the start, or no letter at all.
  if (text.slice(0, 16).includes('\0') || /^\ufffd+$/.test(text)) {
    throw new Problem(`${file} is not text in UTF-8 or UTF-16. Save it as UTF-8, or from a spreadsheet as CSV UTF-8.`);
  }
  // Text pasted from a web page brings no-break spaces.
  return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}

/** A pipe or a device has no size to ask for, and may have no end. */
function readStart(file: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  let [length, handle] = [0, -1];
  try {
    handle = openSync(file, 'r');
    for (let more = 1; more > 0 && length < most; length += more)
      more = readSync(handle, bytes, length, most - length, null);
    return bytes.subarray(0, length);
  } catch (error) {
    if (systemCode(error) === 'EISDIR') throw new Problem(`${file} is a folder. Name a file.`);
    // The disk of a file that is not there may not be mounted yet.
    const Kind = systemCode(error) === 'ENOENT' ? PassingProblem : Problem;
    throw new Kind(`${file} cannot be read (${reasonOf(error)}).`);
  } finally {
    if (handle >= 0) closeSync(handle);
  }
}

/** A Pi often loses power, so the file is the old one or the new one, and never half of either. */
export function replaceFile(file: string, text: string, mode: number): void {
  writeFileSync(`${file}.new`, text, { mode, flush: true });
  renameSync(`${file}.new`, file);
}
