/** What the commands that play games share at a terminal. */
import progress from 'cli-progress';

/** The exit code after Ctrl-C. */
export const INTERRUPTED = 130;

/** With `--json`, whatever a game prints from now on goes to stderr, and only the returned function reaches stdout. */
export function reserveStdout({ json }: { json?: boolean }): (report: string) => void {
  if (!json) return console.log;
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  return (report) => write(`${report}\n`);
}

/** It draws on stderr, and only if that is a terminal. Wrapping is left on, in case the command is killed. */
export function createBar(options: progress.Options): progress.SingleBar {
  return new progress.SingleBar({ ...options, clearOnComplete: true, linewrap: true }, progress.Presets.shades_classic);
}
