import { catan } from '@tablelit/core/catan';
import { expect } from 'vitest';
import { rulebook } from '../rulebook.ts';
import { boardRules } from './board-rules.ts';
import { bruteForceRoute, buildingsOf, cards, claims, endsOf, holds, isCrowded, isOpponents, mapOf } from './map.ts';
import { nameOf, near, ownerAt, reaches, RESOURCES, total } from './map.ts';
import { pool } from './pool.ts';

const { rule, setupRule, expectListed } = rulebook(catan, pool);
const COSTS = {
  buildRoad: { wood: 1, brick: 1 },
  buildSettlement: { wood: 1, brick: 1, sheep: 1, wheat: 1 },
  buildCity: { wheat: 2, ore: 3 },
  buyCard: { sheep: 1, wheat: 1, ore: 1 },
};
const PLAYS = {
  knight: { type: 'playKnight' },
  roadBuilding: { type: 'playRoadBuilding' },
  yearOfPlenty: { type: 'playYearOfPlenty', cards: { ore: 2 } },
  monopoly: { type: 'playMonopoly', resource: 'ore' },
};

const negative = (some) => cards((kind) => 0 - (some[kind] ?? 0));
const every = (step) => step.index % 7 === 0;
const free = (step) => step.phase === 'build' || (!step.full && step.phase === 'roll');
const checked = (step) => step.rules.checks && free(step);
const rolled = (step) => (step.type === 'roll' ? step.action.dice[0] + step.action.dice[1] : 0);
const pays = (step) => step.full && rolled(step) > 0 && rolled(step) !== 7;
const seatsOf = (step) => step.before.players.map(({ seat }) => seat);
const own = (step, view = step.before) => view.players[view.turn ?? step.seat];
const paid = (step, seat, list = 'payouts') =>
  cards((kind) => step.event('rolled')[list].find((one) => one.seat === seat && one.resource === kind)?.count);
const lengths = (state) => state.pieces.estates.map(({ roadLength }) => roadLength);
const offerOf = (step, view = step.before) =>
  view.offers.find(({ id }) => id === (step.action.offer ?? step.action.counters));
const held = (step, seat = step.seat) => RESOURCES.find((kind) => step.before.players[seat].hand[kind] > 0);
const unlike = (kind) => RESOURCES.find((other) => other !== kind);
const mayPlay = (step) => step.full && ['roll', 'build'].includes(step.phase);
const hasCard = (step, kind) => step.state.developments[step.state.turn][kind] > step.state.bought[kind];
const offered = (step) => step.type === 'offerTrade';

/** The resources of a roll whose claims are more than the bank has, with the seats that claim each. */
function shortages(step) {
  const due = claims(step.before, rolled(step));
  return RESOURCES.filter((kind) => total(due.map((claim) => claim[kind])) > step.before.bank[kind]).map((kind) => ({
    kind,
    seats: seatsOf(step).filter((seat) => due[seat][kind] > 0),
  }));
}

boardRules(setupRule);

// Turns

rule('Only the player on turn builds, rolls and ends the turn', every, (step) => {
  const parallel = /discard|Trade$/;
  for (const action of catan
    .actions(step.state)
    .filter(({ type }) => !parallel.test(type))
    .slice(0, 5)) {
    expect(action.seat).toBe(step.before.turn);
    expect(step.instead({ ...action, seat: (action.seat + 1) % step.before.players.length })).toBe('not-your-turn');
  }
  expect(step.instead({ type: 'endTurn', seat: 6 })).toBe('unknown-seat');
  expect(step.instead({ type: 'pass' })).toBe('bad-action');
});

rule(
  'Placement goes once around the table and back',
  (step) => step.phase === 'placeSettlement' && step.full,
  (step) => {
    const round = seatsOf(step).map((offset) => (step.game[0].seat + offset) % seatsOf(step).length);
    expect(step.seat).toBe([...round, ...round.toReversed()][step.index / 2]);
    expect(step.after).toMatchObject({ phase: 'placeRoad', turn: step.seat });
    expect(step.instead({ type: 'roll' })).toBe('wrong-phase');
  },
);

rule(
  'A starting road touches the settlement just placed',
  (step) => step.phase === 'placeRoad' && step.full,
  (step) => {
    const { at: corner } = step.earlier.at(-1).action;
    for (const at of mapOf(step.before.board).edges) {
      const refusal = ownerAt(step.before, at) === undefined ? 'not-connected' : 'occupied';
      expect(step.instead({ type: 'buildRoad', at })).toBe(endsOf(at).includes(corner) ? 'ok' : refusal);
    }
  },
);

rule(
  "The second settlement yields its tiles' cards",
  (step) => step.phase === 'placeSettlement' && step.full,
  (step) => {
    const { board, bank } = step.before;
    const sources = [
      ...board.tiles.filter((tile) => near(nameOf(tile), step.action.at)).map((tile) => tile.resource),
      ...board.ports.filter((port) => port.number && port.corners.includes(step.action.at)).map((port) => port.kind),
    ];
    const due = own(step).settlements.length === 1 ? sources : [];
    expect(step.gain()).toEqual(cards((kind) => Math.min(bank[kind], due.filter((one) => one === kind).length)));
  },
);

rule(
  'Placement ends early when no corner is left',
  (step) => step.phase === 'placeRoad' && step.full,
  (step) => {
    const { board, players, phase, turn } = step.after;
    const isFull = mapOf(board).corners.every((corner) => isCrowded(step.after, corner));
    const isDone = isFull || players.every(({ settlements }) => settlements.length === 2);
    expect(phase).toBe(isDone ? 'roll' : 'placeSettlement');
    if (isDone) expect(turn).toBe(step.game[0].seat);
  },
);

rule(
  'A turn has one roll, before any building or trading',
  (step) => step.full && step.type === 'roll',
  (step) => {
    for (const type of [...Object.keys(COSTS), 'tradeWithBank', 'offerTrade', 'endTurn']) {
      expect(step.instead({ type })).toBe('wrong-phase');
    }
    expect(step.instead({ type: 'roll', dice: [0, 7] })).toBe('bad-dice');
    expect(catan.apply(step.next, step.action).code).toBe('wrong-phase');
  },
);

