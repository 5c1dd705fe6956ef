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
