/** Answering offers. Bots make none, but may inherit some with a seat. */
import type { Seat } from '../../game.ts';
import { size } from '../cards.ts';
import type { CatanState, Offer } from '../state.ts';
import { ofType, type Decision, type Habit } from './choice.ts';
import { after } from './imagine.ts';
import { worth } from './worth.ts';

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
