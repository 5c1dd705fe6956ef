import { playerName } from '@tablelit/controls';
import type { CatanTypes, Seat, Snapshot } from '@tablelit/core';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DialogButton } from '../shell/dialog.tsx';
import { Dot } from '../shell/icon.tsx';
import { lazy } from '../shell/lazy.tsx';
import { toast } from '../shell/toast.tsx';
import { colorOf, namesOf } from '../shell/words.ts';
import { SomeCards } from './glyph.tsx';
import type { Act } from './hand.tsx';
import type { BankProps, OfferProps } from './trade-forms.tsx';

const BankForm = lazy(async () => (await import('./trade-forms.tsx')).BankForm);
const OfferForm = lazy(async () => (await import('./trade-forms.tsx')).OfferForm);

export function BankButton({ act, ...props }: BankProps): JSX.Element {
  return (
    <DialogButton title="Trade with the bank" label="Bank">
      {(close) => (
        <BankForm
          {...props}
          act={(action) => {
            close();
            act(action);
          }}
        />
      )}
    </DialogButton>
  );
}

export function OfferButton({ act, ...props }: OfferProps): JSX.Element {
  return (
    <DialogButton
      title={props.counters ? 'Counter-offer' : 'Offer a trade'}
      label={props.counters ? 'Counter' : 'Offer'}
    >
      {(close) => (
        <OfferForm
          {...props}
          act={(action) => {
            close();
            act(action);
          }}
        />
      )}
    </DialogButton>
  );
}

interface OffersProps {
  readonly snapshot: Snapshot<CatanTypes>;
  readonly seats: readonly Seat[];
  readonly act: Act;
}

/** An offer that everyone has declined leaves the page, so its maker is told. */
function useRefusalNotice({ view, events }: OffersProps['snapshot'], seats: readonly Seat[]): void {
  const ours = useRef<readonly number[]>([]);
  useEffect(() => {
    const closed = ours.current.filter((id) => !view.offers.some((offer) => offer.id === id));
    if (events.some((event) => event.type === 'declined' && closed.includes(event.offer)))
      toast('The offer was declined.');
    ours.current = view.offers.filter(({ seat }) => seats.includes(seat)).map(({ id }) => id);
  }, [view]);
}

export function Offers({ snapshot, seats, act }: OffersProps): JSX.Element {
  const { view, players, actions } = snapshot;
  const name = (seat: Seat) => playerName(players, seat);
  const may = (type: string, offer: number, seat: Seat) =>
    actions.some(
      (action) => action.type === type && action.seat === seat && 'offer' in action && action.offer === offer,
    );
  const isShown = (seat: Seat) => view.players[seat]?.hand !== undefined;
  useRefusalNotice(snapshot, seats);
  return (
    <>
      {view.offers.map((open) => {
        const { id: offer, seat: maker, to, give, get, accepted, declined } = open;
        return (
          <section key={offer} class="card stack offer" aria-label={`Offer from ${name(maker)}`}>
            <p class="row">
              <Dot color={colorOf(players, maker)} /> {name(maker)} offers {to === null ? 'everyone' : name(to)}
              <SomeCards cards={give} /> for <SomeCards cards={get} />
            </p>
            {accepted.length + declined.length > 0 && (
              <p class="soft">
                {accepted.length > 0 && `${namesOf(players, accepted)} accepted. `}
                {declined.length > 0 && `${namesOf(players, declined)} declined.`}
              </p>
            )}
            {seats
              .filter((seat) => may('declineTrade', offer, seat))
              .map((seat) => (
                <div key={seat} class="row" role="group" aria-label={`${name(seat)}'s answer`}>
                  {seats.length > 1 && <b>{name(seat)}</b>}
                  {!accepted.includes(seat) && (
                    <button
                      class="primary"
                      aria-disabled={isShown(seat) && !may('acceptTrade', offer, seat)}
                      onClick={() => act({ type: 'acceptTrade', seat, offer })}
                    >
                      Accept
                    </button>
                  )}
                  <button onClick={() => act({ type: 'declineTrade', seat, offer })}>Decline</button>
                  {/* The form starts from what the hand can pay, so it closes when the hand is covered. */}
                  <OfferButton key={isShown(seat)} snapshot={snapshot} seat={seat} counters={open} act={act} />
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
      })}
    </>
  );
}
