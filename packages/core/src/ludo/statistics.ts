/** What is counted in one game, and what is summed across games. */
import type { Seat, Tally } from '../game.ts';
import { sum } from '../values.ts';
import { SIX } from './moves.ts';
import { setup } from './setup.ts';
import type { LudoEvent, LudoOptions, LudoStatistics } from './types.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** The table cannot pause this, so a long game's events are sorted once and not gone through for each seat. */
export function statistics(options: LudoOptions, events: readonly LudoEvent[]): LudoStatistics {
  const { seats } = setup(options).terms;
  const rolls = events.filter((event) => event.type === 'rolled');
  const empties = events.filter((event) => event.type === 'noMove' || event.type === 'thirdSix');
  const kicks = events.filter((event) => event.type === 'captured' || event.type === 'thirdSix');
  const players = seats.map((seat) => {
    const rolled = rolls.filter((event) => event.seat === seat).map(({ die }) => die);
    const empty = empties.filter((event) => event.seat === seat).map((event) => ('die' in event ? event.die : SIX));
    const opponents = seats.filter((other) => other !== seat);
    return {
      seat,
      rolls: FACES.map((face) => count(rolled, face)),
      emptyRolls: FACES.map((face) => count(empty, face)),
      pips: sum(rolled),
      emptyPips: sum(empty),
      captures: Object.fromEntries(opponents.map((other) => [other, captures(kicks, seat, other)])),
      losses: sum(opponents.map((other) => captures(kicks, other, seat))),
    };
  });
  return { rolls: rolls.length, players };
}

function captures(events: readonly LudoEvent[], seat: Seat, victim: Seat): number {
  const change = (event: LudoEvent) => {
    if (event.type === 'captured') return Number(event.seat === seat && event.victim === victim);
    const returned = event.type === 'thirdSix' && event.seat === seat ? event.returned : [];
    return 0 - returned.filter((token) => token.seat === victim).length;
  };
  return sum(events.map(change));
}

function count(values: readonly number[], wanted: number): number {
  return values.filter((value) => value === wanted).length;
}

export function tally(options: LudoOptions, events: readonly LudoEvent[]): readonly Tally[] {
  return statistics(options, events).players.map(({ seat, rolls, emptyRolls, pips, captures, losses }) => ({
    seat,
    counts: {
      rolls: sum(rolls),
      sixes: rolls[SIX - 1]!,
      pips,
      wastedRolls: sum(emptyRolls),
      kicks: sum(Object.values(captures)),
      kickedOut: losses,
    },
    dice: Object.fromEntries(rolls.map((count, index) => [index + 1, count])),
    against: captures,
  }));
}
