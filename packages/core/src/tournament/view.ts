/** What a tournament shows, with its final ranking. */
import { range } from '../values.ts';
import { fixturesOf, matchesIn } from './matches.ts';
import { isUnderWay, queueOf } from './schedule.ts';
import { tableOf } from './standings.ts';
import type { Entrant, Fixture, Match, Standing, TournamentState, TournamentView } from './types.ts';

/** Those who went out at the same stage, or in the same place of their pools, share a place. */
function rankingOf(
  state: TournamentState,
  matches: readonly Fixture[],
  tables: readonly (readonly Standing[])[],
): readonly (readonly Entrant[])[] {
  // The lower, the better. Each later stage overwrites what an earlier one gave.
  const marks = range(state.entrants).map(() => 0);
  const inKnockout = new Set(matches.flatMap(({ stage, entrants }) => (stage.kind === 'pool' ? [] : entrants)));
  for (const table of tables) {
    const out = table.filter(({ entrant }) => !inKnockout.has(entrant));
    for (const [place, { entrant }] of out.entries()) marks[entrant] = 1000 + place;
  }
  for (const { stage, entrants, result } of matches) {
    if (stage.kind === 'pool') continue;
    const last = stage.kind === 'third' ? 4 : stage.last;
    const decides = stage.kind === 'third' || last === 2;
    for (const entrant of entrants) marks[entrant!] = decides && entrant === result!.winner ? last - 1 : last;
  }
  for (const { entrant, fromPool } of state.withdrawn) if (fromPool && !inKnockout.has(entrant)) marks[entrant] = 2000;
  return [...new Set(marks)]
    .sort((a, b) => a - b)
    .map((mark) => range(state.entrants).filter((one) => marks[one] === mark));
}

export function matchOf(state: TournamentState, fixture: Fixture): Match {
  const play = state.plays[fixture.id];
  // The fixture comes last, since V8 is many times slower at adding fields after a spread.
  if (fixture.result) return { state: 'done', court: play?.court ?? null, ...fixture };
  const court = state.onCourt[fixture.id] ?? null;
  const isPlaying = isUnderWay(state, fixture);
  const match: Match = { state: court === null ? 'waiting' : isPlaying ? 'playing' : 'ready', court, ...fixture };
  return play && !isPlaying ? { ...match, isReplay: true } : match;
}

export function view(state: TournamentState): TournamentView {
  const matches = fixturesOf(state);
  const tables = state.pools.map((_, pool) => tableOf(state, pool, matchesIn(pool, matches)));
  const places = Object.values(state.bracket).filter((source) => 'pool' in source);
  return {
    matches: matches.map((match) => matchOf(state, match)),
    pools: tables,
    ranking: matches.every(({ result }) => result) ? rankingOf(state, matches, tables) : null,
    queue: queueOf(state, matches).map(({ id }) => id),
    courts: state.courts,
    advance: places.filter(({ pool }) => pool === 0).length,
    withdrawn: state.withdrawn.map(({ entrant }) => entrant),
  };
}