rule(
  'Turns go in rising seat order',
  (step) => step.type === 'endTurn' && !step.rules.pairedTurns && step.event('turnBegan'),
  (step) => {
    expect(step.event('turnBegan').seat).toBe((step.seat + 1) % seatsOf(step).length);
    expect(step.after.dice).toBeNull();
  },
);

rule(
  'With five or six, the third player to the left takes a paired turn',
  (step) => step.type === 'endTurn' && step.rules.pairedTurns,
  (step) => {
    const ends = step.earlier.filter(({ type }) => type === 'endTurn').length + 1;
    const seat = (step.game[0].seat + Math.floor(ends / 2) + 3 * (ends % 2)) % seatsOf(step).length;
    expect(step.event('turnBegan')).toEqual({ type: 'turnBegan', seat, paired: ends % 2 === 1 });
  },
);

rule(
  'A paired turn has no roll and no trade with players',
  (step) => step.full && step.state.paired && free(step),
  (step) => {
    expect(step.instead({ type: 'roll' })).toBe('wrong-phase');
    for (const seat of seatsOf(step)) {
      expect(step.instead({ type: 'offerTrade', seat, give: { wood: 1 }, get: { ore: 1 } })).toBe('paired-turn');
    }
  },
);

// Production

rule(
  'A roll pays one card for a settlement and two for a city',
  (step) => pays(step) && !step.event('rolled').short.length,
  (step) => {
    expect(seatsOf(step).map((seat) => step.gain(seat))).toEqual(claims(step.before, rolled(step)));
  },
);

rule(
  "The robber's tile pays nothing",
  (step) => pays(step) && step.state.terms.board.tiles[step.state.robber]?.number === rolled(step),
  (step) => {
    const [without, all] = [claims(step.before, rolled(step)), claims(step.before, rolled(step), null)];
    for (const seat of seatsOf(step)) {
      expect(holds(without[seat], step.gain(seat))).toBe(true);
      expect(paid(step, seat, 'blocked')).toEqual(cards((kind) => all[seat][kind] - without[seat][kind]));
    }
  },
);

rule(
  'A numbered port pays those who have built on it',
  (step) =>
    step.state.terms.board.ports.some(({ number }) => number === rolled(step)) && !step.event('rolled').short.length,
  (step) => {
    const { kind, corners } = step.before.board.ports.find(({ number }) => number === rolled(step));
    for (const { seat, settlements, cities } of step.before.players) {
      const count = [...settlements, ...cities, ...cities].filter((corner) => corners.includes(corner)).length;
      expect(paid(step, seat)).toEqual(cards((other) => (other === kind ? count : 0)));
    }
  },
);

const lean = (step) => pays(step) && step.rules.bank < 10;
rule(
  'A bank short of a resource pays it to nobody',
  (step) => lean(step) && shortages(step).some(({ seats }) => seats.length > 1),
  (step) => {
    const short = shortages(step);
    for (const { kind, seats } of short.filter(({ seats }) => seats.length > 1)) {
      for (const seat of seats) expect(step.gain(seat)[kind]).toBe(0);
    }
    for (const kind of RESOURCES.filter((kind) => !short.some((one) => one.kind === kind))) {
      expect(seatsOf(step).map((seat) => step.gain(seat)[kind])).toEqual(
        claims(step.before, rolled(step)).map((due) => due[kind]),
      );
    }
  },
);

rule(
  'A lone claimant on a short bank gets the rest',
  (step) => lean(step) && shortages(step).some(({ kind, seats }) => seats.length === 1 && step.before.bank[kind] > 0),
  (step) => {
    for (const { kind, seats } of shortages(step).filter(({ seats }) => seats.length === 1)) {
      expect(step.gain(seats[0])[kind]).toBe(step.before.bank[kind]);
    }
  },
);

// The robber

rule(
  'On a 7, a hand over the limit discards half, rounded down, once',
  (step) => step.full && rolled(step) === 7,
  (step) => {
    const due = step.before.players.map(({ handSize }) => (handSize > step.rules.handLimit ? handSize >> 1 : 0));
    expect(step.after.players.map(({ owes }) => owes)).toEqual(due);
    const settled = step.game[step.index + 1 + total(due)]?.before;
    if (!settled) return;
    expect(settled.phase).toBe('robber');
    expect(settled.players.map(({ handSize, seat }) => step.before.players[seat].handSize - handSize)).toEqual(due);
  },
);

rule(
  'Discards go in any order, one card or several at a time',
  (step) => step.phase === 'discard',
  (step) => {
    for (const { seat, owes, hand } of step.before.players) {
      const sorted = RESOURCES.flatMap((kind) => Array(hand[kind]).fill(kind));
      const first = (count) => cards((kind) => sorted.slice(0, count).filter((one) => one === kind).length);
      const code = (some) => step.instead({ type: 'discard', seat, cards: some });
      if (owes === 0) expect(code({ wood: 1 })).toBe('nothing-owed');
      else
        expect([first(1), first(owes), first(owes + 1), {}].map(code)).toEqual(['ok', 'ok', 'bad-cards', 'bad-cards']);
      const lacked = RESOURCES.find((kind) => hand[kind] === 0);
      if (owes > 0 && lacked) expect(code({ [lacked]: 1 })).toBe('not-enough-cards');
    }
    expect(step.instead({ type: 'moveRobber', to: '0,0' })).toBe('wrong-phase');
  },
);

rule(
  'The robber must move, and may go to the desert',
  (step) => step.phase === 'robber' && !step.rules.friendlyRobber,
  (step) => {
    const { board, robber } = step.before;
    const targets = new Set(catan.actions(step.state).map(({ to }) => to));
    expect([...targets]).toEqual(mapOf(board).tiles.filter((tile) => tile !== robber));
    expect(step.instead({ type: 'moveRobber', to: robber })).toBe(robber ? 'robber-must-move' : 'unknown-place');
    expect(step.instead({ type: 'endTurn' })).toBe('wrong-phase');
  },
);

