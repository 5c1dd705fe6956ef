/** Files for the browser to save. */

/** Hands the browser a file to save. A plain link could not have carried the key to fetch it. */
export function offer(file: Blob, name: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

type Cell = string | number;

/** A spreadsheet would run this as a formula, or turn it into a number, a date or a truth value. */
const NOT_PLAIN =
  /^\s*[=+\-@\d.,($€£'#]|^[\t\r]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s\-/.]*\d/i;

/** The byte-order mark tells Excel that it is UTF-8, and a leading apostrophe that a cell is text. */
export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  const quote = (cell: Cell) =>
    typeof cell === 'number' ? String(cell) : `"${NOT_PLAIN.test(cell) ? "'" : ''}${cell.replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(quote).join(',')}\r\n`).join('')}`;
}

export function downloadCsv(name: string, rows: readonly (readonly Cell[])[]): void {
  offer(new Blob([makeCsv(rows)], { type: 'text/csv' }), `${name}.csv`);
}
