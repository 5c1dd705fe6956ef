/** Whole games of Catan in which every control is double-tapped. */
import { createRandom } from '@tablelit/core';
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { expect, test } from 'vitest';
import { perform, place } from './catan-controls.ts';
import { button, says } from './family.ts';
import { doubleTap } from './finger.ts';
import { startMatch } from './match.ts';

const held = (hand) => Object.keys(hand).filter((resource) => hand[resource] > 0);
const withoutNone = (cards) => Object.fromEntries(held(cards).map((resource) => [resource, cards[resource]]));

/** Its dice make a short game that still has sixteen types of action. */
const SHORT_GAME = 4701;

function firstCards({ hand, owes }) {
  const cards = {};
  for (const resource of held(hand)
    .flatMap((one) => Array(hand[one]).fill(one))
    .slice(0, owes))
    cards[resource] = (cards[resource] ?? 0) + 1;
  return cards;
}

test('three phones play a game to its end, and a TV shows it', { timeout: 400_000 }, async (context) => {
  const deck = { knight: 2, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2 };
  const options = { players: 3, first: 0, board: 'beginner', rules: { pointsToWin: 5, handLimit: 5, deck } };
  const match = await startMatch(context, { game: 'catan', options }, { seed: SHORT_GAME });
  const { home, id } = match;
  const phones = [await match.phone(0), await match.phone(1), await match.phone(2)];
  const look = () => Promise.all([0, 1, 2].map(match.see));
  const wishes = /confirm|accept|^play|City|Settlement|buyCard/;
  const random = createRandom(1);
  const intended = [];
  const isNew = (type) => !intended.some((action) => action.type === type);

  for (let seen = await look(); !seen[0].result; seen = await look()) {
    const { view, revision } = seen[0];
    expect(revision, JSON.stringify(intended.at(-1))).toBe(intended.length);
    const listed = seen.flatMap(({ actions }) => actions).filter(({ type }) => !/decline|withdraw/.test(type));
    const fruitful = listed.filter(({ type, at }) => type === 'buildSettlement' && /^(-?1|0),(-?1|0),/.test(at));
    const choices = [fruitful, listed.filter(({ type }) => wishes.test(type)), listed].find((some) => some.length > 0);
    let action = choices[Math.floor(random() * choices.length)];
    const [give, get] = [0, 1].map((seat) => held(seen[seat].view.players[seat].hand)[0]);
    if (view.turn === 0 && view.phase === 'build' && give && get && give !== get && isNew('offerTrade')) {
      action = { type: 'offerTrade', seat: 0, give: { [give]: 1 }, get: { [get]: 1 } };
    }
    const { type, seat } = action;
    if (type === 'discard') action = { ...action, cards: firstCards(seen[seat].view.players[seat]) };
    if (action.cards) action = { ...action, cards: withoutNone(action.cards) };
    await match.shownOn(phones[seat], revision);
    if (['discard', 'confirmTrade', 'moveRobber'].includes(type) && isNew(type)) await expectAccessible(phones[seat]);
    await perform(phones[seat], action, seen[seat], () => match.shownOn(phones[seat], revision + 1));
    intended.push(action);
  }

  expect(await match.record()).toMatchObject(intended);
  expect(new Set(intended.map(({ type }) => type)).size).toBe(16);
  const spectator = await home.api('POST', '/keys', { role: 'spectator', game: id });
  const tv = await home.open(spectator.key, { ...TV, reducedMotion: 'reduce' });
  for (const page of [...phones, tv]) await says(page, /wins!$/);
  expect(await tv.getByRole('list', { name: 'Your cards' }).count()).toBe(0);
  await expectAccessible(tv);
  expect(home.browser.errors).toEqual([]);
});

test('one page keeps the board for a game with real cards and dice', { timeout: 200_000 }, async (context) => {
  const options = { players: 2, first: 0, board: 'beginner', mode: 'tabletop', rules: { pointsToWin: 5 } };
  const match = await startMatch(context, { game: 'catan', options });
  const page = await match.host();
  const intended = [];
  let revision = 0;
  const next = () => match.shownOn(page, ++revision);
  async function take(action, target) {
    await (target ? doubleTap(target, next) : perform(page, action, await match.see(action.seat), next));
    intended.push(action);
  }
  const listed = async (seat, type) => (await match.see(seat)).actions.find((action) => action.type === type);
  const use = (tool) => doubleTap(page.getByRole('radio', { name: tool }));

  for (const seat of [0, 1, 1, 0])
    for (const type of ['buildSettlement', 'buildRoad']) await take(await listed(seat, type));
  await take({ type: 'roll', seat: 0, dice: [3, 3] });
  await take(await listed(0, 'buildRoad'));
  await take({ type: 'setKnights', seat: 0, count: 1 }, button(page, 'One knight more for Red'));
  await use('Robber');
  await take(await listed(0, 'moveRobber'));
  await take({ type: 'endTurn', seat: 0 });

  await take({ type: 'endTurn', seat: 1 });
  await take({ type: 'roll', seat: 0 });
  await doubleTap(button(page, 'Undo'), next);
  intended.pop();
  await take({ type: 'roll', seat: 0, dice: [5, 4] });
  const city = await listed(0, 'buildCity');
  await take(city);
  await use('Take off');
  await take({ type: 'removePiece', seat: 0, at: city.at }, place(page, city.at));
  for (let count = 1; !(await match.see()).result; count++)
    await take({ type: 'setPointCards', seat: 0, count }, button(page, 'One point card more for Red'));

  expect(await match.record()).toMatchObject(intended);
  await doubleTap(button(page, 'Play again'), () => page.getByText('Place a settlement').waitFor());
  expect((await match.home.api('GET', '/games')).map((game) => game.revision)).toEqual([0, revision]);
  expect(match.home.browser.errors).toEqual([]);
});
