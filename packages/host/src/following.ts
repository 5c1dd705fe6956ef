/** Which game a key's screens belong in. */
import { isSeatOf, peopleIn, seatsOfKey, sharePeople } from '@tablelit/protocol';
import type { Access, Following, RecentGame, Review, Selection } from '@tablelit/protocol';

export function isOrFollows({ id, follows = [] }: { id: string; follows?: readonly string[] }, game: string): boolean {
  return id === game || follows.includes(game);
}

/** The latest of a key's own games, however long ago the table turned to it. `known` is the last answer, which saves a search. */
export async function ownGame(
  table: Review,
  access: Access,
  recent: readonly RecentGame[],
  known?: RecentGame,
): Promise<RecentGame | undefined> {
  if (access.role !== 'seat' && (access.role !== 'spectator' || access.game === undefined)) return undefined;
  const isOwn = (game: Pick<RecentGame, 'id' | 'players'> & Partial<RecentGame>) =>
    access.role === 'seat' ? seatsOfKey(access, game).length > 0 : isOrFollows(game, access.game ?? '');
  const found = recent.find(isOwn);
  if (found) return found;
  const selection = access.role === 'seat' && access.people ? { people: access.people } : { ids: [access.game ?? ''] };
  const search = async (among: Selection) => (await table.list({ ...among, limit: 1 })).find(isOwn);
  const old = (known && (await search({ ids: [known.id] }))) ?? (await search(selection));
  return old && { id: old.id, game: old.game, over: old.over, players: old.players, follows: [], onBoard: false };
}

/** `recent` is the table's, and `own` what `ownGame` gives. */
export function followFrom(access: Access, recent: readonly RecentGame[], own: RecentGame | undefined): Following {
  if (access.role === 'spectator' && access.board !== undefined) {
    return { game: recent.find(({ game, onBoard }) => onBoard && game === access.board) ?? null };
  }
  if (own) return access.role === 'seat' && access.people ? followCompany(access.people, recent, own) : { game: own };
  // Someone who was invited by name, and has yet to play, watches with everyone else.
  const isWaiting = access.role === 'host' || ('game' in access ? access.game : undefined) === undefined;
  return { game: (isWaiting && recent[0]) || null };
}

export async function follow(table: Review, access: Access, recent: readonly RecentGame[]): Promise<Following> {
  return followFrom(access, recent, await ownGame(table, access, recent));
}

/** Someone who sits a game out goes along to watch it, unless there is still someone to play their own game with. */
function followCompany(people: readonly string[], recent: readonly RecentGame[], own: RecentGame): Following {
  const later = recent.slice(0, recent.includes(own) ? recent.indexOf(own) : undefined).toReversed();
  const visited = [own];
  for (const game of later) {
    if (visited.some((earlier) => game.follows.includes(earlier.id)) || sharePeople(game, own)) visited.push(game);
  }
  const [, ...others] = visited;
  const next = others.at(-1);
  if (!next) return { game: own };
  const gone = others.flatMap(({ players }) => players.flatMap(peopleIn));
  const isLeftAlone = own.players.every((player) => player.bot || isSeatOf([...people, ...gone], player));
  return own.over || isLeftAlone || others.some(({ follows }) => follows.includes(own.id))
    ? { game: next }
    : { game: own, next };
}
