import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, download, goHome, phoneAlone, says, scores, startMatch, toss } from './rig.ts';

const SLOW = { timeout: 120_000 };
const ELSEWHERE = 'Tablelit is open somewhere else';

test('a second tab says so and can take over, even from one that does not let go', SLOW, async (context) => {
  const app = await phoneAlone(context);
  const first = await app.open();
  await startMatch(first);
  await toss(first, 7);
  const second = await app.phone.open(first.url());
  await says(second, ELSEWHERE);
  await expectAccessible(second);
  await toss(first, 9);

  await button(second, 'Use it here').tap();
  await says(first, ELSEWHERE);
  await says(second, 'Birch to throw');
  await toss(second, 4);

  // A phone may freeze a tab, whose worker then keeps the files.
  await second.evaluate(() => (Worker.prototype.terminate = () => undefined));
  await button(first, 'Use it here').tap();
  await first.getByText('Another tab or window has not let go of your games').waitFor({ timeout: 60_000 });
  await second.close();
  await button(first, 'Try again').tap();
  await expect.poll(() => scores(first)).toEqual(['11', '9']);
  expect(app.phone.errors).toEqual([]);
});

test('a pool that fails to open keeps its files, which the library would delete', SLOW, async (context) => {
  const failOnce = `{
    const { createSyncAccessHandle } = FileSystemFileHandle.prototype;
    FileSystemFileHandle.prototype.createSyncAccessHandle = async function () {
      const isFailing = !/sync-check|spare/.test(this.name) && (await caches.has('fail'));
      if (isFailing) throw new DOMException('No handles today', 'UnknownError');
      return createSyncAccessHandle.call(this);
    };
  }`;
  const app = await phoneAlone(context, { inWorker: failOnce });
  const page = await app.open();
  await startMatch(page);
  await toss(page, 7);
  await page.evaluate(() => caches.open('fail'));
  await page.reload();
  await page.getByText('This browser gives Tablelit nowhere to keep games (No handles today)').waitFor();
  expect(await page.getByRole('link', { name: /New game/ }).count()).toBe(0);
  await page.evaluate(() => caches.delete('fail'));
  await button(page, 'Try again').tap();
  await expect.poll(() => scores(page)).toEqual(['7', '0']);
});

test('storage that is nearly full is told of first, and a move that does not fit is refused', SLOW, async (context) => {
  const app = await phoneAlone(context);
  const page = await app.install();
  const devtools = await app.phone.context.newCDPSession(page);
  const { origin } = new URL(page.url());
  async function leaveRoom(bytes) {
    const { usage } = await devtools.send('Storage.getUsageAndQuota', { origin });
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + bytes });
  }
  const warning = page.getByText("This device's storage is full, or nearly");
  await leaveRoom(400_000);
  await page.reload();
  await warning.waitFor();

  await startMatch(page);
  const refusal = page.getByText('so this was not saved');
  let shown = 0;
  for (; !(await refusal.isVisible()); shown = Number(await page.getAttribute('main', 'data-revision'))) {
    await button(page, shown % 2 === 0 ? 'Miss' : 'Undo').tap();
    await refusal
      .or(page.locator(`[data-revision="${shown + 1}"]`))
      .first()
      .waitFor();
  }
  await page.reload();
  await page.locator(`[data-revision="${shown}"]`).waitFor();
  await goHome(page);
  await download(page, 'Download a backup');

  await leaveRoom(100_000_000);
  await startMatch(page);
  await toss(page, 7);
  await warning.waitFor({ state: 'detached' });
  expect(shown).toBeGreaterThan(0);
});

test('a database that is damaged is left alone until its files have been downloaded', SLOW, async (context) => {
  const app = await phoneAlone(context);
  const page = await app.open();
  await startMatch(page);
  await page.goto(`${app.host.address}icon.svg`);
  // The pool's own header takes each file's first 4,096 bytes.
  const spoil = async () => {
    const root = await navigator.storage.getDirectory();
    const files = await (await root.getDirectoryHandle('.tablelit')).getDirectoryHandle('.opaque');
    for await (const file of files.values()) {
      const writer = await file.createWritable({ keepExistingData: true });
      await writer.write({ type: 'write', position: 4096, data: 'This is no database, nor its log.' });
      await writer.close();
    }
    return true;
  };
  await expect.poll(() => page.evaluate(spoil).catch(() => false)).toBe(true);

  await page.goto(app.host.address);
  await page.getByText('The games on this device are damaged').waitFor();
  expect(await button(page, /^Erase/).isDisabled()).toBe(true);
  expect(await download(page, 'Download the damaged files')).toMatch(/tablelit\.db/);
  await button(page, /^Erase/).tap();
  await startMatch(page);
});
