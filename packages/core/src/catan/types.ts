/** What passes between the engine and those who play. */
import type { BySeat, RefusalCodeOf, Seat } from '../game.ts';
import type { Cards, Development, Resource } from './cards.ts';
import type { messages } from './messages.ts';

export type CatanDice = readonly [number, number];
export type CatanPiece = 'road' | 'settlement' | 'city';
export type CatanAward = 'longestRoad' | 'largestArmy';

export type CatanPhase =
  'placeSettlement' | 'placeRoad' | 'roll' | 'discard' | 'robber' | 'freeRoads' | 'build' | 'over';

export type CatanAction =
  | BySeat<'buildSettlement' | 'buildCity' | 'buildRoad' | 'removePiece', { at: string }>
  | BySeat<'roll', { dice?: CatanDice }>
  | BySeat<'discard' | 'playYearOfPlenty', { cards: Cards }>
  | BySeat<'moveRobber', { to: string; victim?: Seat; stolen?: Resource }>
  | BySeat<'buyCard', { card?: Development }>
  | BySeat<'playKnight' | 'playRoadBuilding' | 'endTurn'>
  | BySeat<'playMonopoly', { resource: Resource }>
  | BySeat<'tradeWithBank', { give: Resource; get: Resource }>
  | BySeat<'offerTrade', { give: Cards; get: Cards; to?: Seat; counters?: number }>
  | BySeat<'acceptTrade' | 'declineTrade' | 'withdrawTrade', { offer: number }>
  | BySeat<'confirmTrade', { offer: number; with: Seat }>
  | BySeat<'setKnights' | 'setPointCards', { count: number }>;

export interface CatanPayout {
  readonly seat: Seat;
  readonly resource: Resource;
  readonly count: number;
}

type Payouts = readonly CatanPayout[];

/** A field that may be missing is a secret, which `redact` takes out for those who may not know it. */
export type CatanEvent =
  | BySeat<'built', { piece: CatanPiece; at: string }>
  | BySeat<'removed', { piece: CatanPiece; at: string; owner: Seat }>
  | BySeat<'startingCards', { cards: Cards }>
  /** `blocked` is what the robber kept from being paid, and `short` what the bank had too little of. */
  | BySeat<'rolled', { dice: CatanDice; payouts: Payouts; blocked: Payouts; short: readonly Resource[] }>
  | BySeat<'discarded', { count: number; cards?: Cards }>
  | BySeat<'robberMoved', { to: string }>
  | BySeat<'stole', { victim: Seat; resource?: Resource }>
  | BySeat<'boughtCard', { card?: Development }>
  | BySeat<'playedCard', { card: Development }>
  | BySeat<'tookFromBank', { cards: Cards }>
  /** `taken` goes by seat. */
  | BySeat<'monopolised', { resource: Resource; taken: readonly number[] }>
  | BySeat<'tradedWithBank', { give: Resource; rate: number; get: Resource }>
  | BySeat<'offered', { offer: number; to: Seat | null; give: Cards; get: Cards; counters: number | null }>
  | BySeat<'accepted' | 'declined' | 'withdrew', { offer: number }>
  | BySeat<'traded', { with: Seat; give: Cards; get: Cards }>
  | BySeat<'knightsSet' | 'pointCardsSet', { count: number }>
  | BySeat<'turnBegan', { paired: boolean }>
  | { readonly type: 'awardChanged'; readonly award: CatanAward; readonly seat: Seat | null }
  /** `winner` is `null` after a stalemate. */
  | { readonly type: 'gameOver'; readonly winner: Seat | null };

/** A card that chance gave or took, and that only those whose hands it passed through have seen. */
export type CatanSecret = Extract<CatanEvent, { type: 'stole' | 'boughtCard' }>;

export type CatanRefusalCode = RefusalCodeOf<typeof messages>;
