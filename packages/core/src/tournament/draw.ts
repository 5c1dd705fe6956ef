/** The draw: who is in which pool, who meets whom in which round, and the shape of the knock-out. */
import { createRandom, pick, shuffle } from '../random.ts';
import { range } from '../values.ts';
import type { Bracket, Entrant, Pair } from './types.ts';

/** The seeds snake to and fro across the pools, which makes them equally strong. */
export function drawPools(entrants: number, pools: number): readonly (readonly Entrant[])[] {
  const poolOf = (seed: Entrant) => Math.min(seed % (2 * pools), 2 * pools - 1 - (seed % (2 * pools)));
  return range(pools).map((pool) => range(entrants).filter((seed) => poolOf(seed) === pool));
}

/**
 * The best seed stays put while the others circle, so the two best meet last.
 * In a pool of odd size it is the bye that stays put.
 */
export function roundsOf(pool: readonly Entrant[]): readonly (readonly Pair<Entrant>[])[] {
  const [fixed, ...circle] = pool.length % 2 === 0 ? pool : [undefined, ...pool];
  return range(circle.length).map((round) => {
    const at = (offset: number) => circle[(2 * circle.length - 1 - round + offset) % circle.length]!;
    const pairs = range((circle.length - 1) / 2).map((step) => [at(step + 1), at(-step - 1)] as const);
    const all = fixed === undefined ? pairs : [[fixed, at(0)] as const, ...pairs];
    return all.map(([one, other]) => (one < other ? [one, other] : [other, one]));
  });
}

/** The final is at depth 0. */
export function depthOf(node: number): number {
  return 31 - Math.clz32(node);
}

/** `leaves` are by seed. The next seed plays off against the worst of those who have the least to play. */
export function nextOpponent(leaves: readonly number[], isFree: (node: number) => boolean): number | undefined {
  const free = leaves.filter(isFree);
  const highest = Math.min(...free.map(depthOf));
  return free.findLast((node) => depthOf(node) === highest);
}

/** By seed. The best seeds get the byes, and meet as late as they can. */
function leavesFor(count: number): number[] {
  const leaves = [1];
  while (leaves.length < count) {
    const node = nextOpponent(leaves, () => true)!;
    leaves[leaves.indexOf(node)] = 2 * node;
    leaves.push(2 * node + 1);
  }
  return leaves;
}

export function drawKnockout(entrants: number): Bracket {
  return Object.fromEntries(leavesFor(entrants).map((node, entrant) => [node, { entrant }]));
}

/** The depth of the match in which two leaves would meet. */
function meeting(one: number, other: number): number {
  const depth = Math.min(depthOf(one), depthOf(other));
  // A node's bits are the way down to it, so the two ways part at the highest bit that differs.
  const differing = (one >> (depthOf(one) - depth)) ^ (other >> (depthOf(other) - depth));
  return depth - 1 - depthOf(differing);
}

/**
 * The pools' winners are the best seeds, the runners-up the next, and so on. Those of one place then swap leaves until
 * each pool's first two are in different halves, its first four in different quarters, and so on.
 */
export function drawFromPools(pools: number, advance: number): Bracket {
  const leaves = leavesFor(pools * advance);
  const rows: number[][] = [];
  const random = createRandom(0);

  /** How many pool mates it would meet too early from this leaf. */
  function clashes(pool: number, place: number, node: number): number {
    let count = 0;
    for (let other = 0; other < rows.length; other++)
      if (other !== place && meeting(rows[other]![pool]!, node) > depthOf(Math.max(place, other))) count++;
    return count;
  }

  function swapOut({ pool, place }: { pool: number; place: number }): void {
    const row = rows[place]!;
    const harm = (other: number) =>
      clashes(pool, place, row[other]!) + clashes(other, place, row[pool]!) - clashes(other, place, row[other]!);
    // A swap that gains nothing is still made, since it may open the way to one that does.
    const others = shuffle(range(pools).toSpliced(pool, 1), random);
    const harms = others.map(harm);
    const other = others[harms.indexOf(Math.min(...harms))]!;
    [row[pool], row[other]] = [row[other]!, row[pool]!];
  }

  const clashingIn = (place: number) =>
    range(pools)
      .filter((pool) => clashes(pool, place, rows[place]![pool]!) > 0)
      .map((pool) => ({ pool, place }));

  // A test tries every size that there can be, so this is known to end.
  for (const place of range(advance)) {
    rows.push(leaves.slice(place * pools, (place + 1) * pools));
    for (
      let clashing = clashingIn(place);
      clashing.length > 0;
      clashing = range(place).flatMap((at) => clashingIn(at + 1))
    ) {
      swapOut(pick(clashing, random));
    }
  }
  return Object.fromEntries(rows.flatMap((row, place) => row.map((node, pool) => [node, { pool, place }])));
}
