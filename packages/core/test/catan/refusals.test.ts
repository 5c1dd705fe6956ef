import { catan, catanPlaces } from '@tablelit/core/catan';
import { refusalTests } from '../examples.ts';
import { act, around, position, route, played } from './positions.ts';

const [a, b, c, d, e] = around(0, 0);
const [ab, bc, cd, de] = route(a, b, c, d, e);
const FAR = '-2,2,S';
const ALL_CARDS = { knight: 1, roadBuilding: 1, yearOfPlenty: 1, monopoly: 1 };

/** Seat 0's roads run from its settlement to a city of seat 1's. */
const players = [
  { settlements: [a], roads: [ab, bc], hand: { wood: 4, sheep: 1, wheat: 1, ore: 1 }, cards: ALL_CARDS },
  { cities: [c], roads: [de], hand: { brick: 2 } },
  { hand: { brick: 1 } },
];
const usual = position(players);
const when = (changes) => position(players, changes);
const tabletop = when({ mode: 'tabletop' });
const start = catan.setup({ players: 2, first: 0, board: 'beginner', mode: 'tabletop' });
const placing = played(start, act('buildSettlement', { at: a }));
const owing = when({ phase: 'discard', owed: [3, 0, 0] });
const robbing = when({ phase: 'robber' });

const { corners, edges } = catanPlaces(catan.view(usual).board.tiles);
const last = corners.slice(-5);
const spent = position(
  [
    {
      settlements: [a, ...last.slice(1)],
      cities: corners.slice(0, 4),
      roads: [ab, bc, ...edges.slice(-13)],
      cards: ALL_CARDS,
    },
    {},
  ],
  { rules: { pointsToWin: 20 } },
);

const offer = (fields) => act('offerTrade', { give: { wood: 1 }, get: { brick: 1 }, ...fields });
const counter = (seat) => offer({ seat, give: { brick: 1 }, get: { ore: 1 }, counters: 1 });
const answer = (type, seat, fields) => act(`${type}Trade`, { seat, offer: 1, ...fields });
const [toAll, toOne] = [offer(), offer({ to: 1 })].map((made) => played(usual, made));
const TYPES =
  'buildSettlement, buildRoad, buildCity, roll, discard, moveRobber, buyCard, playKnight, playRoadBuilding, playYearOfPlenty, playMonopoly, tradeWithBank, offerTrade, acceptTrade, declineTrade, withdrawTrade, confirmTrade, endTurn, removePiece, setKnights, setPointCards';

const outOfPhase = (message, state, type) => ['wrong-phase', message, state, act(type), { phase: state.phase }];
const each = (code, message, state, actions, details) =>
  actions.map((action) => [code, message, state, action, details]);

