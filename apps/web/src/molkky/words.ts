/** Mölkky's log and prompt. */
import type { NameOf } from '@tablelit/controls';
import type { MolkkyEvent, MolkkyView, Phrase, Seat, Values } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import { say } from '../shell/say.ts';

export type Threw = Extract<MolkkyEvent, { type: 'threw' }>;

export function logLine(event: MolkkyEvent, name: NameOf): { seat?: Seat; text: Phrase } | undefined {
  if (event.type === 'matchOver') return undefined;
  if (event.type === 'cutShort') return { text: phrase('molkky.log.cut-short', { game: event.game }) };
  if (event.type === 'molkkoutBegan') return { text: phrase('molkky.log.molkkout', { names: event.seats.map(name) }) };
  const { seat } = event;
  const line = (key: Key, values?: Values) => ({ seat, text: phrase(key, { name: name(seat), ...values }) });
  switch (event.type) {
    case 'threw': {
      const { points, foul, score, consequence } = event;
      const outcome = consequence === 'none' && points > 0 ? 'gained' : consequence;
      return line('molkky.log.threw', { throw: foul ? 'foul' : points === 0 ? 'miss' : 'hit', points, outcome, score });
    }
    case 'gameWon':
      return line('molkky.log.won', { game: event.game });
    case 'notCounted':
      return line('molkky.log.not-counted', { reason: event.reason });
    case 'passedOver':
      return line('molkky.log.passed-over');
    case 'joined':
      return line('molkky.log.joined');
    case 'left':
      return line('molkky.log.left');
  }
}

/** The log's line in words, for the other places that quote it. */
export function sayEvent(event: MolkkyEvent, name: NameOf): string {
  return say(logLine(event, name)?.text ?? '');
}

/** The name stands apart, so that a long one can be cut short without the words after it. */
export interface Prompt {
  readonly who: string;
  readonly does: string;
  readonly hint: string;
}

/** Whose throw it is, and what hangs on it. */
export function prompt(view: MolkkyView, winners: readonly Seat[], name: NameOf): Prompt {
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
