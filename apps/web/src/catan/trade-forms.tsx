import { catanWords } from '@tablelit/controls';
import type { CatanCards, CatanResource } from '@tablelit/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../shell/say.ts';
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
        <h3>{t('catan.pick', { purpose: 'give' })}</h3>
        <ResourcePicker
          label={t('catan.pick', { purpose: 'give' })}
          value={give}
          note={(resource) => `${rates[resource]}:1`}
          allows={(resource) => (hand?.[resource] ?? 0) >= rates[resource]}
          onChange={setGive}
        />
        <h3>{t('catan.pick', { purpose: 'get' })}</h3>
        <ResourcePicker
          label={t('catan.pick', { purpose: 'get' })}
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
        {isWhole
          ? t('catan.bank.trade', {
              give: catanWords.describeCount(give, rates[give]),
              get: catanWords.describeCount(get, 1),
            })
          : t('catan.bank.choose')}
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
        {counters && !countered && <p>{t('catan.closed.countered', { name: playerName(players, counters.seat) })}</p>}
      </div>
      <div class="sides">
        <h3>{t('catan.pick', { purpose: 'give' })}</h3>
        <CardPicker
          purpose="give"
          value={give}
          most={(resource) => (get[resource] ? 0 : held(resource))}
          of={hand}
          onChange={(cards) => onChange({ ...draft, give: cards })}
        />
        <h3>{t('catan.pick', { purpose: 'get' })}</h3>
        <CardPicker
          purpose="get"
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
            {to === undefined ? t('catan.offer.send-all') : t('catan.offer.send', { name: playerName(players, to) })}
          </button>
        ))}
      </div>
    </>
  );
}
