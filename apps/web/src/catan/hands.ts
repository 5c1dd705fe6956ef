/** What a page keeps back while a hand is covered. */
import type { CatanAction, CatanPlayer, CatanTypes, CatanView } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Hands } from '../screens.ts';

/** These are listed whatever the hand holds. */
const OPEN: readonly CatanAction['type'][] = [
  'roll',
  'moveRobber',
  'declineTrade',
  'confirmTrade',
  'withdrawTrade',
  'endTurn',
];

const isPlacing = ({ phase }: CatanView): boolean => phase === 'placeSettlement' || phase === 'placeRoad';

function withoutCards(player: CatanPlayer, isOver: boolean): CatanPlayer {
  const points = player.points - (isOver ? 0 : (player.developments?.victoryPoint ?? 0));
  return { ...player, points, hand: undefined, developments: undefined, boughtThisTurn: undefined, secrets: undefined };
}

export const hands: Hands<CatanTypes> = {
  areKept: ({ mode }) => mode === 'full',
  turnOf: ({ turn }) => turn,
  cover({ view, actions, ...rest }) {
    const buildsFreely = isPlacing(view) || view.phase === 'freeRoads';
    return {
      ...rest,
      view: { ...view, players: view.players.map((player) => withoutCards(player, view.turn === null)) },
      actions: actions.filter(({ type }) => buildsFreely || OPEN.includes(type)),
    };
  },
  // Everyone has seen the starting cards dealt.
  areKnown: isPlacing,
  explain: ({ code }, name) => (code === 'not-enough-cards' ? phrase('catan.why.cannot-pay', { name }) : undefined),
};
