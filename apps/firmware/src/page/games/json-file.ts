/** A JSON file, as people save it. */
import { phrase } from '@tablelit/messages';
import { Problem } from '@tablelit/web/parts';

const MOST_BYTES = 1 << 20;
const NAMES_AND_BRACES = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g;

const lineOf = (text: string, offset: number) => text.slice(0, offset).split(/\r\n?|\n/).length;

/** Unlike `file.text()`, a FileReader follows the byte-order mark of UTF-16. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Problem(phrase('chip.load.unreadable')));
    reader.readAsText(file, 'utf-8');
  });
}

/** `JSON.parse` drops the first of a repeated name in silence. */
function refuseRepeats(json: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: quoted = '', 2: colon, index } of json.matchAll(NAMES_AND_BRACES)) {
    if (token === '{') open.push(new Set());
    if (token === '}') open.pop();
    if (!colon) continue;
    const name = JSON.parse(quoted) as string;
    if (open.at(-1)?.has(name))
      throw new Problem(phrase('chip.load.repeat', { line: lineOf(json, index), name: name.slice(0, 40) }));
    open.at(-1)?.add(name);
  }
}

export async function readJson(file: Blob): Promise<unknown> {
  if (file.size > MOST_BYTES) throw new Problem(phrase('chip.load.large'));
  const text = await textOf(file);
  if (text.trim() === '') throw new Problem(phrase('chip.load.empty'));
  // Decoding puts U+FFFD in place of bytes that are no text, and UTF-16 without its mark is full of NULs.
  const unreadable = text.search(/[\0\ufffd]/);
  if (unreadable >= 0) throw new Problem(phrase('chip.load.encoding', { line: lineOf(text, unreadable) }));
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The browser's own reason is in English, and all that is of use in it is the line.
    const [, line = 0] = /\bline (\d+)/.exec((error as Error).message) ?? [];
    throw new Problem(phrase('chip.load.json', { line: Number(line) }));
  }
  refuseRepeats(text);
  return value;
}
