/** Loads the native drivers, and turns what they throw into statuses. */
import { createRequire } from 'node:module';
import { failed, shortReason, type KeyedStatus } from '@tablelit/devices';
import { systemCode } from '@tablelit/runtime';

/** A failure that brings the status to report for it. */
export class StatusError extends Error {
  readonly status: KeyedStatus;

  constructor(status: KeyedStatus) {
    super(status.message);
    this.status = status;
  }
}

export function isDenied(error: unknown): boolean {
  return systemCode(error) === 'EACCES' || systemCode(error) === 'EPERM';
}

/** The drivers are optional, and a failed build leaves a broken package, so loading may throw anything. */
export function loadDriver(driver: string, prepare?: (path: string) => void): unknown {
  const require = createRequire(import.meta.url);
  try {
    prepare?.(require.resolve(driver));
    return require(driver);
  } catch (error) {
    const key = String(error).includes('NODE_MODULE_VERSION') ? 'pi.no-driver.other-node' : 'pi.no-driver';
    throw new StatusError(failed(key, { driver, reason: shortReason(error) }));
  }
}
