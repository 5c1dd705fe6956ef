/** What is counted in one match, and what is summed across matches. */
import type { Counts, Tally } from '../game.ts';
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
      const throwsOf = (player: string) => own.filter((thrown) => thrown.player === player);
      return {
        seat,
        ...sumUp(name, own),
        gamesWon: events.filter((event) => event.type === 'gameWon' && event.seat === seat).length,
        wonMatch: winners.length === 1 && winners.includes(seat),
        players: players.map((player) => sumUp(player, throwsOf(player))),
      };
    }),
  };
}

function sumUp(name: string, throws: readonly Threw[]): MolkkyTally {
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

export function tally(options: MolkkyOptions, events: readonly MolkkyEvent[]): readonly Tally[] {
  const { teams } = setup(options);
  return statistics(options, events).teams.flatMap((team) => {
    const { seat, players } = team;
    // Someone whose turn never came is of the team all the same.
    const members = new Set([...(teams[seat]?.players ?? []), ...players.map(({ name }) => name)]);
    const countsFor = (member: string) => countsOf(players.find(({ name }) => name === member) ?? sumUp(member, []));
    return [
      { seat, counts: countsOf(team) },
      ...[...members].map((member) => ({ seat, member, counts: countsFor(member) })),
    ];
  });
}

/** An average does not add up, so it is left to follow from the points and the throws. */
function countsOf({ throws, points, misses, fouls, busts, finishes }: MolkkyTally): Counts {
  return { throws, points, misses, fouls, busts, finishes };
}
