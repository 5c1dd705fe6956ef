import type { GameWith } from '../game.ts';
import { replayOf, type Replay } from '../record.ts';
import { actions } from './actions.ts';
import { apply, resolve } from './apply.ts';
import { bots } from './bots/index.ts';
import { messages } from './messages.ts';
import type { CatanOptions } from './options.ts';
import { sample } from './sample.ts';
import { complete, setup, variant } from './setup.ts';
import type { CatanState } from './state.ts';
import { statistics, tally, type CatanStatistics } from './statistics.ts';
import type { CatanAction, CatanEvent, CatanRefusalCode } from './types.ts';
import { binding, redact, result, view, type CatanView } from './view.ts';

export * from '../common.ts';
export type { Cards as CatanCards, Development as CatanDevelopment, Resource as CatanResource } from './cards.ts';
export { PRICES as catanCosts, RESOURCES as catanResources } from './cards.ts';
export { placesOf as catanPlaces, type CatanPlaces } from './hexes.ts';
export { catanGeometry, type CatanGeometry, type CatanPlace } from './layout.ts';
export type * from './options.ts';
export type { CatanState } from './state.ts';
export type { CatanSeatStatistics, CatanStatistics } from './statistics.ts';
export type * from './types.ts';
export type { CatanOffer, CatanPlayer, CatanView } from './view.ts';

export interface CatanTypes {
  readonly options: CatanOptions;
  readonly state: CatanState;
  readonly action: CatanAction;
  readonly event: CatanEvent;
  readonly view: CatanView;
  readonly statistics: CatanStatistics;
  readonly refusal: CatanRefusalCode;
}

/** Discards, and all that answers or settles an offer. */
function concurrent(action: CatanAction): boolean {
  if (action.type === 'offerTrade') return action.counters !== undefined;
  return ['discard', 'acceptTrade', 'declineTrade', 'confirmTrade', 'withdrawTrade'].includes(action.type);
}

type Member =
  'forPlayers' | 'diceFields' | 'sameDice' | 'messages' | 'variant' | 'hidesNothing' | 'sample' | 'binding' | 'tally';

export const catan: GameWith<CatanTypes, Member, 'random' | 'easy' | 'strong'> = {
  id: 'catan',
  rulesVersion: 1,
  example: { players: 4 },
  chance: { roll: ['dice'], moveRobber: ['stolen'], buyCard: ['card'] },
  hostActions: [],
  diceFields: ['dice'],
  sameDice: 'inOrder',
  messages,
  bots,
  forPlayers: (players) => ({ players }),
  setup,
  complete,
  variant,
  seats: (state) => state.terms.seats,
  hidesNothing: ({ mode }) => mode === 'tabletop',
  actions,
  resolve,
  apply,
  view,
  sample,
  redact,
  result,
  concurrent,
  binding,
  statistics,
  tally,
};

export const replay: Replay<CatanTypes> = /* @__PURE__ */ replayOf({ catan });
