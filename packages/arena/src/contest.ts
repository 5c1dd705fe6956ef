/** What to simulate, checked before anything is played. */
import { games, type Bot, type Game, type Games } from '@tablelit/core';
import { Problem, reasonOf } from '@tablelit/runtime';

export interface Request {
  readonly game: string;
  /** One for each seat. Left out, each of the game's bots plays, and `random` fills the other seats. */
  readonly bots?: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly options?: object;
  readonly fixedSeats?: boolean;
}

export interface Contest extends Required<Omit<Request, 'game' | 'bots'>> {
  readonly game: Game;
  readonly bots: readonly { readonly name: string; readonly bot: Bot }[];
}

const USUAL_SEATS = 4;

export function arrange(request: Request, loaded: Games = games): Contest {
  const game = find<Game>(loaded, request.game, 'There is no game named', 'The games are');
  const { options, seats } = setTable(game, request.bots?.length ?? usualSeats(game), request.options);
  const known = Object.keys(game.bots).reverse();
  const names = request.bots ?? Array.from({ length: seats }, (_, seat) => known[seat] ?? 'random');
  if (names.length !== seats) {
    throw new Problem(`The options make ${seats} seats, but --bots names ${names.length}. Name one bot for each seat.`);
  }
  const bots = names.map((name) => ({
    name,
    bot: find(game.bots, name, `The game ${game.id} has no bot named`, 'Its bots are'),
  }));
  return { game, bots, games: request.games, seed: request.seed, options, fixedSeats: request.fixedSeats ?? false };
}

/** A game that is not for four is played by as many as its example has. */
function usualSeats(game: Game): number {
  try {
    return setTable(game, USUAL_SEATS).seats;
  } catch {
    return game.seats(game.setup(game.complete(game.example))).length;
  }
}

function find<Item>(items: Readonly<Record<string, Item>>, name: string, missing: string, choices: string): Item {
  if (Object.hasOwn(items, name)) return items[name] as Item;
  throw new Problem(`${missing} "${name}". ${choices}: ${Object.keys(items).join(', ')}.`);
}

function setTable(game: Game, players: number, given: object = {}): { options: object; seats: number } {
  try {
    const options = { ...(game.forPlayers?.(players) ?? game.example), ...given };
    return { options, seats: game.seats(game.setup(game.complete(options))).length };
  } catch (error) {
    const advice = players === 1 ? ' Name an opponent in --bots too, such as random.' : '';
    throw new Problem(`A game of ${game.id} for ${players} cannot be set up. ${reasonOf(error)}${advice}`);
  }
}
