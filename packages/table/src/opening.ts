/** From a request for a new game to the record that it starts as. */
import { OptionError, type GameRecord, type Games } from '@tablelit/core';
import type { Answer, Catalogue, NewGame } from '@tablelit/protocol';
import { fail } from './failure.ts';

export function makeCatalogue(games: Games): Catalogue {
  return Object.fromEntries(
    Object.values(games).map(({ id, bots, sameDice }) => [
      id,
      { bots: Object.keys(bots), sameDice: sameDice !== undefined },
    ]),
  );
}

export function makeOpening(games: Games, request: NewGame, seed: number): Answer<{ record: GameRecord }> {
  const game = Object.hasOwn(games, request.game) ? games[request.game] : undefined;
  if (!game) return fail('malformed', 'unknown-game', `The game must be one of: ${Object.keys(games).join(', ')}.`);
  try {
    const options = game.complete({ seed, ...request.options });
    const meta = { players: request.players ?? [] };
    return {
      ok: true,
      record: { format: 1, game: game.id, rulesVersion: game.rulesVersion, options, actions: [], meta },
    };
  } catch (error) {
    const details = error instanceof OptionError ? { option: error.option, problem: error.problem } : undefined;
    return fail('illegal', 'bad-options', error instanceof Error ? error.message : String(error), details);
  }
}
