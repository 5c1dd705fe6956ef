import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openTable } from '@tablelit/sqlite';
import { SAFEGUARDS, simulate, type Outcome, type Safeguard } from '@tablelit/testing/link/simulation';
import type { Benchmark } from '../benchmark.ts';

const SEEDS = 10_000;
const SEEDS_WITHOUT = 100;

export const faults: Benchmark = {
  name: 'faults',
  summary: `${SEEDS} seeds of a host and two guests on a network that fails in every way`,
  programs: [],
  async run({ defer }) {
    // Nothing here is timed, and waiting for a disk would take an hour.
    const folder = mkdtempSync(join(existsSync('/dev/shm') ? '/dev/shm' : tmpdir(), 'tablelit-'));
    const spare = openTable({ file: ':memory:' });
    defer(() => rmSync(folder, { recursive: true }));
    defer(() => spare.close());

    async function play(seeds: number, missing?: Safeguard): Promise<readonly Outcome[]> {
      const outcomes: Outcome[] = [];
      for (let seed = 0; seed < seeds; seed++) {
        const outcome = await simulate(seed, folder, spare, missing);
        if (outcome.faults.length > 0 && !missing) console.error(`Seed ${seed}: ${outcome.faults.join('; ')}.`);
        outcomes.push(outcome);
      }
      return outcomes;
    }
    const failed = (outcomes: readonly Outcome[]) => outcomes.filter((outcome) => outcome.faults.length > 0).length;

    const all = await play(SEEDS);
    const total = (count: 'answered' | 'lost' | 'restarts') => all.reduce((sum, outcome) => sum + outcome[count], 0);
    const figures = [
      { label: 'Seeds that failed', value: failed(all), atMost: 0 },
      { label: 'Moves answered', value: total('answered') },
      { label: 'Of those, lost in an announced rollback', value: total('lost') },
      { label: 'Restarts', value: total('restarts') },
    ];
    for (const missing of SAFEGUARDS) {
      const value = failed(await play(SEEDS_WITHOUT, missing));
      if (value === 0) throw new Error(`The simulation passed without ${missing}, so it does not test that.`);
      figures.push({ label: `Of ${SEEDS_WITHOUT} seeds, failed without ${missing}`, value });
    }
    return figures;
  },
};
