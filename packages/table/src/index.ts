export type { Animations } from './bots.ts';
export { systemClock, type Clock } from './clock.ts';
export type { OpenBackup } from './imports/index.ts';
export { failureOf, settingsShape } from './requests.ts';
export { createDatabase, type Database } from './storage/database.ts';
export type { Codec, Connection } from './storage/rows.ts';
export { createTable, type TableParts } from './table.ts';
