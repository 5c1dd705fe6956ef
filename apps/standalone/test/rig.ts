import { join } from 'node:path';
import { openTable } from '@tablelit/sqlite';
import { needsProgram, scratchFolder } from '@tablelit/testing/needs';
import { findProgram } from '@tablelit/testing/programs';
import { hostApp, runFirst, switchOn } from '@tablelit/testing/static-app';
import { expect, onTestFinished } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const says = (page, name) => page.getByRole('heading', { name }).waitFor();
export const scores = (page) => page.locator('.scoreboard strong').allTextContents();

/** The table draws its dice from this, so a test's game is the same every time. */
const SEEDED = `{
  let state = 1;
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) bytes[at] = (state = (Math.imul(state, 1103515245) + 12345) >>> 0) >>> 16;
    return bytes;
  };
}`;

/** The app on a file host, and a phone that has not seen it. `inWorker` is a script that runs before the worker's own. */
export async function phoneAlone(context, { inWorker = '', isSeeded = false } = {}) {
  if (!findProgram('chromium-headless-shell')) needsProgram(context, 'chromium');
  const [folder, profile] = [scratchFolder(), scratchFolder()];
  const host = await hostApp(folder);
  runFirst(folder, 'table-worker', `${isSeeded ? SEEDED : ''};${inWorker}`);
  const app = {
    folder,
    host,
    phone: await switchOn(profile),
    open: (route = '') => app.phone.open(host.address + route),
    /** Opens it, waits until it is stored, and stops the file host. */
    async install() {
      const page = await app.open();
      await page.getByText('opens with no network').waitFor();
      await host.stop();
      return page;
    },
    async crash() {
      expect(app.phone.errors).toEqual([]);
      await app.phone.crash();
      app.phone = await switchOn(profile);
    },
  };
  onTestFinished(() => Promise.all([app.phone.context.close(), host.stop()]));
  return app;
}

export async function startMatch(page) {
  await page.getByRole('link', { name: 'New game of Mölkky' }).tap();
  await page.getByLabel('Name of team 1').fill('Birch');
  await page.getByLabel('Name of team 2').fill('Mänty');
  await page.getByLabel('Who starts').selectOption('Birch');
  await button(page, 'Start').tap();
  await says(page, 'Birch starts');
}

export async function toss(page, ...throws) {
  for (const points of throws) {
    const revision = Number(await page.getAttribute('main', 'data-revision'));
    await button(page.locator('.pad'), `Pin ${points}`).tap();
    await button(page, `Score ${points}`).tap();
    await page.locator(`[data-revision="${revision + 1}"]`).waitFor();
  }
}

export const goHome = (page) => page.getByRole('link', { name: 'Tablelit' }).tap();

/** Returns the file's path. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).tap()]);
  const path = join(scratchFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** A backup of a table in Node, after `fill` has used it. */
export async function computersBackup(fill) {
  const folder = scratchFolder();
  const table = openTable({ file: join(folder, 'tablelit.db') });
  await fill(table);
  await table.archive.backup(join(folder, 'backup.db'));
  table.close();
  return join(folder, 'backup.db');
}

export async function addBackup(page, file, words) {
  await page.getByLabel("Add a backup's games").setInputFiles(file);
  await page.getByText(words).waitFor();
}
