/** Positions that other Catan engines get wrong, and those that generated games seldom reach. */
import { catan, catanPlaces } from '@tablelit/core/catan';
import { expect, test } from 'vitest';
import { act, around, played, position, route } from './positions.ts';

const [a, b, c, d, e, f] = around(0, 0);
const ring = (q, r) => route(...around(q, r), around(q, r)[0]);

test.each([
  ['a ring', 6, ring(0, 0), []],
  ['a ring with a tail', 7, [...ring(0, 0), ...route(a, '1,-2,S')], []],
  ['two touching rings', 11, [...new Set([...ring(0, 0), ...ring(1, 0)])], []],
  ["a ring with an opponent's building on it", 6, ring(0, 0), [c]],
  ["a route between two of an opponent's buildings", 5, route(a, b, c, d, e, f), [a, f]],
  ['a route that is cut', 3, route(a, b, c, d, e, f), [c]],
])('%s is %i long', (_name, length, roads, settlements) => {
  expect(catan.view(position([{ roads }, { settlements }])).players[0].roadLength).toBe(length);
});

test('hands of 7, 8, 9 and 17 discard 0, 4, 4 and 8', () => {
  const players = [7, 8, 9, 17].map((ore) => ({ hand: { ore } }));
  const state = played(position(players, { phase: 'roll' }), act('roll', { dice: [3, 4] }));
  expect(catan.view(state).players.map(({ owes }) => owes)).toEqual([0, 4, 4, 8]);
});

test('Year of Plenty lists the last card of a bank that has only one', () => {
  const state = position([{ cards: { yearOfPlenty: 1 } }, {}], { bank: { sheep: 1 } });
  const last = act('playYearOfPlenty', { cards: { sheep: 1 } });
  expect(catan.actions(state)).toEqual([last, act('endTurn')]);
  expect(catan.view(played(state, last), 0).players[0].hand.sheep).toBe(1);
});

/** The placement rounds on two tiles, with the first road listed for each settlement. */
function placedOnTwoTiles(options, corners) {
  const tiles = [0, 1].map((q) => ({ q, r: 0, resource: 'ore', number: 6 + 2 * q }));
  const start = catan.setup({ first: 0, board: { tiles, robber: '0,0' }, ...options });
  return corners.reduce((state, at) => {
    const settled = played(state, act('buildSettlement', { seat: catan.view(state).turn, at }));
    return played(settled, catan.actions(settled)[0]);
  }, start);
}

test('placement ends with one settlement each, if that fills the board', () => {
  const state = placedOnTwoTiles({ players: 3 }, [b, e, '1,1,N']);
  expect(catan.view(state)).toMatchObject({ phase: 'roll', turn: 0 });
});

test('a friendly robber with nowhere else to go may join those it spares, and takes nothing', () => {
  const placed = placedOnTwoTiles({ players: 2, rules: { friendlyRobber: true } }, [a, '1,0,S', '2,-1,S', e]);
  const state = played(placed, act('roll', { dice: [3, 4] }));
  expect(catan.actions(state)).toEqual([act('moveRobber', { to: '1,0' })]);
  expect(catan.view(played(state, ...catan.actions(state)))).toMatchObject({
    robber: '1,0',
    players: [{}, { handSize: 1 }],
  });
});

test('an acceptance lapses when its cards go in another deal, and the others stand', () => {
  const start = position([{ hand: { wood: 1, ore: 1 } }, { hand: { brick: 2 } }, { hand: { brick: 1 } }]);
  const offer = (give, to) => act('offerTrade', { give, get: { brick: 1 }, to });
  const accept = (seat, id) => act('acceptTrade', { seat, offer: id });
  const state = played(start, offer({ wood: 1 }), accept(1, 1), accept(2, 1), offer({ ore: 1 }, 1), accept(1, 2));
  expect(catan.view(state).offers).toMatchObject([{ id: 1, accepted: [2] }]);
});

const five = (q, r) => route(...around(q, r));

