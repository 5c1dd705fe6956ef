import type { GameWith } from '../game.ts';
import { replayOf, type Replay } from '../record.ts';
import { range } from '../values.ts';
import { actions, apply, resolve } from './apply.ts';
import { bots } from './bots/index.ts';
import { messages } from './messages.ts';
import { sample } from './sample.ts';
import { complete, setup, variant } from './setup.ts';
import { statistics, tally } from './statistics.ts';
import type { LudoTypes } from './types.ts';
import { result, view } from './view.ts';

export * from '../common.ts';
export { BOARDS as ludoBoards, pathOf as ludoPath, type LudoBoard, type LudoBoardName } from './board.ts';
export { ludoGeometry, type LudoGeometry, type LudoSeatGeometry } from './layout.ts';
export { PRESETS as ludoPresets, type LudoPreset, type LudoRules } from './rules.ts';
export type { LudoState } from './state.ts';
export type * from './types.ts';

type Member =
  | 'forPlayers'
  | 'diceFields'
  | 'sameDice'
  | 'messages'
  | 'variant'
  | 'hidesNothing'
  | 'fitsHardware'
  | 'sample'
  | 'tally';

export const ludo: GameWith<LudoTypes, Member, 'random' | 'easy' | 'strong'> = {
  id: 'ludo',
  rulesVersion: 1,
  example: { seats: [0, 3] },
  forPlayers: (count) => ({ seats: range(count) }),
  chance: { roll: ['die'] },
  hostActions: ['setRules'],
  diceFields: ['die'],
  sameDice: 'bySeat',
  messages,
  bots,
  setup,
  complete,
  variant,
  seats: (state) => state.terms.seats,
  hidesNothing: () => true,
  fitsHardware: (state) => state.terms.board.name === 'embedded',
  actions,
  resolve,
  apply,
  view,
  sample,
  redact: (event) => event,
  result,
  concurrent: () => false,
  statistics,
  tally,
};

export const replay: Replay<LudoTypes> = /* @__PURE__ */ replayOf({ ludo });
