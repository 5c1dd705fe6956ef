/** How an island and its pieces are drawn, in a game and in the home page's picture. */
import { catanGeometry } from '@tablelit/core';
import type { CatanBoard, CatanPiece, CatanPlace, CatanPort, Point } from '@tablelit/core';
import type { Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { glyphPath, type Terrain } from './glyph.tsx';
import './island.css';

export function moveTo({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** An edge's line, stopping short of its corners. */
export function lineOf({ x, y, outline: [end = { x, y }] }: CatanPlace, share = 0.56): string {
  const [dx, dy] = [share * (end.x - x), share * (end.y - y)];
  return `M${x - dx} ${y - dy}l${2 * dx} ${2 * dy}`;
}

/** A square around the land and its ports. */
export function frameOf(board: CatanBoard): Point & { readonly size: number } {
  const { x, y, width, height } = catanGeometry(board).bounds;
  const size = Math.max(width, height);
  return { x: x + (width - size) / 2, y: y + (height - size) / 2, size };
}

export function viewBoxOf(board: CatanBoard): string {
  const { x, y, size } = frameOf(board);
  return `${x} ${y} ${size} ${size}`;
}

export const HEXAGON = 'M0-100l86.6 50v100L0 100l-86.6-50V-50z';

interface Props {
  readonly board: CatanBoard;
  /** The number that was just rolled. */
  readonly rolled?: number | undefined;
  readonly robber?: string | null;
}

/** The land, its numbers and its ports. */
export function Island({ board, rolled, robber }: Props): JSX.Element {
  const { tiles, ports, at } = catanGeometry(board);
  return (
    <g class="island">
      {['surf', 'beach'].map((layer) =>
        tiles.map((tile) => <path key={layer + tile.id} class={layer} d={HEXAGON} transform={moveTo(tile)} />),
      )}
      {ports.map((port) => (
        <Port
          key={port.corners.join()}
          port={port}
          shore={port.corners.map(at)}
          pays={port.number !== undefined && port.number === rolled}
        />
      ))}
      {tiles.map(({ id, resource, number, ...middle }) => (
        <g
          key={id}
          class={`${resource}${number === rolled && id !== robber ? ' pays' : ''}`}
          transform={moveTo(middle)}
        >
          <path class="land" d={HEXAGON} transform="scale(.88)" />
          <path class="crop" d={glyphPath(resource)} transform={number ? 'translate(0 -42) scale(2.2)' : 'scale(3)'} />
          {number && <Token number={number} />}
        </g>
      ))}
    </g>
  );
}

function Token({ number }: { readonly number: number }): JSX.Element {
  const ways = 6 - Math.abs(7 - number);
  return (
    <g class={ways === 5 ? 'number likely' : 'number'} transform="translate(0 24)">
      <circle r="35" />
      <text y="10">{number}</text>
      <path d={`M${-4.5 * (ways - 1)} 21${'h0m9 0'.repeat(ways)}`} />
    </g>
  );
}

function Port({ port, shore, pays }: { port: CatanPort & Point; shore: readonly Point[]; pays: boolean }): JSX.Element {
  const { kind, number } = port;
  const piers = shore.map(({ x, y }) => `M${x} ${y}L${port.x} ${port.y}`);
  return (
    <g class={`port ${kind}${pays ? ' pays' : ''}`}>
      <path class="pier" d={piers.join('')} />
      <g transform={moveTo(port)}>
        <circle class="land" r="36" />
        {kind !== 'any' && <path class="crop" d={glyphPath(kind)} transform="translate(0 -14) scale(1.3)" />}
        <text y={kind === 'any' ? 10 : 25}>{number ?? (kind === 'any' ? '3:1' : '2:1')}</text>
      </g>
    </g>
  );
}

const SHAPES = {
  settlement: 'M-18 17V-5L0-22 18-5v22z',
  city: 'M-27 22V-14l14-16 14 16v10h26v26z',
};

export function Piece({
  piece,
  at,
  color,
}: {
  readonly piece: CatanPiece;
  readonly at: CatanPlace;
  readonly color: string | undefined;
}): JSX.Element {
  const d = piece === 'road' ? lineOf(at) : SHAPES[piece];
  return (
    <g class={`piece ${piece}`} style={{ '--color': color }} transform={piece === 'road' ? undefined : moveTo(at)}>
      <path class="rim" d={d} />
      <path class="paint" d={d} />
    </g>
  );
}

/** It stands beside the number, which stays readable. */
export function Robber({ at: { x, y } }: { readonly at: Point }): JSX.Element {
  return (
    <g class="robber" style={{ translate: `${x - 46}px ${y}px` }}>
      <path d="M-22 32c0-16 6-26 11-31C-24-10-14-28 0-38 14-28 24-10 11 1c5 5 11 15 11 31z" />
      <path class="eyes" d="M-6-13h0m12 0h0" />
    </g>
  );
}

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
  const { at } = catanGeometry(BOARD);
  return (
    <svg class="catan" viewBox="-190 -150 900 391" aria-hidden="true">
      <Island board={BOARD} />
      <Piece piece="road" at={at('0,1,N|1,0,S')} color={colors[0]} />
      <Piece piece="road" at={at('1,0,S|1,1,N')} color={colors[0]} />
      <Piece piece="city" at={at('0,1,N')} color={colors[0]} />
      <Piece piece="road" at={at('2,1,N|3,-1,S')} color={colors[1]} />
      <Piece piece="settlement" at={at('2,1,N')} color={colors[1]} />
    </svg>
  );
}
