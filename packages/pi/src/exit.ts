import type { Stop } from '@tablelit/runtime';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const duties = new Set<() => void>();

/** Runs the duty as the process ends, even by a signal that nobody handles, which fires no `exit` event. */
export function atExit(duty: () => void): Stop {
  if (duties.size === 0) {
    process.on('exit', finish);
    // First in line, so that a program's `once` listener is still there to be counted.
    for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  }
  duties.add(duty);
  return () => forget(duty);
}

function forget(duty: () => void): void {
  if (!duties.delete(duty) || duties.size > 0) return;
  process.off('exit', finish);
  for (const signal of SIGNALS) process.off(signal, onSignal);
}

function finish(): void {
  for (const duty of [...duties]) {
    duty();
    forget(duty);
  }
}

function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  finish();
  process.kill(process.pid, signal);
}
