/** These read the state itself, since a view of every hand costs many times more than a step. */
import type { CatanState, CatanTypes } from '@tablelit/core/catan';
import { whenChanged } from '../subject-tools.ts';
import type { Invariants } from '../subject.ts';
import { islandOf, longestRoute } from './island.ts';

const KINDS = [0, 1, 2, 3, 4] as const;
const DEVELOPMENTS = ['knight', 'victoryPoint', 'roadBuilding', 'yearOfPlenty', 'monopoly'] as const;

export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

export function pointsOf({ pieces, developments, longestRoad, largestArmy }: CatanState, seat: number): number {
  const { settlements = [], cities = [] } = pieces.estates[seat] ?? {};
  const awards = Number(longestRoad === seat) + Number(largestArmy === seat);
  return settlements.length + 2 * (cities.length + awards) + (developments[seat]?.[1] ?? 0);
}

const ofPieces = (holds: (state: CatanState) => boolean) => whenChanged(({ pieces }) => pieces, holds);

/** `NaN` if any pile is below zero. */
function countIn(piles: CatanState['hands'], kind: (typeof KINDS)[number]): number {
  let total = 0;
  for (const pile of piles) total += pile[kind] >= 0 ? pile[kind] : NaN;
  return total;
}

function isAwardedFairly(holder: number | null, counts: readonly number[], least: number): boolean {
  const lead = Math.max(least, ...counts);
  return holder === null ? counts.filter((count) => count === lead).length !== 1 : counts[holder] === lead;
}

function matches(owners: readonly number[], bySeat: readonly (readonly number[])[]): boolean {
  const places = bySeat.flat();
  return (
    new Set(places).size === places.length &&
    owners.filter((owner) => owner >= 0).length === places.length &&
    bySeat.every((own, seat) => own.every((place) => owners[place] === seat))
  );
}

export const invariants: Invariants<CatanTypes> = {
  'Every resource card is in a hand or the bank': ({ terms, hands, bank }) =>
    KINDS.every((kind) => bank[kind] >= 0 && bank[kind] + countIn(hands, kind) === terms.rules.bank),

  'No development card is made, and no knight or point card lost': ({ terms, developments, deck, knights }) =>
    terms.mode === 'tabletop' ||
    KINDS.every((kind) => {
      const played = terms.rules.deck[DEVELOPMENTS[kind]] - deck[kind] - countIn(developments, kind);
      return deck[kind] >= 0 && (kind === 0 ? played === sum(knights) : kind === 1 ? played === 0 : played >= 0);
    }),

  'A place holds one piece': ofPieces(
    ({ pieces: { cornerOwners, edgeOwners, estates } }) =>
      matches(
        edgeOwners,
        estates.map(({ roads }) => roads),
      ) &&
      matches(
        cornerOwners,
        estates.map(({ settlements, cities }) => [...settlements, ...cities]),
      ),
  ),

  'Settlements keep a corner between them': ofPieces((state) => {
    const owners = state.pieces.cornerOwners;
    return (
      !state.terms.rules.checks ||
      islandOf(state).ends.every(([one, other]) => owners[one] === -1 || owners[other] === -1)
    );
  }),

  'Nobody has more pieces than the box': ofPieces(({ terms, pieces }) =>
    pieces.estates.every(({ roads, settlements, cities }) =>
      terms.rules.checks ? roads.length <= 15 && settlements.length <= 5 && cities.length <= 4 : roads.length <= 40,
    ),
  ),

  'A road length is that of the longest route': ofPieces((state) =>
    state.pieces.estates.every(({ roadLength }, seat) => roadLength === longestRoute(state, seat)),
  ),

  'An award is with a leader, if there is only one or it was theirs': ({ longestRoad, largestArmy, pieces, knights }) =>
    isAwardedFairly(largestArmy, knights, 3) &&
    isAwardedFairly(
      longestRoad,
      pieces.estates.map(({ roadLength }) => roadLength),
      5,
    ),

  'The player on turn has won, or is short of points': (state) =>
    state.phase === 'over' || pointsOf(state, state.turn) < state.terms.rules.pointsToWin,

  'Discards are owed only after a 7, and can be paid': ({ phase, owed, hands }) =>
    phase === 'discard'
      ? sum(owed) > 0 && owed.every((count, seat) => count >= 0 && count <= sum(hands[seat] ?? []))
      : sum(owed) === 0,

  'Every promise can be kept, and includes the player on turn': ({ offers, hands, turn, phase }) =>
    offers.every(({ seat, to, give, get, accepted }) => {
      const holds = (holder: number, cards: typeof give) =>
        KINDS.every((kind) => cards[kind] <= (hands[holder]?.[kind] ?? 0));
      return (
        phase === 'build' &&
        (seat === turn || to === turn) &&
        holds(seat, give) &&
        accepted.every((other) => holds(other, get))
      );
    }),
};
