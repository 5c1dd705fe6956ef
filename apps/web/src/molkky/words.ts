import type { MolkkyEvent, MolkkyView, Seat } from '@tablelit/core';
import { listOf } from '../shell/words.ts';

export type Threw = Extract<MolkkyEvent, { type: 'threw' }>;
export type Naming = (seat: Seat) => string;

export function tell(event: MolkkyEvent, name: Naming): { seat?: Seat; text: string } | undefined {
  switch (event.type) {
    case 'threw':
      return { seat: event.seat, text: `${name(event.seat)} ${deed(event)}` };
    case 'gameWon':
      return { seat: event.seat, text: `${name(event.seat)} won game ${event.game}!` };
    case 'cutShort':
      return { text: `Nobody finished game ${event.game}, so it goes to the highest score.` };
    case 'notCounted':
      return { seat: event.seat, text: `The next throw of ${name(event.seat)} does not count. ${event.reason}` };
    case 'passedOver':
      return { seat: event.seat, text: `${name(event.seat)} did not throw, and loses the turn.` };
    case 'joined':
      return { seat: event.seat, text: `${name(event.seat)} joined.` };
    case 'left':
      return { seat: event.seat, text: `${name(event.seat)} left.` };
    case 'molkkoutBegan':
      return { text: `${listOf(event.seats.map(name))} tie, and go to a Mölkkout.` };
    case 'matchOver':
      return undefined;
  }
}

function deed({ points, foul, score, consequence }: Threw): string {
  const threw = foul ? 'fouled' : points === 0 ? 'missed' : `scored ${points}`;
  const sequel = {
    none: points > 0 ? `, for ${score}.` : '.',
    finished: `, for exactly ${score}!`,
    over: `, went over, and is on ${score}.`,
    dropped: `, and drops to ${score}.`,
    out: ', and is out.',
    zeroed: ', and is back on 0.',
  };
  return threw + sequel[consequence];
}

/** The name stands apart, so that a long one can be cut short without the words after it. */
export interface Prompt {
  readonly who: string;
  readonly does: string;
  readonly hint: string;
}

/** Whose throw it is, and what hangs on it. */
export function prompt(view: MolkkyView, winners: readonly Seat[], name: Naming): Prompt {
  const team = view.teams[view.turn ?? -1];
  if (!team) {
    const hint = 'The match is over.';
    return winners.length > 1
      ? { who: '', does: 'A draw!', hint }
      : { who: name(winners[0] ?? 0), does: 'wins!', hint };
  }
  const { rules } = view;
  const starts = view.round === 1 && view.order[0] === team.seat && team.misses === 0;
  const costly = rules.afterMisses === 'zero' || (rules.afterMisses === 'out' && !team.neverOut);
  const warning = costly && team.misses === rules.misses - 1 ? ' Must not miss!' : '';
  const thrower = team.player === null ? '' : `${team.player} throws. `;
  const task =
    view.phase === 'molkkout'
      ? `Mölkkout, with ${view.molkkoutThrows ?? 1} to go. Set all five pins in line.`
      : `${team.needs} to finish.${warning}`;
  return { who: name(team.seat), does: starts ? 'starts' : 'to throw', hint: thrower + task };
}
