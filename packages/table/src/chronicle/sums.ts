import type { Counts } from '@tablelit/core';
import type { Career } from '@tablelit/protocol';

/** A sign of -1 takes away. */
export function addCounts(one: Counts = {}, other: Counts = {}, sign = 1): Counts {
  const sums = { ...one };
  for (const [name, count] of Object.entries(other)) sums[name] = (sums[name] ?? 0) + sign * count;
  return sums;
}

/** What is added has the say on how the name is spelt. */
export function addCareers(one: Career, other: Career, sign = 1): Career {
  const against = Object.entries(addCounts(one.against, other.against, sign));
  return {
    ...(sign > 0 ? other : one),
    games: one.games + sign * other.games,
    finished: one.finished + sign * other.finished,
    won: one.won + sign * other.won,
    drawn: one.drawn + sign * other.drawn,
    counts: addCounts(one.counts, other.counts, sign),
    dice: addCounts(one.dice, other.dice, sign),
    // Nothing may be left of a name whose games were deleted.
    against: Object.fromEntries(against.filter(([, count]) => count !== 0)),
  };
}