const neighbours = (step, tile) =>
  step.before.players.filter(
    (player) => player.seat !== step.seat && buildingsOf(player).some((corner) => near(tile, corner)),
  );

rule(
  'The robber steals one card from a neighbour who has any',
  (step) => step.full && step.type === 'moveRobber' && !step.rules.friendlyRobber,
  (step) => {
    const { to, victim, stolen } = step.action;
    const victims = neighbours(step, to)
      .filter(({ handSize }) => handSize > 0)
      .map(({ seat }) => seat);
    for (const seat of [...seatsOf(step), undefined]) {
      const isRight = seat === undefined ? victims.length === 0 : victims.includes(seat);
      expect(step.instead({ type: 'moveRobber', to, victim: seat })).toBe(isRight ? 'ok' : 'bad-victim');
    }
    expect(step.gain()).toEqual(cards((kind) => +(kind === stolen)));
    if (victim === undefined) return;
    expect(step.gain(victim)).toEqual(negative({ [stolen]: 1 }));
    const lacked = RESOURCES.find((kind) => step.before.players[victim].hand[kind] === 0);
    if (lacked) expect(step.instead({ ...step.action, stolen: lacked })).toBe('bad-draw');
  },
);

rule(
  'A friendly robber spares players who show fewer than three points',
  (step) => step.phase === 'robber' && step.rules.friendlyRobber,
  (step) => {
    const shown = catan.view(step.state).players;
    const tiles = mapOf(step.before.board).tiles.filter((tile) => tile !== step.before.robber);
    const kind = tiles.filter((tile) => neighbours(step, tile).every(({ seat }) => shown[seat].points >= 3));
    expect(step.before.sites.robber).toEqual(kind.length > 0 ? kind : tiles);
    for (const { victim } of catan.actions(step.state)) expect(shown[victim]?.points ?? 3).toBeGreaterThanOrEqual(3);
    const spared = tiles.find((tile) => !step.before.sites.robber.includes(tile));
    if (spared) expect(step.instead({ type: 'moveRobber', to: spared })).toBe('friendly-robber');
  },
);

// Building

rule(
  'Building costs cards, which go to the bank',
  (step) => step.full && free(step) && (step.type in COSTS || every(step)),
  (step) => {
    if (step.type in COSTS) expect(step.gain()).toEqual(negative(COSTS[step.type]));
    for (const [piece, type] of Object.entries({
      road: 'buildRoad',
      settlement: 'buildSettlement',
      city: 'buildCity',
    })) {
      const [at] = step.before.sites[piece];
      if (at) expect(step.instead({ type, at })).toBe(holds(own(step).hand, COSTS[type]) ? 'ok' : 'not-enough-cards');
    }
  },
);

rule(
  'A place holds one piece',
  (step) => free(step) && every(step),
  (step) => {
    for (const { seat: owner, roads, ...player } of step.before.players) {
      const tries = [
        ...roads.map((at) => ['buildRoad', at]),
        ...buildingsOf(player).map((at) => ['buildSettlement', at]),
      ];
      for (const [type, at] of tries) {
        expect(catan.apply(step.state, { type, seat: step.before.turn, at })).toMatchObject({
          code: 'occupied',
          details: { owner, at },
        });
      }
    }
    expect(step.instead({ type: 'buildRoad', at: '9,9,N|9,8,S' })).toBe('unknown-place');
  },
);

rule(
  'Settlements keep a corner between them',
  (step) => (checked(step) && every(step)) || step.phase === 'placeSettlement',
  (step) => {
    const { before } = step;
    for (const at of mapOf(before.board).corners.filter((corner) => ownerAt(before, corner) === undefined)) {
      const { code, details } = catan.apply(step.state, { type: 'buildSettlement', seat: before.turn, at });
      expect(code === 'too-close').toBe(isCrowded(before, at));
      if (code === 'too-close')
        expect([near(details.at, at), ownerAt(before, details.at)]).toEqual([true, details.owner]);
    }
  },
);

rule(
  "A settlement needs a road of its owner's",
  (step) => checked(step) && every(step) && buildingsOf(own(step)).length > 1,
  (step) => {
    const { before } = step;
    const open = mapOf(before.board).corners.filter((corner) => !isCrowded(before, corner));
    const sites = open.filter((corner) => reaches(before, before.turn, corner));
    expect(before.sites.settlement.toSorted()).toEqual(own(step).settlements.length < 5 ? sites : []);
    for (const at of open.filter((corner) => !sites.includes(corner))) {
      expect(step.instead({ type: 'buildSettlement', at })).toBe('not-connected');
    }
  },
);

const leadsOn = (view, corner) =>
  ownerAt(view, corner) === view.turn || (reaches(view, view.turn, corner) && !isOpponents(view, view.turn, corner));
const emptyEdges = (view) => mapOf(view.board).edges.filter((edge) => ownerAt(view, edge) === undefined);

rule(
  "A road joins a road or building of its owner's",
  (step) => checked(step) && every(step),
  (step) => {
    const { before } = step;
    const sites = emptyEdges(before).filter((edge) => endsOf(edge).some((end) => leadsOn(before, end)));
    expect(before.sites.road.toSorted()).toEqual(own(step).roads.length < 15 ? sites : []);
  },
);

const meetings = (step) =>
  step.before.players
    .flatMap(buildingsOf)
    .filter(
      (corner) => isOpponents(step.before, step.before.turn, corner) && reaches(step.before, step.before.turn, corner),
    );

