/** What the page says above the island, and under the hand. */
import { catanWords } from '@tablelit/controls';
import type { CatanTypes, Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { say } from '../shell/say.ts';
import { counted, namesOf, playerName } from '../shell/words.ts';
import { awaitsAnswer } from './offer.tsx';
import { cardName, sayCards } from './words.ts';

/** As many secrets as fit on two lines of a phone. */
const MOST_NEWS = 3;

/** What the viewing seat has drawn, stolen or lost since it last ended a turn. A covered hand has nothing to tell. */
export function secretNews({ view, seat, players }: Snapshot<CatanTypes>): string | undefined {
  const secrets = view.players.find((player) => player.seat === seat)?.secrets ?? [];
  const sentences = secrets.map((secret) => {
    if (secret.type === 'boughtCard') return secret.card && `You drew: ${say(cardName(secret.card))}.`;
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
    const headline = say(catanWords.describeWin(winners, name));
    return { seat: winners[0], headline, hint: `The game ended with ${points} points.` };
  }

  const mine = seats.includes(turn);
  const headline = mine && seats.length === 1 ? 'Your turn' : `${name(turn)}'s turn`;
  const withHint = (hint: string) => ({ seat: turn, headline, hint });
  const step = (task: string, other: string) => withHint(mine ? task : `${name(turn)} ${other}`);
  const roll = say(catanWords.describeRoll(snapshot, name) ?? '');
  switch (view.phase) {
    case 'placeSettlement':
      return step('Place a settlement on a lit corner.', 'is placing a settlement.');
    case 'placeRoad':
      return step('Place a road beside your new settlement.', 'is placing a road.');
    case 'freeRoads':
      return step(`Place ${counted(view.freeRoads, 'free road')}.`, 'is placing free roads.');
    case 'robber':
      if (roll && view.mode === 'tabletop') return withHint(roll);
      return step('Tap a tile to move the robber there.', 'is moving the robber.');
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
      return step(view.mode === 'full' ? 'Roll the dice.' : 'Roll, build, and end the turn.', 'is about to roll.');
    default: {
      const offer = view.offers.find((open) => seats.length === 1 && awaitsAnswer(open, seats));
      if (offer) return withHint(`${name(offer.seat)} offers you ${sayCards(offer.give)} for ${sayCards(offer.get)}.`);
      if (roll) return withHint(roll);
      return step('A paired turn: build, or trade with the bank.', 'is taking a paired turn.');
    }
  }
}
