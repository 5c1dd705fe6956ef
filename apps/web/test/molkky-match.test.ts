import { seatsOfKey } from '@tablelit/protocol';
import { expectAccessible } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, expectInView, SMALL } from './finger.ts';
import { molkkyMatch, named, pin, scores, startMolkky } from './molkky-rig.ts';

const SLOW = { timeout: 120_000 };
const cells = (page) => page.locator('.sheet td small').allTextContents();

async function open(context, options) {
  const home = await family(context);
  const match = await startMolkky(home, options);
  const host = await home.open(home.hostKey, SMALL);
  return { home, match, host };
}

test('the sheet follows throws without fetching, and follows the steps of a match', SLOW, async (context) => {
  const { home, match, host } = await open(context, { teams: named('Oak', 'Elm') });
  let fetched = 0;
  host.on('request', (request) => void (fetched += Number(request.url().endsWith(`${match.id}/history`))));
  await match.toss(1);
  await host.goto(match.url);
  const expectCells = (count) => expect.poll(() => cells(host), { timeout: 20_000 }).toHaveLength(count);
  await expectCells(1);
  for (const count of [2, 3, 4, 5]) {
    await match.toss(count);
    await expectCells(count);
  }
  expect([fetched, await cells(host)]).toEqual([1, ['(9)', '(4)', '(6)', '(1)', '(2)']]);
  await match.undo();
  await expectCells(4);

  await host.goto(`${match.url}/steps`);
  await host.getByText('Step 0 of 4').waitFor();
  for (const step of [0, 1, 2, 3]) {
    await expectCells(step);
    await host.keyboard.press('ArrowRight');
  }
  await expectCells(4);
  expect([fetched, home.browser.errors]).toEqual([3, []]);
});

test(
  "a won game stays on show until the next throw, and a Mölkkout's corrections fit its pins",
  SLOW,
  async (context) => {
    const rules = { target: 12, games: 2, molkkout: true };
    const { home, match, host } = await open(context, { teams: named('Oak', 'Elm'), rules });
    await match.toss(5, 3, 7);
    await host.goto(match.url);
    await host.getByText('Oak won game 1, which ended').waitFor();
    await says(host, 'Elm starts');
    expect(await scores(host)).toEqual(['3', '12']);
    await expectAccessible(host);
    await match.toss(2);
    await host.getByText('Game 2 of 2').waitFor();
    expect(await scores(host)).toEqual(['2', '0']);

    await match.toss(1, 10, 6);
    await button(host, /^Correct round M1/).tap();
    const offered = host.getByRole('group', { name: 'The right throw' }).getByRole('button');
    await expect.poll(async () => (await offered.allTextContents()).join(' ')).toBe('Miss 2 3 4 5 6 8 10 12 Foul');
    expect(home.browser.errors).toEqual([]);
  },
);

test('leaving asks first, and a team that left does not play again', SLOW, async (context) => {
  const { home, match, host } = await open(context, { teams: named('Oak', 'Elm', 'Ash'), rules: { target: 12 } });
  await home.api('PATCH', `/games/${match.id}/players/2`, { name: 'Rowan' });
  await match.leave(0);
  await match.toss(12);
  const grants = [[0], [2], [0, 1]].map((seats) => ({ role: 'seat', game: match.id, seats }));
  for (const grant of [...grants, { role: 'spectator', game: match.id }]) await home.api('POST', '/keys', grant);
  await host.goto(match.url);
  await button(host, 'Play again').tap();
  await says(host, /starts$/);
  const [again] = await home.api('GET', '/games');
  expect((await home.api('GET', '/keys')).map((key) => seatsOfKey(key, again))).toEqual([[], [1], [0], []]);
  expect((await host.locator('.scoreboard li bdi').allTextContents()).sort()).toEqual(['Elm', 'Rowan']);

  await button(host, 'A team joins or leaves').tap();
  await button(host, 'Elm leaves').tap();
  await host.getByText('That ends the match, and Rowan wins.').waitFor();
  await expectAccessible(host);
  await button(host, 'No, it stays').tap();
  await button(host, 'Rowan leaves').tap();
  await button(host, 'Yes, it leaves').tap();
  await says(host, 'Elm wins!');
  await button(host, 'Play again').tap();
  await host.getByLabel('Name of team 2').fill('Fir');
  await host.reload();
  await button(host, 'Start').tap();
  await says(host, /starts$/);
  const { view, players } = await home.api('GET', `/games/${host.url().split('/').at(-1)}`);
  expect(players[0].person).toBe(again.players[0].person);
  expect(view).toMatchObject({ teams: [{ name: 'Elm' }, { name: 'Fir' }], rules: { target: 12 } });
  expect(home.browser.errors).toEqual([]);
});

