/** A walk through the pages in a made-up language with longer words, at 360 px: no English left, and nothing cut off. */
import { expect, test } from 'vitest';
import { catanPages, ludoPages } from './walk/games.ts';
import { cameraPages, wizardPages } from './walk/hardware.ts';
import { homeAndPeople, linkedBoards } from './walk/home.ts';
import { english, madeUp } from './walk/made-up.ts';
import { molkkyPages, tournamentPages } from './walk/molkky.ts';
import { ownGamePages } from './walk/own-game.ts';
import { refusalsAndStates } from './walk/refusals.ts';
import { css, expectEveryFileSeen } from './walk/rig.ts';
import { table } from './walk/table.ts';

const SLOW = { timeout: 240_000 };

test('the words are wider, and the inspection finds what is planted', SLOW, async (context) => {
  const home = await table(context);
  const { page, look } = await home.visit();
  await look(css('.screen-code strong'));
  const prose = Object.values(english).filter((pattern) => !pattern.includes('{'));
  const widthOf = (text) =>
    page.evaluate(
      (all) =>
        Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), { font: '16px Fredoka' }).measureText(all).width,
      text,
    );
  expect((await widthOf(madeUp(prose.join(' ')))) / (await widthOf(prose.join(' ')))).toBeGreaterThan(1.35);

  const [word, long] = [madeUp('Undo'), madeUp('Give one phone several people')];
  const planted = [
    ['<p>Undo</p>', 'English'],
    [`<p>${word} of ${word}</p>`, 'English'],
    ['<p>home.saves.upload</p>', 'English'],
    ['<p>undefined</p>', 'English'],
    [`<button aria-label="Close">${word}</button>`, 'English'],
    [`<select><option>${word}<option>Red</select>`, 'English'],
    ['<input placeholder="Name">', 'English'],
    ['<svg><text y="20">wood</text></svg>', 'English'],
    ['<q></q>', 'English'],
    ['<button></button>', 'No words'],
    [
      `<p data-style="width: 5em; white-space: nowrap; overflow: hidden; text-overflow: ellipsis">${long}</p>`,
      'Cut off',
    ],
    [`<p data-style="height: 1.4em; overflow: hidden">${long} ${long}</p>`, 'Cut off'],
    [`<p data-style="white-space: nowrap; overflow: auto">${long} ${long}</p>`, 'Cut off'],
    [`<svg width="40"><text y="20">${long}</text></svg>`, 'Cut off'],
    [`<select data-style="width: 5em"><option>${long}</select>`, 'Cut off'],
    [`<button class="round">${madeUp('Statistics')}</button>`, 'Outside'],
    [`<p data-style="position: fixed; top: 99vh">${long}</p>`, 'Off the screen'],
    ['<hr data-style="width: 400px">', 'The page is wider'],
    [`<p>${word}</p><p data-style="margin-top: -1.4em">${word}</p>`, 'Under'],
    [`<p data-style="width: 2em">${madeUp('Statistics')}</p>`, 'A broken word'],
  ];
  const findingsIn = (html) =>
    page.evaluate((inner) => {
      document.querySelector('main').innerHTML = inner;
      // The page's policy allows no styles in markup.
      for (const one of document.querySelectorAll('[data-style]')) one.style.cssText = one.dataset.style;
      document.styleSheets[0].insertRule('q::after { content: "new" }');
      return window.walk.look().findings;
    }, html);
  expect(await findingsIn(`<p>${long}</p><button>${word}</button>`)).toEqual([]);
  for (const [html, finding] of planted)
    expect(await findingsIn(html), html).toContainEqual(expect.stringMatching(`^${finding}`));
});

test('home, people, phones, keys, settings and history', SLOW, homeAndPeople);
test('linked boards', SLOW, linkedBoards);
test('Ludo', SLOW, ludoPages);
test('Catan', SLOW, catanPages);
test('Mölkky, its pins, and a phone out of range', SLOW, molkkyPages);
test('a tournament, with its TV and its paper', SLOW, tournamentPages);
test("someone's own game", SLOW, ownGamePages);
test('the wiring wizard', SLOW, wizardPages);
test('the dice camera', SLOW, cameraPages);
test('every refusal and hardware state', SLOW, refusalsAndStates);
test('the walk above has shown words of every file that has any', (context) => expectEveryFileSeen(context, 'web/src'));
