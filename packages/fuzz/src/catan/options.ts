import { catan, catanPlaces, catanResources, type CatanBoard, type CatanOptions } from '@tablelit/core/catan';
import fc from 'fast-check';
import { between, PARTIAL, PLAIN, starts } from '../subject-tools.ts';

const resource = fc.constantFrom(...catanResources);
const token = fc.constantFrom(6, 8, 5, 9, 4, 10, 3, 11, 2, 12);

/** Rows of three tiles of any kind, so some islands lack a resource, and some have little but desert. */
const ownBoard: fc.Arbitrary<CatanBoard> = fc
  .tuple(
    fc.array(fc.tuple(resource, token, between(0, 4)), { minLength: 4, maxLength: 9 }),
    fc.array(fc.tuple(fc.option(resource), fc.option(token)), { maxLength: 4 }),
  )
  .map(([lands, docks]) => {
    const tiles = lands.map(([resource, number, dryness], index) => ({
      q: index % 3,
      r: Math.floor(index / 3),
      ...(index > 0 && dryness === 4 ? { resource: 'desert' as const, number: null } : { resource, number }),
    }));
    const { coast } = catanPlaces(tiles);
    const ports = docks.map(([kind, number], index) => ({
      kind: kind ?? ('any' as const),
      corners: (coast[3 * index] as string).split('|') as [string, string],
      ...(kind && number && { number }),
    }));
    return { tiles, ports, robber: null };
  });

const tokens = fc.constantFrom('spiral', 'shuffled');
const portResources = fc.array(resource, { minLength: 4, maxLength: 4 });
const named = fc.oneof(
  fc.record({ players: between(2, 4), board: fc.constantFrom('standard', 'beginner', 'six-tile') }, PLAIN),
  fc.record({ players: between(2, 6), tokens }, PLAIN),
);
const small = fc.oneof(
  fc.record({ players: between(2, 4), board: fc.constant('six-tile'), portResources }, PLAIN),
  fc.record({ players: between(2, 4), board: ownBoard }, PLAIN),
);

const few = between(0, 6);
const rules = fc.record(
  {
    handLimit: between(1, 20),
    friendlyRobber: fc.boolean(),
    bank: fc.oneof(between(5, 6), between(5, 40)),
    deck: fc.record({ knight: few, victoryPoint: few, roadBuilding: few, yearOfPlenty: few, monopoly: few }, PARTIAL),
  },
  PARTIAL,
);

const withCards: fc.Arbitrary<CatanOptions> = fc
  .tuple(fc.oneof(named, small), rules, fc.oneof(between(3, 6), between(3, 14)), fc.boolean(), fc.nat())
  .map(([board, rules, pointsToWin, isPaired, seed]) => ({
    ...board,
    seed,
    rules: { ...rules, pointsToWin, ...(board.players > 4 && { pairedTurns: isPaired }) },
  }))
  .filter((options) => starts(catan, options));

/** Few points and named boards, since the random bot enters no knights or point cards, and must be able to win without. */
const onTabletop: fc.Arbitrary<CatanOptions> = fc
  .tuple(named, rules, between(3, 7), fc.boolean(), fc.nat())
  .map(([board, rules, pointsToWin, checks, seed]) => ({
    ...board,
    mode: 'tabletop',
    seed,
    rules: { ...rules, pointsToWin, checks },
  }));

/** Long games with free building use up the pieces, and see the awards change hands. */
const roomy: fc.Arbitrary<CatanOptions> = fc
  .tuple(fc.constantFrom([2, 13] as const, [3, 12] as const, [4, 10] as const), fc.nat())
  .map(([[players, pointsToWin], seed]) => ({ players, mode: 'tabletop', seed, rules: { pointsToWin } }));

export const options: fc.Arbitrary<CatanOptions> = fc.oneof(
  { weight: 7, arbitrary: withCards },
  { weight: 2, arbitrary: onTabletop },
  roomy,
);
