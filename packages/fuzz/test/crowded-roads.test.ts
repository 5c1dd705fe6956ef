/** Generated games seldom build all 40 roads, and never so close together. */
import { catan, catanPlaces, replay } from '@tablelit/core';
import { clusteredRoads } from '@tablelit/testing/clustered-roads';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { longestRoute } from '../src/catan/island.ts';

const lengthIn = (state) => catan.view(state).players[0].roadLength;

test('the save of clustered roads replays, to the route that trying every way finds', () => {
  const record = clusteredRoads();
  const { state } = replay(record);
  expect([record.actions.length, catan.view(state).players[0].roads.length]).toEqual([1040, 40]);
  expect(lengthIn(state)).toBe(longestRoute(state, 0));
});

test('so does that cluster with some roads moved, and some cut by an opponent', () => {
  const record = clusteredRoads(0);
  const roads = record.actions.map(({ at }) => at);
  const { corners, edges } = catanPlaces(record.options.board.tiles);
  const beside = edges.filter(
    (edge) => !roads.includes(edge) && roads.some((road) => road.includes(edge.split('|')[0])),
  );
  const few = (places) => fc.shuffledSubarray(places, { maxLength: 4 });

  fc.assert(
    fc.property(few(roads), few(beside), few(corners), (taken, added, cuts) => {
      const actions = [
        ...record.actions,
        ...taken.map((at) => ({ type: 'removePiece', seat: 0, at })),
        ...added.slice(0, taken.length).map((at) => ({ type: 'buildRoad', seat: 0, at })),
        { type: 'endTurn', seat: 0 },
        ...cuts.map((at) => ({ type: 'buildSettlement', seat: 1, at })),
      ];
      const { state } = replay({ ...record, actions });
      expect(lengthIn(state)).toBe(longestRoute(state, 0));
    }),
    { numRuns: 60 },
  );
});
