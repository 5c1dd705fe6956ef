import { ludo, molkky, type GameRecord } from '@tablelit/core';

/** Nobody rolls a six, so it goes on for as long as is wanted. */
export function longGame(length: number): GameRecord {
  const actions = Array.from({ length }, (_, index) => ({ type: 'roll', seat: index % 2, die: 1 }));
  return { format: 1, game: ludo.id, options: { seats: [0, 1], first: 0 }, actions };
}

/** Twelve at a time goes over 50 and back to 25 for ever. */
export function longMatch(length: number): GameRecord {
  const actions = Array.from({ length }, (_, index) => ({ type: 'throw', seat: index % 2, points: 12 }));
  return { format: 1, game: molkky.id, options: { teams: [{ name: 'Birch' }, { name: 'Pine' }], first: 0 }, actions };
}
