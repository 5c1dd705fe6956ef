import { catan, catanPlaces, type CatanAction, type GameRecord } from '@tablelit/core';

const ROADS = 40;
/** Around the middle of the board, ring by ring, so that their edges make as many loops as 40 roads can. */
// prettier-ignore
const TILES = [[0, 0], [1, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [2, -1], [1, 1], [2, 0]] as const;

/** A legal Catan save that is hard on the search for the longest route: one of 40 roads comes off and goes back. */
export function clusteredRoads(times = 500): GameRecord {
  const options = catan.complete({
    players: 2,
    first: 0,
    board: 'beginner',
    mode: 'tabletop',
    rules: { checks: false },
  });
  const edges = catanPlaces(TILES.map(([q, r]) => ({ q, r }))).edges.slice(0, ROADS);
  const builds = edges.map((at): CatanAction => ({ type: 'buildRoad', seat: 0, at }));
  const last = edges.at(-1) as string;
  const again: CatanAction[] = [
    { type: 'removePiece', seat: 0, at: last },
    { type: 'buildRoad', seat: 0, at: last },
  ];
  const actions = [...builds, ...Array.from({ length: times }, () => again).flat()];
  return { format: 1, game: catan.id, rulesVersion: catan.rulesVersion, options, actions };
}
