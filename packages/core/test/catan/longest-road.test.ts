/** The search cuts corners on crowded roads, which generated games seldom build. */
import { catan } from '@tablelit/core/catan';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bruteForceRoute, endsOf, mapOf, near } from './map.ts';
import { position } from './positions.ts';

const { tiles, edges } = mapOf(catan.view(position([{}, {}])).board);
const edgesOf = (tile) => edges.filter((edge) => endsOf(edge).every((corner) => near(tile, corner)));
const middle = tiles.filter((tile) => /^(-?1|0),(-?1|0)$/.test(tile));

/** Whole rings, less a few roads and with a few strays, and an opponent on some of their corners. */
const layouts = fc
  .record({
    rings: fc.shuffledSubarray(middle, { maxLength: 5 }),
    flipped: fc.shuffledSubarray([...new Set(middle.flatMap(edgesOf))], { maxLength: 8 }),
    cuts: fc.array(fc.nat(), { maxLength: 3 }),
  })
  .map(({ rings, flipped, cuts }) => {
    const whole = rings.flatMap(edgesOf);
    const roads = [...new Set([...whole, ...flipped])].filter(
      (road) => whole.includes(road) !== flipped.includes(road),
    );
    const corners = roads.flatMap(endsOf);
    return { roads, settlements: [...new Set(cuts.flatMap((cut) => corners[cut % corners.length] ?? []))] };
  });

test('the longest route among crowded roads is the one that brute force finds', () => {
  fc.assert(
    fc.property(layouts, ({ roads, settlements }) => {
      const view = catan.view(position([{ roads }, { settlements }]));
      expect(view.players[0].roadLength).toBe(bruteForceRoute(view, 0));
    }),
    { numRuns: 300 },
  );
});
