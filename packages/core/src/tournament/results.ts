/** How a match begins, ends and is corrected. */
import type { Refusal } from '../game.ts';
import { isList } from '../values.ts';
import { isKnown, isScore, scoresFor } from './matches.ts';
import { refuse } from './messages.ts';
import type { Fixture, Match, Outcome, Play, Source, TournamentRefusalCode, TournamentState } from './types.ts';

export type Changed = TournamentState | Refusal<TournamentRefusalCode>;

type Fields = Readonly<Record<string, unknown>>;

/** Every match of a pool leads to each match that takes an entrant from that pool. */
function leadsTo({ id, stage }: Fixture, { from }: Fixture): boolean {
  const isSource = (source: Source) =>
    stage.kind === 'pool'
      ? 'pool' in source && source.pool === stage.pool
      : ('winnerOf' in source && source.winnerOf === id) || ('loserOf' in source && source.loserOf === id);
  return from?.some(isSource) === true;
}

/** The walkovers that led to a match go on record with it, so that they stand even if whoever gave them comes back. */
function withPlay(
  state: TournamentState,
  matches: readonly Fixture[],
  match: Fixture,
  changes: Partial<Play>,
): TournamentState {
  const plays = { ...state.plays };
  const walkovers = matches.filter(({ result }) => result?.by === 'walkover');
  function record(later: Fixture, changed: Partial<Play>): void {
    plays[later.id] = { entrants: later.entrants as Play['entrants'], ...plays[later.id], ...changed };
    for (const earlier of walkovers) if (leadsTo(earlier, later)) record(earlier, { entered: earlier.result! });
  }
  record(match, changes);
  return { ...state, plays };
}

export function checkOpen({ state, entrants }: Match): Refusal<TournamentRefusalCode> | undefined {
  if (state === 'done') return refuse('tournament.not-ready.done');
  return isKnown(entrants) ? undefined : refuse('tournament.not-ready.sides');
}

export function start(state: TournamentState, matches: readonly Fixture[], match: Match): Changed {
  if (match.state === 'ready') return withPlay(state, matches, match, { game: 'under-way' });
  return (
    checkOpen(match) ?? refuse(match.state === 'playing' ? 'tournament.not-ready.playing' : 'tournament.not-ready')
  );
}

export function reopen(state: TournamentState, matches: readonly Fixture[], match: Match): Changed {
  if (state.plays[match.id]?.game === undefined) return refuse('tournament.not-begun');
  return withPlay(state, matches, match, { game: 'under-way' });
}

function parseOutcome(
  state: TournamentState,
  match: Match,
  by: Outcome['by'],
  given: Fields,
): Outcome | Refusal<TournamentRefusalCode> {
  const { entrants } = match;
  if (!isKnown(entrants)) return refuse('tournament.not-ready.sides');
  const seen = given.entrants;
  if (seen !== undefined && !(isList(seen) && entrants.every((entrant, side) => seen[side] === entrant)))
    return refuse('tournament.other-entrants');
  const winner =
    given.winner === null && by !== 'walkover' ? null : entrants.find((entrant) => entrant === given.winner);
  if (winner === undefined) return refuse('tournament.bad-winner');
  if (winner === null && by === 'paper' && match.stage.kind !== 'pool') return refuse('tournament.bad-winner.draw');
  if (by === 'walkover') return { winner, scores: scoresFor(entrants, winner, state.walkover), by };

  const { scores = scoresFor(entrants, winner, { games: 1, points: 0 }) } = given;
  const [first, second, ...more] = isList(scores) ? scores : [];
  if (!isScore(first) || !isScore(second) || more.length > 0) return refuse('tournament.bad-action.scores');
  const [won, lost] = winner === entrants[0] ? [first, second] : [second, first];
  if (by === 'paper' && winner !== null && won.games < lost.games && won.points <= lost.points)
    return refuse('tournament.bad-winner.score');
  const isLevel = won.games === lost.games || (won.points === lost.points && won.points !== 0);
  if (by === 'paper' && winner === null && !isLevel) return refuse('tournament.bad-winner.not-level');
  return {
    winner,
    scores: [
      { games: first.games, points: first.points },
      { games: second.games, points: second.points },
    ],
    by,
  };
}

export function finish(
  state: TournamentState,
  matches: readonly Fixture[],
  match: Match,
  by: Outcome['by'],
  given: Fields,
): Changed {
  if (by === 'game' && state.plays[match.id]?.game === undefined) return refuse('tournament.not-begun');
  const outcome = parseOutcome(state, match, by, given);
  if ('ok' in outcome) return outcome;
  if (by === 'walkover') return withPlay(state, matches, match, { entered: outcome });
  const court = match.court ?? state.plays[match.id]?.court;
  const next = withPlay(state, matches, match, {
    [by === 'game' ? 'game' : 'entered']: outcome,
    ...(court && { court }),
  });
  if (match.result) return next;
  const now = Math.max(...state.cameOff) + 1;
  return { ...next, cameOff: state.cameOff.map((then, entrant) => (match.entrants.includes(entrant) ? now : then)) };
}

/** Forgets a match's game, or the result that was entered for it. With neither left, it is as if it had never begun. */
export function takeBack(
  state: TournamentState,
  matches: readonly Fixture[],
  match: Match,
  part: 'game' | 'entered',
): Changed {
  const { [match.id]: play, ...others } = state.plays;
  const { [part]: forgotten, ...rest }: Partial<Play> = play ?? {};
  if (forgotten === undefined) return refuse(part === 'game' ? 'tournament.not-begun' : 'tournament.not-begun.entered');
  if ('game' in rest || 'entered' in rest) return { ...state, plays: { ...others, [match.id]: rest as Play } };
  // A later match relies on this one keeping its entrants, which a pool's match does anyway.
  if (match.stage.kind !== 'pool' && matches.some((later) => leadsTo(match, later) && later.id in others))
    return refuse('tournament.later-match');
  return { ...state, plays: others };
}
