export { isStorageError } from '@tablelit/table/storage';
export { backUpDatabase, restoreDatabase } from './backups.ts';
export { connect } from './connection.ts';
export { openDatabase } from './database.ts';
export * from './public.ts';
