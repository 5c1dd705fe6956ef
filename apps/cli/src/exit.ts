/** How a command that is not a table comes to its end. */

/**
 * Someone's game or bot may have left a timer running, which must not keep a finished command alive.
 * It gets a second to finish writing its own files.
 */
export function exitSoon(): void {
  const isPrinting = () => process.stdout.writableLength + process.stderr.writableLength > 0;
  setInterval(() => isPrinting() || process.exit(), 1000).unref();
}

/** A reader such as `head` may leave early, which is no failure. A full disk is one. */
export function onOutputError(error: NodeJS.ErrnoException): void {
  if (error.code === 'EPIPE') return;
  console.error(`The output could not be written: ${error.message}`);
  process.exit(1);
}
