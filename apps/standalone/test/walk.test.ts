/** What only the static app shows, in the made-up language. The pages that it shares have a walk of their own. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'vitest';
import { LOCALE } from '../../web/test/walk/made-up.ts';
import { css, expectEveryFileSeen, MAKE_UP, walker } from '../../web/test/walk/rig.ts';
import { phoneAlone } from './rig.ts';

/** A browser that has every device, and finds none. */
function withDevices() {
  const refuse = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  const bluetooth = Object.assign(new EventTarget(), { requestLEScan: refuse });
  Object.defineProperties(navigator, { serial: { value: {} }, bluetooth: { value: bluetooth } });
}

/** The pool's own header takes each file's first 4,096 bytes. The worker that had the files lets go a little late. */
async function spoil() {
  const root = await navigator.storage.getDirectory();
  const files = await (await root.getDirectoryHandle('.tablelit')).getDirectoryHandle('.opaque');
  for await (const file of files.values()) {
    let writer;
    while (!writer) writer = await file.createWritable({ keepExistingData: true }).catch(() => undefined);
    await writer.write({ type: 'write', position: 4096, data: 'This is no database, nor its log.' });
    await writer.close();
  }
}

test('the app has no English left, and nothing cut off', { timeout: 240_000 }, async (context) => {
  const app = await phoneAlone(context);
  await app.phone.context.addInitScript(`localStorage.setItem('tablelit.language', '${LOCALE}'); ${MAKE_UP}`);
  async function openTab(script) {
    const page = await app.phone.context.newPage();
    await page.addInitScript(script);
    const tab = walker(page);
    await page.goto(app.host.address);
    return tab;
  }

  const first = await openTab(() => ['serial', 'bluetooth'].forEach((name) => delete Navigator.prototype[name]));
  await first.look('opens with no network');
  await first.tap('No hardware', 'This browser has no Web Serial');
  await first.peek('Simulated pins*', css('[role=switch][aria-checked=true]'));
  await first.go('#/molkky/pins', 'Pair all twelve');
  await first.go('#/people', 'Nobody yet');
  await first.go('#/new/molkky', 'Who starts');
  await first.tap('Start', 'The pins are ready');

  const worker = join(app.folder, 'service-worker.js');
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(/(?<=version:\s*["`'])\w+/g, 'second'));
  await first.go('#/', 'A new version is ready');

  const second = await openTab(withDevices);
  await second.look('Tablelit is open somewhere else');
  await second.tap('Use it here', 'On this device');
  await first.page.close();
  await second.tap(css('.health'), 'Connect a board by USB');
  await second.tap('Listen for beacons', css('dialog .toast p'));

  await second.page.goto(`${app.host.address}icon.svg`);
  await second.page.evaluate(spoil);
  await second.page.goto(app.host.address);
  await second.look('The games on this device are damaged');
  await second.page.close();
  await (await openTab(() => delete Navigator.prototype.locks)).look('nowhere to keep games');
  const failing = () =>
    (Worker.prototype.postMessage = () => {
      throw 'EINVAL';
    });
  await (await openTab(failing)).look('Something went wrong');
  await expectEveryFileSeen(context, 'standalone/src/page');
});
