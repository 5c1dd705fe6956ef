/** `tablelit/table`. Whatever is here must keep working. */
export type * from './client.ts';
export { StorageError } from './storage/error.ts';
export { openTable, type Table, type TableOptions } from './table.ts';
