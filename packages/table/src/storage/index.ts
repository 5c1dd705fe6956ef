/** `@tablelit/table/storage`: the stored format, for the code that keeps, mends and upgrades a database's file. */
export * from './checks.ts';
export * from './contents.ts';
export * from './database.ts';
export * from './migrate.ts';
export * from './pieces.ts';
export * from './remains.ts';
export * from './rows.ts';
export * from './schema.ts';
export { createStore } from './store.ts';
export { createRegistry } from '../people/registry.ts';
