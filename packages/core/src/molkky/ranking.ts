import type { Seat } from '../game.ts';
import { update, type Played } from './state.ts';
import type { MolkkyEvent, MolkkyState } from './types.ts';

/** Places, best first, as the match stands. */
export function ranking(state: MolkkyState): readonly (readonly Seat[])[] {
  const merits = state.standings.map((_, seat) => meritOf(state, seat));
  const compare = (a: Seat, b: Seat) => merits[b]!.map((value, index) => value - merits[a]![index]!).find(Boolean) ?? 0;
  const places: Seat[][] = [];
  for (const seat of [...merits.keys()].sort(compare)) {
    const last = places.at(-1);
    if (last && compare(last[0]!, seat) === 0) last.push(seat);
    else places.push([seat]);
  }
  return places;
}

/** What ranks a team, weightiest first. */
function meritOf({ rules, standings, molkkout }: MolkkyState, seat: Seat): readonly number[] {
  const { left, wins, total } = standings[seat]!;
  const thrownOff = molkkout?.totals[seat] ?? 0;
  if (left) return [0, 0, 0, 0];
  if (rules.match === 'points') return [1, 0, total, thrownOff];
  // Points rank the losers of a best-of match. They do not break a tie for first place.
  const leads = standings.every((other) => other.left || other.wins <= wins);
  return [1, wins, leads ? 0 : total, thrownOff];
}

export function endMatch(state: MolkkyState, events: readonly MolkkyEvent[]): Played {
  const over = { type: 'matchOver', winners: ranking(state)[0]! } as const;
  return { ok: true, state: update(state, { turn: null }), events: [...events, over] };
}
