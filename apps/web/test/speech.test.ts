import { PHONE } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { says } from './family.ts';
import { startMatch } from './match.ts';
import { fakeVoices } from './voices.ts';

test("scores are spoken in the page's language, and never in another's voice", async (context) => {
  const options = { teams: [{ name: 'Birch' }, { name: 'Team 2' }], first: 0 };
  const { home, id, play } = await startMatch(context, { game: 'molkky', options });
  const page = await home.open(home.hostKey, { ...PHONE, locale: 'fi-FI' });
  const spoken = () => page.evaluate('spoken');
  await page.goto(`${home.address}#/game/${id}`);
  await page.evaluate(fakeVoices, ['en-US', 'fil-PH']);
  await page.getByRole('switch', { name: /Lue pisteet ääneen/ }).click();
  await page.getByText('ei ole suomenkielistä puheääntä').waitFor();
  expect(await spoken()).toEqual([]);

  // Voices may come late, and this is how Android writes their tags.
  await page.evaluate(fakeVoices, ['en-US', 'fi_FI']);
  await expect.poll(spoken).toEqual([{ text: 'Birch aloittaa. Vielä 50 pistettä.', lang: 'fi-FI', voice: 'fi_FI' }]);
  await play({ type: 'throw', seat: 0, points: 7 });
  await expect.poll(async () => (await spoken()).at(-1).text).toContain('Joukkue 2 heittää.');

  await page.locator('.language select').selectOption('fr');
  await page.getByText('pas de voix française').waitFor();
  await play({ type: 'throw', seat: 1, points: 3 });
  await says(page, /Au lancer.: Birch/);
  await page.locator('.language select').selectOption('en');
  await expect
    .poll(async () => (await spoken()).slice(2))
    .toEqual([{ text: 'Team 2 scored 3, for 3. Birch to throw. 43 to finish.', lang: 'en-US', voice: 'en-US' }]);
});
