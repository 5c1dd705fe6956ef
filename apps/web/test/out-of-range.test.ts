import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { expectInView, SMALL } from './finger.ts';
import { named, pin, scores, startMolkky } from './molkky-rig.ts';
import { wifiTo } from './wifi.ts';

const SLOW = { timeout: 120_000 };

/** A match of Oak and Elm, on a phone that has every seat. Oak has thrown 1, and Elm 2. */
async function scorer(context, seats = 'all') {
  const home = await family(context);
  const match = await startMolkky(home, { teams: named('Oak', 'Elm') });
  await match.toss(1, 2);
  const wifi = await wifiTo(home.port);
  const { key = home.hostKey } =
    seats === 'host' ? {} : await home.api('POST', '/keys', { role: 'seat', game: match.id, seats });
  const page = await home.browser.open(`${wifi.address}#key=${key}`, SMALL);
  if (seats === 'host') await page.getByRole('link', { name: /^Oak and Elm/ }).tap();
  await says(page, 'Score sheet');
  return {
    ...{ home, match, wifi, page },
    async enter(...throws) {
      for (const points of throws) {
        await pin(page, points).tap();
        await button(page, `Score ${points}`).tap();
      }
    },
    recorded: () =>
      expect.poll(async () => (await home.api('GET', `/games/${match.id}/record`)).actions.map(({ points }) => points)),
  };
}

test('throws with no signal are scored, marked, kept and sent in order, and once each', SLOW, async (context) => {
  const { wifi, page, enter, recorded } = await scorer(context);
  // The first throw arrives, and its answer does not.
  wifi.loses = ['down'];
  await enter(7);
  await recorded().toEqual([1, 2, 7]);
  wifi.loses = ['up', 'down'];
  await enter(9, 5);
  await button(page, 'Undo').tap();
  await enter(4);
  await page.getByText('3 throws are waiting on this phone').waitFor();
  expect([await scores(page), await page.locator('.sheet .waits').count()]).toEqual([['12', '11'], 3]);
  await page.getByText('The table is out of reach').waitFor();
  await expectInView(page.locator('.pad button'), page.locator('.scoreboard li'));
  await expectAccessible(page);

  await page.goto('about:blank');
  wifi.comeBack();
  await page.goto(wifi.address);
  await recorded().toEqual([1, 2, 7, 9, 4]);
  await page.getByText('Tap the pins that fell').waitFor();
  await expect
    .poll(() => page.locator('.sheet td').allTextContents())
    .toEqual(['4 (12)', '', '7 (8)', '9 (11)', '1 (1)', '2 (2)']);
  expect(await page.evaluate(() => localStorage.getItem('waiting'))).toBe('{}');
});

test('a match can be won out of range', SLOW, async (context) => {
  const { match, wifi, page, enter } = await scorer(context);
  wifi.loses = ['up', 'down'];
  await enter(12, 3, 12, 3, 12, 3, 12, 3, 1);
  await says(page, 'Oak wins!');
  await page.getByText('9 throws are waiting on this phone').waitFor();
  wifi.comeBack();
  await expect.poll(async () => (await match.see()).result?.ranking).toEqual([[0], [1]]);
});

