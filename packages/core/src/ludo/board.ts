import type { Seat } from '../game.ts';

export type LudoBoardName = 'embedded' | 'cross' | 'mensch' | 'mensch-six';

/** Where the squares are. What may happen on them is the rules' business. */
export interface LudoBoard {
  readonly name: LudoBoardName;
  readonly seats: number;
  /** Squares in the shared ring, and from one seat's entry square to the next's. */
  readonly ring: number;
  readonly sector: number;
  /** The progress of the first and the last square of a seat's own lane. */
  readonly laneStart: number;
  readonly laneEnd: number;
  /** From this progress on a token is home: anywhere in a lane of cells, or else at the lane's shared end. */
  readonly home: number;
}

/** A token's place is its progress from its own entry square, or the garage. */
export type Place = number;

export const GARAGE: Place = -1;
export const ENTRY: Place = 0;
/** A star lies this many squares before each entry square. */
const STAR = 5;

export const BOARDS: Readonly<Record<LudoBoardName, LudoBoard>> = {
  embedded: { name: 'embedded', seats: 6, ring: 60, sector: 10, laneStart: 60, laneEnd: 63, home: 60 },
  cross: { name: 'cross', seats: 4, ring: 52, sector: 13, laneStart: 51, laneEnd: 56, home: 56 },
  mensch: { name: 'mensch', seats: 4, ring: 40, sector: 10, laneStart: 40, laneEnd: 43, home: 40 },
  'mensch-six': { name: 'mensch-six', seats: 6, ring: 48, sector: 8, laneStart: 48, laneEnd: 51, home: 48 },
};

export function isOnRing(board: LudoBoard, place: Place): boolean {
  return place >= ENTRY && place < board.laneStart;
}

export function isHome(board: LudoBoard, place: Place): boolean {
  return place >= board.home;
}

export function isAllHome(board: LudoBoard, places: readonly Place[]): boolean {
  return places.every((place) => isHome(board, place));
}

export function hasSharedHome(board: LudoBoard): boolean {
  return board.home === board.laneEnd;
}

/** Whether a place on the ring is an entry square or a star: the squares that can be safe. */
export function isMarked({ sector }: LudoBoard, place: Place): boolean {
  return place % sector === 0 || (place + STAR) % sector === 0;
}

/** The progress at which another seat comes to the ring square that a seat reaches at some place. */
export function seenBy(board: LudoBoard, other: Seat, seat: Seat, place: Place): Place {
  return (place + board.ring + board.sector * (seat - other)) % board.ring;
}

/** Where a token is after some steps of a move. One that lands short of its roll has bounced. */
export function stepOf(from: Place, to: Place, die: number, steps: number): Place {
  const farthest = (from + die + to) / 2;
  return farthest - Math.abs(farthest - (from + steps));
}

/** The places that a token steps on, the last being where it lands. */
export function pathOf({ from, to, die }: { from: Place; to: Place; die: number }): readonly Place[] {
  return from === GARAGE ? [to] : Array.from({ length: die }, (_, step) => stepOf(from, to, die, step + 1));
}