rule(
  "No road goes onward through an opponent's building, but one already beyond it may be extended",
  (step) => checked(step) && step.index % 31 === 0 && meetings(step).length > 0,
  (step) => {
    for (const corner of meetings(step)) {
      for (const at of emptyEdges(step.before).filter((edge) => endsOf(edge).includes(corner))) {
        const isJoined = endsOf(at).some((end) => leadsOn(step.before, end));
        expect(step.instead({ type: 'buildRoad', at }) === 'blocked').toBe(!isJoined);
      }
    }
    const tips = own(step)
      .roads.flatMap(endsOf)
      .filter((end) => ownerAt(step.before, end) === undefined);
    const onward = emptyEdges(step.before).filter((edge) => endsOf(edge).some((end) => tips.includes(end)));
    expect(step.before.sites.road).toEqual(expect.arrayContaining(own(step).roads.length < 15 ? onward : []));
  },
);

rule(
  "A city replaces a settlement of its owner's, and frees it",
  (step) => step.type === 'buildCity',
  (step) => {
    const { at } = step.action;
    const [before, after] = [step.before, step.after].map((view) => view.players[step.seat]);
    expect(after.cities).toEqual([...before.cities, at]);
    expect(after.settlements).toEqual(before.settlements.filter((corner) => corner !== at));
    for (const corner of mapOf(step.before.board).corners.filter((other) => !before.settlements.includes(other))) {
      expect(step.instead({ type: 'buildCity', at: corner })).toBe('no-settlement');
    }
  },
);

for (const [name, list, type, limit] of [
  ['A player has 15 roads', 'roads', 'buildRoad', 15],
  ['A player has 5 settlements', 'settlements', 'buildSettlement', 5],
  ['A player has 4 cities', 'cities', 'buildCity', 4],
]) {
  rule(
    name,
    (step) => checked(step) && step.state.pieces.estates[step.state.turn][list].length >= limit,
    (step) => {
      const { corners, edges } = mapOf(step.before.board);
      expect(own(step)[list]).toHaveLength(limit);
      const codes = (list === 'roads' ? edges : corners).map((at) => step.instead({ type, at }));
      expect(codes.filter((code) => ['ok', 'not-enough-cards'].includes(code))).toEqual([]);
      const { before } = step;
      const hasPlace = {
        roads: () => emptyEdges(before).some((edge) => endsOf(edge).some((end) => leadsOn(before, end))),
        settlements: () => corners.some((corner) => !isCrowded(before, corner) && reaches(before, before.turn, corner)),
        cities: () => own(step).settlements.length > 0,
      }[list]();
      expect(codes.includes('no-pieces')).toBe(hasPlace);
    },
  );
}

// Development cards

rule(
  'A development card comes from what is left of the deck, and never returns',
  (step) => step.type === 'buyCard' || (step.full && free(step) && every(step)),
  (step) => {
    const bought = step.earlier.filter(({ type }) => type === 'buyCard').map(({ action }) => action.card);
    expect(step.before.deckSize).toBe(total(step.rules.deck) - bought.length);
    if (step.before.deckSize === 0) return expect(step.instead({ type: 'buyCard' })).toBe('deck-empty');
    if (step.type !== 'buyCard') return;
    for (const [card, count] of Object.entries(step.rules.deck)) {
      expect(step.instead({ type: 'buyCard', card })).toBe(
        bought.filter((one) => one === card).length < count ? 'ok' : 'bad-draw',
      );
    }
  },
);

rule(
  'One development card is played a turn',
  (step) => mayPlay(step) && step.state.played,
  (step) => {
    for (const [card, action] of Object.entries(PLAYS)) {
      expect(step.instead(action)).toBe(own(step).developments[card] > 0 ? 'one-card-a-turn' : 'no-such-card');
    }
  },
);

rule(
  'A card is not played in the turn that it was bought',
  (step) => step.type === 'buyCard' && step.action.card in PLAYS && !step.state.played && step.next.phase !== 'over',
  (step) => {
    const { card } = step.action;
    const thisTurn = step.game.slice(step.earlier.findLastIndex(({ type }) => type === 'endTurn') + 1, step.index + 1);
    const isAllNew =
      thisTurn.filter(({ action }) => action.card === card).length === own(step, step.after).developments[card];
    expect(catan.apply(step.next, { ...PLAYS[card], seat: step.seat }).code === 'card-too-new').toBe(isAllNew);
  },
);

rule(
  'A card may be played before the roll, which is then still due',
  (step) => step.phase === 'roll' && step.type.startsWith('play'),
  (step) => {
    const later = step.game.slice(step.index + 1).find(({ phase }) => !['robber', 'freeRoads'].includes(phase));
    expect(later ?? { phase: 'roll', seat: step.seat }).toMatchObject({ phase: 'roll', seat: step.seat });
  },
);

rule(
  'A knight moves the robber, and causes no discard',
  (step) => step.type === 'playKnight' && step.next.phase !== 'over',
  (step) => {
    expect(step.after.phase).toBe('robber');
    expect(step.after.players.map(({ owes, knights }) => [owes, knights])).toEqual(
      step.before.players.map(({ seat, knights }) => [0, knights + +(seat === step.seat)]),
    );
  },
);

rule(
  'Road Building gives two free roads, or one if pieces or places run out',
  (step) => step.phase === 'freeRoads' && step.next.phase !== 'over',
  (step) => {
    const { after } = step;
    const canGoOn =
      own(step, after).roads.length < 15 &&
      emptyEdges(after).some((edge) => endsOf(edge).some((end) => leadsOn(after, end)));
    expect(total(step.gain())).toBe(0);
    expect(after.phase === 'freeRoads').toBe(step.earlier.at(-1).type === 'playRoadBuilding' && canGoOn);
  },
);

rule(
  'Road Building with no road to build is refused, and the card is kept',
  (step) => step.full && step.phase === 'build' && !step.state.played && hasCard(step, 2),
  (step) => {
    expect(step.instead(PLAYS.roadBuilding)).toBe(step.before.sites.road.length > 0 ? 'ok' : 'nowhere-to-build');
  },
);

