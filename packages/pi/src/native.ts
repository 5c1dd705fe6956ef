import { createRequire } from 'node:module';
import { failed } from '@tablelit/devices';
import { cannotLoad } from './statuses.ts';
import { Trouble } from './trouble.ts';

/** The drivers are optional, and a failed build leaves a broken package, so loading may throw anything. */
export function loadDriver(name: string, prepare?: (path: string) => void): unknown {
  const require = createRequire(import.meta.url);
  try {
    prepare?.(require.resolve(name));
    return require(name);
  } catch (error) {
    if (!String(error).includes('NODE_MODULE_VERSION')) throw new Trouble(cannotLoad(name, error));
    const fix = 'Run "npm run build" in a checkout, or "npm rebuild" where npm installed Tablelit.';
    throw new Trouble(failed(`The ${name} driver did not load, as it was built for another version of Node. ${fix}`));
  }
}
