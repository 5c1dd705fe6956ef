export { exitCodeOf } from './service/exit-codes.ts';
export { tellSystemd } from './service/watchdog.ts';
export { tryAddon, type Loading } from './doctor/addons.ts';
