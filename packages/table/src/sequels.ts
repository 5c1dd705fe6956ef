/** Starting a game on request, and what it takes over from the one that it follows. */
import { withOwnColors, type NewGame, type NewPlayer, type Started } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { lastOnBoard, onBoard, recentGames } from './boards.ts';
import type { Context } from './context.ts';
import { addGame, makeOpening, type Beginning } from './new-games.ts';
import { NO_SUCH_PERSON } from './people/index.ts';
import { NO_SUCH_GAME } from './referee/failures.ts';
import { isId } from './storage/contents.ts';
import { newGameShape, parse } from './requests.ts';

/** After a longer break, other people may well be at the board. */
const SAME_SITTING_MS = 6 * 3_600_000;

/** Buttons say which seats play and not who, so the guess is made only where it can show nobody a hand. */
function* keptSeats(
  { openGames, clock, games }: Context,
  { record }: Beginning,
  last: string,
): Work<readonly NewPlayer[]> {
  if (games[record.game]?.hidesNothing?.(record.options) !== true) return [];
  const earlier = yield* openGames.read(last, ({ players, playedAt }) => ({ ok: true, players, playedAt }));
  if (!earlier.ok || clock.now().getTime() - earlier.playedAt > SAME_SITTING_MS) return [];
  return earlier.players.flatMap(({ seat, person }) => (person ? { seat, person } : []));
}

export function* createGame(context: Context, body: NewGame): Work<Started> {
  const { store, people, games, random, settings } = context;
  const request = parse(newGameShape, 'game', body);
  if (!request.ok) return request;
  const opening = makeOpening(games, request.value, Math.floor(random() * 2 ** 32));
  if (!opening.ok) return opening;
  const { game, after, players: given = [] } = request.value;
  if (given.some(({ person, name }) => person && !name && !people.get(person))) return NO_SUCH_PERSON;
  const colored = withOwnColors(given, ({ person }) => people.get(person)?.color, settings());

  if (after === 'board') {
    const last = lastOnBoard(store, game)?.id;
    const players = given.length > 0 || last === undefined ? colored : yield* keptSeats(context, opening, last);
    return yield* addGame(context, { ...opening, players, after: last });
  }
  if (after !== undefined) {
    if (!isId(after) || !store.find('games', after)) return NO_SUCH_GAME;
    const sequels = recentGames(context).filter((one) => one.game === game && !one.over && one.follows.includes(after));
    // A copy, such as a loaded save, has no beginning of its own and is not what was asked for.
    const sequel = sequels.flatMap(({ id }) => store.find('games', id) ?? []).find(({ began }) => began !== '');
    if (sequel) return { ok: true, id: sequel.id, revision: sequel.revision };
    const inheritsBoard = (onBoard(store, game) ?? after) === after;
    return yield* addGame(context, { ...opening, players: colored, onBoard: opening.onBoard ?? inheritsBoard });
  }
  return yield* addGame(context, { ...opening, players: colored });
}