rule(
  'Year of Plenty takes two cards from the bank, or its last one',
  (step) => mayPlay(step) && !step.state.played && hasCard(step, 3),
  (step) => {
    const { bank } = step.before;
    for (const take of [
      { ore: 1 },
      { ore: 2 },
      { wood: 1, sheep: 1 },
      { brick: 3 },
      ...RESOURCES.map((kind) => ({ [kind]: 1 })),
    ]) {
      const isShort = total(take) <= 2 && !holds(bank, take);
      const code = isShort ? 'bank-empty' : total(take) === Math.min(2, total(bank)) ? 'ok' : 'bad-cards';
      expect(step.instead({ type: 'playYearOfPlenty', cards: take })).toBe(code);
    }
    if (step.type === 'playYearOfPlenty') expect(step.gain()).toEqual(cards((kind) => step.action.cards[kind]));
  },
);

rule(
  'Monopoly takes every card of one resource from the others',
  (step) => step.type === 'playMonopoly',
  (step) => {
    const { resource } = step.action;
    const all = total(step.before.players.map(({ hand }) => hand[resource]));
    expect(step.after.players.map(({ hand }) => hand)).toEqual(
      step.before.players.map(({ hand, seat }) => ({ ...hand, [resource]: seat === step.seat ? all : 0 })),
    );
  },
);

// Trade

rule(
  "The bank trades at 4 to 1, 3 at a general port, and 2 at that resource's port",
  (step) => step.type === 'tradeWithBank',
  (step) => {
    const { give, get } = step.action;
    const kinds = step.before.board.ports
      .filter(({ corners }) => corners.some((corner) => ownerAt(step.before, corner) === step.seat))
      .map(({ kind }) => kind);
    const rate = kinds.includes(give) ? 2 : kinds.includes('any') ? 3 : 4;
    expect(step.gain()).toEqual(cards((kind) => ({ [give]: -rate, [get]: 1 })[kind]));
    for (const kind of RESOURCES) {
      expect(step.instead({ ...step.action, get: kind })).toBe(
        kind === give ? 'like-for-like' : step.before.bank[kind] > 0 ? 'ok' : 'bank-empty',
      );
    }
  },
);

rule('No gifts', offered, (step) => {
  expect([{ give: {} }, { get: { ore: 0 } }].map((side) => step.instead({ ...step.action, ...side }))).toEqual([
    'gift',
    'gift',
  ]);
  expect(step.instead({ ...step.action, give: { ...step.action.give, gold: 1 } })).toBe('bad-cards');
  expect(step.instead({ ...step.action, get: { ...step.action.get, ore: -1 } })).toBe('bad-cards');
});

rule('No like for like', offered, (step) => {
  expect(step.instead({ ...step.action, get: { ...step.action.get, ...step.action.give } })).toBe('like-for-like');
});

rule(
  'Nobody offers or accepts what they do not hold',
  (step) => offered(step) || step.type === 'declineTrade',
  (step) => {
    const { hand } = step.before.players[step.seat];
    if (offered(step)) {
      const [kind] = Object.keys(step.action.give);
      return expect(step.instead({ ...step.action, give: { [kind]: hand[kind] + 1 } })).toBe('not-enough-cards');
    }
    const { get, accepted } = offerOf(step);
    const code = accepted.includes(step.seat) ? 'already-answered' : holds(hand, get) ? 'ok' : 'not-enough-cards';
    expect(step.instead({ ...step.action, type: 'acceptTrade' })).toBe(code);
  },
);

rule(
  'Every deal includes the player on turn',
  (step) => offered(step) || step.event('traded'),
  (step) => {
    const { turn } = step.before;
    if (!offered(step)) return expect([step.event('traded').seat, step.event('traded').with]).toContain(turn);
    if (step.seat !== turn) expect(step.event('offered').to).toBe(turn);
    for (const to of seatsOf(step)) {
      const isFair = to !== step.seat && [to, step.seat].includes(turn);
      expect(step.instead({ ...step.action, to })).toBe(isFair ? 'ok' : 'bad-partner');
    }
  },
);

function expectSwap(step, partner) {
  const { seat, give, get } = offerOf(step);
  const net = cards((kind) => (get[kind] ?? 0) - (give[kind] ?? 0));
  expect([step.gain(seat), step.gain(partner)]).toEqual([net, negative(net)]);
  expect(offerOf(step, step.after)).toBeUndefined();
}

rule(
  'Accepting an offer made to one player completes the trade',
  (step) => step.type === 'acceptTrade' && offerOf(step).to !== null,
  (step) => {
    expectSwap(step, step.seat);
    for (const seat of seatsOf(step).filter((other) => other !== step.seat)) {
      expect(step.instead({ ...step.action, seat })).toBe('not-your-offer');
    }
  },
);

rule(
  'An offer to everyone is confirmed with one of those who accepted',
  (step) => step.type === 'confirmTrade' || (step.type === 'acceptTrade' && offerOf(step).to === null),
  (step) => {
    if (step.type === 'acceptTrade')
      return expect([step.gain(), offerOf(step, step.after).accepted.at(-1)]).toEqual([cards(() => 0), step.seat]);
    expectSwap(step, step.action.with);
    expect(step.instead({ ...step.action, seat: step.action.with })).toBe('not-your-offer');
    for (const seat of seatsOf(step)) {
      expect(step.instead({ ...step.action, with: seat })).toBe(
        offerOf(step).accepted.includes(seat) ? 'ok' : 'bad-partner',
      );
    }
  },
);

rule(
  'Declining is final, and an offer that all decline is closed',
  (step) => step.type === 'declineTrade',
  (step) => {
    const { to, declined } = offerOf(step);
    const isLast = to !== null || declined.length === seatsOf(step).length - 2;
    expect(catan.apply(step.next, { ...step.action, type: 'acceptTrade' }).code).toBe(
      isLast ? 'unknown-offer' : 'already-answered',
    );
    expect(offerOf(step, step.after)?.accepted ?? []).not.toContain(step.seat);
  },
);

