/** A tournament at a terminal: its progress bar, Ctrl-C and report. */
import { arrange, runTournament, type Request } from '@tablelit/arena';
import progress from 'cli-progress';
import { describeReport } from './words.ts';

const INTERRUPTED = 130;

export async function simulate(request: Request, json: boolean): Promise<void> {
  const contest = arrange(request);
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  // It draws on stderr, and only if that is a terminal. Wrapping is left on, in case the command is killed.
  const bar = new progress.SingleBar(
    {
      format: '{bar} {value} of {total} games, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
      etaBuffer: 200,
    },
    progress.Presets.shades_classic,
  );
  bar.start(contest.games, 0);
  const report = await runTournament(contest, { signal: stop.signal, onGame: (played) => bar.update(played) }).finally(
    () => bar.stop(),
  );
  console.log(json ? JSON.stringify(report, null, 2) : describeReport(report));
  if (report.played < report.asked) process.exitCode = INTERRUPTED;
}