/** Taps a throw in, twice over, and waits for the page to show it. */
async function tapIn(page, points) {
  const revision = Number(await page.locator('[data-revision]').getAttribute('data-revision'));
  if (points > 0) await doubleTap(pin(page, points));
  const shown = () => page.locator(`[data-revision="${revision + 1}"]`).waitFor();
  await doubleTap(button(page, points > 0 ? /^Score/ : 'Miss'), shown);
}

async function newGame(context) {
  const home = await family(context);
  const host = await home.open(home.hostKey, SMALL);
  await host.getByRole('link', { name: 'New game of Mölkky' }).tap();
  await host.getByLabel('Name of team 1').fill('Oak');
  return { home, host, caption: (words) => expectInView(host.locator('.scoreboard > p', { hasText: words })) };
}

test('a match with a round limit is set up, thrown on when level, and ranked by points', SLOW, async (context) => {
  const { home, host, caption } = await newGame(context);
  await host.getByLabel('Name of team 2').fill('Elm');
  await host.getByLabel('Who starts').selectOption('Oak');
  await host.getByLabel('Round limit').selectOption('3 rounds');
  await host.getByLabel('2', { exact: true }).tap();
  await host.getByLabel('Won on').selectOption('Games, then points');
  await doubleTap(button(host, 'Start'), () => says(host, 'Oak starts'));
  await caption('Round 1 of 3 · Game 1 of 2');
  const match = molkkyMatch(home, host.url().split('/').at(-1));
  await match.toss(2, 2, 2, 2, 2, 2);
  await caption('Extra round');
  await tapIn(host, 3);
  await tapIn(host, 1);
  await caption('Oak won game 1');
  expect(await scores(host)).toEqual(['7', '9']);
  await match.toss(9, 1, 9, 1, 9, 1);
  await says(host, 'Elm wins!');
  expect(await host.locator('.scoreboard small').allTextContents()).toEqual(['1 won · 34 in all', '1 won · 12 in all']);
  await doubleTap(button(host, 'Play again'), () => says(host, /starts$/));
  await caption('Round 1 of 3 · Game 1 of 2');
  expect(home.browser.errors).toEqual([]);
});

test('one team practises alone, wins nothing by going out, and plays again', SLOW, async (context) => {
  const { home, host, caption } = await newGame(context);
  await doubleTap(button(host, 'Remove team 2'), () => host.getByText('One team alone is a practice').waitFor());
  await doubleTap(button(host, 'Start'), () => says(host, 'Oak starts'));
  await caption('Round 1 · Practice');
  expect(await button(host, 'A team joins or leaves').count()).toBe(0);
  for (const points of [7, 0, 0, 0]) await tapIn(host, points);
  await button(host, 'Step through the game').waitFor();
  expect([await scores(host), await host.locator('.places').count()]).toEqual([['0'], 0]);
  await expectAccessible(host);
  await doubleTap(button(host, 'Play again'), () => says(host, 'Oak starts'));
  expect((await home.api('GET', '/games')).map(({ players }) => players.length)).toEqual([1, 1]);
  expect(home.browser.errors).toEqual([]);
});

test("the sheet's names and rounds stay while its throws scroll", SLOW, async (context) => {
  const { match, host } = await open(context, { teams: named('A', 'B', 'C', 'D', 'E', 'F') });
  await match.toss(...Array(54).fill(1));
  await host.goto(match.url);
  const sheet = host.getByRole('group', { name: 'The throws' });
  await sheet.evaluate((box) => box.scrollTo(9999, 9999));
  const [box, name, round] = await Promise.all(
    [sheet, sheet.locator('th[scope=col]').last(), sheet.locator('th[scope=row]').last()].map((one) =>
      one.boundingBox(),
    ),
  );
  expect(await sheet.evaluate(({ scrollTop, scrollLeft }) => Math.min(scrollTop, scrollLeft))).toBeGreaterThan(50);
  expect(name.y).toBeCloseTo(box.y, -0.5);
  expect(round.x).toBeCloseTo(box.x, -0.5);
});

test('the sheet shows ordinary names whole on a desktop', SLOW, async (context) => {
  const { match, host } = await open(context, { teams: named('Grandmother', 'Anna and Kai', 'The Woodpeckers') });
  await match.toss(1, 2, 3);
  await host.setViewportSize({ width: 1280, height: 800 });
  await host.goto(match.url);
  const heads = host.locator('.sheet th[scope=col]');
  await heads.getByText('Grandmother').waitFor();
  const cut = await heads.evaluateAll((all) =>
    all.flatMap((head) => (head.scrollWidth > head.clientWidth ? head.textContent : [])),
  );
  expect(cut).toEqual([]);
});
