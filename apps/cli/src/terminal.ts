/** What the commands share at a terminal. */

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
