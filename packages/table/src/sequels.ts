/** New games that come of an earlier one. Each copies what it needs, so the earlier game can be deleted. */
import type { GameRecord } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import { rollsIn } from './dice.ts';
import { fail } from './failure.ts';
import { checkStep } from './history.ts';
import type { OpenGame } from './open-games.ts';
import { parse, playOnShape, rematchShape } from './requests.ts';

export type Sequel = Answer<{ record: GameRecord; onBoard?: boolean }>;

export function makeRematch(
  from: string,
  { progress: { game, record, state }, players }: OpenGame,
  body: unknown,
): Sequel {
  const request = parse(rematchShape, 'rematch', body);
  if (!request.ok) return request;
  if (!game.sameDice) return fail('illegal', 'no-dice', 'This game has no dice to roll again.');
  if (!game.result(state)) return fail('illegal', 'not-over', 'A rematch can start once this game is over.');
  const meta = { players, from, rolls: rollsIn(game, record.actions) };
  return { ok: true, record: { ...record, rulesVersion: game.rulesVersion, actions: [], meta }, ...request.value };
}

export function makePlayOn(
  from: string,
  { progress: { game, record, state }, players }: OpenGame,
  body: unknown,
): Sequel {
  const request = parse(playOnShape, 'request', body);
  if (!request.ok) return request;
  const { step, onBoard } = request.value;
  const missing = checkStep(record, step);
  if (missing) return missing;
  if (step === record.actions.length && game.result(state)) {
    return fail('illegal', 'game-over', 'The game is over at that step. Pick an earlier one.');
  }
  return { ok: true, record: { ...record, actions: record.actions.slice(0, step), meta: { players, from } }, onBoard };
}
