/** A player's cards, and what can be bought and played with them. */
import { catanWords } from '@tablelit/controls';
import {
  catanCosts,
  catanResources,
  type CatanAction,
  type CatanCards,
  type CatanDevelopment,
  type CatanPlayer,
  type CatanTypes,
  type CatanView,
} from '@tablelit/core';
import type { Key } from '@tablelit/messages';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayProps } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { say, t } from '../shell/say.ts';
import { CardPicker, ResourcePicker, sizeOf } from './card-picker.tsx';
import type { Tool } from './game-board.tsx';
import { Glyph } from './glyph.tsx';
import { SomeCards } from './some-cards.tsx';
import { cardName } from './words.ts';

export type ActingProps = Pick<PlayProps<CatanTypes>, 'snapshot' | 'seats' | 'act'>;

export interface PlayerProps extends Pick<ActingProps, 'act'> {
  readonly view: CatanView;
  readonly player: CatanPlayer;
}

/** For a dialog that closes with its move. */
export function closing(act: ActingProps['act'], close: () => void): ActingProps['act'] {
  return (action) => {
    close();
    act(action);
  };
}

export function Hand({ hand }: { readonly hand: CatanCards }): JSX.Element {
  return (
    <ul class="cards" aria-label={t('catan.hand')}>
      {catanResources.map((resource) => (
        <li key={resource} class={`resource ${resource}${hand[resource] ? '' : ' none'}`}>
          <Glyph of={resource} />
          {/* A new key plays the pop again. */}
          <b key={hand[resource]}>{hand[resource]}</b> <span>{say(catanWords.resourceName(resource))}</span>
        </li>
      ))}
    </ul>
  );
}

export function Discard({ player: { seat, owes, hand }, act }: Omit<PlayerProps, 'view'>): JSX.Element {
  const [cards, setCards] = useState<CatanCards>({});
  const left = owes - sizeOf(cards);
  return (
    <section class="stack discard" aria-label={t('catan.discard', { count: owes })}>
      <CardPicker
        purpose="discard"
        value={cards}
        most={(resource) => Math.min(hand?.[resource] ?? 0, (cards[resource] ?? 0) + left)}
        onChange={setCards}
        of={hand}
      />
      <button
        class="primary"
        aria-disabled={left > 0}
        onClick={() => left === 0 && act({ type: 'discard', seat, cards })}
      >
        {t('catan.discard.left', { left })}
      </button>
    </section>
  );
}

type HolderProps = PlayerProps & { readonly actions: readonly CatanAction[] };

/** Playing a card cannot be undone, so each opens a dialog first. */
export function Developments({ view, player, actions, act }: HolderProps): JSX.Element {
  const held = (Object.entries(player.developments ?? {}) as [CatanDevelopment, number][]).filter(
    ([, count]) => count > 0,
  );
  return (
    <div class="row">
      {held.map(([card, count]) => (
        <DialogButton
          key={card}
          title={say(cardName(card))}
          class="development"
          label={
            <>
              {say(cardName(card))}
              {count > 1 && <span class="badge">{count}</span>}
              {Boolean(player.boughtThisTurn?.[card]) && <span class="badge lit">{t('catan.card.new')}</span>}
            </>
          }
        >
          {(close) => (
            <>
              <p>{t('catan.card.effect', { card })}</p>
              <PlayCard view={view} card={card} player={player} actions={actions} act={closing(act, close)} />
            </>
          )}
        </DialogButton>
      ))}
    </div>
  );
}

function whyNot(card: CatanDevelopment, { turn, cardPlayed }: CatanView, player: CatanPlayer): Key {
  if (turn !== player.seat) return 'catan.card.off-turn';
  if (cardPlayed) return 'catan.card.played';
  if (player.developments?.[card] === player.boughtThisTurn?.[card]) return 'catan.card.next-turn';
  return 'catan.card.not-now';
}

const PLAYS = {
  knight: 'playKnight',
  roadBuilding: 'playRoadBuilding',
  yearOfPlenty: 'playYearOfPlenty',
  monopoly: 'playMonopoly',
} as const;

function PlayCard({ card, view, player, actions, act }: HolderProps & { readonly card: CatanDevelopment }) {
  const [cards, setCards] = useState<CatanCards>({});
  if (card === 'victoryPoint') return null;
  const action = actions.find(({ type }) => type === PLAYS[card]);
  if (!action) return <p class="soft">{t(whyNot(card, view, player))}</p>;
  if (action.type === 'playMonopoly') {
    return <ResourcePicker label={t('catan.card.take-all')} onChange={(resource) => act({ ...action, resource })} />;
  }
  const left = action.type === 'playYearOfPlenty' ? sizeOf(action.cards) - sizeOf(cards) : 0;
  return (
    <>
      {action.type === 'playYearOfPlenty' && (
        <CardPicker
          purpose="take"
          value={cards}
          most={(resource) => Math.min((cards[resource] ?? 0) + left, view.lowStock[resource] ?? Infinity)}
          onChange={setCards}
        />
      )}
      <button
        class="primary"
        disabled={left > 0}
        onClick={() => act(action.type === 'playYearOfPlenty' ? { ...action, cards } : action)}
      >
        {t('catan.card.play', { left })}
      </button>
    </>
  );
}

const WARES = [
  ['road', 'buildRoad'],
  ['settlement', 'buildSettlement'],
  ['city', 'buildCity'],
] as const;

interface ShopProps extends Omit<HolderProps, 'view'> {
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
}

/** What things cost. Choosing a piece lights only its places. */
export function Shop({ player: { seat }, actions, tool, onTool, act }: ShopProps): JSX.Element {
  const may = (type: string) => actions.some((action) => action.type === type);
  return (
    <div class="shop" role="group" aria-label={t('catan.build')}>
      {WARES.map(([ware, type]) => (
        <button
          key={type}
          class={may(type) ? 'within-reach' : ''}
          aria-pressed={tool === type}
          onClick={() => onTool(tool === type ? 'build' : type)}
        >
          {t('catan.ware', { ware })} <SomeCards cards={catanCosts[ware]} />
        </button>
      ))}
      <button class={may('buyCard') ? 'within-reach' : ''} onClick={() => act({ type: 'buyCard', seat })}>
        {t('catan.buy')} <SomeCards cards={catanCosts.card} />
      </button>
    </div>
  );
}
