export { exitCodeOf, notifySystemd } from './service/watchdog.ts';
export { tryAddon, type Loading } from './doctor/addons.ts';
