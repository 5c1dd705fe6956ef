/** What the commands that play games share at a terminal. */
import progress from 'cli-progress';

/** The exit code after Ctrl-C. */
export const INTERRUPTED = 130;

/** With `--json`, whatever a game prints while `work` runs goes to stderr, which leaves stdout to the JSON. */
export async function offStdout<Value>({ json }: { json?: boolean }, work: () => Promise<Value>): Promise<Value> {
  if (!json) return work();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  try {
    return await work();
  } finally {
    process.stdout.write = write;
  }
}

/** It draws on stderr, and only if that is a terminal. Wrapping is left on, in case the command is killed. */
export function createBar(options: progress.Options): progress.SingleBar {
  return new progress.SingleBar({ ...options, clearOnComplete: true, linewrap: true }, progress.Presets.shades_classic);
}
