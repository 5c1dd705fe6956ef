/** A real die in place of the click that rolls. */
import type { Input } from '@tablelit/protocol';
import { spend } from '../presses.ts';
import { correctable, takeRollInput, type DiceTurn } from '../rolls.ts';
import { TUNES } from './tunes.ts';
import { buttonsOnTurn, type LudoSnapshot, type LudoUi, type Reaction, type Situation } from './ui.ts';

const TAKE_BACK_MS = 1500;

export function diceTurn(ui: LudoUi, situation: Situation): DiceTurn | undefined {
  if (ui.lobby || situation.id === null) return undefined;
  const { phase, turn } = situation.view;
  return {
    game: situation,
    due: phase === 'roll' && buttonsOnTurn(situation).length > 0 ? turn : null,
    count: 1,
    busy: ui.asking,
    action: (seat, [die]) => ({ type: 'roll', seat, die }),
  };
}

export function takeDice(before: LudoUi, input: Input, situation: Situation, now: number): Reaction | undefined {
  const step = takeRollInput(before.rolls, input, diceTurn(before, situation), now);
  if (!step) return undefined;
  const { rolls, intent, problem, refusal } = step;
  const ui = { ...before, rolls, asking: before.asking && input.type !== 'answer' };
  // A press that was meant to roll must not go on to choose or make a move.
  if (intent) return { ui: { ...ui, asking: true, presses: spend(ui.presses), earlyClicks: [] }, intents: [intent] };
  if (problem === undefined) return { ui, refusal };
  return { ui: { ...ui, problem: { text: problem, at: now } }, tones: TUNES.refused };
}

/**
 * Clicks and holds of the button on turn all mean something, so any other takes a read roll back, when held alone.
 * One that was down before the roll is only being leant on.
 */
export function takeBackDeadline({ rolls, presses, lobby, asking }: LudoUi, situation: Situation): number | undefined {
  const roll = correctable(rolls);
  const [press, ...others] = presses;
  if (!roll || !press || others.length > 0 || lobby || asking || situation.id === null) return undefined;
  const counts = !press.spent && press.at >= roll.at && !buttonsOnTurn(situation).includes(Number(press.id));
  return counts ? press.at + TAKE_BACK_MS : undefined;
}

export function takeBack(ui: LudoUi, { revision }: LudoSnapshot): Reaction {
  return {
    ui: { ...ui, presses: spend(ui.presses), earlyClicks: [], asking: true },
    intents: [{ type: 'command', revision, change: { undo: true } }],
    tones: TUNES.leave,
  };
}
