/** Tells systemd that the table is ready, that its event loop still turns, and whether another start could go better. */
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { log, PassingProblem } from '@tablelit/runtime';
import { StorageError } from '@tablelit/sqlite';

// Node cannot write to systemd's datagram socket, and a fork for each beat would stall the switches and lights.
// So one small shell passes on each line. It says nothing unprompted, and ends when we do.
const RELAY = 'while read -r state; do systemd-notify "$state" </dev/null; done';

/** Call it once the table is ready. Outside systemd it does nothing. */
export function notifySystemd(): void {
  const { NOTIFY_SOCKET, WATCHDOG_USEC, WATCHDOG_PID = `${process.pid}` } = process.env;
  if (!NOTIFY_SOCKET) return;

  // A crash has the same code as a start that was refused, which the unit does not try again.
  process.on('exit', (code) => {
    if (code === FAILED) process.exitCode = TRY_AGAIN;
  });

  let relay: Writable | undefined;
  function send(state: string): void {
    try {
      if (!relay?.writable) relay = startRelay();
      relay.write(`${state}\n`);
    } catch (error) {
      complain(error);
    }
  }

  send('READY=1');
  const limitMs = Number(WATCHDOG_USEC) / 1000;
  // At four beats to the limit, two in a row may be lost.
  if (limitMs > 0 && WATCHDOG_PID === `${process.pid}`) setInterval(() => send('WATCHDOG=1'), limitMs / 4).unref();
}

function startRelay(): Writable {
  const shell = spawn('/bin/sh', ['-c', RELAY], { stdio: ['pipe', 'ignore', 'inherit'] });
  shell.on('error', complain).unref();
  return shell.stdin.on('error', complain);
}

function complain(error: unknown): void {
  log.error(`systemd was not told that Tablelit is alive (${String(error)}). If this lasts, it restarts Tablelit.`);
}

/** Also Node's own code for a script that is gone, or that the account may not read. */
const FAILED = 1;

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
