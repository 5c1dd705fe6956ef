/** What the commands share at a terminal. */

/** The exit code after Ctrl-C. */
export const INTERRUPTED = 130;

/** While `work` runs, whatever a game prints goes to stderr, which leaves stdout to the JSON. */
export async function offStdout<Value>(work: () => Promise<Value>): Promise<Value> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return await work();
  } finally {
    process.stdout.write = write;
  }
}

/** Node's exit waits for each look-up of a name, and one for a host that is switched off can take many seconds. */
export function isLookingUp(): boolean {
  return process.getActiveResourcesInfo().includes('GetAddrInfoReqWrap');
}

/** Ends with code 0, or by the signal that asked for it if that is the only way not to wait. */
export function exitNow(signal: NodeJS.Signals): never {
  // As the last listener, it lets the others close the database and the pins first.
  if (isLookingUp()) process.once('exit', () => process.removeAllListeners(signal).kill(process.pid, signal));
  process.exit(0);
}
