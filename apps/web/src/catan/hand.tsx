/** A player's cards, and what can be bought and played with them. */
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
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayProps } from '../screens.ts';
import { DialogButton } from '../shell/dialog.tsx';
import { say } from '../shell/say.ts';
import { capitalised, counted } from '../shell/words.ts';
import { CardPicker, ResourcePicker, sizeOf } from './card-picker.tsx';
import type { Tool } from './game-board.tsx';
import { Glyph, SomeCards } from './glyph.tsx';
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
    <ul class="cards" aria-label="Your cards">
      {catanResources.map((resource) => (
        <li key={resource} class={`resource ${resource}${hand[resource] ? '' : ' none'}`}>
          <Glyph of={resource} />
          {/* A new key plays the pop again. */}
          <b key={hand[resource]}>{hand[resource]}</b> <span>{resource}</span>
        </li>
      ))}
    </ul>
  );
}

export function Discard({ player: { seat, owes, hand }, act }: Omit<PlayerProps, 'view'>): JSX.Element {
  const [cards, setCards] = useState<CatanCards>({});
  const left = owes - sizeOf(cards);
  return (
    <section class="stack discard" aria-label={`Discard ${counted(owes, 'card')}`}>
      <CardPicker
        label="Discard"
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
        {left > 0 ? `Choose ${left} more to discard` : 'Discard these'}
      </button>
    </section>
  );
}

const EFFECTS: Readonly<Record<CatanDevelopment, string>> = {
  knight: 'Move the robber, and steal a card.',
  victoryPoint: 'It counts by itself, and stays hidden until the end.',
  roadBuilding: 'Place two roads for free.',
  yearOfPlenty: 'Take any two cards from the bank.',
  monopoly: 'Name a resource, and take all that the others hold.',
};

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
              {Boolean(player.boughtThisTurn?.[card]) && <span class="badge lit">new</span>}
            </>
          }
        >
          {(close) => (
            <>
              <p>{EFFECTS[card]}</p>
              <PlayCard view={view} card={card} player={player} actions={actions} act={closing(act, close)} />
            </>
          )}
        </DialogButton>
      ))}
    </div>
  );
}

function whyNot(card: CatanDevelopment, { turn, cardPlayed }: CatanView, player: CatanPlayer): string {
  if (turn !== player.seat) return 'It can be played on your turn.';
  if (cardPlayed) return 'You have played a card this turn.';
  if (player.developments?.[card] === player.boughtThisTurn?.[card]) return 'It can be played from your next turn.';
  return 'It cannot be played just now.';
}

function PlayCard({ card, view, player, actions, act }: HolderProps & { readonly card: CatanDevelopment }) {
  const [cards, setCards] = useState<CatanCards>({});
  if (card === 'victoryPoint') return null;
  const action = actions.find(({ type }) => type === `play${capitalised(card)}`);
  if (!action) return <p class="soft">{whyNot(card, view, player)}</p>;
  if (action.type === 'playMonopoly') {
    return <ResourcePicker label="Take all" onChange={(resource) => act({ ...action, resource })} />;
  }
  const left = action.type === 'playYearOfPlenty' ? sizeOf(action.cards) - sizeOf(cards) : 0;
  return (
    <>
      {action.type === 'playYearOfPlenty' && (
        <CardPicker
          label="Take"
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
        {left > 0 ? `Choose ${left} more` : 'Play it'}
      </button>
    </>
  );
}

const WARES = [
  ['Road', 'buildRoad', catanCosts.road],
  ['Settlement', 'buildSettlement', catanCosts.settlement],
  ['City', 'buildCity', catanCosts.city],
] as const;

interface ShopProps extends Omit<HolderProps, 'view'> {
  readonly tool: Tool;
  readonly onTool: (tool: Tool) => void;
}

/** What things cost. Choosing a piece lights only its places. */
export function Shop({ player: { seat }, actions, tool, onTool, act }: ShopProps): JSX.Element {
  const may = (type: string) => actions.some((action) => action.type === type);
  return (
    <div class="shop" role="group" aria-label="Build">
      {WARES.map(([label, type, cost]) => (
        <button
          key={type}
          class={may(type) ? 'within-reach' : ''}
          aria-pressed={tool === type}
          onClick={() => onTool(tool === type ? 'build' : type)}
        >
          {label} <SomeCards cards={cost} />
        </button>
      ))}
      <button class={may('buyCard') ? 'within-reach' : ''} onClick={() => act({ type: 'buyCard', seat })}>
        Buy a card <SomeCards cards={catanCosts.card} />
      </button>
    </div>
  );
}
