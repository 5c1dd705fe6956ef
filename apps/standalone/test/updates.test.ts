import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, test } from 'vitest';
import { button, goHome, phoneAlone, says, startMatch, toss } from './rig.ts';

function publish(folder, version) {
  const edit = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  edit('index.html', /<html[^>]*>/, `<html lang="en" data-version="${version}">`);
  edit('service-worker.js', /(?<=version:\s*["`'])\w+/g, version);
}

test('an update waits out a game, even over a crash, and is taken after it', { timeout: 180_000 }, async (context) => {
  const app = await phoneAlone(context);
  let page = await app.open();
  const version = () => page.getAttribute('html', 'data-version');
  await page.getByText('opens with no network').waitFor();
  await startMatch(page);
  await toss(page, 12, 1, 12, 1);

  publish(app.folder, 'second');
  await goHome(page);
  await page.getByText('A new version is ready').waitFor();
  await app.crash();
  await app.host.stop();
  page = await app.open();
  await page.getByText('A new version is ready').waitFor();
  await page.getByRole('link', { name: /^Birch and/ }).tap();
  await says(page, 'Birch to throw');
  await toss(page, 12, 1, 12, 1, 2);
  await says(page, 'Birch wins!');
  expect(await version()).toBeNull();

  await goHome(page);
  await page.locator('html[data-version=second]').waitFor();
  await page.getByRole('link', { name: /^Birch and.*Finished/ }).waitFor();
  expect([await button(page, 'Update now').count(), await page.evaluate(() => caches.keys())]).toEqual([
    0,
    [expect.stringMatching(/second$/)],
  ]);
});

test("the command replaces an earlier app, and nobody else's files", () => {
  const write = (folder) => spawnSync(process.execPath, [CLI, 'app', folder], { encoding: 'utf8' });
  const [site, other] = [join(scratchFolder(), 'new', 'site'), scratchFolder()];
  write(site);
  mkdirSync(join(site, 'assets'));
  for (const name of ['assets/logo.png', 'tablelit-assets/old.js']) writeFileSync(join(site, name), '');
  expect(write(site).status).toBe(0);
  expect(
    ['assets/logo.png', 'tablelit-assets/old.js', 'index.html'].map((name) => existsSync(join(site, name))),
  ).toEqual([true, false, true]);

  writeFileSync(join(other, 'index.html'), 'Mine');
  expect(write(other)).toMatchObject({ stderr: expect.stringContaining('has its own index.html') });
  expect(readFileSync(join(other, 'index.html'), 'utf8')).toBe('Mine');
  expect(write(join(other, 'index.html')).stderr).toContain('could not be written');
});
