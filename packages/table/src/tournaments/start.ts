/** Starts a match: its game is made, and committed together with the tournament. */
import type { Games, Team } from '@tablelit/core';
import { fail, type Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { addGame, makeOpening, unknownGame, type Beginning } from '../new-games.ts';
import { NO_SUCH_TOURNAMENT, RefusalError } from '../referee/failures.ts';
import { headerOf } from '../storage/contents.ts';
import type { Row } from '../storage/schema.ts';
import { applied, scoresOf } from './matches.ts';
import { membersOf } from './members.ts';
import type { OpenTournament, Pending } from './open.ts';
import { writeLink, type StoredTournament } from './stored.ts';

type Rules = Pick<StoredTournament, 'game' | 'options'>;

/** The game that two teams would play, with their seats in that order. */
export function openMatch(
  games: Games,
  { game: kind, options }: Rules,
  teams: readonly Team[],
  seed: number,
): Answer<Beginning & { readonly seats: readonly number[] }> {
  const game = games[kind];
  if (!game) return unknownGame('malformed', games);
  // A game's example knows best where two sit, which may be opposite each other.
  const named = game.forTeams?.(teams.map(({ name, players }) => ({ name, players })));
  const tries = named
    ? [{ ...options, ...named }]
    : [game.example, game.forPlayers?.(2)].flatMap((least) => (least ? { ...least, ...options } : []));
  const openings = tries.map((one) => makeOpening(games, { game: kind, options: one, onBoard: false }, seed));
  for (const opening of openings.filter((one) => one.ok)) {
    const seats = game.seats(game.setup(opening.record.options));
    if (seats.length === 2) return { ...opening, seats };
  }
  return openings.find((one) => !one.ok) ?? fail('illegal', 'table.two-sides');
}

interface Begun {
  readonly open: OpenTournament;
  readonly stored: StoredTournament;
  readonly sides: readonly number[];
  readonly court: number;
}

function begin(open: OpenTournament | undefined, id: string): Answer<Begun> {
  if (!open) return NO_SUCH_TOURNAMENT;
  const { stored, shown } = open;
  const match = shown.matches.find((one) => one.id === id);
  // A match whose game was deleted may be under way already, and then only needs another game.
  const begun =
    match?.state === 'playing' ? ({ ok: true, stored } as const) : applied(stored, { type: 'start', match: id });
  if (!begun.ok) return begun;
  return { ...begun, open, sides: match?.entrants as readonly number[], court: match?.court as number };
}

export function* startMatch(
  context: Context,
  open: OpenTournament,
  match: string,
  onCourt?: number,
): Work<Answer<{ id: string }>> {
  const { store, games, tournaments, random } = context;
  const { stored } = open;
  const shown = open.shown.matches.find(({ id }) => id === match);
  if (shown && onCourt !== undefined && shown.court !== onCourt) return fail('forbidden', 'table.other-court');
  if (shown?.game !== undefined && !shown.isReplay) return { ok: true, id: shown.game };
  const allowed = begin(open, match);
  if (!allowed.ok) return allowed;

  const { sides } = allowed;
  const teams = sides.map((entrant) => stored.entrants[entrant] as Team);
  const opening = openMatch(games, stored, teams, Math.floor(random() * 2 ** 32));
  if (!opening.ok) return opening;
  const members = membersOf(context, stored, sides);
  const players = opening.seats.map((seat, side) => ({ seat, name: teams[side]?.name, members: members[side] }));
  const game = games[stored.game];
  const live = game && scoresOf(game, game.setup(opening.record.options));

  let pending: Pending | undefined;
  const added = yield* addGame(context, { ...opening, players }, (id) => {
    // Other results may have come in while the game was made.
    const now = begin(tournaments.get(stored.id), match);
    if (!now.ok) throw new RefusalError(now);
    if (now.sides.join() !== sides.join()) throw new RefusalError(fail('stale', 'table.stale.match'));
    const seated = headerOf(store.find('games', id) as Row<'games'>).players;
    const entrants = now.stored.entrants.map((team, entrant) => {
      const sitting = seated[sides.indexOf(entrant)]?.members;
      return sitting ? { ...team, members: sitting } : team;
    });
    const next = {
      ...now.stored,
      entrants,
      games: { ...now.stored.games, [match]: { id, court: now.court, over: false } },
    };
    pending = tournaments.prepare(now.open, next, { match, live });
    pending.write();
    writeLink(store, id, { tournament: stored.id, match, court: now.court });
  });
  if (!added.ok) return added;
  pending?.tell();
  return { ok: true, id: added.id };
}
