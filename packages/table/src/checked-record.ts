import { replay, type Game, type GameRecord, type Games, type RecordedPlayer } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { z } from 'zod';
import { fail } from './failure.ts';
import { checkLimit } from './limits.ts';
import { checkBots, seated } from './players.ts';
import { rewind } from './replaying.ts';
import { actionShape, metaShape, parse, rollShape } from './requests.ts';
import { isOffBoard } from './snapshots.ts';

export interface CheckedRecord {
  readonly game: Game;
  /** With its options complete, and nothing in it that a record does not have. */
  readonly record: GameRecord;
  readonly players: readonly RecordedPlayer[];
  readonly over: boolean;
  readonly offBoard: boolean;
}

function* parseEach<Value>(
  shape: z.ZodType<Value>,
  list: readonly unknown[],
  within: readonly string[],
): Work<Answer<{ values: Value[] }>> {
  const values: Value[] = [];
  for (const [index, item] of list.entries()) {
    const checked = parse(shape, 'record', item, [...within, index]);
    if (!checked.ok) return checked;
    values.push(checked.value);
    yield;
  }
  return { ok: true, values };
}

/** Plays a record from outside to its end. */
export function* checkRecord(games: Games, given: GameRecord): Work<Answer<CheckedRecord>> {
  const hasActions = Array.isArray((Object(given) as { actions?: unknown }).actions);
  const tooLong = hasActions && checkLimit('actions', given.actions.length);
  if (tooLong) return tooLong;
  const start = replay(hasActions ? { ...given, actions: [] } : given, games);
  if (!start.ok) return fail(start.code === 'bad-record' ? 'malformed' : 'illegal', start.code, start.message);
  // Replaying has found the game.
  const game = games[given.game] as Game;
  const end = yield* rewind(game, given);
  if (!end.ok) return end;

  const actions = yield* parseEach(actionShape, given.actions, ['actions']);
  if (!actions.ok) return actions;
  const meta = parse(metaShape, 'record', given.meta, ['meta']);
  if (!meta.ok) return meta;
  const { rolls: givenRolls, ...notes } = meta.value ?? {};
  const rolls = givenRolls && (yield* parseEach(rollShape, givenRolls, ['meta', 'rolls']));
  if (rolls && !rolls.ok) return rolls;
  const unknownBot = checkBots(game, meta.value?.players ?? []);
  if (unknownBot) return unknownBot;
  const { format, rulesVersion = game.rulesVersion } = given;
  const options = game.complete(given.options);
  return {
    ok: true,
    game,
    record: {
      format,
      game: game.id,
      rulesVersion,
      options,
      actions: actions.values,
      ...(meta.value && { meta: { ...notes, ...(rolls && { rolls: rolls.values }) } }),
    },
    players: seated(game, end.state, meta.value?.players),
    over: game.result(end.state) !== undefined,
    offBoard: isOffBoard(game, end.state),
  };
}
