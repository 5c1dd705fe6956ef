/** What every start needs. YAML, the Pi's hardware, photos and replays load only when they are asked for. */
export { backUp, restore } from './backup.ts';
export { readBrokerPlan } from './broker-plan.ts';
export type { SerialBoard } from './config.ts';
export * from './data-folder.ts';
export { importDevice, importGame, LOAD_MS, refuseFault, type OnFault } from './modules.ts';
export { chainOrder } from './grid.ts';
export { ownSaveReader } from './save-file.ts';
export { readGames, readSetup, type Setup, type SetupFlags } from './setup.ts';
export { replaceFile } from './text-file.ts';
