/** Fingers on the drawn peg board. */
import { expect, test } from 'vitest';
import { button, family, says } from './family.ts';
import { doubleTap, middleOf, settled, SMALL, tapUnawares } from './finger.ts';

const [A, B, C, TILE] = ['1,0,N', '2,-1,S', '0,1,S', '0,1'];
const ROAD = `${A}|${B}`;

/** A game without checks, in which any press would be a move. */
async function drawnBoard(context) {
  const home = await family(context);
  const options = { players: 3, first: 0, mode: 'tabletop', board: 'six-tile', rules: { checks: false } };
  const { id } = await home.api('POST', '/games', { game: 'catan', options, onBoard: true });
  const page = await home.open(home.hostKey, SMALL);
  await page.getByRole('link', { name: 'Drawn board: Catan' }).tap();
  await says(page, /Red's turn/);
  const input = await page.context().newCDPSession(page);
  const place = (name) => page.locator(`[data-place="${name}"]`);
  async function touch(type, ...points) {
    const touchPoints = points.map((point, finger) => ({ id: finger, ...point }));
    await input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await settled(page);
  }
  const moves = async () =>
    (await home.api('GET', `/games/${id}/record`)).actions.map(({ type, at, to }) =>
      `${type} ${at ?? to ?? ''}`.trim(),
    );
  return {
    page,
    place,
    input,
    touch,
    pointsOf: (...names) => Promise.all(names.map((name) => middleOf(place(name)))),
    endTurn: (seat) => home.api('POST', `/games/${id}/commands`, { id: 'end', action: { type: 'endTurn', seat } }),
    /** A last press by keyboard shows that all before it have arrived. */
    async expectMoves(...expected) {
      await place(C).press('Enter');
      await expect.poll(moves).toEqual([...expected, `buildSettlement ${C}`]);
      expect(home.browser.errors).toEqual([]);
    },
  };
}

test('a swipe presses nothing, wherever it begins and however slowly, and scrolls the page', async (context) => {
  const { page, touch, pointsOf, expectMoves } = await drawnBoard(context);
  async function swipe(names, [dx, dy], distances, restMs = 0) {
    const from = await pointsOf(...names);
    await touch('touchStart', ...from);
    await page.waitForTimeout(restMs);
    for (const far of distances)
      await touch('touchMove', ...from.map(({ x, y }) => ({ x: x + far * dx, y: y + far * dy })));
    await touch('touchEnd');
  }
  for (const names of [[TILE], [A], [ROAD], [A, B]]) {
    await swipe(names, [1, 0], [20, 40]);
    await swipe(names, [-1, 0], [20, 40, 20, 0]);
  }
  await swipe([TILE], [0, -1], [2, 4, 6, 9, 12, 16, 24, 40], 700);
  await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(0);
  for (const name of [A, ROAD]) await swipe([name], [0, -1], [20, 40]);
  await expectMoves();
});

test('a tap that wobbles, a hold and two fingers each make their move', async (context) => {
  const { page, touch, pointsOf, expectMoves } = await drawnBoard(context);
  const [a, b, tile] = await pointsOf(A, B, TILE);
  await touch('touchStart', a);
  await touch('touchMove', { x: a.x + 4, y: a.y + 4 });
  await touch('touchEnd');
  await touch('touchStart', tile);
  await page.waitForTimeout(700);
  await touch('touchEnd');
  for (const pair of [
    [a, b],
    [tile, b],
  ]) {
    await touch('touchStart', pair[0]);
    await touch('touchStart', ...pair);
    await touch('touchEnd');
  }
  await expectMoves(`buildSettlement ${A}`, `moveRobber ${TILE}`, `buildRoad ${ROAD}`);
});

test('a finger that is down while the turn passes builds for nobody', async (context) => {
  const { page, touch, pointsOf, endTurn, expectMoves } = await drawnBoard(context);
  await touch('touchStart', ...(await pointsOf(A)));
  await endTurn(0);
  await says(page, /Cyan's turn/);
  await touch('touchEnd');
  await expectMoves('endTurn');
});

test('a double tap is one press', async (context) => {
  const { page, place, expectMoves } = await drawnBoard(context);
  const told = (text) => () => page.getByRole('listitem').filter({ hasText: text }).waitFor();
  await doubleTap(place(A), told('built a settlement'));
  await doubleTap(place(ROAD), told('built a road'));
  await doubleTap(button(page, 'End turn'), () => says(page, /Cyan's turn/));
  await expectMoves(`buildSettlement ${A}`, `buildRoad ${ROAD}`, 'endTurn');
});

test('two fingers that tap twice lay one road', async (context) => {
  const { page, input, pointsOf, expectMoves } = await drawnBoard(context);
  const [a, b] = (await pointsOf(A, B)).map((point, id) => ({ id, ...point }));
  const start = Date.now();
  for (const ms of [start, start + 175]) {
    const touch = (type, ...touchPoints) =>
      input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: ms / 1000 });
    await touch('touchStart', a);
    await page.evaluate(() => (window.hurried = true));
    await touch('touchStart', a, b);
    await touch('touchEnd');
    await page.getByRole('listitem').filter({ hasText: 'built a road' }).waitFor();
  }
  await expectMoves(`buildRoad ${ROAD}`);
});

test('End turn does not end a turn that has only just begun', async (context) => {
  const { page, endTurn, expectMoves } = await drawnBoard(context);
  await tapUnawares(page, await middleOf(button(page, 'End turn')), async () => {
    await endTurn(0);
    await says(page, /Cyan's turn/);
  });
  // The table holds a shortcut's switch for a moment, and a press in that time would hide it.
  await page.waitForTimeout(100);
  await expectMoves('endTurn');
});
