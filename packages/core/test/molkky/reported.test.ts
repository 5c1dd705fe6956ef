/** Matches that users of other scorers asked for, which are not ours to ship. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { molkky } from '@tablelit/core/molkky';
import { expect, test } from 'vitest';
import { after } from '../examples.ts';

test('each reported match ends with the ranking that was asked for', (context) => {
  const folder = process.env.TABLELIT_REFERENCE_DATA || context.skip('TABLELIT_REFERENCE_DATA is not set');
  const cases = JSON.parse(readFileSync(join(folder, 'reports', 'molkky-rules.json'), 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { name, options, actions, ranking } of cases) {
    expect(molkky.result(after(molkky, molkky.setup(options), ...actions)), name).toEqual({ ranking });
  }
});
