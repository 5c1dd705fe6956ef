/** Two real dice in place of the Roll button. */
import type { Input } from '@tablelit/protocol';
import { takeRollInput, type DiceTurn } from '../rolls.ts';
import { complain, type PegUi, type Reaction, type Situation } from './ui.ts';

export function diceTurn(ui: PegUi, situation: Situation): DiceTurn | undefined {
  if (ui.lobby || situation.id === null) return undefined;
  const { phase, turn } = situation.view;
  return {
    game: situation,
    // A bot rolls the table's dice.
    due: phase === 'roll' && turn !== null && !situation.players[turn]?.bot ? turn : null,
    count: 2,
    busy: ui.asking !== null,
    action: (seat, dice) => ({ type: 'roll', seat, dice }),
  };
}

export function takeDice(before: PegUi, input: Input, situation: Situation, now: number): Reaction | undefined {
  const step = takeRollInput(before.rolls, input, diceTurn(before, situation), now);
  if (!step) return undefined;
  const { rolls, intent, problem, refusal } = step;
  const ui = { ...before, rolls, asking: input.type === 'answer' ? null : before.asking };
  if (intent) return { ui: { ...ui, asking: {}, problem: null }, intent };
  // What was queued counted on the roll going through.
  return problem === undefined ? { ui, refusal } : complain({ ...ui, queue: [] }, problem, now);
}
