import { catanLayout, catanWords } from '@tablelit/controls';
import { catanGeometry, type CatanAction, type CatanPlace, type CatanTypes, type CatanView } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { t } from '../shell/say.ts';
import { colorOf } from '../shell/words.ts';
import { Island, Piece, Robber } from './island.tsx';
import { PlacePicker } from './place-picker.tsx';

/** What a tap on the board does. */
export type Tool = 'build' | 'buildRoad' | 'buildSettlement' | 'buildCity' | 'moveRobber' | 'removePiece';

/** The tool that the game leaves no choice about. */
export function dueTool({ phase }: CatanView): Tool | undefined {
  if (phase === 'placeSettlement') return 'buildSettlement';
  if (phase === 'placeRoad' || phase === 'freeRoads') return 'buildRoad';
  return phase === 'robber' ? 'moveRobber' : undefined;
}

function placeOf(action: CatanAction): string | undefined {
  return action.type === 'moveRobber' ? action.to : 'at' in action ? action.at : undefined;
}

/** A ring around the place that a hint names, light on dark so that it shows on any tile. */
function Advised({ place: { id, x, y } }: { readonly place: CatanPlace }): JSX.Element {
  const r = catanLayout.kindOf(id) === 'tile' ? 66 : 42;
  return (
    <g data-advised={id} fill="none">
      <circle cx={x} cy={y} r={r} stroke="#101426" stroke-width="24" />
      <circle cx={x} cy={y} r={r} stroke="#fff" stroke-width="12" />
    </g>
  );
}

interface Props {
  readonly snapshot: Snapshot<CatanTypes>;
  /** None while this page has nothing to place. */
  readonly tool: Tool | undefined;
  readonly chosen: string | undefined;
  readonly hint: CatanAction | undefined;
  readonly onPick: (action: CatanAction) => void;
}

export function GameBoard({ snapshot: { view, actions, players }, tool, chosen, hint, onPick }: Props): JSX.Element {
  const { board, dice, robber } = view;
  const seat = view.turn ?? 0;
  const geometry = catanGeometry(board);
  const { tiles, corners, edges } = geometry;
  const reach = {
    build: [...corners, ...edges],
    removePiece: [...corners, ...edges],
    buildRoad: edges,
    buildSettlement: corners,
    buildCity: corners,
    moveRobber: tiles,
  };

  const advised = hint && placeOf(hint);
  const lit = new Map<string, string>();
  for (const action of tool ? actions : []) {
    const place = placeOf(action);
    if (place === undefined || !tool || !action.type.startsWith(tool)) continue;
    lit.set(place, t('catan.site', { type: action.type, place: catanWords.describePlace(board, place) }));
  }

  /** A tap on an unlit place is sent all the same, so that the player learns why not. */
  function actionAt(at: string, using: Tool): CatanAction {
    if (using === 'moveRobber') return { type: using, seat, to: at };
    if (using !== 'build') return { type: using, seat, at };
    if (catanLayout.kindOf(at) === 'edge') return { type: 'buildRoad', seat, at };
    return { type: view.players[seat]?.settlements.includes(at) ? 'buildCity' : 'buildSettlement', seat, at };
  }

  const pieces = (piece: 'road' | 'settlement' | 'city', list: 'roads' | 'settlements' | 'cities') =>
    view.players.flatMap((player) =>
      player[list].map((at) => (
        <Piece key={at} piece={piece} at={geometry.at(at)} color={colorOf(players, player.seat)} />
      )),
    );

  return (
    <PlacePicker
      board={board}
      label={t('catan.island')}
      places={tool ? reach[tool].map(({ id }) => id) : []}
      lit={lit}
      taken={view.players.flatMap(({ roads, settlements, cities }) => [...roads, ...settlements, ...cities])}
      chosen={chosen}
      onPick={(place) => tool && onPick(actionAt(place, tool))}
    >
      <Island board={board} rolled={dice ? dice[0] + dice[1] : undefined} robber={robber} />
      {pieces('road', 'roads')}
      {pieces('settlement', 'settlements')}
      {pieces('city', 'cities')}
      {robber && <Robber at={geometry.at(robber)} />}
      {advised && <Advised place={geometry.at(advised)} />}
    </PlacePicker>
  );
}
