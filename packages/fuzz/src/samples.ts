/** The law for a game that has `sample`: the state that it draws behind a view could be the real one. */
import { isDeepStrictEqual as isSame } from 'node:util';
import { createRandom, type Game, type Seat } from '@tablelit/core';
import { stringify } from 'fast-check';
import type { Attempt } from './attempt.ts';
import type { Subject } from './subject.ts';
import { findImpurity, pick, throughJson } from './values.ts';

/** How many actions are played on from a sample. */
const STEPS = 3;

/** Each attempt tries one viewer, who is as often a seat that may act as any onlooker. */
export function findBadSample(attempt: Attempt, game: Game): string | undefined {
  if (!game.sample) return undefined;
  const { after, next, luck } = attempt;
  const random = createRandom(luck + 2);
  const seat =
    next.length > 0 && random() < 0.5 ? pick(next, random).seat : pick([undefined, ...game.seats(after)], random);
  const complaint = judge(attempt, game, seat);
  return complaint && `A sample of ${seat === undefined ? "a spectator's" : `seat ${seat}'s`} view ${complaint}`;
}

function judge({ from: { options, subject }, after, luck }: Attempt, game: Game, seat: Seat | undefined) {
  const view = game.view(after, seat);
  const copy = throughJson(view);
  const sampled = game.sample?.(copy, seat, createRandom(luck));
  if (!isSame(copy, view)) return 'changes the view that it is given.';
  if (!isSame(game.sample?.(view, seat, createRandom(luck)), sampled)) return 'differs when the seed is the same.';
  const path = findImpurity(sampled, 'state');
  if (path) return `is not plain JSON, at ${path}.`;

  const seen = game.view(sampled, seat);
  if (!isSame(seen, view))
    return `shows ${stringify(unlike(seen, view))} in place of ${stringify(unlike(view, seen))}.`;
  const isOpen = game.hidesNothing?.(game.complete(options));
  const [listed, real] = [sampled, after].map((state) =>
    game.actions(state).filter((action) => isOpen || action.seat === seat),
  );
  if (!isSame(listed, real)) return `lists ${stringify(listed)} in place of ${stringify(real)}.`;
  if (!game.result(sampled) !== !game.result(after)) return 'differs from the real state in whether the game is over.';

  // A fault that the real state has too lies in the rules, and another law will name it.
  const fault = findFaultInPlay(subject, sampled, luck);
  return fault && !findFaultInPlay(subject, after, luck) ? fault : undefined;
}

/** The fields of one view that differ in another, since a whole view is too long to read. */
function unlike(view: unknown, other: unknown): unknown {
  if (typeof view !== 'object' || view === null || Array.isArray(view)) return view;
  const others = Object(other) as Readonly<Record<string, unknown>>;
  return Object.fromEntries(Object.entries(view).filter(([field, value]) => !isSame(value, others[field])));
}

function findFaultInPlay({ game, invariants = {} }: Subject, start: unknown, luck: number): string | undefined {
  const random = createRandom(luck);
  let state = start;
  for (let step = 0; ; step++) {
    const when = step === 0 ? '' : ', once play goes on';
    const broken = Object.keys(invariants).find((name) => !invariants[name]?.(state));
    if (broken) return `breaks "${broken}"${when}.`;
    if (step === STEPS || game.result(state)) return undefined;
    const listed = game.actions(state);
    if (listed.length === 0) return `lists no action${when}.`;
    const action = game.resolve(state, pick(listed, random), random);
    const outcome = game.apply(state, action);
    if (!outcome.ok) return `lists ${stringify(action)}${when}, but refuses it: ${outcome.message}`;
    state = outcome.state;
  }
}
