/** `@tablelit/table/storage`: the stored format, for the code that keeps, mends and upgrades a database's file. */
export * from './contents.ts';
export * from './database.ts';
export * from './pieces.ts';
export * from './rows.ts';
export * from './schema.ts';
export { createStore } from './store.ts';
export { withColors } from '../referee/players.ts';
export type { Journal, Line } from '../referee/timeline.ts';
