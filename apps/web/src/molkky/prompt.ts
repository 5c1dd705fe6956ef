/** Whose throw it is, and what hangs on it. */
import { sentences, type NameOf } from '@tablelit/controls';
import type { MolkkyTypes, MolkkyView, Seat, Text } from '@tablelit/core';
import { phrase, type Key } from '@tablelit/messages';
import type { Snapshot } from '@tablelit/protocol';
import { memberName } from './names.ts';

interface Prompt {
  readonly heading: Key;
  /** The heading's `name`. */
  readonly who: Text;
  readonly hint: Text;
}

export function promptOf(snapshot: Snapshot<MolkkyTypes>, name: NameOf): Prompt {
  const { view, result } = snapshot;
  const team = view.teams[view.turn ?? -1];
  if (!team) return endOf(view, result?.ranking[0] ?? [], name);
  const { rules } = view;
  const starts = view.round === 1 && view.order[0] === team.seat && team.misses === 0;
  const costly = rules.afterMisses === 'zero' || (rules.afterMisses === 'out' && !team.neverOut);
  const warning = costly && team.misses === rules.misses - 1 && phrase('molkky.call.must-hit');
  const thrower =
    team.player !== null && phrase('molkky.call.thrower', { name: memberName(snapshot, team.seat, team.player) });
  const task =
    view.phase === 'molkkout'
      ? phrase('molkky.call.molkkout', { count: view.molkkoutThrows ?? 1 })
      : sentences(phrase('molkky.call.needs', { points: team.needs }), warning);
  return {
    heading: starts ? 'molkky.call.starts' : 'molkky.call.to-throw',
    who: name(team.seat),
    hint: sentences(thrower, task),
  };
}

function endOf({ teams: [alone, rival] }: MolkkyView, winners: readonly Seat[], name: NameOf): Prompt {
  if (rival) {
    const heading = winners.length > 1 ? 'molkky.call.draw' : 'molkky.call.wins';
    return { heading, who: name(winners[0] ?? 0), hint: phrase('molkky.game-over') };
  }
  const heading = alone?.out
    ? 'molkky.call.out'
    : alone?.needs === 0
      ? 'molkky.call.finished'
      : 'molkky.call.no-rounds';
  return { heading, who: name(0), hint: phrase('molkky.call.practice-over') };
}
