export { settingsShape } from './requests.ts';
export { backUpDatabase, restoreDatabase } from './storage/backups.ts';
export { isStorageError, StorageError } from './storage/error.ts';
export { openTable, type TableOptions } from './table.ts';
