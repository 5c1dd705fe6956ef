/** Statistics and tallies count only what a spectator sees, so that they can be shown during a game. */
import type { Counts, Seat, Tally } from '../game.ts';
import { ofType, sum } from '../values.ts';
import { makeCounts, pileOf, RESOURCES, type Resource } from './cards.ts';
import type { CatanOptions } from './options.ts';
import type { CatanEvent, CatanPayout, CatanPiece } from './types.ts';

export interface CatanSeatStatistics {
  readonly seat: Seat;
  /** What rolls paid. */
  readonly income: Readonly<Record<Resource, number>>;
  /** The cards that the robber kept from being paid. */
  readonly blocked: number;
  /** The cards that this seat took with the robber, and lost to it. */
  readonly stole: number;
  readonly robbed: number;
  readonly discarded: number;
  readonly built: Readonly<Record<CatanPiece, number>>;
  readonly cardsBought: number;
  readonly cardsPlayed: number;
  readonly bankTrades: number;
  readonly playerTrades: number;
}

export interface CatanStatistics {
  readonly rolls: number;
  /** How often each total came up, 2 first. */
  readonly totals: readonly number[];
  readonly players: readonly CatanSeatStatistics[];
}

export function statistics({ players }: CatanOptions, events: readonly CatanEvent[]): CatanStatistics {
  const totals = ofType(events, 'rolled').map(({ dice }) => sum(dice));
  return {
    rolls: totals.length,
    totals: Array.from({ length: 11 }, (_, index) => totals.filter((total) => total === index + 2).length),
    players: Array.from({ length: players }, (_, seat) => seatStatistics(seat, events)),
  };
}

function seatStatistics(seat: Seat, events: readonly CatanEvent[]): CatanSeatStatistics {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const rolls = ofType(events, 'rolled');
  const cardsIn = (payouts: readonly CatanPayout[]) => sum(payouts.map((one) => (one.seat === seat ? one.count : 0)));
  const paid = rolls.flatMap((roll) => roll.payouts);
  const income = pileOf((kind) => cardsIn(paid.filter(({ resource }) => resource === RESOURCES[kind]!)));
  const built = (piece: CatanPiece) => ofType(own, 'built').filter((event) => event.piece === piece).length;
  return {
    seat,
    income: makeCounts(RESOURCES, income),
    blocked: cardsIn(rolls.flatMap((roll) => roll.blocked)),
    stole: ofType(own, 'stole').length,
    robbed: ofType(events, 'stole').filter(({ victim }) => victim === seat).length,
    discarded: sum(ofType(own, 'discarded').map(({ count }) => count)),
    built: { road: built('road'), settlement: built('settlement'), city: built('city') },
    cardsBought: ofType(own, 'boughtCard').length,
    cardsPlayed: ofType(own, 'playedCard').length,
    bankTrades: ofType(own, 'tradedWithBank').length,
    playerTrades: ofType(events, 'traded').filter((trade) => trade.seat === seat || trade.with === seat).length,
  };
}

export function tally(options: CatanOptions, events: readonly CatanEvent[]): readonly Tally[] {
  const rolls = ofType(events, 'rolled');
  const thefts = ofType(events, 'stole');
  return statistics(options, events).players.map(({ seat, income, blocked, stole, robbed, discarded }) => {
    const totals = rolls.filter((roll) => roll.seat === seat).map(({ dice }) => sum(dice));
    const victims = thefts.filter((theft) => theft.seat === seat).map(({ victim }) => victim);
    const total = sum(Object.values(income));
    const counts = { rolls: totals.length, income: total, ...income, blocked, stole, robbed, discarded };
    return { seat, counts, dice: occurrences(totals), against: occurrences(victims) };
  });
}

function occurrences(values: readonly number[]): Counts {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
