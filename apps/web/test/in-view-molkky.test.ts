import { expect, test } from 'vitest';
import { button, family } from './family.ts';
import { expectInView, settled, SIZES, SMALL } from './finger.ts';
import { startMolkky, thrower } from './molkky-rig.ts';

const SLOW = { timeout: 240_000 };
const PHONES = [...SIZES, { width: 720, height: 390 }];
const TVS = [
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];
const ANSWERS = '.pad button';
const rules = { target: 12, games: 2, molkkout: true };

/** Names as long as they may be. */
const teamsOf = (count) =>
  Array.from({ length: count }, (_, seat) => ({
    name: `${seat + 1} Magnificent Woodpeckers of Hämeenlinna`.slice(0, 40),
    players: seat % 2 ? [] : ['Wilhelmina Maximiliana Featherstonehaugh'],
  }));

/** What is cut off by its own box, or too small to read or to tap. */
function faultsOf(page) {
  return page.evaluate((answers) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const isSmall = ({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44;
    const spills = (one) => one.scrollHeight > one.clientHeight + 2 || one.scrollWidth > one.clientWidth + 2;
    return [
      ...all(answers).filter(isSmall),
      ...all('.pad > p, .calls button').filter(spills),
      ...all('.scoreboard li').filter(({ offsetHeight }) => offsetHeight < 14),
    ].map(({ outerHTML }) => outerHTML);
  }, ANSWERS);
}

/** Checks one phase after another at each size, and that the calls are where they were in the phase before. */
function watch(page, sizes) {
  const places = new Map();
  const counts = { phases: 0, checks: 0 };
  async function check(words, ...answers) {
    await page.locator('.scores, .pad > p').getByText(words).first().waitFor();
    counts.phases++;
    for (const size of sizes) {
      await page.setViewportSize(size);
      await settled(page);
      const always = '.call h1, .call p, .pad > p, .scoreboard > p, .scoreboard li, .scoreboard strong';
      await expectInView(page.locator(always), ...answers.map((selector) => page.locator(selector)));
      expect(await faultsOf(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
      counts.checks++;
      if (!answers.includes(ANSWERS)) continue;
      // A Mölkkout has other pins.
      const key = `${page.url()} ${size.width} ${await page.locator(ANSWERS).count()}`;
      const boxes = await page
        .locator(ANSWERS)
        .evaluateAll((all) => all.map((one) => [one.offsetLeft, one.offsetTop, one.offsetWidth].join()));
      expect(boxes).toEqual(places.get(key) ?? boxes);
      places.set(key, boxes);
    }
  }
  return { check, counts };
}

test.for([2, 4, 24])(
  '%i teams see the prompt, the scores and the answers in every phase',
  SLOW,
  async (count, context) => {
    const home = await family(context);
    const match = await startMolkky(home, { teams: teamsOf(count), rules });
    const host = await home.open(home.hostKey, SMALL);
    await host.goto(match.url);
    const { check, counts } = watch(host, PHONES);

    await check('starts', ANSWERS);
    await match.toss(...Array(2 * count).fill(0));
    await check('Must not miss!', ANSWERS);
    await match.toss(12);
    await check('won game 1', ANSWERS);
    await match.toss(12);
    await check('won game 2', ANSWERS);
    await match.toss(12);
    await check('Mölkkout, after a tie', ANSWERS);
    await match.toss(0, 0, 0, 0, 0);
    await check('wins!', 'button:text-is("Play again")');
    expect(await host.locator('.scoreboard li').count()).toBe(count);
    expect(home.browser.errors).toEqual([]);
    await context.annotate(JSON.stringify(counts));
  },
);

test('a TV and a watching phone show all 24 teams, to a draw', SLOW, async (context) => {
  const home = await family(context);
  const match = await startMolkky(home, { teams: teamsOf(24), rules: { ...rules, molkkout: false } });
  const tv = await home.open((await home.api('POST', '/keys', { role: 'spectator', game: match.id })).key, {
    reducedMotion: 'reduce',
  });
  const { check, counts } = watch(tv, [...TVS, ...PHONES]);
  await check('starts');
  await match.toss(12);
  await check('won game 1');
  await match.toss(12);
  await check('A draw!');
  expect(await tv.locator('.scoreboard li').count()).toBe(24);
  await context.annotate(JSON.stringify(counts));
});

test(
  "the pins' questions are in view with their answers, and so they are when the table is away",
  SLOW,
  async (context) => {
    const home = await family(context, { args: ['molkky', '--simulate'] });
    const toss = thrower(home);
    const match = await startMolkky(home, { teams: teamsOf(24), rules: { games: 3 } });
    await match.toss(1);
    await home.api('POST', `/games/${match.id}/board`);
    const host = await home.open(home.hostKey, SMALL);
    await host.goto(match.url);
    const { check, counts } = watch(host, PHONES);

    await check('The pins are ready', ANSWERS);
    await toss([7]);
    await check('Confirm, or tap pins', ANSWERS);
    await match.undo();
    await check('Tap in the throw that was undone. A later throw waits.', ANSWERS);
    await match.toss(2, 7);
    await check('Still down', ANSWERS);
    await toss([1], [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]);
    await check(/11 and 12 may be leaning/, ANSWERS);
    await expectInView(button(host, 'That was no throw'));
    expect(home.browser.errors).toEqual([]);
    await context.annotate(JSON.stringify(counts));

    await home.stop();
    await host.getByText('The table is out of reach').waitFor();
    for (const size of PHONES) {
      await host.setViewportSize(size);
      await expectInView(host.locator(`.banners p, .call h1, .call p, .pad > p, ${ANSWERS}`));
    }
  },
);
