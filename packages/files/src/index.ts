/** What every start needs. YAML, modules, the Pi's hardware, photos and replays load only when they are asked for. */
export { readBrokerPlan, type BrokerFlags } from './broker-plan.ts';
export type { SerialBoard } from './config.ts';
export * from './data-folder.ts';
export { chainOrder } from './grid.ts';
export { ownSaveReader } from './save-file.ts';
export { readGames, readSetup, refuseFault, type Setup, type TableFlags } from './setup.ts';
export { replaceFile } from './text-file.ts';
