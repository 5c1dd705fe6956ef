import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';

test('a table that can write neither its key nor its link starts, and says so in one line', async () => {
  const data = scratchFolder();
  // Each file is first written under this name, which a folder makes impossible.
  for (const file of ['host.key', 'link.json']) mkdirSync(join(data, `${file}.new`));
  const table = await runTable(['serve', '--data', data]);
  onTestFinished(() => table.stop('SIGKILL'));
  expect((await table.api('GET', '/keys')).status).toBe(200);
  await expect
    .poll(() => table.output().match(/^.*(host\.key|link\.json).*$/gm))
    .toEqual([expect.stringMatching(/did not save: host\.key.*; link\.json/)]);
});
