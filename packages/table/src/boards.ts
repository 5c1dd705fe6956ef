/** Which game each board has, and in what order the table has turned to its games. Screens follow both. */
import { isSeatOf, peopleIn, type RecentGame } from '@tablelit/protocol';
import type { Context } from './context.ts';
import { selectGames } from './history/queries.ts';
import type { SeatedGame } from './referee/position.ts';
import { headerOf } from './storage/contents.ts';
import type { Row } from './storage/schema.ts';
import type { Store } from './storage/store.ts';
import { readLink } from './tournaments/stored.ts';

interface Turn {
  readonly id: string;
  /** The game that it follows. */
  readonly after?: string | undefined;
}

const MOST_RECENT = 50;

/** The game that the host picked keeps the board from newer ones until it is over. */
function pickedFor(store: Store, game: string): Row<'games'> | undefined {
  const id = (store.read(`board:${game}`) ?? '') as string;
  return store.db.select('games', "WHERE id = ? AND NOT over AND loss = ''", id)[0];
}

function newestFor({ db }: Store, game: string, condition = 'NOT over'): Row<'games'> | undefined {
  return db.select('games', `WHERE game = ? AND ${condition} AND NOT aside ORDER BY number DESC LIMIT 1`, game)[0];
}

/** The game that a board has or had last. It never goes back to an earlier one unless this is deleted or damaged. */
export function lastOnBoard(store: Store, game: string): Row<'games'> | undefined {
  const id = store.read(`shown:${game}`) as string | undefined;
  const shown = id === undefined ? undefined : store.find('games', id);
  if (shown && !shown.loss) return shown;
  return pickedFor(store, game) ?? newestFor(store, game, id === undefined ? 'TRUE' : 'NOT over');
}

/** Runs `remove`, within a transaction. A board that had the game goes to its newest unfinished one, or to none. */
export function leavingBoard(store: Store, { id, game }: Row<'games'>, remove: () => void): void {
  const hadIt = lastOnBoard(store, game)?.id === id;
  remove();
  if (hadIt) store.write(`shown:${game}`, (pickedFor(store, game) ?? newestFor(store, game))?.id ?? id);
}

export function onBoard(store: Store, game: string): string | undefined {
  const last = lastOnBoard(store, game);
  return last?.over ? undefined : last?.id;
}

/** Within a transaction. A game that only `asks` for the board leaves it to one that the host picked. */
export function giveBoard(store: Store, game: string, id: string, how: 'picked' | 'takes' | 'asks'): void {
  if (how === 'asks' && pickedFor(store, game)) return;
  if (how === 'picked' || store.read(`board:${game}`)) store.write(`board:${game}`, how === 'picked' ? id : null);
  store.write(`shown:${game}`, id);
}

/** Gives a stored game its board, makes it the table's latest, and says so. One that is over leaves the board free. */
export function bringToBoard(
  { store, announce }: Context,
  { id, game, over, after }: Turn & { readonly game: string; readonly over?: boolean },
  how: 'picked' | 'takes',
): void {
  store.db.transaction(() => {
    giveBoard(store, game, id, how);
    turnTo(store, id, after);
  });
  announce({ type: 'board', game, ...(over && { anew: true }) });
  announce({ type: 'games' });
}

/** Every move asks which game is the latest, so the answer is kept until it changes. */
const knownTurns = new WeakMap<Store, readonly Turn[]>();

function turnsOf(store: Store): readonly Turn[] {
  const turns = knownTurns.get(store) ?? ((store.read('recent') ?? []) as readonly Turn[]);
  knownTurns.set(store, turns);
  return turns;
}

/** Within a transaction. The game becomes the table's latest. */
export function turnTo(store: Store, id: string, after?: string): void {
  const turns = turnsOf(store);
  const turn = turns.find((other) => other.id === id) ?? { id, after };
  knownTurns.delete(store);
  store.write('recent', [turn, ...turns.filter((other) => other !== turn)].slice(0, MOST_RECENT));
}

/** Whether a move in this game takes it up again: once the table's latest has ended, or if all who play that one sit here too. */
export function isTakenUp(store: Store, { id, players }: SeatedGame): boolean {
  const [turn] = turnsOf(store);
  if (turn === undefined || turn.id === id) return false;
  const row = store.find('games', turn.id);
  if (!row || row.over) return true;
  const here = players.flatMap(peopleIn);
  const there = headerOf(row).players.filter(({ bot }) => !bot);
  return here.length > 0 && there.length > 0 && there.every((player) => isSeatOf(here, player));
}

export function recentGames(context: Context): readonly RecentGame[] {
  const { store } = context;
  const turns = turnsOf(store);
  const turnedTo = selectGames(context, { ids: turns.map(({ id }) => id) });
  const ordered = turns.flatMap(({ id }) => turnedTo.find((game) => game.id === id) ?? []);
  const onBoards = Object.keys(context.games).flatMap((game) => lastOnBoard(store, game)?.id ?? []);
  // Games from before the table kept this order come after it, by their age.
  const rest = [
    ...(ordered.length < MOST_RECENT ? selectGames(context, { limit: MOST_RECENT }) : []),
    ...selectGames(context, { ids: onBoards }),
  ];

  function follows(id: string): readonly string[] {
    const after = turns.find((turn) => turn.id === id)?.after;
    return after === undefined ? [] : [after, ...follows(after)];
  }

  const games = new Map([...ordered, ...rest].map((game) => [game.id, game]));
  return [...games.values()].map(({ id, game, over, players }) => {
    const tournament = readLink(store, id)?.tournament;
    return {
      id,
      game,
      over,
      players,
      follows: follows(id),
      onBoard: onBoards.includes(id),
      ...(tournament && { tournament }),
    };
  });
}
