import { catanWords } from '@tablelit/controls';
import type { CatanDevelopment, CatanEvent, CatanTypes, CatanView, Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import { counted, namesOf } from '../shell/words.ts';
import { awaitsAnswer } from './open-offers.ts';

const { describeCards, describeHarvest, describePlace, describeRoll, joined } = catanWords;

/** As many secrets as fit on two lines of a phone. */
const MOST_NEWS = 3;

export const CARD_NAMES: Readonly<Record<CatanDevelopment, string>> = {
  knight: 'Knight',
  victoryPoint: 'Victory Point',
  roadBuilding: 'Road Building',
  yearOfPlenty: 'Year of Plenty',
  monopoly: 'Monopoly',
};

export const AWARD_NAMES = { longestRoad: 'Longest Road', largestArmy: 'Largest Army' } as const;

/** A shared screen is sent a seat's secrets too, so they are told only if the `reader`, whose hand is shown, is in on them. */
export function tell(
  event: CatanEvent,
  name: catanWords.Namer,
  { board }: CatanView,
  reader?: Seat,
): { seat?: Seat; text: string } | undefined {
  if (event.type === 'gameOver') {
    if (event.winner === null) return { text: 'Nobody can score again, so the points decide.' };
    return { seat: event.winner, text: `${name(event.winner)} won.` };
  }
  if (event.type === 'awardChanged') {
    const award = AWARD_NAMES[event.award];
    return event.seat === null
      ? { text: `Nobody holds ${award} now.` }
      : { seat: event.seat, text: `${name(event.seat)} takes ${award}.` };
  }
  const { seat } = event;
  const isTold = reader === seat || (event.type === 'stole' && reader === event.victim);
  const did = (deed: string) => ({ seat, text: `${name(seat)} ${deed}.` });
  switch (event.type) {
    case 'built':
      return did(`built a ${event.piece} on ${describePlace(board, event.at)}`);
    case 'removed':
      return did(`took off ${event.owner === seat ? 'a' : `${name(event.owner)}'s`} ${event.piece}`);
    case 'startingCards':
      return did(`starts with ${describeCards(event.cards)}`);
    case 'rolled':
      return { seat, text: describeHarvest(event, name, `${name(seat)} rolled`) };
    case 'discarded':
      return did(`discarded ${isTold && event.cards ? describeCards(event.cards) : counted(event.count, 'card')}`);
    case 'robberMoved':
      return did(`moved the robber to ${describePlace(board, event.to)}`);
    case 'stole':
      return did(`stole ${isTold && event.resource ? `1 ${event.resource}` : 'a card'} from ${name(event.victim)}`);
    case 'boughtCard':
      return did(`bought a development card${isTold && event.card ? `: ${CARD_NAMES[event.card]}` : ''}`);
    case 'playedCard':
      return did(`played ${event.card === 'knight' ? 'a knight' : CARD_NAMES[event.card]}`);
    case 'tookFromBank':
      return did(`took ${describeCards(event.cards)} from the bank`);
    case 'monopolised': {
      const losses = event.taken.flatMap((count, other) => (count > 0 ? `${count} from ${name(other)}` : []));
      return did(`took all the ${event.resource}: ${joined(losses) || 'there was none'}`);
    }
    case 'tradedWithBank':
      return did(`gave the bank ${event.rate} ${event.give} for 1 ${event.get}`);
    case 'offered':
      return did(
        `offered ${event.to === null ? 'everyone' : name(event.to)} ${describeCards(event.give)} for ${describeCards(event.get)}`,
      );
    case 'accepted':
    case 'declined':
    case 'withdrew':
      return did(`${event.type} an offer`);
    case 'traded':
      return did(`gave ${name(event.with)} ${describeCards(event.give)} for ${describeCards(event.get)}`);
    case 'knightsSet':
      return did(`has played ${counted(event.count, 'knight')}`);
    case 'pointCardsSet':
      return did(`shows ${counted(event.count, 'point card')}`);
    case 'turnBegan':
      return event.paired ? did('takes a paired turn') : undefined;
  }
}

/** What the viewing seat has drawn, stolen or lost since it last ended a turn. A covered hand has nothing to tell. */
export function secretNews({ view, seat, players }: Snapshot<CatanTypes>): string | undefined {
  const secrets = view.players.find((player) => player.seat === seat)?.secrets ?? [];
  const sentences = secrets.map((secret) => {
    if (secret.type === 'boughtCard') return secret.card && `You drew: ${CARD_NAMES[secret.card]}.`;
    const loot = `stole 1 ${secret.resource ?? 'card'} from`;
    if (secret.seat === seat) return `You ${loot} ${playerName(players, secret.victim)}.`;
    return `${playerName(players, secret.seat)} ${loot} you.`;
  });
  return sentences.slice(-MOST_NEWS).join(' ') || undefined;
}

/** What to do next, for a page that plays these seats. */
export function prompt(
  snapshot: Snapshot<CatanTypes>,
  seats: readonly Seat[],
): { seat: Seat | undefined; headline: string; hint: string } {
  const { view, players, result } = snapshot;
  const name = (seat: Seat) => playerName(players, seat);
  const { turn } = view;
  if (turn === null) {
    const winners = result?.ranking[0] ?? [];
    const points = view.players[winners[0] ?? 0]?.points ?? 0;
    const headline = `${namesOf(players, winners)} ${winners.length > 1 ? 'tie' : 'wins'}!`;
    return { seat: winners[0], headline, hint: `The game ended with ${points} points.` };
  }

  const mine = seats.includes(turn);
  const headline = mine && seats.length === 1 ? 'Your turn' : `${name(turn)}'s turn`;
  const say = (task: string, other: string) => ({ seat: turn, headline, hint: mine ? task : `${name(turn)} ${other}` });
  const roll = describeRoll(snapshot, name);
  switch (view.phase) {
    case 'placeSettlement':
      return say('Place a settlement on a lit corner.', 'is placing a settlement.');
    case 'placeRoad':
      return say('Place a road beside your new settlement.', 'is placing a road.');
    case 'freeRoads':
      return say(`Place ${counted(view.freeRoads, 'free road')}.`, 'is placing free roads.');
    case 'robber':
      if (roll && view.mode === 'tabletop') return { seat: turn, headline, hint: roll };
      return say('Tap a tile to move the robber there.', 'is moving the robber.');
    case 'discard': {
      const debtors = view.players.flatMap(({ seat, owes }) => (owes > 0 ? seat : []));
      const hint = !debtors.some((seat) => seats.includes(seat))
        ? `Waiting for ${namesOf(players, debtors)} to discard.`
        : seats.length === 1
          ? 'You hold too many cards. Choose half to discard.'
          : `${namesOf(players, debtors)} must discard. Show each hand in turn to choose.`;
      return { seat: turn, headline: 'A 7 was rolled', hint };
    }
    case 'roll':
      return say(view.mode === 'full' ? 'Roll the dice.' : 'Roll, build, and end the turn.', 'is about to roll.');
    default: {
      const offer = view.offers.find((open) => seats.length === 1 && awaitsAnswer(open, seats));
      if (offer)
        return {
          seat: turn,
          headline,
          hint: `${name(offer.seat)} offers you ${describeCards(offer.give)} for ${describeCards(offer.get)}.`,
        };
      if (roll) return { seat: turn, headline, hint: roll };
      return say('A paired turn: build, or trade with the bank.', 'is taking a paired turn.');
    }
  }
}
