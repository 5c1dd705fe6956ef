/** What passes between the engine and those who play. */
import type { Seat } from '../game.ts';
import type { Cards, Development, Resource } from './cards.ts';

export type Dice = readonly [number, number];
export type CatanPiece = 'road' | 'settlement' | 'city';
export type CatanAward = 'longestRoad' | 'largestArmy';

export type CatanPhase =
  'placeSettlement' | 'placeRoad' | 'roll' | 'discard' | 'robber' | 'freeRoads' | 'build' | 'over';

type Of<Type extends string, Fields = unknown> = Type extends unknown
  ? Readonly<{ type: Type; seat: Seat } & Fields>
  : never;

export type CatanAction =
  | Of<'buildSettlement' | 'buildCity' | 'buildRoad' | 'removePiece', { at: string }>
  | Of<'roll', { dice?: Dice }>
  | Of<'discard' | 'playYearOfPlenty', { cards: Cards }>
  | Of<'moveRobber', { to: string; victim?: Seat; stolen?: Resource }>
  | Of<'buyCard', { card?: Development }>
  | Of<'playKnight' | 'playRoadBuilding' | 'endTurn'>
  | Of<'playMonopoly', { resource: Resource }>
  | Of<'tradeWithBank', { give: Resource; get: Resource }>
  | Of<'offerTrade', { give: Cards; get: Cards; to?: Seat; counters?: number }>
  | Of<'acceptTrade' | 'declineTrade' | 'withdrawTrade', { offer: number }>
  | Of<'confirmTrade', { offer: number; with: Seat }>
  | Of<'setKnights' | 'setPointCards', { count: number }>;

export interface CatanPayout {
  readonly seat: Seat;
  readonly resource: Resource;
  readonly count: number;
}

type Payouts = readonly CatanPayout[];

/** A field that may be missing is a secret, which `redact` takes out for those who may not know it. */
export type CatanEvent =
  | Of<'built', { piece: CatanPiece; at: string }>
  | Of<'removed', { piece: CatanPiece; at: string; owner: Seat }>
  | Of<'startingCards', { cards: Cards }>
  /** `blocked` is what the robber kept from being paid, and `short` what the bank had too little of. */
  | Of<'rolled', { dice: Dice; payouts: Payouts; blocked: Payouts; short: readonly Resource[] }>
  | Of<'discarded', { count: number; cards?: Cards }>
  | Of<'robberMoved', { to: string }>
  | Of<'stole', { victim: Seat; resource?: Resource }>
  | Of<'boughtCard', { card?: Development }>
  | Of<'playedCard', { card: Development }>
  | Of<'tookFromBank', { cards: Cards }>
  /** `taken` goes by seat. */
  | Of<'monopolised', { resource: Resource; taken: readonly number[] }>
  | Of<'tradedWithBank', { give: Resource; rate: number; get: Resource }>
  | Of<'offered', { offer: number; to: Seat | null; give: Cards; get: Cards; counters: number | null }>
  | Of<'accepted' | 'declined' | 'withdrew', { offer: number }>
  | Of<'traded', { with: Seat; give: Cards; get: Cards }>
  | Of<'knightsSet' | 'pointCardsSet', { count: number }>
  | Of<'turnBegan', { paired: boolean }>
  | { readonly type: 'awardChanged'; readonly award: CatanAward; readonly seat: Seat | null }
  /** `winner` is `null` after a stalemate. */
  | { readonly type: 'gameOver'; readonly winner: Seat | null };

/** A card that chance gave or took, and that only those whose hands it passed through have seen. */
export type CatanSecret = Extract<CatanEvent, { type: 'stole' | 'boughtCard' }>;

export type CatanRefusalCode =
  | 'bad-action'
  | 'game-over'
  | 'unknown-seat'
  | 'wrong-mode'
  | 'not-your-turn'
  | 'wrong-phase'
  | 'paired-turn'
  | 'unknown-place'
  | 'occupied'
  | 'too-close'
  | 'not-connected'
  | 'blocked'
  | 'no-settlement'
  | 'no-pieces'
  | 'not-your-piece'
  | 'not-enough-cards'
  | 'bad-dice'
  | 'bad-cards'
  | 'nothing-owed'
  | 'robber-must-move'
  | 'friendly-robber'
  | 'bad-victim'
  | 'bad-draw'
  | 'deck-empty'
  | 'no-such-card'
  | 'card-too-new'
  | 'one-card-a-turn'
  | 'nowhere-to-build'
  | 'bank-empty'
  | 'gift'
  | 'like-for-like'
  | 'bad-partner'
  | 'too-many-offers'
  | 'unknown-offer'
  | 'not-your-offer'
  | 'already-answered'
  | 'bad-count';
