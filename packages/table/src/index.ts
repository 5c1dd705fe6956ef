export * from './public.ts';
export { settingsShape } from './requests.ts';
export { backUpDatabase, restoreDatabase } from './storage/backups.ts';
export { isStorageError } from './storage/error.ts';
