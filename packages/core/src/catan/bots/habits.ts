/** What `easy` and `strong` have in common: discarding, robbing, and answering the offers that come with a seat. */
import type { Seat } from '../../game.ts';
import { pick } from '../../random.ts';
import { ofType, sum } from '../../values.ts';
import { size } from '../cards.ts';
import { geometryOf, NONE } from '../geometry.ts';
import { buildingAt } from '../pieces.ts';
import type { CatanState, Offer } from '../state.ts';
import { best, type Decision, type Habit } from './choice.ts';
import { after } from './imagine.ts';
import { pipsOf } from './land.ts';
import { worth } from './worth.ts';

/** How often an idle bot tries something in a game that may be stuck. */
const RESTLESSNESS = 0.1;
const TABLETOP_BUILDS = 0.5;

/** The choice that leaves the best position at once. */
export const greedily: Habit = ({ state, seat, choices }) =>
  best(choices, (choice) => worth(after(state, choice), seat));

export const roll: Habit = ({ choices }) => ofType(choices, 'roll')[0];

/**
 * Bots that all wait for a card that never comes would play for ever, and so would those with only useless roads left,
 * which a stalemate needs built. So when the bank or the deck has run dry, an idle bot now and then acts at random.
 */
export const endTurn: Habit = ({ view, choices, random }) => {
  const isDry = view.deckSize === 0 || Object.values(view.lowStock).includes(0);
  const others = choices.filter((choice) => choice.type !== 'endTurn' && !('offer' in choice));
  if (isDry && others.length > 0 && random() < RESTLESSNESS) return pick(others, random);
  return ofType(choices, 'endTurn')[0];
};

/** Real cards are out of a bot's sight, so it builds about a piece a turn. With nowhere left, chance takes over. */
export const onTabletop: Habit = (decision) => {
  const { choices, random } = decision;
  const builds = choices.filter(({ type }) => type.startsWith('build'));
  if (builds.length === 0) return undefined;
  if (random() >= TABLETOP_BUILDS) return ofType(choices, 'endTurn')[0];
  // Without checks every place is listed, which is too many to weigh.
  return greedily({ ...decision, choices: decision.view.rules.checks ? builds : [pick(builds, random)] });
};

/** In pips blocked for a player who leads. */
const OWN_PIP = -3;
const THEFT = 6;
const EACH_CARD_HELD = 0.1;
/** Breaks ties, so that the same player is not always picked on. */
const WHIM = 0.5;

/** The pips that a seat loses while the robber is on a tile. */
export function stakeIn({ terms, pieces }: CatanState, tile: number, seat: Seat): number {
  if (tile === NONE) return 0;
  const built = geometryOf(terms.board).tiles[tile]!.corners.filter((corner) => pieces.cornerOwners[corner] === seat);
  const cards = sum(built.map((corner) => (buildingAt(pieces, corner) === 'city' ? 2 : 1)));
  return cards * pipsOf(terms.board.tiles[tile]!.number);
}

export const robTheLeader: Habit = ({ view, state, seat, choices, random }) => {
  const { tileIndex } = geometryOf(view.board);
  const standings = view.players.map((player) =>
    player.seat === seat ? 0 : player.points + player.developmentCount / 2,
  );
  const threat = (other: Seat) => (other === seat ? OWN_PIP : (standings[other]! / Math.max(1, ...standings)) ** 2);
  return best(ofType(choices, 'moveRobber'), ({ to, victim }) => {
    const tile = tileIndex.get(to) as number;
    const blocked = sum(state.terms.seats.map((other) => threat(other) * stakeIn(state, tile, other)));
    const loot = victim === undefined ? 0 : THEFT + threat(victim) + EACH_CARD_HELD * view.players[victim]!.handSize;
    return blocked + loot + WHIM * random();
  });
};

/** Any tile but its own, and rather one with a full hand to steal from. */
export const robAnyone: Habit = ({ view, state, seat, choices, random }) => {
  const { tileIndex } = geometryOf(view.board);
  return best(ofType(choices, 'moveRobber'), ({ to, victim }) => {
    const own = stakeIn(state, tileIndex.get(to) as number, seat);
    return OWN_PIP * own + (victim === undefined ? 0 : 1 + EACH_CARD_HELD * view.players[victim]!.handSize) + random();
  });
};

/** What a deal must gain, in points, and how much more for each point that the partner is ahead. */
const LEAST_GAIN = 0.02;
const GAIN_PER_POINT_BEHIND = 0.04;
/** One purchase can bring an award, so a player this near to winning gets no cards. */
const DANGER = 2;
/** About one in three unplayed development cards is a point, since the others get played. */
const POINTS_PER_HIDDEN_CARD = 1 / 3;

export const answerOffers: Habit = (decision) => {
  const { state, seat, choices } = decision;
  for (const offer of state.offers) {
    // Declining stays listed after accepting, to take it back.
    if (offer.accepted.includes(seat)) continue;
    const answers = choices.filter((choice) => 'offer' in choice && choice.offer === offer.id);
    const deal =
      ofType(answers, 'acceptTrade').find((yes) => isGood(decision, offer, offer.seat, after(state, yes))) ??
      ofType(answers, 'confirmTrade').find((yes) => isGood(decision, offer, yes.with, after(state, yes)));
    const answer = deal ?? answers.find(({ type }) => type === 'declineTrade' || type === 'withdrawTrade');
    if (answer) return answer;
  }
  return undefined;
};

function isGood({ view, state, seat }: Decision, offer: Offer, partner: Seat, agreed: CatanState): boolean {
  const { points, developmentCount } = view.players[partner]!;
  const theirs = points + Math.floor(developmentCount * POINTS_PER_HIDDEN_CARD);
  if (theirs + DANGER >= view.rules.pointsToWin) return false;

  // An offer to everyone is still open. If the deal is done already, this is refused and changes nothing.
  const done = after(agreed, { type: 'confirmTrade', seat: offer.seat, offer: offer.id, with: seat });
  // Shedding cards over the limit looks like a gain, but not when they go to a rival.
  if (size(done.hands[seat]!) < size(state.hands[seat]!) - 1) return false;
  const behind = Math.max(0, theirs - view.players[seat]!.points);
  return worth(done, seat) - worth(state, seat) > LEAST_GAIN + GAIN_PER_POINT_BEHIND * behind;
}
