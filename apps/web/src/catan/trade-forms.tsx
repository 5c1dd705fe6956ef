import type { CatanCards, CatanResource } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playerName } from '../shell/words.ts';
import { CardPicker, ResourcePicker, sizeOf } from './card-picker.tsx';
import type { ActingProps, PlayerProps } from './hand.tsx';
import type { Draft } from './offer.tsx';

const MOST_ASKED = 19;

export function BankForm({ view: { lowStock }, player: { seat, hand, rates }, act }: PlayerProps): JSX.Element {
  const [give, setGive] = useState<CatanResource>();
  const [get, setGet] = useState<CatanResource>();
  const isWhole = give && get && give !== get;
  return (
    <>
      <div class="sides">
        <h3>Give</h3>
        <ResourcePicker
          label="Give"
          value={give}
          note={(resource) => `${rates[resource]}:1`}
          allows={(resource) => (hand?.[resource] ?? 0) >= rates[resource]}
          onChange={setGive}
        />
        <h3>Get</h3>
        <ResourcePicker
          label="Get"
          value={get}
          allows={(resource) => resource !== give && lowStock[resource] !== 0}
          onChange={setGet}
        />
      </div>
      <button
        class="primary"
        disabled={!isWhole}
        onClick={() => isWhole && act({ type: 'tradeWithBank', seat, give, get })}
      >
        {isWhole ? `Give ${rates[give]} ${give} for 1 ${get}` : 'Choose what to give and get'}
      </button>
    </>
  );
}

export interface OfferProps extends Omit<ActingProps, 'seats'> {
  readonly draft: Draft;
  readonly onChange: (draft: Draft | undefined) => void;
}

export function OfferForm({ snapshot: { view, players }, draft, onChange, act }: OfferProps): JSX.Element {
  const { seat, counters } = draft;
  // On a shared page, a seat whose hand is covered bargains without it.
  const hand = view.players[seat]?.hand;
  const held = (resource: CatanResource) => hand?.[resource] ?? MOST_ASKED;
  const affordable = (Object.entries(counters?.get ?? {}) as [CatanResource, number][]).map(([kind, count]) => [
    kind,
    Math.min(count, held(kind)),
  ]);
  const { give = Object.fromEntries(affordable) as CatanCards, get = counters?.give ?? {} } = draft;
  const others = players.map((player) => player.seat).filter((other) => other !== seat);
  const countered = view.offers.find(({ id }) => id === counters?.id);
  const sole =
    countered?.seat ?? (seat === view.turn ? undefined : view.turn) ?? (others.length === 1 ? others[0] : undefined);
  return (
    <>
      <div class="advice" role="status">
        {counters && !countered && (
          <p>{playerName(players, counters.seat)}'s offer is no longer open. You can still make this one.</p>
        )}
      </div>
      <div class="sides">
        <h3>Give</h3>
        <CardPicker
          label="Give"
          value={give}
          most={(resource) => (get[resource] ? 0 : held(resource))}
          of={hand}
          onChange={(cards) => onChange({ ...draft, give: cards })}
        />
        <h3>Get</h3>
        <CardPicker
          label="Get"
          value={get}
          most={(resource) => (give[resource] ? 0 : MOST_ASKED)}
          onChange={(cards) => onChange({ ...draft, get: cards })}
        />
      </div>
      <div class="row">
        {(sole === undefined ? [undefined, ...others] : [sole]).map((to, index) => (
          <button
            key={to ?? 'everyone'}
            class={index === 0 ? 'primary' : ''}
            disabled={sizeOf(give) === 0 || sizeOf(get) === 0}
            onClick={() => act({ type: 'offerTrade', seat, give, get, to, counters: countered?.id })}
          >
            Offer to {to === undefined ? 'everyone' : playerName(players, to)}
          </button>
        ))}
      </div>
    </>
  );
}
