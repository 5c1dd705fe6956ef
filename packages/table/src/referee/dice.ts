/** The dice of a rematch. Which roll comes next follows from the actions that stand, so undo and restarts need no care. */
import type { Game, GameAction, GameRecord, RecordedRoll, Seat } from '@tablelit/core';
import { diceFieldsOf } from '@tablelit/core/internal';

function chanceFields(game: Game, { type }: GameAction): readonly string[] {
  return (Object.hasOwn(game.chance, type) ? game.chance[type] : undefined) ?? [];
}

/** The chance fields that the action has filled in. */
export function chanceIn(game: Game, action: GameAction): readonly string[] {
  return chanceFields(game, action).filter((field) => field in action);
}

function diceFields(game: Game, action: GameAction): readonly string[] {
  return chanceFields(game, action).filter((field) => diceFieldsOf(game).includes(field));
}

function only(source: object, fields: readonly string[]): object {
  return Object.fromEntries(Object.entries(source).filter(([field]) => fields.includes(field)));
}

export function rollsIn(game: Game, actions: readonly GameAction[]): readonly RecordedRoll[] {
  return actions.flatMap((action) => {
    const fields = diceFields(game, action);
    return fields.length > 0 ? { seat: action.seat, ...only(action, fields) } : [];
  });
}

export function nextRoll(game: Game, { meta, actions }: GameRecord, seat: Seat): RecordedRoll | undefined {
  const counts = (roll: { readonly seat: Seat }) => game.sameDice === 'inOrder' || roll.seat === seat;
  const made = actions.filter((action) => counts(action) && diceFields(game, action).length > 0);
  return meta?.rolls?.filter(counts)[made.length];
}

/** The roll that is asked for after this record, as the earlier game had it. Dice that were given are kept. */
export function withOldDice(game: Game, record: GameRecord, action: GameAction): GameAction | undefined {
  const fields = diceFields(game, action);
  const roll = record.meta?.rolls && fields.length > 0 ? nextRoll(game, record, action.seat) : undefined;
  return roll && { ...only(roll, fields), ...action };
}
