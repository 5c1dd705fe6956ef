import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { SMALL } from './finger.ts';
import { startMatch } from './match.ts';

const langOf = (page) => page.locator('html').getAttribute('lang');
const logs = (page, line) => page.locator('.log li', { hasText: line }).first().waitFor();
const choose = (page, language) => page.locator('.language select').selectOption(language);

async function languagesLoadedBy(page) {
  const loaded = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)");
  return [...new Set(loaded.flatMap((url) => url.match(/\w+(?=-\w+\.json)/) ?? []))];
}

test('a Finnish child and a French parent play one game, each reading their own language', async (context) => {
  const options = { teams: [{ name: 'Aino' }, { name: 'Papa' }], first: 0 };
  const { home, id, shownOn } = await startMatch(context, { game: 'molkky', options });
  const phoneOf = async (seat, locale) =>
    home.open((await home.api('POST', '/keys', { role: 'seat', game: id, seats: [seat] })).key, { ...SMALL, locale });
  const [child, parent] = [await phoneOf(0, 'fi-FI'), await phoneOf(1, 'fr-FR')];
  let throws = 0;
  async function thrown() {
    throws++;
    await Promise.all([shownOn(child, throws), shownOn(parent, throws)]);
  }
  async function childScores(pin) {
    await button(child, new RegExp(`^Keila ${pin}(,|$)`)).tap();
    await button(child, `Kirjaa ${pin}`).tap();
    await thrown();
  }
  async function parentScores(pin) {
    await button(parent, new RegExp(`^Quille ${pin}(,|$)`)).tap();
    await button(parent, `Marquer ${pin}`).tap();
    await thrown();
  }

  await says(child, 'Aino aloittaa');
  await says(parent, 'Aino commence');
  await childScores(12);
  await logs(child, 'Aino heitti 12 pistettä');
  await logs(parent, 'Aino marque 12');
  await parentScores(1);
  await logs(child, 'Papa heitti 1 pisteen');

  // The table refuses, and its words reach a page that had not loaded them.
  await button(child, 'Kumoa').tap({ force: true });
  await child.getByRole('alert').getByText('Vain isäntä voi kumota').waitFor();

  await childScores(12);
  await button(parent, 'Raté').tap();
  await thrown();
  await logs(child, 'Papa heitti hudin.');
  for (const pin of [12, 12]) {
    await childScores(pin);
    await parentScores(7);
  }
  await childScores(2);
  await says(child, /Aino voitti/);
  await says(parent, /Aino gagne/);

  expect([await langOf(child), await langOf(parent)]).toEqual(['fi', 'fr']);
  expect([await languagesLoadedBy(child), await languagesLoadedBy(parent)]).toEqual([['fi'], ['fr']]);
  await expectAccessible(parent);
  expect(home.browser.errors).toEqual([]);
});

test('a device follows its browser until someone switches, and then remembers', async (context) => {
  const home = await family(context);
  const game = await home.start();
  const [{ startedAt }] = await home.api('GET', '/games');
  const monthIn = (locale) => new Date(startedAt).toLocaleString(locale, { month: 'short', day: 'numeric' });
  const page = await home.open(home.hostKey, { ...SMALL, locale: 'fr-CA' });
  await page
    .getByRole('link', { name: /Rouge et Bleu/ })
    .getByText(monthIn('fr-CA'))
    .waitFor();

  await choose(page, 'de');
  await page
    .getByRole('link', { name: /Rot und Blau/ })
    .getByText(monthIn('de'))
    .waitFor();
  await page.reload();
  await page.getByRole('link', { name: /Rot und Blau/ }).tap();
  await says(page, /Rot/);
  expect([await langOf(page), await languagesLoadedBy(page)]).toEqual(['de', ['de']]);
  expect((await game.see()).players.map(({ name }) => name)).toEqual([undefined, undefined]);

  // With the table away there are no other words to be had, so the page keeps those that it has.
  await home.stop();
  await choose(page, 'fi');
  await page.getByRole('alert').getByText('Die Sprache konnte nicht geladen werden').waitFor();
  expect([await langOf(page), await page.locator('.language select').inputValue()]).toEqual(['de', 'de']);

  await home.restart();
  const swedish = await home.open(undefined, { ...SMALL, locale: 'sv-SE' });
  await swedish.getByLabel('Language').waitFor();
  expect(await langOf(swedish)).toBe('en');
});

test('words that are lost on the way are fetched again, and a refusal does not wait for them', async (context) => {
  const options = { teams: [{ name: 'Aino' }, { name: 'Papa' }], first: 1 };
  const { home, id, play } = await startMatch(context, { game: 'molkky', options });
  await play({ type: 'throw', seat: 1, points: 3 });
  const page = await home.open(undefined, { ...SMALL, locale: 'fi-FI' });
  await page.getByLabel('Kieli').waitFor();
  const lose = () => page.route('**/fi-*.json', (route) => route.fulfill({ status: 502 }));

  await lose();
  const { key } = await home.api('POST', '/keys', { role: 'seat', game: id, seats: [0] });
  await page.evaluate((hash) => (location.hash = hash), `key=${key}`);
  await page.getByText('Tämä sivun osa ei latautunut').waitFor();
  await page.unrouteAll();
  await says(page, 'Aino heittää');

  await lose();
  await button(page, 'Kumoa').tap({ force: true });
  await page.getByRole('alert').getByText('Only the host can undo').waitFor();
  await page.unrouteAll();
  async function refusal() {
    await button(page, 'Kumoa').tap({ force: true });
    return page.locator('.toast p').innerText();
  }
  await expect.poll(refusal, { interval: 500 }).toContain('Vain isäntä');

  // A table that was upgraded has other words, which only a reload brings.
  await page.route('**/de-*.json', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await Promise.all([page.waitForEvent('load'), choose(page, 'de')]);
  await button(page, 'Rückgängig').waitFor();
});
