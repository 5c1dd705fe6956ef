/** How a Ludo board and its tokens are drawn, in a game and in the home page's picture. */
import { channelsOf, ludoLayout, parseColor, seatColor } from '@tablelit/controls';
import { ludoBoards, ludoGeometry, type LudoBoard, type Point } from '@tablelit/core';
import type { Player, Settings } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { Glow } from '../shell/icon.tsx';
import './ludo.css';

interface BoardFaceProps {
  readonly board: LudoBoard;
  /** The seats whose garage, lane and entry square are marked. */
  readonly seats: readonly Pick<Player, 'seat' | 'color'>[];
}

/** The die's seven pips, in the order of its LEDs: down the left, the centre, down the right. */
export const PIPS: readonly Point[] = [
  { x: -46, y: -46 },
  { x: -46, y: 0 },
  { x: -46, y: 46 },
  { x: 0, y: 0 },
  { x: 46, y: -46 },
  { x: 46, y: 0 },
  { x: 46, y: 46 },
];

export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  const round = (value: number) => Math.round(value * 10) / 10;
  return { x: round(radius * Math.cos(angle)), y: round(radius * Math.sin(angle)) };
}

const upTo = (count: number) => [...Array(count).keys()];
const listed = (points: readonly Point[]) => points.map(({ x, y }) => `${x},${y}`).join(' ');
const centred = (half: number) => ({ x: -half, y: -half, width: 2 * half, height: 2 * half });
const radiusOf = ({ x, y }: Point) => Math.round(Math.hypot(x, y));
const STAR = listed(upTo(10).map((tip) => polar(tip % 2 === 0 ? 19 : 8, 36 * tip - 90)));

/** What is printed on the board, under its lights or tokens. */
export function BoardFace({ board, seats, radius }: BoardFaceProps & { readonly radius: number }): JSX.Element {
  const { ring, at } = ludoGeometry(board);
  const lastCell = board.home === board.laneEnd ? board.laneEnd - 1 : board.laneEnd;
  const [edge, hub] = [radius - 3, board.name === 'cross' ? 76 : 88];
  return (
    <g>
      <radialGradient id="felt">
        <stop offset="0" stop-color="#2e2559" />
        <stop offset="1" stop-color="#120e26" />
      </radialGradient>
      <rect {...centred(edge)} rx={board.seats > 4 ? edge : 48} fill="url(#felt)" stroke="#4a3f80" stroke-width="6" />
      <g fill="none" stroke="#0a0718" stroke-width="46" stroke-linejoin="round">
        {board.name === 'embedded' ? <circle r={radiusOf(at(0, 0))} /> : <polygon points={listed(ring)} />}
      </g>
      <rect {...centred(hub)} rx={hub / 2.2} fill="#0a0718" stroke="#4a3f80" stroke-width="2" />
      {seats.map(({ seat, color }) => {
        const [garage, entry] = [at(seat, -1), at(seat, 0)];
        const lane = [board.laneStart, lastCell].map((place) => at(seat, place));
        return (
          <g key={seat} stroke={color} fill={color}>
            <circle
              cx={garage.x}
              cy={garage.y}
              r={board.seats > 4 ? 58 : 84}
              fill-opacity=".1"
              stroke-opacity=".45"
              stroke-width="2"
            />
            <polyline points={listed(lane)} stroke-width="44" stroke-linecap="round" opacity=".17" />
            <circle cx={entry.x} cy={entry.y} r="18" fill="none" stroke-width="3" />
          </g>
        );
      })}
    </g>
  );
}

/** The empty squares, for a board that has no LEDs to mark them. */
export function Squares({
  board,
  seats,
  safe = [],
  tokenCount = 4,
}: BoardFaceProps & { readonly safe?: readonly number[]; readonly tokenCount?: number }): JSX.Element {
  const { ring, at } = ludoGeometry(board);
  const lane = upTo(board.name === 'cross' ? 5 : 4).map((cell) => board.laneStart + cell);
  const own = seats.flatMap(({ seat }) => [
    ...upTo(tokenCount).map((token) => at(seat, -1, token)),
    ...lane.map((place) => at(seat, place)),
  ]);
  return (
    <g fill="#d9d0ff" fill-opacity=".2">
      {[...ring.filter((_, square) => !safe.includes(square)), ...own].map(({ x, y }, index) => (
        <circle key={index} cx={x} cy={y} r="12" />
      ))}
      {ring.map(
        ({ x, y }, square) =>
          safe.includes(square) && (
            <polygon key={square} class="star" points={STAR} transform={`translate(${x} ${y})`} fill-opacity=".55" />
          ),
      )}
    </g>
  );
}

interface TokenProps extends Point {
  readonly color: string;
  /** 1 is the usual. */
  readonly size?: number;
  readonly label?: string;
  /** How far the board is turned, so that the label can stay upright. */
  readonly turned?: number;
  readonly class?: string;
}

export function Token({ x, y, color, size = 1, label, turned = 0, class: mood = '' }: TokenProps): JSX.Element {
  const [red, green, blue] = channelsOf(parseColor(color));
  const isLight = 0.3 * red + 0.59 * green + 0.11 * blue > 125;
  return (
    <g class={`token ${mood}`} style={{ translate: `${x}px ${y}px`, scale: String(size), '--color': color }}>
      <Glow color={color} radius={44} strength={0.85} />
      <g class="body">
        <circle r="19" />
        <text transform={`rotate(${-turned})`} y="8.5" fill={isLight ? '#120e26' : '#fff'}>
          {label}
        </text>
      </g>
    </g>
  );
}

const board = ludoBoards.embedded;
const SCENE = [
  [-1, 17, 26, 62],
  [-1, -1, 12, 63],
  [-1, 4, 23, 61],
  [-1, -1, 7, 62],
  [-1, 0, 9, 63],
  [-1, -1, 55, 61],
];

export function Art({ settings }: { readonly settings: Settings }): JSX.Element {
  const { at } = ludoGeometry(board);
  const seats = ludoLayout.SEATS.map((seat) => ({ seat, color: seatColor(settings, seat) }));
  return (
    <svg viewBox="-590 -400 1180 513" aria-hidden="true">
      <BoardFace board={board} radius={382} seats={seats} />
      <Squares board={board} seats={seats} />
      {ludoLayout.dieLeds(5).map((pip) => (
        <circle key={pip} cx={PIPS[pip]?.x} cy={PIPS[pip]?.y} r="17" fill="#ffb52e" />
      ))}
      {seats.flatMap(({ seat, color }) =>
        SCENE[seat]?.map((place, token) => (
          <Token key={`${seat} ${token}`} {...at(seat, place, token)} color={color} />
        )),
      )}
    </svg>
  );
}
