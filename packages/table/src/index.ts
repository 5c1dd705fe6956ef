export type { Animations } from './bots.ts';
export type { Clock } from './context.ts';
export { failureOf, settingsShape } from './requests.ts';
export { createDatabase, type Database } from './storage/database.ts';
export type { Codec, Connection } from './storage/rows.ts';
export { createTable, type TableParts } from './table.ts';
