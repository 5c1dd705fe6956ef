/** What Catan adds to the pages, with what a covered hand keeps back and what playing again means. */
import type { CatanAction, CatanBoard, CatanOptions, CatanPlayer, CatanTypes, CatanView } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Hands, Screens } from '../screens.ts';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';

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

/** The first numbers of each board's spiral, which runs down the left coast and then along the bottom. */
const SPIRALS = { standard: [5, 2, 6, 3, 8, 10, 9], extended: [2, 5, 4, 6, 3, 9, 8, 11, 11] };

/** A game keeps its board, and not how that was dealt. */
function followsSpiral({ tiles }: CatanBoard, spiral: readonly number[]): boolean {
  const coast = tiles.filter(({ r }, index) => r !== tiles[index - 1]?.r || r === tiles.at(-1)?.r);
  return coast.flatMap(({ number }) => number ?? []).every((number, index) => number === spiral[index]);
}

/** With real cards, the board stays as it lies and the same player starts. Otherwise a dealt board is dealt afresh. */
export function again({ players, first, mode, board, rules }: CatanView): CatanOptions {
  const options = { players: players.length, mode, board, rules };
  if (mode === 'tabletop') return { ...options, first };
  if (board.name !== 'standard' && board.name !== 'extended') return options;
  return { ...options, board: board.name, tokens: followsSpiral(board, SPIRALS[board.name]) ? 'spiral' : 'shuffled' };
}

export const catanScreens: Partial<Screens<CatanTypes>> = {
  blurb: phrase('catan.blurb'),
  Art: lazy(async () => (await import('./island.tsx')).Art),
  Setup: lazy(async () => (await import('./setup.tsx')).Setup),
  Rules: lazy(async () => (await import('./rules.tsx')).Rules),
  Play: lazy(async () => (await import('./play.tsx')).Play),
  DrawnBoard: lazy(async () => (await import('./peg-board.tsx')).PegBoard),
  BoardHelp: () => t('catan.board-help'),
  pages: {
    wiring: {
      title: phrase('catan.wiring-page'),
      hostOnly: true,
      needs: 'catan-wiring',
      Content: lazy(async () => (await import('./wizard.tsx')).Wizard),
    },
  },
  Charts: lazy(async () => (await import('./charts.tsx')).Charts),
  hands,
  loadNarration: async () => (await import('./play.tsx')).narration,
  sharesSeats: ({ mode }) => mode === 'tabletop',
  // The other rules depend on the board.
  rulesOf: ({ rules: { handLimit, friendlyRobber } }) => ({ handLimit, friendlyRobber }),
  again,
};
