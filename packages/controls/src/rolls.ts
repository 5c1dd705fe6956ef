/** Rolls of real dice: playing one that was read, and putting it right. Every game with dice shares this. */
import type { GameAction, Seat, Text } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { phrase } from '@tablelit/messages';
import type { DicePanel, Input, Intent, Refused, Snapshot } from '@tablelit/protocol';
import { fieldsOf } from './fields.ts';

type Game = Pick<Snapshot, 'id' | 'revision' | 'cause'>;

interface Faces {
  readonly seat: Seat;
  readonly dice: readonly number[];
}

interface ReadRoll extends NonNullable<DicePanel['read']> {
  readonly at: number;
  /** How many actions stand on top of it. Once they are undone, it can be corrected again. */
  readonly buried: number;
}

export interface Rolls {
  readonly seen: { readonly id: string; readonly revision: number } | null;
  readonly last: ReadRoll | null;
  /** What the table has yet to answer. A correction is an undo, and then a roll. */
  readonly pending: (Faces & { readonly step: 'read' | 'undo' | 'corrected'; readonly revision: number }) | null;
  readonly refusal: Text | null;
}

export const NO_ROLLS: Rolls = { seen: null, last: null, pending: null, refusal: null };

interface RollStep {
  readonly rolls: Rolls;
  readonly intent?: Intent;
  /** For the lights, and for every page. */
  readonly problem?: Text;
  /** For the sender of a message alone. */
  readonly refusal?: Text;
}

/** How a game's dice stand, and how it spells a roll. */
export interface DiceTurn {
  readonly game: Game;
  /** Who is to roll now, if anyone is. */
  readonly due: Seat | null;
  readonly count: number;
  /** The table has yet to answer something else. */
  readonly busy: boolean;
  readonly action: (seat: Seat, dice: readonly number[]) => GameAction;
}

export function followRolls(rolls: Rolls, game: Game | undefined): Rolls {
  const { seen, last } = rolls;
  if (seen?.id === game?.id && seen?.revision === game?.revision) return rolls;
  const isNext = game !== undefined && seen?.id === game.id && seen.revision + 1 === game.revision;
  const change = game?.cause === 'action' ? 1 : game?.cause === 'undo' ? -1 : undefined;
  const buried = last && isNext && change ? last.buried + change : -1;
  return {
    seen: game ? { id: game.id, revision: game.revision } : null,
    last: last && buried >= 0 ? { ...last, buried } : null,
    pending: rolls.pending,
    refusal: null,
  };
}

/** The roll that was read, for as long as it is the game's last action. */
export function correctable({ last }: Rolls): ReadRoll | undefined {
  return last?.buried === 0 ? last : undefined;
}

/** Nothing, for an input that is not about real dice. There is no `turn` in a lobby. */
export function takeRollInput(
  rolls: Rolls,
  input: Input,
  turn: DiceTurn | undefined,
  now: number,
): RollStep | undefined {
  if (input.type === 'message') return correct(rolls, input, turn);
  if (input.type === 'answer')
    return rolls.pending ? answered(rolls, rolls.pending, input.refusal, turn, now) : undefined;
  if (input.type !== 'roll') return undefined;
  if (!turn || turn.due === null || turn.busy) return { rolls };
  if (!input.roll.ok) return refuse(rolls, wordsOf(input.roll));
  const { dice } = input.roll;
  return areFaces(dice, turn.count)
    ? play(rolls, 'read', { seat: turn.due, dice }, turn, turn.game.revision)
    : refuse(rolls, phrase('dice.count', { count: turn.count }));
}

/** A board has the host's rights at its own table, so the first two refusals come only from another board's. */
export function explainRollRefusal(refusal: Refused): Text {
  if (refusal.code === 'chance') return phrase('dice.not-allowed');
  return refusal.code === 'host-only' ? phrase('dice.no-undo') : wordsOf(refusal);
}

export function dicePanel(rolls: Rolls, turn: DiceTurn | undefined): DicePanel {
  const roll = turn && correctable(rolls);
  return {
    due: turn && turn.due !== null ? turn.count : 0,
    read: roll ? { id: roll.id, seat: roll.seat, dice: roll.dice, corrected: roll.corrected } : null,
    refusal: turn ? rolls.refusal : null,
  };
}

function correct(
  rolls: Rolls,
  { message, seats }: Extract<Input, { type: 'message' }>,
  turn?: DiceTurn,
): RollStep | undefined {
  const { type, roll: id, dice } = fieldsOf(message);
  if (type !== 'correctRoll') return undefined;
  const roll = correctable(rolls);
  if (!turn || turn.busy || !roll || roll.id !== id) {
    return { rolls, refusal: phrase('controls.roll-gone') };
  }
  if (seats !== 'host' && !seats.includes(roll.seat)) {
    return { rolls, refusal: phrase('controls.not-your-roll') };
  }
  if (!areFaces(dice, turn.count)) return { rolls, refusal: phrase('controls.bad-faces') };
  const { revision } = turn.game;
  return {
    rolls: { ...rolls, pending: { step: 'undo', seat: roll.seat, dice, revision }, refusal: null },
    intent: { type: 'command', revision, change: { undo: true } },
  };
}

function answered(
  before: Rolls,
  { step, revision, seat, dice }: NonNullable<Rolls['pending']>,
  refusal: Refused | undefined,
  turn: DiceTurn | undefined,
  now: number,
): RollStep {
  const rolls = { ...before, pending: null };
  // Stale means that someone else got there first, which the board is already showing.
  if (refusal) return refusal.code === 'stale' ? { rolls } : refuse(rolls, explainRollRefusal(refusal));
  if (turn?.game.revision !== revision + 1) return { rolls };
  if (step === 'undo') return play(rolls, 'corrected', { seat, dice }, turn, revision + 1);
  const id = `${turn.game.id}:${turn.game.revision}`;
  return { rolls: { ...rolls, last: { id, seat, dice, corrected: step === 'corrected', at: now, buried: 0 } } };
}

function play(rolls: Rolls, step: 'read' | 'corrected', faces: Faces, turn: DiceTurn, revision: number): RollStep {
  return {
    rolls: { ...rolls, pending: { step, ...faces, revision }, refusal: null },
    intent: { type: 'command', revision, change: { action: turn.action(faces.seat, faces.dice) } },
  };
}

function refuse(rolls: Rolls, problem: Text): RollStep {
  return { rolls: { ...rolls, refusal: problem }, problem };
}

function areFaces(dice: unknown, count: number): dice is readonly number[] {
  const isFace = (face: unknown) => typeof face === 'number' && Number.isInteger(face) && face >= 1 && face <= 6;
  return Array.isArray(dice) && dice.length === count && dice.every(isFace);
}
