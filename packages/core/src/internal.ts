/** What Tablelit's other packages need of core. It is not API. */
export { pointOf as catanPointOf } from './catan/layout.ts';
export { diceFieldsOf } from './game.ts';
export { wordsOf } from './phrase.ts';
export { gameOfRecord, recordMessages, replaySteps } from './record.ts';
