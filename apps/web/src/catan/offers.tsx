import { playerName } from '@tablelit/controls';
import type { CatanOffer, CatanTypes, Seat, Snapshot } from '@tablelit/core';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Dot } from '../shell/icon.tsx';
import { toast } from '../shell/toast.tsx';
import { colorOf, namesOf } from '../shell/words.ts';
import { SomeCards } from './glyph.tsx';
import type { Act } from './hand.tsx';
import { askedOf, byUrgency, describeClosing } from './open-offers.ts';

interface Props {
  readonly snapshot: Snapshot<CatanTypes>;
  readonly seats: readonly Seat[];
  readonly act: Act;
  readonly onCounter: (seat: Seat, offer: CatanOffer) => void;
}

/** A closed offer leaves the page, so those whom it concerned are told. */
function useClosingNotice(snapshot: Snapshot<CatanTypes>, seats: readonly Seat[]): void {
  const open = useRef<readonly CatanOffer[]>([]);
  const { offers } = snapshot.view;
  useEffect(() => {
    const closed = open.current.filter(({ id }) => !offers.some((offer) => offer.id === id));
    const news = new Set(closed.flatMap((offer) => describeClosing(offer, snapshot, seats) ?? []));
    if (news.size > 0) toast([...news].join(' '));
    open.current = offers;
  }, [offers]);
}

export function Offers(props: Props): JSX.Element {
  const { snapshot, seats } = props;
  useClosingNotice(snapshot, seats);
  return (
    <>
      {byUrgency(snapshot.view.offers, seats).map((offer) => (
        <Offer key={offer.id} open={offer} {...props} />
      ))}
    </>
  );
}

function Offer({ open, snapshot, seats, act, onCounter }: Props & { readonly open: CatanOffer }): JSX.Element {
  const { view, players, actions } = snapshot;
  const { id: offer, seat: maker, to, give, get, accepted, declined } = open;
  const name = (seat: Seat) => playerName(players, seat);
  const cannotPay = (seat: Seat) =>
    view.players[seat]?.hand !== undefined &&
    !actions.some((action) => action.type === 'acceptTrade' && action.seat === seat && action.offer === offer);
  return (
    <section class="card offer" aria-label={`Offer from ${name(maker)}`}>
      <p>
        <Dot color={colorOf(players, maker)} /> <bdi>{name(maker)}</bdi> offers {to === null ? 'everyone' : name(to)}{' '}
        <SomeCards cards={give} /> for <SomeCards cards={get} />
        <small>
          {accepted.length > 0 && `${namesOf(players, accepted)} accepted. `}
          {declined.length > 0 && `${namesOf(players, declined)} declined.`}
        </small>
      </p>
      {askedOf(open, seats).map((seat) => (
        <div key={seat} class="answer" role="group" aria-label={`${name(seat)}'s answer`}>
          {seats.length > 1 && <b>{name(seat)}</b>}
          {/* It keeps its place once it is used, so that Decline never comes up under the same finger. */}
          <button
            class="primary"
            disabled={accepted.includes(seat)}
            aria-disabled={cannotPay(seat)}
            onClick={() => act({ type: 'acceptTrade', seat, offer })}
          >
            Accept
          </button>
          <button onClick={() => act({ type: 'declineTrade', seat, offer })}>Decline</button>
          <button aria-haspopup="dialog" onClick={() => onCounter(seat, open)}>
            Counter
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
              Trade with {name(partner)}
            </button>
          ))}
          <button onClick={() => act({ type: 'withdrawTrade', seat: maker, offer })}>Withdraw</button>
        </div>
      )}
    </section>
  );
}
