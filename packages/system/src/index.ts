export { exitCodeOf, notifySystemd } from './service/watchdog.ts';
