import type { Tally } from '../game.ts';
import { sum } from '../values.ts';
import { SIX } from './moves.ts';
import { statistics } from './statistics.ts';
import type { LudoEvent, LudoOptions } from './types.ts';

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
