/** How a match unfolds: from one game to the next, through any Mölkkout, to the ranking. */
import type { Seat } from '../game.ts';
import { isPractice, nextThrower, present, standingOf, threwIn, update, withStanding, type Played } from './state.ts';
import type { Molkkout, MolkkyEvent, MolkkyState, Throw } from './types.ts';

/**
 * The first team's score is the target unless another is given, so the last team left counts as having reached it.
 * A team that practises comes first, but wins nothing.
 */
export function endGame(
  before: MolkkyState,
  first: Seat,
  sofar: readonly MolkkyEvent[],
  firstScore: number = before.rules.target,
): Played {
  const { rules, game } = before;
  const winner = isPractice(before) ? null : first;
  const ended: MolkkyEvent =
    winner === null
      ? { type: 'practised', seat: first, game, score: firstScore }
      : { type: 'gameWon', seat: winner, game };
  const events = [...sofar, ended];
  const scores = before.standings.map(({ score }, seat) => (seat === first ? firstScore : score));
  const standings = before.standings.map((team, seat) =>
    team.left ? team : { ...team, wins: team.wins + Number(seat === winner), total: team.total + scores[seat]! },
  );
  const shown = before.standings.map(({ score, left }) => (left ? null : score));
  const state = update(before, { standings, throwingOn: null, lastGame: { game, winner, scores: shown } });
  if (!isDecided(state)) return { ok: true, state: nextGame(state, scores), events };
  const leaders = ranking(state)[0]!;
  return leaders.length > 1 && rules.molkkout ? beginMolkkout(state, leaders, events) : endMatch(state, events);
}

/** A best-of match stops once nobody can catch the leader. A practice has all its games. */
function isDecided(state: MolkkyState): boolean {
  const gamesLeft = state.rules.games - state.game;
  if (isPractice(state)) return gamesLeft === 0;
  const [most = 0, next] = present(state)
    .map((seat) => standingOf(state, seat).wins)
    .sort((a, b) => b - a);
  return gamesLeft === 0 || next === undefined || (state.rules.match === 'bestOf' && most > next + gamesLeft);
}

/** Later games start with the lowest score of the last, or by rotation. */
function nextGame(state: MolkkyState, scores: readonly number[]): MolkkyState {
  const rotated = [...state.order.slice(1), state.order[0]!];
  const wanted = state.rules.order === 'rotate' ? rotated : state.order.toSorted((a, b) => scores[a]! - scores[b]!);
  const order = wanted.filter((seat) => !standingOf(state, seat).left);
  const standings = state.standings.map((team, seat) =>
    team.left ? team : { ...team, score: state.teams[seat]!.headStart, misses: 0, out: false },
  );
  return update(state, { standings, order, turn: order[0]!, game: state.game + 1, round: 1 });
}

/** Three throws for a lone player, two each for a pair, and one each for more. */
function throwsFor(players: number): number {
  return players <= 1 ? 3 : players === 2 ? 4 : players;
}

/** For a team that is in the Mölkkout. */
function totalOf({ totals }: Molkkout, seat: Seat): number {
  return totals[seat]!;
}

/** Teams of different sizes all get as many throws as the one that has most. */
function beginMolkkout(state: MolkkyState, tied: readonly Seat[], events: readonly MolkkyEvent[]): Played {
  const seats = state.order.filter((seat) => tied.includes(seat));
  const rounds = Math.max(...seats.map((seat) => throwsFor(state.teams[seat]!.players.length)));
  const molkkout = { seats, rounds, totals: state.teams.map((_, seat) => (tied.includes(seat) ? 0 : null)) };
  const began = { type: 'molkkoutBegan', seats } as const;
  return { ok: true, state: update(state, { molkkout, turn: seats[0]!, round: 1 }), events: [...events, began] };
}

export function throwOff(before: MolkkyState, molkkout: Molkkout, seat: Seat, thrown: Throw): Played {
  const score = totalOf(molkkout, seat) + thrown.points;
  const threw = threwIn(before, seat, thrown, score, 'none');
  const state = withStanding(before, seat, { thrower: nextThrower(before, seat) });
  return goOnInMolkkout(state, { ...molkkout, totals: molkkout.totals.with(seat, score) }, seat, [threw]);
}

/** After the set throws the highest total wins. Those who tie for it throw on, once each. */
export function goOnInMolkkout(
  state: MolkkyState,
  molkkout: Molkkout,
  seat: Seat,
  events: readonly MolkkyEvent[],
): Played {
  const staying = molkkout.seats.filter((other) => !standingOf(state, other).left);
  const later = staying.find((other) => state.order.indexOf(other) > state.order.indexOf(seat));
  const endsRound = state.turn === seat && later === undefined;
  const best = Math.max(...staying.map((other) => totalOf(molkkout, other)));
  const compares = endsRound && molkkout.rounds === 1;
  const seats = compares ? staying.filter((other) => totalOf(molkkout, other) === best) : staying;
  const next = update(state, {
    molkkout: {
      seats,
      totals: molkkout.totals,
      rounds: endsRound ? Math.max(1, molkkout.rounds - 1) : molkkout.rounds,
    },
    turn: state.turn === seat ? (later ?? seats[0]!) : state.turn,
    round: endsRound && seats.length > 1 ? state.round + 1 : state.round,
  });
  return seats.length === 1 ? endMatch(next, events) : { ok: true, state: next, events };
}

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
  if (rules.match === 'gamesThenPoints') return [1, wins, total, thrownOff];
  // Points rank the losers of a best-of match. They do not break a tie for first place.
  const leads = standings.every((other) => other.left || other.wins <= wins);
  return [1, wins, leads ? 0 : total, thrownOff];
}

function endMatch(state: MolkkyState, events: readonly MolkkyEvent[]): Played {
  const over = { type: 'matchOver', winners: isPractice(state) ? [] : ranking(state)[0]! } as const;
  return { ok: true, state: update(state, { turn: null }), events: [...events, over] };
}
