/** Offers between players: what they ask of the seats that a page plays, their answers, and the draft of a new one. */
import type { CatanCards, CatanOffer, CatanTypes, Phrase, Seat } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { playerText, type Snapshot } from '@tablelit/protocol';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dot } from '../shell/icon.tsx';
import { rich, t } from '../shell/say.ts';
import { useScoped } from '../shell/state.ts';
import { toast } from '../shell/toast.tsx';
import { colorOf, namesOf, playerName } from '../shell/words.ts';
import type { ActingProps } from './hand.tsx';
import { SomeCards } from './some-cards.tsx';
import { termsOf } from './words.ts';

interface Props extends ActingProps {
  readonly open: CatanOffer;
  readonly onCounter: (draft: Draft) => void;
}

export function Offer({ open, snapshot, seats, act, onCounter }: Props): JSX.Element {
  const { view, players, actions } = snapshot;
  const { id: offer, seat: maker, to, give, get, accepted, declined } = open;
  const name = (seat: Seat) => playerName(players, seat);
  const cannotPay = (seat: Seat) =>
    view.players[seat]?.hand !== undefined &&
    !actions.some((action) => action.type === 'acceptTrade' && action.seat === seat && action.offer === offer);
  const tags = {
    b: (children: ComponentChildren) => <bdi>{children}</bdi>,
    give: () => <SomeCards cards={give} />,
    get: () => <SomeCards cards={get} />,
  };
  return (
    <section class="card offer" aria-label={t('catan.offer.from', { name: name(maker) })}>
      <p>
        <Dot color={colorOf(players, maker)} />{' '}
        {to === null
          ? rich('catan.offer.to-all', tags, { name: name(maker) })
          : rich('catan.offer.to-one', tags, { name: name(maker), other: name(to) })}
        <small>
          {accepted.length > 0 && t('catan.offer.accepted', { names: namesOf(players, accepted) })}{' '}
          {declined.length > 0 && t('catan.offer.declined', { names: namesOf(players, declined) })}
        </small>
      </p>
      {askedOf(open, seats).map((seat) => (
        <div key={seat} class="answer" role="group" aria-label={t('catan.offer.answer', { name: name(seat) })}>
          {seats.length > 1 && <b class={players[seat]?.name ? '' : 'by-color'}>{name(seat)}</b>}
          {/* It keeps its place once it is used, so that Decline never comes up under the same finger. */}
          <button
            class="primary"
            aria-disabled={accepted.includes(seat) || cannotPay(seat)}
            onClick={() => !accepted.includes(seat) && act({ type: 'acceptTrade', seat, offer })}
          >
            {t('catan.offer.accept')}
          </button>
          <button onClick={() => act({ type: 'declineTrade', seat, offer })}>{t('catan.offer.decline')}</button>
          <button aria-haspopup="dialog" onClick={() => onCounter({ seat, counters: open })}>
            {t('catan.offer.counter')}
          </button>
        </div>
      ))}
      {seats.includes(maker) && (
        <div class="row">
          {accepted.map((partner) => (
            <button
              key={partner}
              class="primary"
              onClick={() => act({ type: 'confirmTrade', seat: maker, offer, with: partner })}
            >
              {t('catan.offer.confirm', { name: name(partner) })}
            </button>
          ))}
          <button onClick={() => act({ type: 'withdrawTrade', seat: maker, offer })}>
            {t('catan.offer.withdraw')}
          </button>
        </div>
      )}
    </section>
  );
}

/** Those of the seats that may still take the offer up, or already have. */
function askedOf({ seat: maker, to, declined }: CatanOffer, seats: readonly Seat[]): readonly Seat[] {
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
    if (news) toast(more.length > 0 ? phrase('catan.closed.several', { count: more.length + 1 }) : news);
    open.current = offers;
  }, [offers]);
}

/** What became of an offer that has just closed, unless it did not concern the seats, or they dropped it themselves. */
function describeClosing(
  offer: CatanOffer,
  { events, players }: Snapshot<CatanTypes>,
  seats: readonly Seat[],
): Phrase | undefined {
  const isOurs = seats.includes(offer.seat);
  if (!isOurs && askedOf(offer, seats).length === 0) return undefined;
  const name = playerText(players, offer.seat);
  const terms = termsOf(offer);
  for (const event of events) {
    if (event.type === 'withdrew') return isOurs ? undefined : phrase('catan.closed.withdrawn', { name });
    if (event.type === 'declined') return isOurs ? phrase('catan.closed.declined') : undefined;
    // The counter-offer takes its place.
    if (event.type === 'offered') return undefined;
    const isThisDeal = event.type === 'traded' && JSON.stringify(termsOf(event)) === JSON.stringify(terms);
    if (isThisDeal && event.seat === offer.seat)
      return phrase('catan.log.traded', { name, other: playerText(players, event.with), ...terms });
  }
  return phrase('catan.closed', { name });
}

/** An offer that is being written. A side that nobody has touched yet starts from the offer that it counters. */
export interface Draft {
  readonly seat: Seat;
  readonly counters?: CatanOffer;
  readonly give?: CatanCards;
  readonly get?: CatanCards;
}

interface Drafting {
  /** The draft, while its dialog is open. */
  readonly open: Draft | undefined;
  /** Opens a new offer, or the one that the seat was writing when trading closed. */
  readonly begin: (seat: Seat) => void;
  readonly write: (draft: Draft | undefined) => void;
}

/** The dialog closes when the `question` changes, so that it hides nothing that is asked. The draft lasts until the `reader` changes. */
export function useOfferDraft(question: string, reader: string): Drafting {
  const [draft, setDraft] = useScoped<Draft | undefined>(reader, undefined);
  const [isOpen, setOpen] = useScoped(question, false);
  const isPutAside = draft !== undefined && !isOpen;
  useEffect(() => {
    if (isPutAside) toast(phrase('catan.closed.trading'));
  }, [isPutAside]);

  function write(next: Draft | undefined): void {
    setDraft(next);
    setOpen(next !== undefined);
  }
  return { open: isOpen ? draft : undefined, begin: (seat) => write(draft?.seat === seat ? draft : { seat }), write };
}