rule(
  'A counter-offer declines the offer, and goes to its maker',
  (step) => step.action.counters !== undefined,
  (step) => {
    expect(step.after.offers.at(-1)).toMatchObject({ seat: step.seat, to: offerOf(step).seat });
    expect(offerOf(step, step.after)?.declined ?? [step.seat]).toContain(step.seat);
    expect(step.instead({ ...step.action, counters: 0 })).toBe('unknown-offer');
  },
);

rule(
  'Only its maker withdraws an offer',
  (step) => step.type === 'withdrawTrade',
  (step) => {
    expect(step.after.offers).toEqual(step.before.offers.filter((offer) => offer !== offerOf(step)));
    expect(step.instead({ ...step.action, seat: (step.seat + 1) % seatsOf(step).length })).toBe('not-your-offer');
  },
);

rule(
  'A player has at most four offers open',
  (step) => offered(step) && !step.action.counters,
  (step) => {
    const again = { type: 'offerTrade', seat: step.seat, give: { [held(step)]: 1 }, get: { [unlike(held(step))]: 1 } };
    let outcome = { ok: true, state: step.state };
    let open = step.before.offers.filter(({ seat }) => seat === step.seat).length;
    while ((outcome = catan.apply(outcome.state, again)).ok && open < 9) open += 1;
    expect([open, outcome.code]).toEqual([4, 'too-many-offers']);
  },
);

rule(
  'A promise lapses when its maker parts with that resource, a card is played, or the turn ends',
  (step) => step.state.offers.length > 0 && !/^(offer|decline|withdraw)/.test(step.type),
  (step) => {
    const parts = (seat, promised) => Object.keys(promised).some((kind) => step.gain(seat)[kind] < 0);
    const isOver = /^(play|end)/.test(step.type) || step.after.turn === null;
    const others = (view) => view.offers.filter(({ id }) => id !== step.action.offer);
    const kept = others(step.before).filter(({ seat, give }) => !isOver && !parts(seat, give));
    expect(others(step.after)).toEqual(
      kept.map((offer) => ({ ...offer, accepted: offer.accepted.filter((seat) => !parts(seat, offer.get)) })),
    );
  },
);

// Awards and winning

const moved = (step) => step.next.pieces !== step.state.pieces;
const few = (step, seat) => step.next.pieces.estates[seat].roads.length <= 15;

rule(
  'A route uses each road once, and may revisit a corner',
  (step) => step.type === 'buildRoad' && few(step, step.seat),
  (step) => {
    expect(step.after.players[step.seat].roadLength).toBe(bruteForceRoute(step.after, step.seat));
  },
);

rule(
  "A route may end at an opponent's building, but not pass it",
  (step) => moved(step) && step.action.at.length < 9 && `${lengths(step.state)}` !== `${lengths(step.next)}`,
  (step) => {
    for (const { seat, roadLength } of step.after.players.filter(({ seat }) => few(step, seat))) {
      expect(roadLength).toBe(bruteForceRoute(step.after, seat));
    }
  },
);

for (const [award, name, least, countsOf] of [
  ['longestRoad', 'Longest Road', 5, lengths],
  ['largestArmy', 'Largest Army', 3, (state) => state.knights],
]) {
  const changed = (step) => `${countsOf(step.state)}` !== `${countsOf(step.next)}`;
  const leaders = (step) =>
    [...countsOf(step.next).keys()].filter(
      (seat) => countsOf(step.next)[seat] === Math.max(least, ...countsOf(step.next)),
    );
  rule(
    `${name} goes to a lone leader with at least ${least}`,
    (step) => changed(step) && leaders(step).length < 2,
    (step) => {
      expect(step.after[award]).toBe(leaders(step)[0] ?? null);
      expect(step.events.some((event) => event.award === award)).toBe(step.after[award] !== step.before[award]);
    },
  );
  rule(
    `A holder of ${name} who ties for the lead keeps it`,
    (step) => changed(step) && leaders(step).length > 1 && leaders(step).includes(step.state[award]),
    (step) => {
      expect(step.after[award]).toBe(step.before[award]);
    },
  );
}

const tiedWithout = (counts, holder, least) => {
  const lead = Math.max(least, ...counts);
  return counts.filter((count) => count === lead).length > 1 && counts[holder] !== lead;
};
rule(
  'If others tie for the lead, nobody holds the award',
  (step) =>
    tiedWithout(lengths(step.next), step.state.longestRoad, 5) ||
    tiedWithout(step.next.knights, step.state.largestArmy, 3),
  (step) => {
    if (tiedWithout(lengths(step.next), step.state.longestRoad, 5)) expect(step.after.longestRoad).toBeNull();
    else expect(step.after.largestArmy).toBeNull();
  },
);

rule('A settlement or point card is 1 point, and a city or award 2', every, ({ after }) => {
  for (const { seat, points, settlements, cities, developments, pointCards } of after.players) {
    const awards = [after.longestRoad, after.largestArmy].filter((holder) => holder === seat).length;
    expect(points).toBe(
      settlements.length + 2 * cities.length + 2 * awards + (developments?.victoryPoint ?? pointCards),
    );
  }
});

const won = (step) => typeof step.event('gameOver')?.winner === 'number';
rule(
  'The player on turn wins at once, even with a point card just bought',
  (step) => won(step) || step.action.card === 'victoryPoint',
  (step) => {
    const seat = step.event('turnBegan')?.seat ?? step.before.turn;
    const { players, rules, turn } = step.after;
    expect(turn === null).toBe(players[seat].points >= rules.pointsToWin);
    if (turn !== null) return;
    const [first, ...rest] = catan.result(step.next).ranking;
    expect(first).toEqual([seat]);
    const scores = rest.map((place) => [...new Set(place.map((other) => players[other].points))]);
    expect(scores.flat()).toEqual([...new Set(scores.flat())].sort((a, b) => b - a));
    expect(scores.flat()).toHaveLength(rest.length);
    expect(catan.apply(step.next, { type: 'endTurn', seat }).code).toBe('game-over');
  },
);

