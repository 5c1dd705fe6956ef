/** `@tablelit/table/storage`: the stored format, for the code that keeps, mends and upgrades a database's file. */
export * from './contents.ts';
export * from './database.ts';
export * from './pieces.ts';
export * from './rows.ts';
export * from './schema.ts';
export { createStore } from './store.ts';
export { createRegistry, type Registry } from '../people/registry.ts';
export { seatPeople, sidesOf, type Sides } from '../people/seating.ts';
export { withColors } from '../referee/players.ts';
export { readTimeline, type Journal, type Line } from '../referee/timeline.ts';
