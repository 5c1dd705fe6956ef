import { expect, test } from 'vitest';
import { drawFromPools } from '../../src/tournament/draw.ts';
import { upTo } from './days.ts';

/** The half, quarter or smaller part of the bracket that a leaf is in. A node's bits are the way down to it. */
const partOf = (node, parts) =>
  Number(node)
    .toString(2)
    .slice(0, 1 + Math.log2(parts));

// Nothing else shows that the search for a draw ends. It is called directly, to spare making every pool's matches.
test('every draw from pools ends, fills the bracket and keeps pool mates apart', () => {
  const faults = [];
  for (let pools = 1; pools <= 64; pools++) {
    for (let advance = pools === 1 ? 2 : 1; pools * advance <= 128; advance++) {
      const leaves = Object.entries(drawFromPools(pools, advance));
      const count = pools * advance;
      const places = new Set(leaves.map(([, { pool, place }]) => place * pools + pool));
      const isFull = upTo(count).every((index) => places.has(index)) && leaves.length === count;
      // Each leaf takes its share of the tree, and the shares must leave no gap.
      const share = leaves.reduce((total, [node]) => total + 2 ** -Math.floor(Math.log2(Number(node))), 0);
      const isApart = [2, 4, 8, 16, 32, 64, 128].every((parts) => {
        const best = leaves.filter(([, { place }]) => place < parts);
        return new Set(best.map(([node, { pool }]) => `${pool} ${partOf(node, parts)}`)).size === best.length;
      });
      if (!isFull || share !== 1 || !isApart) faults.push({ pools, advance });
    }
  }
  expect(faults).toEqual([]);
});
