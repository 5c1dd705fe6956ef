import { expect } from 'vitest';
import { family } from './family.ts';
import { SMALL } from './finger.ts';

/** One game of a running table: its pages, its record, and a way to play it from outside. */
export function matchAt(home, id) {
  const see = (seat = 0) => home.api('GET', `/games/${id}?seat=${seat}`);
  let sent = 0;
  return {
    home,
    id,
    see,
    record: async () => (await home.api('GET', `/games/${id}/record`)).actions,
    phone: async (...seats) =>
      home.open((await home.api('POST', '/keys', { role: 'seat', game: id, seats })).key, SMALL),
    async host() {
      const page = await home.open(home.hostKey, SMALL);
      await page.goto(`${home.address}#/game/${id}`);
      return page;
    },
    async play(...actions) {
      for (const action of actions) {
        const receipt = await home.api('POST', `/games/${id}/commands`, { id: `${sent++}`, action });
        expect(receipt).toHaveProperty('revision');
      }
    },
    /** Waits until the page shows a revision, by default the table's latest. */
    async shownOn(page, revision) {
      const wanted = revision ?? (await see()).revision;
      await page.locator(`[data-revision="${wanted}"]`).waitFor({ state: 'attached' });
    },
  };
}

export async function startMatch(context, body, { seed = 1, settings = {} } = {}) {
  const home = await family(context, { seed });
  await home.api('PATCH', '/settings', settings);
  return matchAt(home, (await home.api('POST', '/games', body)).id);
}
