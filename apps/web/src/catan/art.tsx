import type { CatanBoard } from '@tablelit/core';
import type { Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import type { Terrain } from './glyph.tsx';
import { Island } from './island.tsx';
import { Piece } from './pieces.tsx';

const ROWS: readonly (readonly [Terrain, number])[][] = [
  [
    ['sheep', 5],
    ['wood', 9],
    ['wheat', 6],
    ['ore', 10],
  ],
  [
    ['ore', 3],
    ['brick', 8],
    ['sheep', 4],
    ['wood', 11],
    ['wheat', 5],
  ],
];

const BOARD: CatanBoard = {
  tiles: ROWS.flatMap((row, r) => row.map(([resource, number], index) => ({ q: index - r, r, resource, number }))),
  ports: [],
  robber: null,
};

export function Art({ settings: { colors } }: { readonly settings: Settings }): JSX.Element {
  return (
    <svg class="catan" viewBox="-190 -150 900 391" aria-hidden="true">
      <Island board={BOARD} />
      <Piece piece="road" at="0,1,N|1,0,S" color={colors[0]} />
      <Piece piece="road" at="1,0,S|1,1,N" color={colors[0]} />
      <Piece piece="city" at="0,1,N" color={colors[0]} />
      <Piece piece="road" at="2,1,N|3,-1,S" color={colors[1]} />
      <Piece piece="settlement" at="2,1,N" color={colors[1]} />
    </svg>
  );
}