rule(
  'Nobody wins off turn',
  (step) =>
    !step.full &&
    step.rules.checks &&
    free(step) &&
    step.index % 5 === 0 &&
    step.before.players.some(
      ({ seat, points, pointCards }) => seat !== step.before.turn && points - pointCards + 5 >= step.rules.pointsToWin,
    ),
  (step) => {
    const { seat } = step.before.players.find(
      ({ seat, points, pointCards }) => seat !== step.before.turn && points - pointCards + 5 >= step.rules.pointsToWin,
    );
    let { state } = catan.apply(step.state, { type: 'setPointCards', seat, count: 5 });
    expect(catan.result(state)).toBeUndefined();
    const began = [];
    while (!catan.result(state)) {
      const outcome = catan.apply(state, { type: 'endTurn', seat: catan.view(state).turn });
      began.push(outcome.events[0].seat);
      state = outcome.state;
    }
    expect(catan.result(state).ranking[0]).toEqual([began.at(-1)]);
    expect(began.slice(0, -1)).not.toContain(seat);
  },
);

rule(
  'When nobody can ever score again, the game ends and points decide',
  (step) => step.event('gameOver') && !won(step),
  (step) => {
    const { players, board, deckSize, rules } = step.after;
    expect(deckSize).toBe(0);
    for (const { seat, settlements, cities, roads, developments, points } of players) {
      const view = { ...step.after, turn: seat };
      expect(points).toBeLessThan(rules.pointsToWin);
      expect(developments.knight).toBe(0);
      expect(settlements.length === 0 || cities.length === 4).toBe(true);
      expect(
        roads.length === 15 || !emptyEdges(view).some((edge) => endsOf(edge).some((end) => leadsOn(view, end))),
      ).toBe(true);
      expect(
        settlements.length === 5 ||
          mapOf(board).corners.every((corner) => isCrowded(view, corner) || !reaches(view, seat, corner)),
      ).toBe(true);
    }
    const most = Math.max(...players.map(({ points }) => points));
    expect(catan.result(step.next).ranking[0]).toEqual(
      players.filter(({ points }) => points === most).map(({ seat }) => seat),
    );
  },
);

rule(
  'Cards and pieces are conserved',
  (step) => step.full,
  (step) => {
    const { players, bank, deckSize } = step.after;
    const events = [...step.earlier, step].flatMap((one) => one.events);
    const count = (type, fits = () => true) => events.filter((event) => event.type === type && fits(event)).length;
    expect(step.next.bank).toEqual(Object.values(bank));
    expect(Math.min(...step.next.bank, ...step.next.hands.flat())).toBeGreaterThanOrEqual(0);
    expect(deckSize + total(players.map((player) => player.developmentCount)) + count('playedCard')).toBe(
      total(step.rules.deck),
    );
    for (const { seat, roads, settlements, cities } of players) {
      const built = (piece) => count('built', (event) => event.seat === seat && event.piece === piece);
      expect([roads.length, settlements.length + cities.length, cities.length]).toEqual(
        ['road', 'settlement', 'city'].map(built),
      );
    }
  },
);

// On a tabletop

const tabletop = (step) => !step.full && free(step);

rule('On a tabletop, building is free and the roll may go untold', tabletop, (step) => {
  expect(step.instead({ type: 'endTurn' })).toBe('ok');
  expect(step.instead({ type: 'roll' })).toBe(step.before.dice || step.before.paired ? 'wrong-phase' : 'ok');
  for (const at of step.before.sites.road.slice(0, 3)) expect(step.instead({ type: 'buildRoad', at })).toBe('ok');
});

rule("Each mode refuses the other's actions", every, (step) => {
  const types = step.full
    ? ['removePiece', 'setKnights', 'setPointCards']
    : ['buyCard', 'playKnight', 'discard', 'tradeWithBank', 'offerTrade'];
  for (const type of types) expect(step.instead({ type })).toBe('wrong-mode');
});

rule(
  'On a tabletop, a roll says who collects what, with no bank to run short',
  (step) => !step.full && step.type === 'roll',
  (step) => {
    expect(seatsOf(step).map((seat) => paid(step, seat))).toEqual(claims(step.before, rolled(step)));
    expect(step.after.players.filter(({ hand, handSize }) => hand || handSize > 0)).toEqual([]);
    expect(step.after.phase).toBe(rolled(step) === 7 && step.rules.checks ? 'robber' : 'build');
  },
);

rule('On a tabletop, the robber may move at any point of a turn', tabletop, (step) => {
  const to = mapOf(step.before.board).tiles.find((tile) => tile !== step.before.robber);
  const { state } = catan.apply(step.state, { type: 'moveRobber', seat: step.before.turn, to });
  expect(catan.view(state)).toMatchObject({ robber: to, phase: step.phase });
});

rule(
  'A piece can be taken off again by its owner',
  (step) => step.type === 'removePiece',
  (step) => {
    const { before, after, action } = step;
    const all = (view) => view.players.flatMap((player) => [...buildingsOf(player), ...player.roads]);
    expect(all(after)).toEqual(all(before).filter((at) => at !== action.at));
    expect(step.instead({ type: 'removePiece', at: '0,0' })).toBe('unknown-place');
    if (step.phase === 'placeRoad') return expect(after).toMatchObject({ phase: 'placeSettlement', turn: step.seat });
    for (const at of mapOf(before.board).edges) {
      const owner = ownerAt(before, at);
      const may = owner === step.seat || (owner !== undefined && !step.rules.checks);
      expect(step.instead({ type: 'removePiece', at })).toBe(may ? 'ok' : 'not-your-piece');
    }
  },
);

rule(
  'A starting settlement that was taken off needs no road',
  (step) => tabletop(step) && step.rules.checks && step.index % 3 === 0 && buildingsOf(own(step)).length < 2,
  (step) => {
    expect(step.before.sites.settlement.toSorted()).toEqual(
      mapOf(step.before.board).corners.filter((corner) => !isCrowded(step.before, corner)),
    );
  },
);

