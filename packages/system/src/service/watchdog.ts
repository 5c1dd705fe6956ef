/** Tells systemd that the table is ready, and then that its event loop still turns. */
import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { FAILED, TRY_AGAIN } from './exit-codes.ts';

// Node cannot write to systemd's datagram socket, and a fork for each beat would stall the switches and lights.
// So one small shell passes on each line. It says nothing unprompted, and ends when we do.
const RELAY = 'while read -r state; do systemd-notify "$state" </dev/null; done';

/** Call it once the table is ready. Outside systemd it does nothing. */
export function tellSystemd(): void {
  const { NOTIFY_SOCKET, WATCHDOG_USEC, WATCHDOG_PID = `${process.pid}` } = process.env;
  if (!NOTIFY_SOCKET) return;

  // A crash has the same code as a start that was refused, which the unit does not try again.
  process.on('exit', (code) => {
    if (code === FAILED) process.exitCode = TRY_AGAIN;
  });

  let relay: Writable | undefined;
  function tell(state: string): void {
    try {
      if (!relay?.writable) relay = startRelay();
      relay.write(`${state}\n`);
    } catch (error) {
      complain(error);
    }
  }

  tell('READY=1');
  const limitMs = Number(WATCHDOG_USEC) / 1000;
  // At four beats to the limit, two in a row may be lost.
  if (limitMs > 0 && WATCHDOG_PID === `${process.pid}`) setInterval(() => tell('WATCHDOG=1'), limitMs / 4).unref();
}

function startRelay(): Writable {
  const shell = spawn('/bin/sh', ['-c', RELAY], { stdio: ['pipe', 'ignore', 'inherit'] });
  shell.on('error', complain).unref();
  return shell.stdin.on('error', complain);
}

function complain(error: unknown): void {
  console.error(`systemd was not told that Tablelit is alive (${String(error)}). If this lasts, it restarts Tablelit.`);
}
