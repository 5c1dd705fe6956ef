/** Where games come from: a request, a record or an earlier game. Each is checked by playing it, and then stored. */
import type { Game, GameRecord, Games, RecordedPlayer } from '@tablelit/core';
import { fail, type Answer, type Failure, type NewGame, type Started } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { z } from 'zod';
import type { Context } from './context.ts';
import { rollsIn } from './referee/dice.ts';
import { checkLimit } from './referee/failures.ts';
import { checkBots, seated, withColors } from './referee/players.ts';
import { logOf, type SeatedGame } from './referee/position.ts';
import { checkFormat, rewind, tryOptions } from './referee/replay.ts';
import { checkShowable, checkStep, isOffBoard } from './referee/views.ts';
import { actionShape, metaShape, parse, playOnShape, rematchShape, rollShapeOf } from './requests.ts';
import { beganOf, packGame } from './storage/contents.ts';
import { makeId } from './storage/ids.ts';
import type { Store } from './storage/store.ts';

/** The record that a new game starts as. */
export type Opening = Answer<{ record: GameRecord; onBoard?: boolean }>;

interface CheckedRecord {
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
  const refused = checkFormat(given, Object.values(games)) ?? checkLimit('actions', given.actions.length);
  if (refused) return refused;
  const game = games[given.game] as Game;
  const end = yield* rewind(game, given);
  if (!end.ok) return end;
  checkShowable(game, end.state, logOf(end.steps));

  const actions = yield* parseEach(actionShape, given.actions, ['actions']);
  if (!actions.ok) return actions;
  const meta = parse(metaShape, 'record', given.meta, ['meta']);
  if (!meta.ok) return meta;
  const { rolls: givenRolls, ...notes } = meta.value ?? {};
  const rolls = givenRolls && (yield* parseEach(rollShapeOf(game), givenRolls, ['meta', 'rolls']));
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

export function unknownGame(kind: Failure['kind'], games: Games): Failure {
  return fail(kind, 'table.unknown-game', { games: Object.keys(games).join(', ') });
}

/** The seed is for games that leave some of their setup to chance. One that refuses it is asked again without it. */
export function makeOpening(
  games: Games,
  { options, players = [], onBoard, ...request }: NewGame,
  seed: number,
): Opening {
  const game = games[request.game];
  if (!game) return unknownGame('malformed', games);
  const { id, rulesVersion } = game;
  const open = (given: object) =>
    tryOptions(game, () => {
      const complete = game.complete(given);
      game.setup(complete);
      const record = { format: 1, game: id, rulesVersion, options: complete, actions: [], meta: { players } } as const;
      return { record, onBoard };
    });
  const seeded = open({ seed, ...options });
  return seeded.ok ? seeded : open(options);
}

/** A rematch copies what it needs, as does a game that is played on, so the earlier game can be deleted. */
export function makeRematch(
  from: string,
  { position: { game, record, state }, players }: SeatedGame,
  body: unknown,
): Opening {
  const request = parse(rematchShape, 'rematch', body);
  if (!request.ok) return request;
  if (!game.sameDice) return fail('illegal', 'table.no-dice');
  if (!game.result(state)) return fail('illegal', 'table.not-over');
  const meta = { players, from, rolls: rollsIn(game, record.actions) };
  return { ok: true, record: { ...record, rulesVersion: game.rulesVersion, actions: [], meta }, ...request.value };
}

export function makePlayOn(
  from: string,
  { position: { game, record, state }, players }: SeatedGame,
  body: unknown,
): Opening {
  const request = parse(playOnShape, 'request', body);
  if (!request.ok) return request;
  const { step, onBoard } = request.value;
  const missing = checkStep(record, step);
  if (missing) return missing;
  if (step === record.actions.length && game.result(state)) return fail('illegal', 'table.game-over.step');
  return { ok: true, record: { ...record, actions: record.actions.slice(0, step), meta: { players, from } }, onBoard };
}

/** The id of the game that the host picked for this kind of board. */
export function pickedForBoard(store: Store, game: string): string | undefined {
  return (store.read(`board:${game}`) ?? undefined) as string | undefined;
}

export function pickForBoard(store: Store, game: string, id: string | undefined): void {
  if (id !== pickedForBoard(store, game)) store.write(`board:${game}`, id ?? null);
}

/** Starts a game where a record ends. For `onBoard`, see `NewGame`. `alongside` is committed with it. */
export function* addGame(
  { store, games, clock, settings, announce }: Context,
  given: GameRecord,
  onBoard: boolean | undefined,
  alongside?: (id: string) => void,
): Work<Started> {
  const checked = checkLimit('games', store.count('games') + 1) ?? (yield* checkRecord(games, given));
  if (!checked.ok) return checked;
  const { game, record, over, offBoard } = checked;
  const wantsBoard = !offBoard && onBoard;
  const [id, startedAt, aside] = [makeId(), clock.now().toISOString(), wantsBoard === false];
  const players = record.actions.length > 0 ? withColors(checked.players, settings()) : checked.players;
  const meta = { startedAt, ...record.meta };
  const header = { id, game: game.id, startedAt, began: beganOf(meta, startedAt), over, aside, players };
  const packed = yield* packGame(store.db.codec, { header, opening: { ...record, meta }, lines: [] });
  store.db.transaction(() => {
    if (wantsBoard && !over) pickForBoard(store, game.id, undefined);
    store.addGame(packed);
    alongside?.(id);
  });
  announce({ type: 'games' });
  if (!over && !aside) announce({ type: 'board', game: game.id });
  return { ok: true, id, revision: 0 };
}
