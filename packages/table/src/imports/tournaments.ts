/** Takes in a backup's tournament: as a new one, as a later state of one that is here, or as another version beside it. */
import type { Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { checkLimit } from '../referee/failures.ts';
import { makeId } from '../storage/contents.ts';
import { eraseDocument } from '../storage/database.ts';
import { bringInStep } from '../tournaments/in-step.ts';
import { withoutGame } from '../tournaments/matches.ts';
import {
  linksTo,
  listTournaments,
  readLink,
  readTournament,
  writeLink,
  writeTournament,
} from '../tournaments/stored.ts';
import type { StoredTournament } from '../tournaments/stored.ts';
import type { Batch } from './games.ts';

const hasReached = (one: StoredTournament, other: StoredTournament) =>
  one.marks[other.marks.length - 1] === other.marks.at(-1);

/** Its games have come in already. */
export function* importTournament(
  context: Context,
  theirs: StoredTournament,
  { backup, withDeleted }: Batch,
): Work<Answer<{ readonly outcome?: 'tournaments' | 'deleted' }>> {
  const { store, tournaments, openGames } = context;
  const listed = listTournaments(store);
  const here = listed.flatMap(({ id, origin }) => (origin === theirs.marks[0] && readTournament(store, id)) || []);
  const known = here.find((ours) => hasReached(ours, theirs));
  const behind = here.find((ours) => hasReached(theirs, ours));
  if (!known && !behind && !withDeleted && store.read(`deleted:${theirs.id}`)) return { ok: true, outcome: 'deleted' };
  const tooMany = (known ?? behind) ? undefined : checkLimit('tournaments', listed.length + 1);
  if (tooMany) return tooMany;

  const id = (known ?? behind)?.id ?? (here.some((ours) => ours.id === theirs.id) ? makeId() : theirs.id);
  if (!known) {
    // A game counts for one version alone.
    const isOthers = (game: string) => (readLink(store, game)?.tournament ?? id) !== id;
    const shared = Object.entries(theirs.games).filter(([, game]) => isOthers(game.id));
    const stored = shared.reduce((sofar, [match]) => withoutGame(sofar, match), { ...theirs, id });
    const open = tournaments.get(id);
    const pending = open && tournaments.prepare(open, stored);
    store.db.transaction(() => {
      writeTournament(store, stored);
      eraseDocument(store.db, `deleted:${id}`);
      for (const [game, link] of linksTo(backup, theirs.id))
        if (!isOthers(game)) writeLink(store, game, { ...link, tournament: id });
    });
    pending?.tell();
    for (const game of openGames.all()) game.match = readLink(store, game.id);
  }
  yield* bringInStep(context, id, true);
  return known ? { ok: true } : { ok: true, outcome: 'tournaments' };
}
