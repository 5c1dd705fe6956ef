import { catan, catanGeometry, catanPlaces, createRandom, toReducer } from '@tablelit/core/catan';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const KINDS = ['tiles', 'corners', 'edges'];
const NAMED = { standard: 4, beginner: 4, 'six-tile': 4, extended: 6 };
// prettier-ignore
const STEPS = [[1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1]];

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const ids = (places) => places.map(({ id }) => id);
const everyPlace = (geometry) => KINDS.flatMap((kind) => geometry[kind].map((place) => ({ ...place, kind })));
const boardOf = (options) => catan.view(catan.setup(options)).board;

/** A random walk leaves bays and lakes. Every edge of its coast has a port. */
const ownBoards = fc
  .tuple(fc.integer({ min: -80, max: 80 }), fc.array(fc.constantFrom(...STEPS), { minLength: 1, maxLength: 16 }))
  .map(([start, steps]) => {
    const walk = [[start, -start]];
    for (const [q, r] of steps) walk.push([walk.at(-1)[0] + q, walk.at(-1)[1] + r]);
    const tiles = [...new Map(walk.map(([q, r]) => [`${q},${r}`, { q, r, resource: 'ore', number: 5 }])).values()];
    const ports = catanPlaces(tiles).coast.map((edge) => ({ kind: 'any', corners: edge.split('|') }));
    return boardOf({ players: 2, board: { tiles, ports } });
  });

function forEveryBoard(check) {
  for (const [board, players] of Object.entries(NAMED)) check(catanGeometry(boardOf({ players, board })));
  fc.assert(
    fc.property(ownBoards, (board) => void check(catanGeometry(board))),
    { numRuns: 25 },
  );
}

describe('on every board', () => {
  test('the places are those that the rules name, and no two places or ports coincide', () =>
    forEveryBoard((geometry) => {
      const names = catanPlaces(geometry.tiles);
      for (const kind of KINDS) expect(ids(geometry[kind])).toEqual(names[kind]);
      const points = [...everyPlace(geometry), ...geometry.ports];
      expect(points.filter((one) => points.some((other) => one !== other && gap(one, other) < 30))).toEqual([]);
    }));

  test('touching is mutual, and holds just between the nearest places', () => {
    const apart = { 'tiles tiles': 173, 'corners tiles': 100, 'edges tiles': 87, 'corners edges': 50 };
    Object.assign(apart, { 'corners corners': 100, 'edges edges': 87 });
    forEveryBoard((geometry) => {
      const [places, edges] = [everyPlace(geometry), ids(geometry.edges)];
      const areNearest = (one, other) => {
        const pair = [one.kind, other.kind].sort().join(' ');
        // Two corners may face each other across a strait, where no road can go.
        const isStrait = pair === 'corners corners' && !edges.includes([one.id, other.id].sort().join('|'));
        return one !== other && gap(one, other) < apart[pair] + 2 && !isStrait;
      };
      const listed = places.map((one) => KINDS.flatMap((kind) => one[kind].map((id) => `${kind} ${id}`)).sort());
      const nearest = (one) => places.filter((other) => areNearest(one, other)).map(({ kind, id }) => `${kind} ${id}`);
      expect(listed).toEqual(places.map((one) => nearest(one).sort()));
    });
  });

  test('an outline goes round the corners of its place, inside the bounds', () =>
    forEveryBoard(({ tiles, edges, ports, bounds, at }) => {
      const spots = (points) => points.map(({ x, y }) => `${x} ${y}`).sort();
      const places = [...tiles, ...edges];
      expect(places.map(({ outline }) => spots(outline))).toEqual(places.map(({ corners }) => spots(corners.map(at))));
      const sides = places.flatMap(({ outline }) => outline.map((point, index) => gap(point, outline.at(index - 1))));
      expect(sides.filter((side) => Math.abs(side - 100) > 1)).toEqual([]);
      const room = ({ x, y }) =>
        Math.min(x - bounds.x, y - bounds.y, bounds.x + bounds.width - x, bounds.y + bounds.height - y);
      expect(Math.min(...[...tiles.flatMap(({ outline }) => outline), ...ports].map(room))).toBeGreaterThan(40);
    }));

  test('a port lies at sea, beside both its corners', () =>
    forEveryBoard(({ tiles, ports, at }) => {
      expect(ports.filter((port) => tiles.some((tile) => gap(tile, port) < 100))).toEqual([]);
      expect(ports.filter((port) => port.corners.some((id) => Math.abs(gap(at(id), port) - 73) > 2))).toEqual([]);
    }));
});

test.each(Object.entries(NAMED))(
  'on the %s board, what touches a settlement is what the rules say',
  (board, players) => {
    const [random, reduce] = [createRandom(1), toReducer(catan)];
    const start = catan.setup({ players, board, first: 0 });
    const { corners, at } = catanGeometry(catan.view(start).board);
    for (const corner of corners) {
      const built = reduce(start, { type: 'buildSettlement', seat: 0, at: corner.id });
      expect(catan.view(built).sites.road.toSorted()).toEqual(corner.edges.toSorted());
      const next = reduce(built, catan.bots.random(catan.view(built, 0), catan.actions(built), random));
      const barred = ids(corners).filter((id) => !catan.view(next).sites.settlement.includes(id));
      expect(barred.sort()).toEqual([corner.id, ...at(corner.id).corners].sort());
    }
  },
);

test('a tile keeps its resource and number, and a board is worked out once', () => {
  const board = boardOf({ players: 3, board: 'beginner' });
  expect(catanGeometry(board).tiles[0]).toMatchObject({ id: '0,-2', x: -173, y: -300, resource: 'ore', number: 10 });
  expect(catanGeometry(board)).toBe(catanGeometry(board));
});

const tiles = [{ q: 0, r: 0 }];

test.each([
  [undefined],
  [null],
  ['standard'],
  [catan.view(catan.setup({ players: 3 }))],
  [{ tiles }],
  [{ tiles: [], ports: [] }],
  [{ tiles: [null], ports: [] }],
  [{ tiles: [{ q: 0, r: 0.5 }], ports: [] }],
  [{ tiles, ports: [null] }],
  [{ tiles, ports: [{ kind: 'any' }] }],
])('what is not a board is refused: %#', (board) => {
  expect(() => catanGeometry(board)).toThrow("catanGeometry needs a view's board, with its tiles and ports.");
});

test('a place that the board lacks is refused by name', () => {
  expect(() => catanGeometry({ tiles, ports: [] }).at('9,9')).toThrow('The board has no place "9,9".');
  const ports = [{ kind: 'any', corners: ['0,0,N', '0,0,S'] }];
  expect(() => catanGeometry({ tiles, ports })).toThrow('The board has no place "0,0,N|0,0,S".');
});

test('a game is played on its own shape, though the game before had as many tiles', () => {
  for (const [q, r] of STEPS) {
    const tiles = [
      { q: 0, r: 0 },
      { q, r },
    ].map((hex) => ({ ...hex, resource: 'ore', number: 5 }));
    const sites = catan.actions(catan.setup({ players: 2, board: { tiles } })).map(({ at }) => at);
    expect(sites.toSorted()).toEqual(catanPlaces(tiles).corners.toSorted());
  }
});