rule(
  'Players enter their knights and point cards, on turn or off',
  (step) => step.type.startsWith('set'),
  (step) => {
    const [field, most] = step.type === 'setKnights' ? ['knights', step.rules.deck.knight] : ['pointCards', 5];
    expect(catan.view(step.next).players[step.seat][field]).toBe(step.action.count);
    expect([-1, most, most + 1].map((count) => step.instead({ ...step.action, count }))).toEqual([
      'bad-count',
      'ok',
      'bad-count',
    ]);
  },
);

rule(
  'Without checks there are no placement rounds, and any empty place will do',
  (step) => !step.rules.checks,
  (step) => {
    const { board, sites } = step.before;
    expect(step.game[0].phase).toBe('roll');
    expect(sites.settlement.toSorted()).toEqual(
      mapOf(board).corners.filter((corner) => ownerAt(step.before, corner) === undefined),
    );
    expect(sites.road.toSorted()).toEqual(own(step).roads.length < 40 ? emptyEdges(step.before) : []);
    expect(sites.city).toEqual(own(step).settlements);
  },
);

// Secrets

/** The same state with two cards exchanged between piles that the viewer cannot see. */
function disguise(step, viewer) {
  const swap = (piles, a, b) => {
    const one = piles[a].findIndex((count) => count > 0);
    const other = piles[b].findLastIndex((count) => count > 0);
    if (one < 0 || other < 0) return piles;
    const move = (pile, out, into) => pile.map((count, kind) => count - (kind === out) + (kind === into));
    return piles.with(a, move(piles[a], one, other)).with(b, move(piles[b], other, one));
  };
  const [a, b] = seatsOf(step)
    .filter((seat) => seat !== viewer && seat !== step.seat)
    .reverse();
  const piles = swap([...step.state.developments, step.state.deck], a, seatsOf(step).length);
  return { ...step.state, hands: swap(step.state.hands, a, b), developments: piles.slice(0, -1), deck: piles.at(-1) };
}

rule(
  'What a seat may not know changes nothing that it sees',
  (step) => step.full && step.state.hands.length > 3 && step.type !== 'playMonopoly',
  (step) => {
    for (const viewer of [undefined, ...seatsOf(step)]) {
      const other = disguise(step, viewer);
      const mine = (state) => catan.actions(state).filter(({ seat }) => seat === viewer);
      expect(catan.view(other, viewer)).toEqual(catan.view(step.state, viewer));
      expect(mine(other)).toEqual(mine(step.state));
      const [real, fake] = [step.state, other].map((state) => catan.apply(state, step.action));
      // A draw that is no longer there is not an action that a seat can send, and winning shows point cards.
      if (fake.code === 'bad-draw' || [real, fake].some(({ state }) => catan.result(state))) continue;
      const sight = ({ state, events }) => [
        catan.view(state, viewer),
        events.map((event) => catan.redact(event, viewer)),
      ];
      expect(sight(fake)).toEqual(sight(real));
    }
  },
);

rule(
  'A stolen, bought or discarded card is known only to those whose hands it passes through',
  (step) => step.action.stolen || step.action.card || step.type === 'discard',
  (step) => {
    const { seat, victim } = step.action;
    const variants =
      step.type === 'buyCard'
        ? Object.keys(step.rules.deck).map((card) => ({ card }))
        : RESOURCES.map((kind) => (step.type === 'discard' ? { cards: { [kind]: 1 } } : { stolen: kind }));
    const outcomes = variants
      .map((variant) => catan.apply(step.state, { ...step.action, ...variant }))
      .filter(({ ok, state }) => ok && !catan.result(state));
    for (const viewer of [undefined, ...seatsOf(step)]) {
      // A discard can show in a pile that is nearly gone, as it would on a table.
      const sight = ({ state, events }) =>
        JSON.stringify([
          { ...catan.view(state, viewer), lowStock: null },
          events.map((event) => catan.redact(event, viewer)),
        ]);
      const knows = viewer !== undefined && [seat, victim].includes(viewer);
      expect(new Set(outcomes.map(sight)).size).toBe(knows ? outcomes.length : Math.min(1, outcomes.length));
    }
  },
);

rule(
  'A seat is reminded of what it drew, stole or lost until it ends a turn',
  (step) => step.full && (step.action.stolen || step.action.card || step.type === 'endTurn' || every(step)),
  (step) => {
    for (const seat of seatsOf(step)) {
      const kept = step.type === 'endTurn' && step.seat === seat ? [] : step.before.players[seat].secrets;
      const news = step.events.filter(
        (event) => ['stole', 'boughtCard'].includes(event.type) && [event.seat, event.victim].includes(seat),
      );
      expect(step.after.players[seat].secrets).toEqual([...kept, ...news]);
    }
  },
);

rule(
  'A refusal tells nothing of the bank that the view does not',
  (step) => mayPlay(step) && !step.state.played && hasCard(step, 3),
  (step) => {
    const { lowStock } = step.before;
    // Every pile that the view does not show is as small as it can be, and then as large.
    const [least, most] = [4, 99].map((count) => ({
      ...step.state,
      bank: RESOURCES.map((kind) => lowStock[kind] ?? count),
    }));
    for (const kind of RESOURCES) {
      const asks = [1, 2, 3, 4, 5, 20, 99].map((count) => ({ type: 'playYearOfPlenty', cards: { [kind]: count } }));
      for (const action of [...asks, ...RESOURCES.map((give) => ({ type: 'tradeWithBank', give, get: kind }))]) {
        const answer = (state) => catan.apply(state, { ...action, seat: step.before.turn }).message;
        expect([answer(least), answer(most)]).toEqual([answer(step.state), answer(step.state)]);
      }
    }
  },
);

rule(
  "A trade that brings one of the bank's piles into view is binding",
  (step) => step.type === 'tradeWithBank',
  (step) => {
    const shows = (view) => step.action.get in view.lowStock;
    expect(catan.binding(step.next, step.action)).toBe(!shows(step.before) && shows(step.after));
  },
);

expectListed();
