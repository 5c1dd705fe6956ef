/** Works out every match from what has happened: who plays it, and how it ended. */
import type { Score } from '../game.ts';
import { isObject } from '../values.ts';
import { depthOf, roundsOf } from './draw.ts';
import { tableOf } from './standings.ts';
import type { Entrant, Fixture, Outcome, Pair, Source, TournamentState } from './types.ts';

export const THIRD = 'third';
export const NO_SCORE: Score = { games: 0, points: 0 };

export function knockoutId(node: number): string {
  return `knockout-${node}`;
}

export function isScore(value: unknown): value is Score {
  return isObject(value) && Number.isFinite(value.games) && Number.isFinite(value.points);
}

export function isKnown(entrants: Fixture['entrants']): entrants is Pair<Entrant> {
  return !entrants.includes(null);
}

export function hasWithdrawn({ withdrawn }: TournamentState, entrant: Entrant): boolean {
  return withdrawn.some((gone) => gone.entrant === entrant);
}

export function scoresFor([first, second]: Pair<Entrant>, winner: Entrant | null, score: Score): Pair<Score> {
  return [first === winner ? score : NO_SCORE, second === winner ? score : NO_SCORE];
}

/** An entrant that has withdrawn gives a walkover in every match that it has not finished. */
function resultOf(state: TournamentState, id: string, entrants: Fixture['entrants'], mayDraw: boolean): Outcome | null {
  const { entered, game = 'under-way' } = state.plays[id] ?? {};
  if (entered) return entered;
  if (game !== 'under-way' && (mayDraw || game.winner !== null)) return game;
  if (!isKnown(entrants)) return null;
  // If both have gone, the walkover stays with the one that already had it.
  const firstGone = state.withdrawn.find(({ entrant }) => entrants.includes(entrant));
  if (!firstGone) return null;
  const winner = otherThan(entrants, firstGone.entrant);
  return { winner, scores: scoresFor(entrants, winner, state.walkover), by: 'walkover' };
}

function matchesOfPool(state: TournamentState, pool: number) {
  const matches = [];
  for (const [round, pairs] of roundsOf(state.pools[pool]!).entries()) {
    const stage = { kind: 'pool', pool, round: round + 1 } as const;
    for (const entrants of pairs) {
      const id = `pool-${entrants[0]}-${entrants[1]}`;
      matches.push({ id, entrants, stage, result: resultOf(state, id, entrants, true) });
    }
  }
  return matches;
}

/** Who has begun a match from this node. A correction cannot take that back. */
function begunFrom({ plays }: TournamentState, node: number): Entrant | undefined {
  return plays[knockoutId(node >> 1)]?.entrants[node % 2];
}

/** By node: who stands there, and who would if only the results counted. */
type Nodes = Map<number, { readonly is: Entrant | null; readonly earned: Entrant | null }>;

/** A pool's places that have not been played from go to the best of those who have not played from one. */
function fillLeaves(state: TournamentState, orders: readonly (readonly Entrant[])[]): Nodes {
  const leaves = Object.entries(state.bracket).map(([node, source]) => ({ node: Number(node), ...source }));
  const nodes: Nodes = new Map();
  for (const { node, ...source } of leaves)
    if ('entrant' in source) nodes.set(node, { is: source.entrant, earned: source.entrant });
  for (const [pool, order] of orders.entries()) {
    const places = leaves.filter((leaf) => 'pool' in leaf).filter((leaf) => leaf.pool === pool);
    const begun = places.map(({ node }) => begunFrom(state, node));
    const rest = order.filter((entrant) => !begun.includes(entrant));
    for (const { node, place } of places.toSorted((a, b) => a.place - b.place)) {
      nodes.set(node, { is: begunFrom(state, node) ?? rest.shift() ?? null, earned: order[place] ?? null });
    }
  }
  return nodes;
}

function otherThan(entrants: Fixture['entrants'], entrant: Entrant | null | undefined): Entrant | null {
  return entrant === null || entrant === undefined ? null : entrants[1 - entrants.indexOf(entrant)]!;
}

/** The first round comes first, and the final last. */
function matchesOfKnockout(state: TournamentState, nodes: Nodes): readonly Fixture[] {
  const played = new Set<number>();
  for (const leaf of nodes.keys()) for (let node = leaf >> 1; node > 0; node >>= 1) played.add(node);
  const losers: Nodes = new Map();

  function fixture(
    id: string,
    stage: Fixture['stage'],
    from: Pair<Source>,
    sides: Pair<number>,
    among: Nodes,
  ): Fixture {
    const [first, second] = [among.get(sides[0])!, among.get(sides[1])!];
    const entrants = [first.is, second.is] as const;
    const stands = id in state.plays && (first.is !== first.earned || second.is !== second.earned);
    const result = resultOf(state, id, entrants, false);
    return { id, entrants, stage, from, result, ...(stands && { standsAsPlayed: true }) };
  }

  const sourceOf = (node: number) => state.bracket[node] ?? { winnerOf: knockoutId(node) };
  const matches = [...played]
    .sort((a, b) => depthOf(b) - depthOf(a) || a - b)
    .map((node) => {
      const round = 2 ** depthOf(node);
      const stage = { kind: 'knockout', last: 2 * round, number: node - round + 1 } as const;
      const sides = [2 * node, 2 * node + 1] as const;
      const match = fixture(knockoutId(node), stage, [sourceOf(sides[0]), sourceOf(sides[1])], sides, nodes);
      const earned = match.result?.winner ?? null;
      const playsForThird = round === 2 ? state.plays[THIRD]?.entrants[node % 2] : undefined;
      const is = begunFrom(state, node) ?? otherThan(match.entrants, playsForThird) ?? earned;
      nodes.set(node, { is, earned });
      losers.set(node, { is: otherThan(match.entrants, is), earned: otherThan(match.entrants, earned) });
      return match;
    });
  if (!state.third || !played.has(2) || !played.has(3)) return matches;
  const from = [{ loserOf: knockoutId(2) }, { loserOf: knockoutId(3) }] as const;
  return matches.toSpliced(-1, 0, fixture(THIRD, { kind: 'third' }, from, [2, 3], losers));
}

/** The pools' by round, and then the knock-out's. */
export function fixturesOf(state: TournamentState): readonly Fixture[] {
  const pools = state.pools.map((_, pool) => matchesOfPool(state, pool));
  const orders = pools.map((matches, pool) =>
    matches.every(({ result }) => result) ? tableOf(state, pool, matches).map(({ entrant }) => entrant) : [],
  );
  const byRound = pools.flat().sort((a, b) => a.stage.round - b.stage.round);
  return [...byRound, ...matchesOfKnockout(state, fillLeaves(state, orders))];
}

export function matchesIn(pool: number, matches: readonly Fixture[]): readonly Fixture[] {
  return matches.filter(({ stage }) => stage.kind === 'pool' && stage.pool === pool);
}
