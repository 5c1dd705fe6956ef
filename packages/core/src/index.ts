export * from './catan/index.ts';
export * from './common.ts';
export { refuse, type Counts, type GameWith, type Score, type Tally, type Team } from './game.ts';
// Each game has a `replay` of its own, and this one takes their place.
export { games, replay } from './games.ts';
export * from './ludo/index.ts';
export * from './molkky/index.ts';
export { OptionError } from './options.ts';
export { formatText, withMessage, type Messages, type Phrase, type Text, type Values, type Worded } from './phrase.ts';
export { type Games, type RecordedPlayer, type RecordedRoll, type RecordMeta } from './record.ts';
export * from './tournament/index.ts';
