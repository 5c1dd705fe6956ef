import { runTrials, type Trial } from '@tablelit/testing/bad-card';
import type { Benchmark } from '../benchmark.ts';

const TRIALS = 1000;

export const damage: Benchmark = {
  name: 'damage',
  summary: 'what becomes of 1,000 damaged pages and flipped bits in a database and its log',
  programs: [],
  async run(context) {
    const { error } = console;
    console.error = () => undefined;
    const trials = await runTrials(context.folder, TRIALS).finally(() => (console.error = error));
    const count = (outcome: Trial['outcome']) => trials.filter((trial) => trial.outcome === outcome).length;
    return [
      { label: 'Harmless, and not noticed', value: count('harmless') },
      { label: 'Told of, with nothing lost', value: count('mended') },
      { label: 'Told of, with the loss named', value: count('reported'), atLeast: 1 },
      { label: 'Refused, with the files untouched', value: count('refused') },
      { label: 'Silent', value: count('silent'), atMost: 0 },
      { label: 'Trials that cost more than one game', value: trials.filter(({ gamesHurt }) => gamesHurt > 1).length },
    ];
  },
};
