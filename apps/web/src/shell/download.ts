/** Files for the browser to save. */
import { locale } from './language.ts';

/** Hands the browser a file to save. A plain link could not have carried the key to fetch it. */
export function offer(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

type Cell = string | number;

/** How the months begin in English, Finnish, French and German, since a file may be opened in any of them. */
const MONTHS =
  'jan|f[eé][bv]|m[aä]r|mrz|a[pv]r|ma[iy]|jui?[ln]|aug|ao[uû]|sep|o[ck]t|nov|d[eé][cz]|' +
  'tammi|helmi|maalis|huhti|touko|kesä|heinä|elo|syys|loka|joulu';

/** A spreadsheet would run this as a formula, or turn it into a number, a date or a truth value. */
const NOT_PLAIN = [
  /^\s*[=+\-@\d.,($€£'#]|^[\t\r]/,
  /^(true|false|tosi|epätosi|vrai|faux|wahr|falsch)$/i,
  new RegExp(`^(${MONTHS})\\p{L}*[\\s\\-/.]*\\d`, 'iu'),
];

/**
 * The byte-order mark tells Excel that it is UTF-8, and a leading apostrophe that a cell is text. Spreadsheets expect
 * semicolons wherever numbers have a decimal comma, and in Switzerland and Liechtenstein too.
 */
export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  const point = (0.5).toLocaleString(locale()).includes(',') ? ',' : '.';
  const separator = point === ',' || /-(CH|LI)$/.test(locale()) ? ';' : ',';
  const quote = (cell: Cell) =>
    typeof cell === 'number'
      ? String(cell).replace('.', point)
      : `"${NOT_PLAIN.some((pattern) => pattern.test(cell)) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(quote).join(separator)}\r\n`).join('')}`;
}

export function downloadCsv(name: string, rows: readonly (readonly Cell[])[]): void {
  offer(new Blob([makeCsv(rows)], { type: 'text/csv' }), `${name}.csv`);
}
