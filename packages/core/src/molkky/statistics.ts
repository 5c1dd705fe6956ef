import { setup } from './setup.ts';
import type { MolkkyEvent, MolkkyOptions, MolkkyStatistics, MolkkyTally, Threw } from './types.ts';

export function statistics(options: MolkkyOptions, events: readonly MolkkyEvent[]): MolkkyStatistics {
  const latecomers = events.filter((event) => event.type === 'joined');
  const names = [...setup(options).teams, ...latecomers].map(({ name }) => name);
  const throws = events.filter((event) => event.type === 'threw').filter(({ game }) => game !== null);
  const winners = events.find((event) => event.type === 'matchOver')?.winners ?? [];
  return {
    teams: names.map((name, seat) => {
      const own = throws.filter((thrown) => thrown.seat === seat);
      const players = [...new Set(own.flatMap(({ player }) => player ?? []))];
      return {
        seat,
        ...tally(name, own),
        gamesWon: events.filter((event) => event.type === 'gameWon' && event.seat === seat).length,
        wonMatch: winners.length === 1 && winners.includes(seat),
        players: players.map((player) =>
          tally(
            player,
            own.filter((thrown) => thrown.player === player),
          ),
        ),
      };
    }),
  };
}

function tally(name: string, throws: readonly Threw[]): MolkkyTally {
  const points = throws.reduce((sum, thrown) => sum + thrown.points, 0);
  const count = (test: (thrown: Threw) => boolean) => throws.filter(test).length;
  return {
    name,
    throws: throws.length,
    points,
    average: points / Math.max(1, throws.length),
    misses: count((thrown) => thrown.points === 0),
    fouls: count((thrown) => thrown.foul),
    busts: count((thrown) => thrown.consequence === 'over'),
    finishes: count((thrown) => thrown.consequence === 'finished'),
  };
}