test('if the match moved on meanwhile, both are shown, and each answer does what it says', SLOW, async (context) => {
  const { match, wifi, page, enter, recorded } = await scorer(context);
  const side = (name) => page.getByRole('region', { name }).innerText();
  async function part(here, there) {
    await page.getByText('Tap the pins that fell').waitFor();
    wifi.loses = ['up', 'down'];
    await enter(...here);
    await (there.length > 0 ? match.toss(...there) : match.undo());
    wifi.comeBack();
    await page.getByText('The match moved on at the table').waitFor();
  }

  await part([7, 9, 4], [7, 9]);
  expect(await side('At the table')).toMatch(/Oak\s+8\s+Elm\s+11\s+Oak scored 7, for 8\.\s+Elm scored 9, for 11\.$/);
  expect(await side('On this phone')).toMatch(/Oak\s+12\s+Elm\s+11\s.*Oak scored 4, for 12\.$/s);
  await expectAccessible(page);
  await button(page, 'Close').tap();
  await recorded().toEqual([1, 2, 7, 9]);
  await button(page, 'Sort it out').tap();
  await button(page, /^Add the throws that the table lacks/).tap();
  await recorded().toEqual([1, 2, 7, 9, 4]);

  await part([3, 5], [6]);
  await button(page, /^Use this phone's/).tap();
  await recorded().toEqual([1, 2, 7, 9, 4, 3, 5]);

  await part([8], [10]);
  await button(page, /^Add this phone's after the table's ?Oak scored 8, for 25/).tap();
  await recorded().toEqual([1, 2, 7, 9, 4, 3, 5, 10, 8]);

  await part([11], [1]);
  await button(page, /^Keep the table's/).tap();
  await expect.poll(() => scores(page)).toEqual(['25', '25']);
  await recorded().toEqual([1, 2, 7, 9, 4, 3, 5, 10, 8, 1]);

  // The table took back a throw that the phone had seen.
  await part([2, 3], []);
  expect(await side('On this phone')).toContain('Elm scored 1, for 25');
  await button(page, /^Use this phone's/).tap();
  await recorded().toEqual([1, 2, 7, 9, 4, 3, 5, 10, 8, 1, 2, 3]);
});

test('two scorers who differ on one throw have no other throw doubled', SLOW, async (context) => {
  const { match, wifi, page, enter, recorded } = await scorer(context);
  wifi.loses = ['up', 'down'];
  await enter(7, 9, 4, 5);
  await match.toss(7, 8, 4, 3);
  await match.undo();
  wifi.comeBack();
  await button(page, /^Use this phone's/).waitFor();
  await button(page, /^Add the throws that the table lacks ?Elm scored 9/).waitFor();
  await button(page, /^Add only this phone's later throws/).tap();
  await recorded().toEqual([1, 2, 7, 8, 4, 5]);
});

test('a waiting undo can be carried through, but not over a throw that nobody was shown', SLOW, async (context) => {
  const { match, wifi, page, enter, recorded } = await scorer(context);
  wifi.loses = ['down'];
  await enter(7);
  await recorded().toEqual([1, 2, 7]);
  wifi.loses = ['up', 'down'];
  await page.getByText('waiting on this phone').waitFor();
  await button(page, 'Undo').tap();
  await match.toss(9);
  wifi.comeBack();
  await button(page, /^Keep the table's ?and discard/).waitFor();

  // Another scorer throws after the phone's first undo, and before its next look.
  let tossed;
  await page.route(`**/games/${match.id}`, (route) => (tossed ??= match.toss(11)).then(() => route.continue()));
  await button(page, /^Use this phone's/).tap();
  await page.getByText('Elm scored 11').waitFor();
  await recorded().toEqual([1, 2, 7, 11]);
  await button(page, /^Use this phone's/).tap();
  await recorded().toEqual([1, 2]);
});

test('throws that were sent from another page are in the match when the signal goes again', SLOW, async (context) => {
  const { wifi, page, enter, recorded } = await scorer(context, 'host');
  wifi.loses = ['up', 'down'];
  await enter(7, 9, 4);
  await page.getByRole('link', { name: 'Tablelit' }).tap();
  wifi.comeBack();
  await page.waitForFunction(() => localStorage.getItem('waiting') === '{}');
  wifi.comeBack();
  wifi.loses = ['up', 'down'];
  await page.route('**/assets/*', (route) => route.abort());
  await page.getByRole('link', { name: 'History' }).tap();
  await page.getByText('This part of the page needs the table').waitFor();
  await page.getByRole('link', { name: 'Back to the match' }).tap();
  await page.unrouteAll();
  await expect.poll(() => scores(page)).toEqual(['12', '11']);
  await enter(5);
  wifi.comeBack();
  await recorded().toEqual([1, 2, 7, 9, 4, 5]);
});

test("a team's phone is offered only what its key can carry through", SLOW, async (context) => {
  const { match, wifi, page, enter } = await scorer(context, [0]);
  wifi.loses = ['up', 'down'];
  await enter(7);
  await match.toss(6, 3, 8);
  wifi.comeBack();
  await page.getByText('The match moved on at the table').waitFor();
  expect(await page.locator('.versions ~ button').allInnerTexts()).toEqual([
    expect.stringMatching(/^Keep the table's/),
  ]);
});

test('two tabs share what is waiting, and the match outlasts a visit to another page', SLOW, async (context) => {
  const { home, match, wifi, page, enter, recorded } = await scorer(context);
  const other = await page.context().newPage();
  await other.goto(`${wifi.address}#key=${home.hostKey}`);
  await other.getByRole('link', { name: /^Oak and Elm/ }).press('Enter');
  await says(other, 'Score sheet');
  wifi.loses = ['up', 'down'];
  await enter(7);
  await says(other, 'Elm to throw');
  await other.goBack();
  await says(other, 'What shall we play?');
  await other.getByRole('link', { name: 'Back to the match' }).press('Enter');
  await says(other, 'Score sheet');
  await button(other, 'Miss').press('Enter');
  await page.getByText('2 throws are waiting').waitFor();
  await other.close();
  await enter(4);
  wifi.comeBack();
  await recorded().toEqual([1, 2, 7, 0, 4]);
  expect((await match.see()).revision).toBe(5);
});

test('another game refuses a tap plainly, and never plays it later', SLOW, async (context) => {
  const home = await family(context);
  const game = await home.start();
  const page = await home.open(await game.keyFor(0), SMALL);
  await says(page, 'Your turn');
  await home.kill();
  await page.getByText('The table is out of reach. Trying again').waitFor();
  await button(page, 'Roll the die').tap();
  await page.getByText('The table is out of reach, so that was not played').waitFor();
  await home.restart();
  await button(page, 'No hardware').waitFor();
  await button(page, 'Roll the die').tap();
  await expect.poll(async () => (await game.see()).revision).toBe(1);
});
