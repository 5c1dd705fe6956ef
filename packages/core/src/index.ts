export * from './catan/index.ts';
export type * from './chronicle.ts';
export type {
  Applied,
  Bot,
  Counts,
  Game,
  GameAction,
  GameEvent,
  GameTypes,
  Random,
  Refusal,
  Result,
  Seat,
  Tally,
} from './game.ts';
export { refuse } from './game.ts';
export { games } from './games.ts';
export * from './ludo/index.ts';
export * from './molkky/index.ts';
export { OptionError } from './option-error.ts';
export { playerName } from './player-name.ts';
export { createRandom } from './random.ts';
export {
  replay,
  type GameRecord,
  type Games,
  type RecordedPlayer,
  type RecordedRoll,
  type RecordMeta,
} from './record.ts';
export { toReducer } from './reducer.ts';
export type {
  Access,
  Change,
  Command,
  GameSummary,
  History,
  LinkSeats,
  LinkStatus,
  NewGame,
  Player,
  Preview,
  SaveSummary,
  Settings,
  Snapshot,
} from './snapshot.ts';
export { defaultSettings } from './snapshot.ts';
