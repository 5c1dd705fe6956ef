/** What every game's subpath exports beside the game, so that a program needs only one import. */
export {
  toReducer,
  type Applied,
  type Bot,
  type Game,
  type GameAction,
  type GameEvent,
  type GameTypes,
  type Random,
  type Refusal,
  type Result,
  type Seat,
} from './game.ts';
export type { Bounds, Point } from './geometry.ts';
export { createRandom } from './random.ts';
export type { GameRecord, Replay } from './record.ts';
