import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expectAccessible } from '@tablelit/testing/browser';
import { CLI, runTable } from '@tablelit/testing/command';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';
import { fakeVoices } from '../../web/test/voices.ts';
import {
  addBackup,
  button,
  computersBackup,
  download,
  goHome,
  phoneAlone,
  says,
  scores,
  startMatch,
  toss,
} from './rig.ts';

const SLOW = { timeout: 180_000 };
const NETWORKED = /Phones|Invite|Link|screen\b(?<!home screen|Home Screen)|gateway|--\w/;

test(
  'with no network, a match outlasts a reload and a crash, and a computer opens its backup',
  SLOW,
  async (context) => {
    const app = await phoneAlone(context);
    let page = await app.install();
    await expectAccessible(page);
    expect(await page.innerText('body')).not.toMatch(NETWORKED);
    await startMatch(page);
    await toss(page, 12, 3, 12);
    await page.reload();
    await says(page, 'Mänty to throw');
    await toss(page, 5, 11);
    await app.crash();

    page = await app.open();
    await page.getByRole('link', { name: /^Birch and Mänty/ }).tap();
    await expect.poll(() => scores(page)).toEqual(['35', '8']);
    expect(await page.innerText('body')).not.toMatch(NETWORKED);
    await button(page, /^Correct round 3: Birch/).tap();
    await button(page.getByRole('dialog'), '12').tap();
    await button(page, 'Correct it').tap();
    await expect.poll(() => scores(page)).toEqual(['36', '8']);
    await toss(page, 1, 12, 4, 2);
    await says(page, 'Birch wins!');
    await button(page, 'Play again').tap();
    await says(page, /starts/);
    await goHome(page);
    const backup = await download(page, 'Download a backup');
    expect(app.phone.errors).toEqual([]);

    const data = scratchFolder();
    execFileSync(process.execPath, [CLI, 'restore', backup, '--data', data]);
    const table = await runTable(['serve', '--data', data]);
    onTestFinished(() => table.stop());
    const api = async (path) => (await table.api('GET', path)).body;
    const [, { id }] = await api('/games');
    const { actions } = await api(`/games/${id}/record`);
    expect(actions.map(({ points }) => points)).toEqual([12, 3, 12, 5, 12, 1, 12, 4, 2]);
    expect((await api('/leaderboards/molkky')).careers[0]).toMatchObject({ name: 'Birch', won: 1 });
    expect(await api('/damage')).toEqual([]);

    const again = await fetch(`http://127.0.0.1:${table.port}/api/backup`, {
      method: 'POST',
      headers: { authorization: `Bearer ${table.hostKey}` },
      body: readFileSync(backup),
    });
    expect(await again.json()).toMatchObject({ added: 0, known: 2 });
  },
);

test("it opens a computer's backups, and has bots, saves, history and the drawn board", SLOW, async (context) => {
  const app = await phoneAlone(context, { isSeeded: true });
  const page = await app.install();
  const backup = await computersBackup(async (table) => {
    await table.configure({ pace: 100 });
    await table.create({ game: 'ludo', options: { seats: [0, 3] }, players: [{ seat: 0, name: 'Gran' }] });
  });
  await addBackup(page, backup, 'One game was added.');
  await addBackup(page, backup, 'The backup had nothing new. One game was here already.');
  await addBackup(
    page,
    fileURLToPath(new URL('../../cli/test/released/2/tablelit.db', import.meta.url)),
    /\d games were added/,
  );
  const cut = { name: 'cut.db', mimeType: '', buffer: readFileSync(backup).subarray(0, 9000) };
  for (const file of [cut, { ...cut, name: 'note.txt', buffer: Buffer.from('Hello') }])
    await addBackup(page, file, `“${file.name}” was not added. This file is damaged, or is no Tablelit backup.`);

  await page.getByRole('link', { name: 'New game of Catan' }).tap();
  for (const seat of [1, 2, 4]) await page.getByLabel(`Who plays seat ${seat}`).selectOption('strong');
  await button(page, 'Start').tap();
  await says(page, 'Your turn');
  await button(page, 'Hint').tap();
  await page.locator(`[data-place="${await page.locator('[data-advised]').getAttribute('data-advised')}"]`).tap();
  await page.getByText('Place a road beside').waitFor();
  await button(page, 'Save').tap();
  await page.getByRole('dialog').getByRole('textbox').fill('Opening');
  await page.keyboard.press('Enter');

  await goHome(page);
  const save = JSON.parse(readFileSync(await download(page, 'Download Opening'), 'utf8'));
  const asNotepadSavesIt = Buffer.from(`\ufeff${JSON.stringify(save, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le');
  await page.getByLabel('Upload a save').setInputFiles({ name: 'Again.json', mimeType: '', buffer: asNotepadSavesIt });
  await button(page, 'Load Again').tap();
  await page.getByText('Place a road beside').waitFor();

  await goHome(page);
  await page.getByRole('link', { name: 'History' }).tap();
  await page.getByLabel('Search by name').fill('gran');
  await page.getByRole('link', { name: /^Gran and Blue/ }).waitFor();
  const exported = JSON.parse(readFileSync(await download(page, 'Download as JSON'), 'utf8'));
  expect(exported.map(({ record }) => record.game)).toContain('ludo');

  await goHome(page);
  await page.getByRole('link', { name: 'Drawn board: Ludo' }).tap();
  for (const seat of [0, 3]) await page.locator('.board button').nth(seat).tap();
  await button(page, /^Start/).tap();
  await says(page, /to roll/);
  expect(app.phone.errors).toEqual([]);
});

test('the screen is kept awake during a game, and lasting storage is asked for', SLOW, async (context) => {
  const app = await phoneAlone(context);
  await app.phone.context.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => {
      window.awake++;
      return { released: false, release: () => window.awake-- };
    };
    navigator.storage.persist = async () => true;
  });
  const page = await app.open();
  await page.getByText("The browser keeps them until you clear this site's data").waitFor();
  const awake = () => expect.poll(() => page.evaluate('awake'));
  await startMatch(page);
  await awake().toBe(1);
  await goHome(page);
  await awake().toBe(0);
});

test(
  'with no network, scores are spoken and counted, and Ludo has bots and Catan its drawn board',
  SLOW,
  async (context) => {
    const app = await phoneAlone(context, { isSeeded: true });
    await app.phone.context.addInitScript(fakeVoices, ['en-GB']);
    const page = await app.install();
    await startMatch(page);
    await page.getByRole('switch', { name: /Read scores aloud/ }).tap();
    await toss(page, 7);
    await expect.poll(() => page.evaluate('spoken.map(({ text }) => text).join()')).toContain('Birch scored 7');
    await page.getByRole('link', { name: 'Statistics' }).tap();
    await page.getByRole('link', { name: 'Across all games' }).tap();
    await page.getByRole('row', { name: /Birch/ }).first().waitFor();

    await goHome(page);
    await page.getByRole('link', { name: 'New game of Ludo' }).tap();
    await page
      .getByLabel(/^Who plays/)
      .first()
      .waitFor();
    for (const seat of await page.getByLabel(/^Who plays/).all()) await seat.selectOption('strong');
    await button(page, 'Start').tap();
    await expect
      .poll(async () => Number(await page.getAttribute('main', 'data-revision')), { timeout: 30_000 })
      .toBeGreaterThan(1);

    await goHome(page);
    await page.getByRole('link', { name: 'Drawn board: Catan' }).tap();
    await page.getByText('Tapping a road presses both its corners').waitFor();
    expect(app.phone.errors).toEqual([]);
  },
);
