/** Compares a match as the table has it with the phone's version, and works out what each way of settling it would do. */
import { molkky, type MolkkyAction, type MolkkyEvent, type MolkkyState, type MolkkyTypes } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import type { Move } from '../table/foresee.ts';

export type Match = Snapshot<MolkkyTypes>;
export type Step = readonly MolkkyEvent[];
export type Throws = readonly Pick<Move<MolkkyTypes>, 'action' | 'events' | 'state'>[];

/** Every action has exactly one of these events. */
const ACTS: readonly string[] = ['threw', 'notCounted', 'joined', 'left'] satisfies MolkkyEvent['type'][];
const isAct = ({ type }: MolkkyEvent) => ACTS.includes(type);

/** One tap may have named the pin, and the other the points. */
function isSameAct(one: MolkkyEvent | undefined, other: MolkkyEvent | undefined): boolean {
  const [a, b] = [one, other].map((act) => (act?.type === 'threw' ? [act.seat, act.points, act.foul] : act));
  return a !== undefined && JSON.stringify(a) === JSON.stringify(b);
}

/** How many of these acts the steps have too, from `start` on. */
function countAlike(acts: readonly (MolkkyEvent | undefined)[], steps: readonly Step[], start: number): number {
  return [...acts, undefined].findIndex((act, index) => !isSameAct(act, steps[start + index]?.find(isAct)));
}

export interface Parting {
  /** How many actions the two versions begin with, as far back as the phone's log can tell. */
  readonly shared: number;
  /** The phone's throws after those. It is missing if anything else is among them, such as a team that joined. */
  readonly own: readonly MolkkyAction[] | undefined;
  readonly ownSteps: readonly Step[];
  /** The waiting throws that the table does not have. One that was sent is the table's, even if it was corrected there. */
  readonly lacking: readonly MolkkyAction[];
  /** Those past the table's last, if both may have been scoring the same throws and differ on some. */
  readonly later: readonly MolkkyAction[];
}

export function compare(base: Match, moves: readonly Move<MolkkyTypes>[], steps: readonly Step[]): Parting {
  const [earlier, waiting] = [base.log.filter(isAct), moves.map(({ events }) => events.find(isAct))];
  const start = base.length - earlier.length;
  const alike = countAlike([...earlier, ...waiting], steps, start);
  const acts = [...earlier, ...waiting].slice(alike);
  const own = acts.flatMap((act): MolkkyAction[] => {
    if (act?.type !== 'threw') return [];
    const { seat, foul, pins, points } = act;
    return [foul ? { type: 'foul', seat } : pins ? { type: 'throw', seat, pins } : { type: 'throw', seat, points }];
  });
  const unsentAfter = (count: number) => moves.slice(count).flatMap(({ action, isSent }) => (isSent ? [] : action));
  const agreed = countAlike(waiting, steps, base.length);
  const thrown = steps.slice(base.length).filter((step) => step.some(({ type }) => type === 'threw')).length;
  return {
    shared: start + alike,
    own: own.length === acts.length && steps.length >= start ? own : undefined,
    ownSteps: [...earlier.map((act) => [act]), ...moves.map(({ events }) => events)].slice(alike),
    lacking: unsentAfter(agreed),
    later: agreed > 0 && thrown > agreed ? unsentAfter(thrown) : [],
  };
}

/** The same throws, each by whoever is on turn then. There are none if the match has no room for them all. */
export function playAfter(start: MolkkyState, actions: readonly MolkkyAction[]): Throws {
  const played: Throws[number][] = [];
  for (const given of actions) {
    const state = played.at(-1)?.state ?? start;
    const action = { ...given, seat: molkky.view(state).turn ?? -1 };
    const outcome = molkky.apply(state, action);
    if (!outcome.ok) return [];
    played.push({ action, ...outcome });
  }
  return played;
}
