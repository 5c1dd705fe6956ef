/** Small pieces of JSON, each with a name. */
import type { Rows } from './rows.ts';

export function readDocument(rows: Rows, name: string): unknown {
  const [row] = rows.select('documents', 'WHERE name = ?', name);
  return row && (JSON.parse(row.body) as unknown);
}

export function writeDocument(rows: Rows, name: string, body: unknown): void {
  rows.put('documents', { name, body: JSON.stringify(body) });
}

export function eraseDocument(rows: Rows, name: string): void {
  rows.run('DELETE FROM documents WHERE name = ?', name);
}

/** Tells each shelf that a backup was restored, with what `replaced` finds for it in the data that was there. */
export function markRestored(rows: Rows, replaced: (shelf: string) => unknown): void {
  for (const { name } of rows.select('documents', "WHERE name GLOB 'shelf:*'")) {
    writeDocument(rows, `replaced:${name}`, { body: replaced(name) });
  }
}
