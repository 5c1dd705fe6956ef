import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { SMALL } from './finger.ts';

const teams = [{ name: 'Birch' }, { name: 'Pine' }];

async function match(home, points) {
  const { id } = await home.api('POST', '/games', { game: 'molkky', options: { teams, first: 0 } });
  async function toss(scored) {
    const { view, revision } = await home.api('GET', `/games/${id}`);
    const action = { type: 'throw', seat: view.turn, points: scored };
    await home.api('POST', `/games/${id}/commands`, { id: `${revision}`, action });
  }
  for (const scored of points) await toss(scored);
  return { id, toss };
}

test(
  'a correction stays under the finger, follows a throw from elsewhere, and is undone whole',
  { timeout: 120_000 },
  async (context) => {
    const home = await family(context);
    const { id, toss } = await match(home, [0, 1, 0, 2, 3, 4, 5, 6]);
    const host = await home.open(home.hostKey, SMALL);
    await host.goto(`${home.address}#/game/${id}`);
    await button(host, /^Correct round 3: Birch/).tap();
    const miss = button(host.getByRole('dialog'), 'Miss');
    const place = await miss.boundingBox();
    await miss.tap();
    await host.getByText('Pine then wins the match.').waitFor();
    expect(await miss.boundingBox()).toEqual(place);

    await toss(7);
    await host.getByText('Birch scored 7, for 15. Why: The match is over.').waitFor();
    await expectAccessible(host);
    await button(host, 'Correct it').tap();
    await says(host, 'Pine wins!');
    await button(host, 'Undo').tap();
    await says(host, 'Pine to throw');
    expect((await home.api('GET', `/games/${id}/record`)).actions).toHaveLength(9);
    expect(home.browser.errors).toEqual([]);
  },
);

test(
  "a damaged game is named on the host's page, and opens on a phone once its loss is accepted",
  { timeout: 120_000 },
  async (context) => {
    const home = await family(context);
    const { id } = await match(home, Array(90).fill(1));
    const { key } = await home.api('POST', '/keys', { role: 'seat', game: id, seats: [0] });
    await home.stop();
    const file = join(home.data, 'tablelit.db');
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.fill(0, bytes.length - 4096));
    await home.restart();

    const [host, phone] = [await home.open(home.hostKey, SMALL), await home.open(key, SMALL)];
    await phone.getByText(/is damaged, and has lost its later moves/).waitFor();
    await host.getByText(/Birch, Pine, started .* has lost its last \d+ moves/).waitFor();
    await expectAccessible(host);
    await button(host, 'Accept, and play on').tap();
    await says(phone, /to throw|starts/);
    await expect.poll(() => host.getByText('The disk has damaged').count()).toBe(0);
  },
);
