/** Where the squares of each board lie, for drawing it. The middle is at the origin, and seat 0 sits at the bottom. */
import type { Seat } from '../game.ts';
import type { Bounds, Point } from '../geometry.ts';
import { parseInteger, parseName } from '../options.ts';
import { isObject, range } from '../values.ts';
import { BOARDS, GARAGE, hasSharedHome, seenBy, type LudoBoard, type LudoBoardName, type Place } from './board.ts';

export interface LudoSeatGeometry {
  /** The middle of the yard where its tokens wait. */
  readonly garage: Point;
  /** Its squares by place, from its entry square to the end of its lane. Each touches the next. */
  readonly path: readonly Point[];
  /** The end of its path, which no other seat may use. */
  readonly lane: readonly Point[];
}

export interface LudoGeometry {
  /** Clockwise from seat 0's entry square, as `view.safeSquares` counts. Each touches the next, and the last the first. */
  readonly ring: readonly Point[];
  /** By seat. */
  readonly seats: readonly LudoSeatGeometry[];
  readonly bounds: Bounds;
  /** Where a token stands. Given its number, it has a spot of its own in the garage and in a shared home. */
  readonly at: (seat: Seat, place: Place, token?: number) => Point;
}

/**
 * A board of arms, each with a lane down its middle and the ring down both its sides. After the width of a square, these
 * count squares from the middle: to the tip of an arm, to a garage, and to the square between two arms if there is one.
 */
type Arms = readonly [square: number, tip: number, garage: number, between?: number];

const ARMS: Partial<Record<LudoBoardName, Arms>> = {
  cross: [49, 7, 6.2],
  mensch: [55, 6, 6, 2.83],
  'mensch-six': [54, 6.2, 5.5, 3.4],
};

/** The round board has its ring and its garages this far from the middle, and its lanes lead inward by this step. */
const RING = 340;
const GARAGES = 248;
const LANE_STEP = 46;

const BOUNDS: Bounds = { x: -382, y: -382, width: 764, height: 764 };

/** The geometry of `view.board`, or of a board by its name. */
export function ludoGeometry(given: LudoBoard | LudoBoardName): LudoGeometry {
  const board = BOARDS[parseName('board', BOARDS, isObject(given) ? given.name : given)];
  const { sector, laneStart, laneEnd } = board;
  const arms = ARMS[board.name];

  /** So far out toward a seat, and so far clockwise of that. Half a seat on is between two. */
  function toward(seat: number, out: number, aside = 0): Point {
    const angle = (2 * Math.PI * seat) / board.seats;
    const sin = Math.sin(angle);
    const cos = Math.cos(angle);
    // Adding zero turns -0, which JSON would lose, into 0.
    return { x: Math.round(-out * sin - aside * cos) + 0, y: Math.round(out * cos - aside * sin) + 0 };
  }

  function inGarage(seat: Seat, out = 0, aside = 0): Point {
    return arms ? toward(seat + 0.5, arms[0] * arms[2] + out, aside) : toward(seat + 0.38, GARAGES + out, aside);
  }

  function onRing(index: number): Point {
    if (!arms) return toward((index + 0.5) / sector, RING);
    const [square, tip, , between] = arms;
    // Counted from the outer end of an arm's inward side. The cross has its entry one square in from there.
    const step = index + board.ring - laneStart;
    const arm = Math.floor(step / sector);
    const along = step % sector;
    const side = Math.floor((sector - 1) / 2);
    if (along < side) return toward(arm, square * (tip - along), square);
    if (along === side && between) return toward(arm + 0.5, square * between);
    const left = sector - 2 - along;
    return left < 0 ? toward(arm + 1, square * tip) : toward(arm + 1, square * (tip - left), -square);
  }

  function inLane(seat: Seat, place: Place, token?: number): Point {
    const depth = place - laneStart + 1;
    if (!arms) return toward(seat - 0.5 / sector, RING - LANE_STEP * depth);
    const [square, tip] = arms;
    if (place < laneEnd || !hasSharedHome(board)) return toward(seat, square * (tip - depth));
    // A shared home is a row of spots beside the die.
    return toward(seat, 1.28 * square, (((token ?? 1.5) - 1.5) * square) / 2);
  }

  function at(seat: Seat, place: Place, token?: number): Point {
    parseInteger('seat', seat, 0, board.seats - 1);
    parseInteger('place', place, GARAGE, laneEnd);
    parseInteger('token', token ?? 0, 0, 3);
    if (place >= laneStart) return inLane(seat, place, token);
    if (place !== GARAGE) return onRing(seenBy(board, 0, seat, place));
    // The four spots of a garage are the corners of a square.
    return token === undefined ? inGarage(seat) : inGarage(seat, token % 3 ? -21 : 21, token < 2 ? 21 : -21);
  }

  const seats = range(board.seats).map((seat) => {
    const path = range(laneEnd + 1).map((place) => at(seat, place));
    return { garage: at(seat, GARAGE), path, lane: path.slice(laneStart) };
  });
  return { ring: range(board.ring).map(onRing), seats, bounds: BOUNDS, at };
}
