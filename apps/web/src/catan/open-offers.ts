/** What the open offers ask of the seats that a page plays. */
import type { CatanOffer, CatanTypes, Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import { useEffect, useRef } from 'preact/hooks';
import { toast } from '../shell/toast.tsx';
import { sayCards } from './words.ts';

/** Those of the seats that may still take the offer up, or already have. */
export function askedOf({ seat: maker, to, declined }: CatanOffer, seats: readonly Seat[]): readonly Seat[] {
  return seats.filter((seat) => seat !== maker && (to ?? seat) === seat && !declined.includes(seat));
}

export function awaitsAnswer(offer: CatanOffer, seats: readonly Seat[]): boolean {
  return askedOf(offer, seats).some((seat) => !offer.accepted.includes(seat));
}

/** Those that wait for one of the seats come first, oldest first, so a newer one never takes an older one's place. */
export function byUrgency(offers: readonly CatanOffer[], seats: readonly Seat[]): readonly CatanOffer[] {
  const waits = (offer: CatanOffer) =>
    awaitsAnswer(offer, seats) || (seats.includes(offer.seat) && offer.accepted.length > 0);
  return [...offers.filter(waits), ...offers.filter((offer) => !waits(offer))];
}

/** A closed offer leaves the page, so those whom it concerned get a notice. */
export function useClosingNotice(snapshot: Snapshot<CatanTypes>, seats: readonly Seat[]): void {
  const open = useRef<readonly CatanOffer[]>([]);
  const { offers } = snapshot.view;
  useEffect(() => {
    const closed = open.current.filter(({ id }) => !offers.some((offer) => offer.id === id));
    const [news, ...more] = closed.flatMap((offer) => describeClosing(offer, snapshot, seats) ?? []);
    if (news) toast(more.length > 0 ? `${more.length + 1} offers are no longer open.` : news);
    open.current = offers;
  }, [offers]);
}

/** What became of an offer that has just closed, unless it did not concern the seats, or they dropped it themselves. */
function describeClosing(
  offer: CatanOffer,
  { events, players }: Snapshot<CatanTypes>,
  seats: readonly Seat[],
): string | undefined {
  const isOurs = seats.includes(offer.seat);
  if (!isOurs && askedOf(offer, seats).length === 0) return undefined;
  const maker = playerName(players, offer.seat);
  const [give, get] = [sayCards(offer.give), sayCards(offer.get)];
  for (const event of events) {
    if (event.type === 'withdrew') return isOurs ? undefined : `${maker} withdrew the offer.`;
    if (event.type === 'declined') return isOurs ? 'The offer was declined.' : undefined;
    // The counter-offer takes its place.
    if (event.type === 'offered') return undefined;
    const isThisDeal = event.type === 'traded' && sayCards(event.give) === give && sayCards(event.get) === get;
    if (isThisDeal && event.seat === offer.seat)
      return `${maker} gave ${playerName(players, event.with)} ${give} for ${get}.`;
  }
  return `${maker}'s offer is no longer open.`;
}
