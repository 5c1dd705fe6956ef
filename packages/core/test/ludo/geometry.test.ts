import { ludo, ludoBoards, ludoGeometry, toReducer } from '@tablelit/core/ludo';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const TOKENS = [0, 1, 2, 3];
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const stepsOf = (points) => points.slice(1).map((point, index) => gap(point, points[index]));

describe.each(Object.values(ludoBoards))('on the $name board', (board) => {
  const { ring, seats, bounds, at } = ludoGeometry(board);
  const garages = seats.flatMap((_, seat) => TOKENS.map((token) => at(seat, -1, token)));
  const spots = [...ring, ...seats.flatMap(({ lane }) => lane), ...garages];

  test('the name gives the same, with a square for every place', () => {
    expect(JSON.stringify(ludoGeometry(board.name))).toBe(JSON.stringify({ ring, seats, bounds }));
    expect([ring.length, seats.length]).toEqual([board.ring, board.seats]);
    for (const [seat, { garage, path, lane }] of seats.entries()) {
      const around = [...ring, ...ring].slice(seat * board.sector).slice(0, board.laneStart);
      expect(path).toEqual([...around, ...lane]);
      expect(path).toEqual(Array.from({ length: board.laneEnd + 1 }, (_, place) => at(seat, place)));
      expect(TOKENS.map((token) => Math.round(gap(garage, at(seat, -1, token)) / 5))).toEqual([6, 6, 6, 6]);
    }
  });

  test('no two places coincide, and all are inside the bounds', () => {
    expect(spots.filter((one) => spots.some((other) => one !== other && gap(one, other) < 34))).toEqual([]);
    expect(bounds).toEqual({ x: -382, y: -382, width: 764, height: 764 });
    expect(spots.filter(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > 382 - 19)).toEqual([]);
  });

  test('each square of the ring and of a path touches the next, if only at a corner', () => {
    for (const points of [[...ring, ring[0]], ...seats.map(({ path }) => path)]) {
      const steps = stepsOf(points);
      const usual = steps.toSorted((a, b) => a - b)[steps.length >> 1];
      expect(Math.max(...steps) / usual).toBeLessThan(1.5);
    }
  });

  test('tokens have a spot each in a shared home, and in no other square', () => {
    for (let place = 0; place <= board.laneEnd; place++) {
      const different = new Set(TOKENS.map((token) => JSON.stringify(at(1, place, token))));
      expect(different.size).toBe(board.name === 'cross' && place === board.home ? 4 : 1);
    }
  });

  test('a move captures just the token that is drawn where it lands', () => {
    const seatPairs = fc.shuffledSubarray([...seats.keys()], { minLength: 2, maxLength: 2 });
    const squares = fc.integer({ min: 2, max: board.laneStart - 1 });
    const rules = { tokenCount: 1, safeSquares: false };
    fc.assert(
      fc.property(seatPairs, squares, ([seat, other], to) => {
        for (let place = 1; place < board.laneStart; place++) {
          if (gap(at(other, place), at(seat, to - 1)) === 0) continue;
          const tokens = { [seat]: [to - 1], [other]: [place] };
          const state = ludo.setup({ seats: [seat, other], first: seat, board: board.name, rules, tokens });
          const rolled = toReducer(ludo)(state, { type: 'roll', seat, die: 1 });
          const { players } = ludo.view(toReducer(ludo)(rolled, { type: 'move', seat, token: 0 }));
          const isCaptured = players.find((player) => player.seat === other).tokens[0] === -1;
          expect(isCaptured).toBe(gap(at(other, place), at(seat, to)) === 0);
        }
      }),
      { numRuns: 15 },
    );
  });
});

test.each([[undefined], [null], ['classic'], [{}], [{ name: 'toString' }]])('%j is not a board', (board) => {
  expect(() => ludoGeometry(board)).toThrow('"board" must be one of: embedded, cross, mensch, mensch-six.');
});

test.each([
  [[4, 0], '"seat" must be a whole number from 0 to 3.'],
  [[0, 57], '"place" must be a whole number from -1 to 56.'],
  [[0, -1, 4], '"token" must be a whole number from 0 to 3.'],
])('%j is not on the cross', (place, message) => {
  expect(() => ludoGeometry('cross').at(...place)).toThrow(message);
});
