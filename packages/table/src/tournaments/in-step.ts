/** Brings a tournament up to date with games that changed without it: by a restart, a deletion or a backup. */
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { withoutGame } from './matches.ts';

/** Only a backup can have changed a game that was over, so those are read only `withFinished`. */
export function* bringInStep({ store, openGames, tournaments }: Context, id: string, withFinished = false): Work<void> {
  for (const [match, game] of Object.entries(tournaments.get(id)?.stored.games ?? {})) {
    const open = tournaments.get(id);
    if (open?.stored.games[match]?.id !== game.id) continue;
    // A finished game that was deleted keeps its place, since a backup may bring it back.
    if (!game.over && !store.find('games', game.id)) tournaments.commit(open, withoutGame(open.stored, match));
    else if (withFinished || !game.over) {
      // A game that cannot be opened says why on its own page, and the organiser can enter its result.
      yield* openGames.read(game.id, (played) => {
        const pending = tournaments.follow(played, played.position.game, played.position.state);
        pending?.write();
        pending?.tell();
        return { ok: true };
      });
      yield;
    }
  }
}
