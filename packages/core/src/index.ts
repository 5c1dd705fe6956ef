export * from './catan/index.ts';
export {
  refuse,
  toReducer,
  type Applied,
  type Bot,
  type Counts,
  type Game,
  type GameAction,
  type GameEvent,
  type GameTypes,
  type GameWith,
  type Random,
  type Refusal,
  type Result,
  type Score,
  type Seat,
  type Tally,
  type Team,
} from './game.ts';
export { games } from './games.ts';
export * from './ludo/index.ts';
export * from './molkky/index.ts';
export { OptionError } from './options.ts';
export { formatText, withMessage, type Messages, type Phrase, type Text, type Values, type Worded } from './phrase.ts';
export { createRandom } from './random.ts';
export {
  replay,
  type GameRecord,
  type Games,
  type RecordedPlayer,
  type RecordedRoll,
  type RecordMeta,
} from './record.ts';
export * from './tournament/index.ts';