test.each([
  ['a holder who still ties keeps it', [...five(0, 0), ...route(f, '-1,0,N', '-1,-1,S')], [ring(-2, 2)], '-1,0,N', 0],
  ['it goes to a lone leader', five(0, 0), [five(-2, 2)], c, 1],
  ['nobody holds it if others tie', five(0, 0), [five(-2, 2), five(2, -2)], c, null],
  ['nobody holds it if nobody has 5', five(0, 0), [five(-2, 2).slice(1)], c, null],
])('when a settlement cuts the Longest Road, %s', (_name, roads, others, at, holder) => {
  const rivals = others.map((theirs) => ({ roads: theirs }));
  const state = position([{ roads }, ...rivals], {
    mode: 'tabletop',
    rules: { checks: false },
    longestRoad: 0,
    turn: 1,
  });
  const view = catan.view(played(state, act('buildSettlement', { seat: 1, at })));
  expect(view.players[0].roadLength).toBeLessThan(roads.length);
  expect(view.longestRoad).toBe(holder);
});

const { corners, edges } = catanPlaces(catan.view(position([{}, {}])).board.tiles);

test('Road Building ends with the fifteenth road', () => {
  const state = played(
    position([{ roads: edges.slice(0, 14), cards: { roadBuilding: 1 } }, {}]),
    act('playRoadBuilding'),
  );
  expect(catan.view(played(state, catan.actions(state)[0]))).toMatchObject({ phase: 'build', freeRoads: 0 });
});

test('without checks a player has 40 roads, and buildings without limit', () => {
  const own = { roads: edges.slice(0, 39), settlements: corners.slice(0, 40) };
  const rules = { checks: false, deck: { victoryPoint: 99 }, pointsToWin: 99 };
  const state = played(position([own, {}], { mode: 'tabletop', rules }), act('buildRoad', { at: edges[39] }));
  expect(catan.apply(state, act('buildRoad', { at: edges[40] })).code).toBe('no-pieces');
  expect(catan.apply(state, act('buildSettlement', { at: corners[40] })).ok).toBe(true);
});

test('on a tabletop, knights and point cards may be entered while the robber is due', () => {
  const due = position([{}, {}], { mode: 'tabletop', phase: 'robber' });
  const state = played(due, act('setKnights', { count: 2 }), act('setPointCards', { count: 1 }));
  expect(catan.view(state)).toMatchObject({ phase: 'robber', players: [{ knights: 2, pointCards: 1 }, {}] });
});

/** Nobody has a piece to build on from, the deck is bought, and its one knight is played. */
function exhausted(second, changes) {
  const rules = { deck: { knight: 1, victoryPoint: 5 }, pointsToWin: 3 };
  return position([{ cards: { victoryPoint: 1 } }, second], {
    rules,
    deck: [0, 0, 0, 0, 0],
    knights: [1, 0],
    ...changes,
  });
}

test('a stalemate ends the game, and points decide', () => {
  const { state, events } = catan.apply(exhausted({ cards: { victoryPoint: 2 } }), act('endTurn'));
  expect(events).toEqual([{ type: 'gameOver', winner: null }]);
  expect(catan.result(state)).toEqual({ ranking: [[1], [0]] });
});

test.each([
  ['a card is left in the deck', {}, { deck: [0, 1, 0, 0, 0] }],
  ['a knight is unplayed', {}, { knights: [0, 0] }],
  ['someone has somewhere to build', { roads: route(a, b) }, {}],
  ['someone wins as their turn begins', { cards: { victoryPoint: 3 } }, {}],
  ['the cards are real, and pieces can come off', {}, { mode: 'tabletop' }],
])('it is no stalemate if %s', (_name, second, changes) => {
  expect(catan.apply(exhausted(second, changes), act('endTurn')).events[0]).toMatchObject({
    type: 'turnBegan',
    seat: 1,
  });
});

test('the winner ranks above one who had more points, but was not on turn', () => {
  const players = [3, 4, 1].map((victoryPoint) => ({ cards: { victoryPoint } }));
  const state = played(position(players, { rules: { pointsToWin: 3 }, turn: 2 }), act('endTurn', { seat: 2 }));
  expect(catan.result(state)).toEqual({ ranking: [[0], [1], [2]] });
});

test('a state that was stored before seats kept their secrets plays on', () => {
  const stored = JSON.stringify({ ...position([{ hand: { sheep: 1, wheat: 1, ore: 1 } }, {}]), secrets: undefined });
  const state = played(JSON.parse(stored), act('buyCard', { card: 'knight' }));
  expect(catan.view(state, 0).players[0].secrets).toEqual([{ type: 'boughtCard', seat: 0, card: 'knight' }]);
});
