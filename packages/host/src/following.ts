/** Which game a key's screens belong in. */
import { isSeatOf, peopleIn, seatsOfKey, sharePeople } from '@tablelit/protocol';
import type { Access, Following, RecentGame, Review, SeatAccess, Selection } from '@tablelit/protocol';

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
  if ('tournament' in access) return { game: null };
  if (access.role === 'spectator' && access.board !== undefined) {
    return { game: recent.find(({ game, onBoard }) => onBoard && game === access.board) ?? null };
  }
  if (own) return access.role === 'seat' && access.people ? followCompany(access, recent, own) : { game: own };
  // Someone who was invited by name, and has yet to play, watches with everyone else.
  const isWaiting = access.role === 'host' || ('game' in access ? access.game : undefined) === undefined;
  return { game: (isWaiting && recent[0]) || null };
}

export async function follow(table: Review, access: Access, recent: readonly RecentGame[]): Promise<Following> {
  return followFrom(access, recent, await ownGame(table, access, recent));
}

/**
 * Someone who sits a game out goes along to watch it, unless there is still someone to play their own game with.
 * A phone that was given for people, and not in one game, also hears of the latest game if nobody is named in that yet.
 */
function followCompany(
  { people = [], game: givenIn }: SeatAccess,
  recent: readonly RecentGame[],
  own: RecentGame,
): Following {
  const later = recent.slice(0, recent.includes(own) ? recent.indexOf(own) : undefined).toReversed();
  const isUnnamed = (game: RecentGame) => game === recent[0] && game.players.flatMap(peopleIn).length === 0;
  const visited = [own];
  for (const game of later) {
    const isSequel = visited.some((earlier) => game.follows.includes(earlier.id));
    if (isSequel || sharePeople(game, own) || (givenIn === undefined && isUnnamed(game))) visited.push(game);
  }
  const [, ...others] = visited;
  const next = others.at(-1);
  if (!next) return { game: own };
  const gone = others.flatMap(({ players }) => players.flatMap(peopleIn));
  const rivals = own.players.filter((player) => !player.bot && !isSeatOf(people, player));
  const isLeftAlone = rivals.length > 0 && rivals.every((player) => isSeatOf(gone, player));
  return own.over || isLeftAlone || others.some(({ follows }) => follows.includes(own.id))
    ? { game: next }
    : { game: own, next };
}
