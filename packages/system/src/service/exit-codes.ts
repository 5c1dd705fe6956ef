/** Tells systemd whether another start could go better. */
import { PassingProblem } from '@tablelit/runtime';
import { StorageError } from '@tablelit/sqlite';

/** Also Node's own code for a script that is gone, or that the account may not read. */
export const FAILED = 1;

/** EX_TEMPFAIL of sysexits.h. */
export const TRY_AGAIN = 75;

/** With systemd's codes for a program, a group and an account that do not exist. */
export const LASTING: readonly number[] = [FAILED, 203, 216, 217];

/** For an error that ends a command. Outside systemd, every failure has the same code. */
export function exitCodeOf(error: unknown): number {
  return process.env.NOTIFY_SOCKET && mayPass(error) ? TRY_AGAIN : FAILED;
}

function mayPass(error: unknown): boolean {
  if (error instanceof StorageError) return error.code === 'in-use' || error.code === 'disk-full';
  return error instanceof PassingProblem || (error instanceof Error && 'syscall' in error);
}
