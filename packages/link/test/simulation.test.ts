import { openTable } from '@tablelit/sqlite';
import { SAFEGUARDS, simulate } from '@tablelit/testing/link/simulation';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';

function simulator() {
  const [folder, spare] = [scratchFolder(), openTable({ file: ':memory:' })];
  onTestFinished(() => spare.close());
  return (seed, missing?) => simulate(seed, folder, spare, missing);
}

test('through loss, repeats, cuts, restarts and a failed card, no move is doubled or lost unannounced', async () => {
  const run = simulator();
  const outcomes = [];
  for (let seed = 0; seed < 25; seed++) outcomes.push({ seed, ...(await run(seed)) });
  expect(outcomes.filter(({ faults }) => faults.length > 0)).toEqual([]);
  for (const count of ['answered', 'lost', 'restarts'])
    expect(outcomes.filter((outcome) => outcome[count] > 0).length).toBeGreaterThan(10);
});

test.each(SAFEGUARDS)('the simulation fails without %s', async (missing) => {
  const run = simulator();
  let faults = [];
  for (let seed = 0; seed < 200 && faults.length === 0; seed++) ({ faults } = await run(seed, missing));
  expect(faults).not.toEqual([]);
});
