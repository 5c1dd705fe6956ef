/** What a match's game means for its tournament. */
import { tournament, type Game, type TournamentAction } from '@tablelit/core';
import { fail, type Answer, type LiveScore } from '@tablelit/protocol';
import { illegal, RefusalError } from '../referee/failures.ts';
import type { StoredTournament } from './stored.ts';

export function scoresOf(game: Game, state: unknown): readonly LiveScore[] | undefined {
  const view = game.score && game.view(state);
  return game.score && game.seats(state).map((seat) => game.score?.(view, seat) as LiveScore);
}

export function applied(stored: StoredTournament, action: TournamentAction): Answer<{ stored: StoredTournament }> {
  const outcome = tournament.apply(stored.state, action);
  if (outcome.ok) return { ok: true, stored: { ...stored, state: outcome.state } };
  const kind = outcome.code.startsWith('no-such') ? 'missing' : outcome.code === 'other-entrants' ? 'stale' : 'illegal';
  return { ...illegal(outcome), kind };
}

/** The tournament once a match's game is in this state. It is the very same one while the game simply goes on. */
export function withGame(
  stored: StoredTournament,
  { id: match, entrants }: { readonly id: string; readonly entrants: readonly (number | null)[] },
  game: Game,
  state: unknown,
): StoredTournament {
  const [seats, result, known] = [game.seats(state), game.result(state), stored.games[match]];
  if (seats.length !== 2) throw new RefusalError(fail('illegal', 'table.two-sides'));
  if (!known || (!result && !known.over)) return stored;
  const [best = -1, ...level] = result?.ranking[0] ?? [];
  const winner = level.length > 0 ? null : (entrants[seats.indexOf(best)] ?? null);
  const scores = scoresOf(game, state) as [LiveScore, LiveScore] | undefined;
  const games = { ...stored.games, [match]: { ...known, over: result !== undefined } };
  const next = applied(
    { ...stored, games },
    result ? { type: 'report', match, winner, scores } : { type: 'reopen', match },
  );
  if (!next.ok) throw new RefusalError(next);
  return JSON.stringify(next.stored.state) === JSON.stringify(stored.state) ? stored : next.stored;
}

function unlinked(stored: StoredTournament, match: string): StoredTournament {
  return { ...stored, games: Object.fromEntries(Object.entries(stored.games).filter(([id]) => id !== match)) };
}

/** The match is to be played afresh. Its game stays in the table's history. */
export function replayed(stored: StoredTournament, match: string): Answer<{ stored: StoredTournament }> {
  return applied(unlinked(stored, match), { type: 'replay', match });
}

/** When a game is deleted, its result stands. A match that it left unfinished is played afresh. */
export function withoutGame(stored: StoredTournament, match: string): StoredTournament {
  const afresh = stored.games[match]?.over ? undefined : replayed(stored, match);
  return afresh?.ok ? afresh.stored : unlinked(stored, match);
}
