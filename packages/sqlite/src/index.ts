export * from './public.ts';
export { backUpDatabase, isStorageError, restoreDatabase } from '@tablelit/table';