// prettier-ignore
refusalTests(catan, [
  ['bad-action', `A Catan action has one of the types: ${TYPES}.`, usual, null],
  ['game-over', 'The game is over.', when({ phase: 'over' }), act('endTurn')],
  ['unknown-seat', 'That seat is not in this game.', usual, act('endTurn', { seat: 3 })],
  ['wrong-mode', 'That cannot be done in full mode.', usual, act('setKnights')],
  ['not-your-turn', 'It is not your turn.', usual, act('endTurn', { seat: 1 }), { turn: 0 }],
  outOfPhase('A starting settlement must be placed first.', start, 'roll'),
  outOfPhase('The new settlement needs its road first.', placing, 'roll'),
  outOfPhase('The dice must be rolled first.', when({ phase: 'roll' }), 'endTurn'),
  outOfPhase('Everyone with too many cards must discard first.', owing, 'endTurn'),
  outOfPhase('The robber must be moved first.', robbing, 'endTurn'),
  outOfPhase('The free roads must be placed first.', played(usual, act('playRoadBuilding')), 'endTurn'),
  outOfPhase('Cards are discarded only after a 7.', usual, 'discard'),
  outOfPhase('The robber moves only after a 7 or a knight.', usual, 'moveRobber'),
  outOfPhase('A paired turn has no roll.', when({ paired: true }), 'roll'),
  outOfPhase('The dice have been rolled this turn.', usual, 'roll'),
  ...each('bad-dice', 'A roll needs two dice from 1 to 6.', when({ phase: 'roll' }), [undefined, [1, 2, 3], [0, 6], [6, 7]].map((dice) => act('roll', { dice }))),

  ['unknown-place', 'That place is not on the board. A road needs "at": an edge, like "0,0,N|1,-1,S".', usual, act('buildRoad', { at: a })],
  ['unknown-place', 'That place is not on the board. A city needs "at": a corner, like "0,0,N".', usual, act('buildCity', { at: ab })],
  ['occupied', 'There is a city there already.', usual, act('buildSettlement', { at: c }), { owner: 1, piece: 'city', at: c }],
  ['occupied', 'There is a road there already.', usual, act('buildRoad', { at: de }), { owner: 1, piece: 'road', at: de }],
  ['too-close', 'That is too close to a city: leave a corner between them.', usual, act('buildSettlement', { at: d }), { owner: 1, piece: 'city', at: c }],
  ['blocked', "A road cannot go on through another player's city.", usual, act('buildRoad', { at: cd }), { owner: 1, piece: 'city', at: c }],
  ['no-settlement', 'A city replaces a settlement of your own.', usual, act('buildCity', { at: c })],
  ['not-connected', 'The road must touch the settlement you just placed.', placing, act('buildRoad', { at: cd })],
  ['not-connected', 'A road must touch one of your roads or buildings.', usual, act('buildRoad', { at: edges.at(-1) })],
  ['not-connected', 'A settlement must touch one of your roads.', usual, act('buildSettlement', { at: FAR })],
  ['no-pieces', 'All 15 roads of yours are on the board.', spent, act('buildRoad', { at: cd }), { piece: 'road' }],
  ['no-pieces', 'All 5 settlements of yours are on the board.', spent, act('buildSettlement', { at: c }), { piece: 'settlement' }],
  ['no-pieces', 'All 4 cities of yours are on the board.', spent, act('buildCity', { at: a }), { piece: 'city' }],
  ['not-enough-cards', 'You need 1 more wheat and 2 more ore.', usual, act('buildCity', { at: a }), { missing: { wheat: 1, ore: 2 } }],

  ['nothing-owed', 'You have nothing to discard.', owing, act('discard', { seat: 1, cards: { brick: 1 } })],
  ...each('bad-cards', 'Discard at least one card and at most 3, like { "wood": 1 }.', owing, [undefined, {}, { wood: 4 }].map((cards) => act('discard', { cards })), { owed: 3 }),
  ['not-enough-cards', 'You need 1 more ore.', owing, act('discard', { cards: { ore: 2 } }), { missing: { ore: 1 } }],
  ['unknown-place', 'The robber needs "to": a tile of the board, like "0,0".', robbing, act('moveRobber', { to: a })],
  ['robber-must-move', 'The robber must move to another tile.', robbing, act('moveRobber', { to: '0,0' })],
  ['friendly-robber', 'The robber spares players with fewer than 3 points.', when({ phase: 'robber', rules: { friendlyRobber: true } }), act('moveRobber', { to: '1,0' }), { owner: 1 }],
  ...each('bad-victim', 'There is nobody to steal from on that tile.', robbing, [{ victim: 1 }, { stolen: 'brick' }].map((theft) => act('moveRobber', { to: '-2,2', ...theft })), { victims: [] }),
  ['bad-victim', 'Steal from a player who has built on that tile and holds a card.', robbing, act('moveRobber', { to: '1,0', victim: 2 }), { victims: [1] }],
  ['bad-draw', 'A theft needs "stolen": a card that the victim holds.', robbing, act('moveRobber', { to: '1,0', victim: 1, stolen: 'ore' })],

  ['deck-empty', 'There are no development cards left.', when({ rules: { deck: {} } }), act('buyCard')],
  ['not-enough-cards', 'You need 1 more sheep, 1 more wheat and 1 more ore.', spent, act('buyCard'), { missing: { sheep: 1, wheat: 1, ore: 1 } }],
  ['bad-draw', 'Buying needs "card": one that is still in the deck.', when({ rules: { deck: { knight: 1 } } }), act('buyCard', { card: 'monopoly' })],
  ...each('no-such-card', 'You do not hold that card.', position([{}, {}]), ['Knight', 'RoadBuilding', 'YearOfPlenty', 'Monopoly'].map((card) => act(`play${card}`))),
  ['one-card-a-turn', 'You may play only one development card a turn.', played(usual, act('playMonopoly', { resource: 'ore' })), act('playKnight')],
  ['card-too-new', 'A card cannot be played in the turn you buy it.', when({ bought: [1, 0, 0, 0, 0] }), act('playKnight')],
  ['nowhere-to-build', 'You have no road to build, or nowhere to build it, so you keep the card.', spent, act('playRoadBuilding')],
  ...each('bad-cards', 'Year of Plenty needs "cards", like { "ore": 2 }.', usual, [undefined, {}].map((cards) => act('playYearOfPlenty', { cards }))),
  ['bad-cards', 'Year of Plenty takes two cards.', usual, act('playYearOfPlenty', { cards: { ore: 1 } })],
  ...each('bad-cards', 'Year of Plenty takes two cards.', when({ bank: { wood: 5, ore: 7 } }), [3, 7, 8].map((ore) => act('playYearOfPlenty', { cards: { ore } }))),
  ['bank-empty', 'The bank does not have those cards.', when({ bank: { wood: 5, ore: 1 } }), act('playYearOfPlenty', { cards: { ore: 2 } })],
  ['bad-cards', 'Monopoly needs "resource", one of: wood, brick, sheep, wheat, ore.', usual, act('playMonopoly', { resource: 'gold' })],

  ...each('bad-cards', '"give" and "get" must each be one of: wood, brick, sheep, wheat, ore.', usual, [{ give: 'wood' }, { get: 'wood' }].map((half) => act('tradeWithBank', half))),
  ['like-for-like', 'A trade cannot have the same resource on both sides.', usual, act('tradeWithBank', { give: 'wood', get: 'wood' })],
  ['not-enough-cards', 'You need 3 more ore.', usual, act('tradeWithBank', { give: 'ore', get: 'wood' }), { missing: { ore: 3 } }],
  ['bank-empty', 'The bank has no ore left.', when({ bank: { wood: 5 } }), act('tradeWithBank', { give: 'wood', get: 'ore' })],
  ['paired-turn', 'In a paired turn there is trading only with the bank.', when({ paired: true }), offer()],
  ...each('bad-cards', 'An offer needs cards to "give" and to "get": counts up to 99, like { "wood": 1 }.', usual, [offer({ give: 'wood' }), offer({ get: { ore: 100 } })]),
  ...each('gift', 'No gifts: each side must give at least one card.', usual, [offer({ give: {} }), offer({ get: {} })]),
  ...each('bad-partner', 'An offer goes to another player, or to everyone.', usual, [offer({ to: 0 }), offer({ to: 3 })]),
  ...each('bad-partner', 'Every deal needs the player on turn.', usual, [offer({ seat: 1, to: 2 }), offer({ seat: 1, to: null })]),
  ['too-many-offers', 'You have 4 offers open. Withdraw one first.', played(toAll, offer(), offer(), offer()), offer()],
  ...each('unknown-offer', 'That offer is not open.', usual, [counter(1), ...['accept', 'decline', 'withdraw', 'confirm'].map((type) => answer(type, 1))]),
  ...each('not-your-offer', 'That offer was not made to you.', toOne, [counter(2), answer('accept', 2), answer('decline', 2)]),
  ['not-your-offer', 'That offer was not made to you.', toAll, counter(0)],
  ['not-your-offer', 'Only the player who made an offer can withdraw it.', toAll, answer('withdraw', 1)],
  ['not-your-offer', 'Only the player who made an offer can confirm it.', toAll, answer('confirm', 1, { with: 0 })],
  ['bad-partner', 'That player has not accepted the offer.', toAll, answer('confirm', 0, { with: 1 })],
  ['already-answered', 'You have already answered that offer.', played(toAll, answer('accept', 1)), answer('accept', 1)],
  ['already-answered', 'You have already answered that offer.', played(toAll, answer('decline', 1)), answer('decline', 1)],

  ['unknown-place', 'Taking a piece off needs "at": a corner or an edge.', tabletop, act('removePiece', { at: '0,0' })],
  ['not-your-piece', 'There is no piece there.', tabletop, act('removePiece', { at: b })],
  ['not-your-piece', 'That city is not yours.', tabletop, act('removePiece', { at: c }), { owner: 1, piece: 'city', at: c }],
  ['wrong-phase', 'For now, only the settlement you just placed can be taken off.', when({ mode: 'tabletop', phase: 'placeRoad' }), act('removePiece', { at: ab })],
  ['bad-count', 'The count of knights must be from 0 to 14.', tabletop, act('setKnights', { count: 15 })],
  ['bad-count', 'The count of point cards must be from 0 to 5.', tabletop, act('setPointCards', { count: 6 })],
]);
