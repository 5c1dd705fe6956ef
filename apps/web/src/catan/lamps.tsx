import { catanLayout, catanPegs } from '@tablelit/controls';
import { catanGeometry, type CatanBoard, type Point } from '@tablelit/core';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Led } from '../board/led.tsx';
import type { DrawnBoardProps } from '../board/use-board.ts';
import { frameOf, Island } from './island.tsx';

const CLUSTER = [
  { x: 0, y: -15 },
  { x: -14, y: 9 },
  { x: 14, y: 9 },
];

/** Nowhere, for a number that no port has. */
export function lampOf(board: CatanBoard, { place, part }: catanPegs.Light): (Point & { size: number }) | undefined {
  if (place === catanPegs.TURN_LIGHT) {
    const { x, y } = frameOf(board);
    return { x: x + 55, y: y + 55, size: 20 };
  }
  const { ports, at } = catanGeometry(board);
  if (place.startsWith('port')) {
    const port = ports.find(({ number = 0 }) => catanPegs.portLight(number) === place);
    return port && { x: port.x, y: port.y - 14, size: 14 };
  }
  const { x, y } = at(place);
  const kind = catanLayout.kindOf(place);
  if (kind === 'corner') return { x: x + (CLUSTER[part]?.x ?? 0), y: y + (CLUSTER[part]?.y ?? 0), size: 13 };
  return kind === 'edge' ? { x, y, size: 13 } : { x, y: y - 42, size: 19 };
}

/** A road is a row of small lamps, so that it does not pass for a settlement. */
function rowOf(board: CatanBoard, light: catanPegs.Light): readonly (Point & { size: number })[] {
  const lamp = lampOf(board, light);
  if (!lamp || catanLayout.kindOf(light.place) !== 'edge') return lamp ? [lamp] : [];
  const [end = lamp] = catanGeometry(board).at(light.place).outline;
  return [-0.3, 0, 0.3].map((along) => ({
    x: lamp.x + along * (end.x - lamp.x),
    y: lamp.y + along * (end.y - lamp.y),
    size: 7,
  }));
}

/** A peg board in a dim room, lit by a frame. */
export function Lamps({ board, frame }: Pick<DrawnBoardProps, 'frame'> & { readonly board: CatanBoard }): JSX.Element {
  const lamps = useMemo(() => catanPegs.pegsOf(board).lights.map((light) => rowOf(board, light)), [board]);
  const island = useMemo(() => <Island board={board} />, [board]);
  return (
    <>
      {island}
      {lamps.map((row, light) =>
        row.map((lamp) => <Led key={`${light} ${lamp.x} ${lamp.y}`} {...lamp} color={frame[light] ?? 0} gain={1.6} />),
      )}
    </>
  );
}
