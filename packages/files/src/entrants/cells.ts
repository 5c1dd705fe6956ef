/** Tells a table from a message, and splits it into cells. */
import { oneLine, unstyle } from './team.ts';
import { headingOf, isChatter, isNumberedTeam } from './words.ts';

export interface Row {
  readonly line: number;
  /** They end with the last that is filled. A cell may have line breaks. */
  readonly cells: readonly string[];
}

/** The rows that are not empty, or nothing if the text is no table. */
export function findRows(text: string): readonly Row[] | undefined {
  const declared = /^"?sep=([,;|\t])"?(?=[,;\t]*\n)/i.exec(text);
  if (declared?.[1]) return splitRows(text.slice(declared[0].length), declared[1]);

  const tables = ['\t', '|', ';', ','].map((delimiter) => ({ delimiter, rows: splitRows(text, delimiter) }));
  const headed = tables.find(({ rows }) => findHeadingRow(rows) >= 0);
  return (headed ?? tables.find(({ rows, delimiter }) => isTable(rows, delimiter, text)))?.rows;
}

/** The index of the row of headings, below any titles, or -1. */
export function findHeadingRow(rows: readonly Row[]): number {
  let widest = 0;
  return rows.slice(0, 20).findIndex(({ cells }) => {
    const filled = cells.filter(Boolean);
    const kinds = filled.flatMap((cell) => headingOf(cell) ?? []);
    const above = widest;
    widest = Math.max(widest, filled.length);
    if (filled.length < 2 || !kinds.some((kind) => /team|player|name|first/.test(kind))) return false;
    // One known word is enough only if it is the team's, since a team may have a "Captain" or a "Player 2".
    if (kinds.includes('team')) return kinds.length > 1 || (above < 2 && rows.length > 1);
    if (filled.length <= above || isNumberedTeam(filled[0] ?? '')) return false;
    return kinds.length > 1 || headingOf(filled[0] ?? '') !== undefined;
  });
}

/** Messages have commas too, but after a bullet, a colon, a dash or a bracket. Word puts a tab after a bullet. */
function isTable(rows: readonly Row[], delimiter: string, text: string): boolean {
  const body = rows.filter(({ cells }) => !isChatter(cells.join(delimiter)) || cells.length > 2);
  const wide = body.map(({ cells }) => cells.filter(Boolean)).filter((cells) => cells.length > 1);
  if (delimiter === '\t') {
    const split = wide.filter((cells) => cells.length > 2 || !/^(\d+[.)]|[^\p{L}\d]|o)$/u.test(cells[0] ?? ''));
    return split.length > 0;
  }
  const plain = wide.filter(
    ([first = '']) => !/^(\d+[.)] ?\D|[-*•] |\[\d)|:( |$)| \p{Pd} |\(([^()]|\(\w*\))*$/u.test(first),
  );
  // A row such as "Owls,," has one cell, but only a spreadsheet writes it.
  const padded = text.split('\n').filter((line) => line.endsWith(delimiter + delimiter)).length;
  return body.length > 1 && plain.length > 0 && 2 * (plain.length + padded) > body.length;
}

/**
 * A cell counts as quoted only if its quote closes right before a delimiter. So a typed `"Big" Dogs` stays whole, and
 * a quote that is never closed swallows no rows.
 */
function splitRows(text: string, delimiter: string): Row[] {
  const end = `[${delimiter}\\n]`;
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${delimiter}\\n]*))(${end}|$)`, 'gy');
  const rows: Row[] = [];
  let cells: string[] = [];
  let [line, breaks] = [1, 0];
  for (const [whole, quoted, bare = '', after] of text.matchAll(cell)) {
    const content = quoted?.replaceAll('""', '"') ?? (delimiter === '|' ? unstyle(bare) : bare);
    cells.push(content.split('\n').map(oneLine).filter(Boolean).join('\n'));
    breaks += whole.split('\n').length - 1;
    if (after === delimiter) continue;
    // A Markdown table has a row of dashes under its headings, and a bar before its first cell.
    if (cells.some((each) => !/^:?-*:?$/.test(each))) {
      rows.push({ line, cells: cells.slice(delimiter === '|' && !cells[0] ? 1 : 0, cells.findLastIndex(Boolean) + 1) });
    }
    [cells, line] = [[], breaks + 1];
  }
  return rows;
}
