/** The board of a game's page, whose tokens can be tapped. */
import { ludoAnimation, sentences } from '@tablelit/controls';
import { ludoGeometry } from '@tablelit/core';
import type { LudoBoard, LudoMove, LudoTypes, LudoView, Point, Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { say } from '../shell/say.ts';
import { colorOf, playerName } from '../shell/words.ts';
import { BoardFace, polar, Squares, Token } from './art.tsx';
import { initialsOf } from './initials.ts';

interface Props {
  readonly snapshot: Snapshot<LudoTypes>;
  readonly animation: ludoAnimation.Animation | undefined;
  /** The seat to turn toward the viewer. */
  readonly bottom: Seat | undefined;
  /** The token whose path to show alone. */
  readonly preview: number | undefined;
  readonly onMove: ((move: LudoMove) => void) | undefined;
}

const RADIUS = 382;

export function TokenBoard({ snapshot, animation, bottom = 0, preview, onMove }: Props): JSX.Element {
  const { view, players, settings } = snapshot;
  const { moves, board } = view;
  const turn = view.turn ?? 0;
  const turned = (-360 / board.seats) * bottom;
  const surface = useRef<SVGGElement>(null);
  const numberOf = ({ seat, token }: Omit<ludoAnimation.Token, 'place'>) =>
    seat === turn ? moves.findIndex((move) => move.token === token) + 1 : 0;
  const placed = arranged(board, ludoAnimation.tokensDuring(view, animation));
  // A token that can move lies on top of its stack.
  const isOnTop = (one: (typeof placed)[number]) => one.isStacked && numberOf(one) > 0;
  const tokens = [...placed.filter((one) => !isOnTop(one)), ...placed.filter(isOnTop)];

  function tap({ clientX, clientY }: MouseEvent): void {
    const at = new DOMPoint(clientX, clientY).matrixTransform(surface.current?.getScreenCTM()?.inverse());
    const move = moveAt(view, at);
    if (move) onMove?.(move);
  }

  return (
    <svg
      class={`token-board${settings.assisted ? ' assisted' : ''}${onMove ? ' tappable' : ''}`}
      viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`}
      style={board.seats === 4 ? { borderRadius: '6.5%' } : undefined}
      role="img"
      aria-label={say(describe(snapshot))}
      onClick={tap}
    >
      <g ref={surface} transform={`rotate(${turned})`}>
        <BoardFace board={board} radius={RADIUS} seats={players} />
        <Squares board={board} seats={players} safe={view.safeSquares} tokenCount={view.rules.tokenCount} />
        {moves.map((move) => (
          <g
            key={move.token}
            class={(preview ?? move.token) === move.token ? 'path' : 'path faint'}
            style={{ '--color': colorOf(players, turn) }}
          >
            {pathOf(board, turn, move)}
          </g>
        ))}
        {tokens.map(({ seat, token, point, size, isStacked }) => {
          const number = numberOf({ seat, token });
          const flies =
            animation?.type === 'capture' && animation.capture.victim === seat && animation.capture.token === token;
          const cheers = animation?.type === 'finish' && animation.seat === seat;
          return (
            <Token
              key={`${seat} ${token}`}
              {...point}
              size={number > 0 && isStacked ? 1 : size}
              color={colorOf(players, seat) ?? '#ffffff'}
              label={number > 0 ? String(number) : initialsOf(players, seat)}
              turned={turned}
              class={number > 0 ? 'movable' : flies ? 'flies' : cheers ? 'cheers' : ''}
            />
          );
        })}
      </g>
    </svg>
  );
}

/** Tokens that share a square shrink and fan out, as do those in a shared home. */
function arranged(board: LudoBoard, tokens: readonly ludoAnimation.Token[]) {
  const { at } = ludoGeometry(board);
  const placed = tokens.map((one) => ({ ...one, point: at(one.seat, one.place, one.token) }));
  return placed.map((one) => {
    const stack = placed.filter(({ point }) => Math.hypot(point.x - one.point.x, point.y - one.point.y) < 1);
    if (stack.length === 1)
      return { ...one, isStacked: false, size: one.place === board.home && board.home === board.laneEnd ? 0.58 : 1 };
    const aside = polar(Math.min(9 + 2 * stack.length, 19), 45 + (360 * stack.indexOf(one)) / stack.length);
    return { ...one, isStacked: true, point: { x: one.point.x + aside.x, y: one.point.y + aside.y }, size: 0.75 };
  });
}

/** A dot on each square that a move passes, and a ring where it lands. */
function pathOf(board: LudoBoard, seat: Seat, { token, path }: LudoMove): readonly JSX.Element[] {
  const { at } = ludoGeometry(board);
  return path.map((place, step) => {
    const { x, y } = at(seat, place, token);
    const isLast = step === path.length - 1;
    return <circle key={step} class={isLast ? 'landing' : undefined} cx={x} cy={y} r={isLast ? 23 : 6} />;
  });
}

function describe({ view, players }: Snapshot<LudoTypes>): Text {
  function where(place: number): Text {
    if (place < 0) return phrase('ludo.board.garage');
    const left = view.board.home - place;
    return left > 0 ? phrase('ludo.board.out', { left }) : phrase('ludo.board.home');
  }
  const lines = view.players.map(({ seat, tokens }) =>
    phrase('ludo.board.tokens', { name: playerName(players, seat), places: tokens.map(where) }),
  );
  return sentences(phrase('ludo.board.tokens.intro'), ...lines);
}

/** A token is smaller than a fingertip, so a tap this near picks the nearest. */
const REACH = 70;

/** The move that a tap on the board means: that of the player's nearest token, or the one move that lands nearer still. */
export function moveAt({ board, moves, players, turn }: LudoView, tap: Point): LudoMove | undefined {
  const { seat = 0, tokens = [] } = players.find((player) => player.seat === turn) ?? {};
  const { at } = ludoGeometry(board);
  const target = (token: number, place: number, move: LudoMove | undefined) => {
    const { x, y } = at(seat, place, token);
    return { move, gap: Math.hypot(x - tap.x, y - tap.y) };
  };
  // The view tells a move once for all the tokens that share its place. A token that cannot move means none.
  const moveFrom = (place: number) => moves.find(({ from }) => from === place);
  const starts = tokens.map((place, token) => target(token, place, moveFrom(place)));
  const landings = moves.map((move) =>
    target(move.token, move.to, moves.some((other) => other !== move && other.to === move.to) ? undefined : move),
  );
  // The sort is stable, so a token comes before a landing on its square.
  const [nearest] = [...starts, ...landings].sort((a, b) => a.gap - b.gap);
  return nearest && nearest.gap < REACH ? nearest.move : undefined;
}
