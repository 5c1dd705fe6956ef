import type { CatanOffer, CatanTypes, Seat } from '@tablelit/core';
import { playerName, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Dot } from '../shell/icon.tsx';
import { colorOf, namesOf } from '../shell/words.ts';
import { SomeCards } from './glyph.tsx';
import type { Act } from './hand.tsx';
import { askedOf } from './open-offers.ts';
import type { Draft } from './use-offer-draft.ts';

interface Props {
  readonly open: CatanOffer;
  readonly snapshot: Snapshot<CatanTypes>;
  readonly seats: readonly Seat[];
  readonly act: Act;
  readonly onCounter: (draft: Draft) => void;
}

export function Offer({ open, snapshot, seats, act, onCounter }: Props): JSX.Element {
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
            aria-disabled={accepted.includes(seat) || cannotPay(seat)}
            onClick={() => !accepted.includes(seat) && act({ type: 'acceptTrade', seat, offer })}
          >
            Accept
          </button>
          <button onClick={() => act({ type: 'declineTrade', seat, offer })}>Decline</button>
          <button aria-haspopup="dialog" onClick={() => onCounter({ seat, counters: open })}>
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
