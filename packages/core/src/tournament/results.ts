/** How a match begins, ends and is corrected. */
import type { Refusal } from '../game.ts';
import { isList } from '../values.ts';
import { isKnown, isScore, scoresFor } from './matches.ts';
import { refuse } from './messages.ts';
import type { Fixture, Match, Outcome, Play, TournamentRefusalCode, TournamentState } from './types.ts';

export type Changed = TournamentState | Refusal<TournamentRefusalCode>;

type Fields = Readonly<Record<string, unknown>>;

function feeds({ id }: Fixture, { from }: Fixture): boolean {
  return (
    from?.some((source) => ('winnerOf' in source ? source.winnerOf : 'loserOf' in source && source.loserOf) === id) ===
    true
  );
}

/** The walkovers that led to a match go on record with it, so that they stand even if whoever gave them comes back. */
function withPlay(
  state: TournamentState,
  matches: readonly Fixture[],
  match: Fixture,
  changes: Partial<Play>,
): TournamentState {
  const earlier = matches.filter((other) => feeds(other, match) && other.result?.by === 'walkover');
  const { plays } = earlier.reduce(
    (sofar, other) => withPlay(sofar, matches, other, { entered: other.result! }),
    state,
  );
  const play = { entrants: match.entrants as Play['entrants'], ...plays[match.id], ...changes };
  return { ...state, plays: { ...plays, [match.id]: play } };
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
  if (play?.[part] === undefined)
    return refuse(part === 'game' ? 'tournament.not-begun' : 'tournament.not-begun.entered');
  const rest = { ...play, [part]: undefined };
  if (rest.game ?? rest.entered) return { ...state, plays: { ...others, [match.id]: rest } };
  if (matches.some((later) => feeds(match, later) && later.id in others)) return refuse('tournament.later-match');
  return { ...state, plays: others };
}
