import { ludoLayout } from '@tablelit/controls';
import { ludoBoards } from '@tablelit/core';
import type { Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { BoardFace, Squares } from './board-face.tsx';
import { PIPS, tokenPoint } from './geometry.ts';
import { Token } from './token.tsx';

const board = ludoBoards.embedded;
const SCENE = [
  [-1, 17, 26, 62],
  [-1, -1, 12, 63],
  [-1, 4, 23, 61],
  [-1, -1, 7, 62],
  [-1, 0, 9, 63],
  [-1, -1, 55, 61],
];

export function Art({ settings: { colors } }: { readonly settings: Settings }): JSX.Element {
  const seats = ludoLayout.SEATS.map((seat) => ({ seat, color: colors[seat % colors.length] ?? '#ffffff' }));
  return (
    <svg viewBox="-590 -400 1180 513" aria-hidden="true">
      <BoardFace board={board} radius={382} seats={seats} />
      <Squares board={board} seats={seats} />
      {ludoLayout.dieLeds(5).map((pip) => (
        <circle key={pip} cx={PIPS[pip]?.x} cy={PIPS[pip]?.y} r="17" fill="#ffb52e" />
      ))}
      {seats.flatMap(({ seat, color }) =>
        SCENE[seat]?.map((place, token) => (
          <Token key={`${seat} ${token}`} {...tokenPoint(board, seat, token, place)} color={color} />
        )),
      )}
    </svg>
  );
}
