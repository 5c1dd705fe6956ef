/** Makes a breach as short as it can, by other games, fewer actions and simpler options, and records it as a failure. */
import { createRandom, replay, type Game, type GameAction, type GameRecord } from '@tablelit/core';
import fc from 'fast-check';
import { NO_ACTION } from './attempt.ts';
import { examine, toBreach, type Breach, type Case } from './examine.ts';
import type { Subject } from './subject.ts';
import { drawing, optionsOf, playTrial, type Trial } from './trial.ts';
import { drawSeed, throughJson } from './values.ts';

/** Counted in calls of `apply`, not in time, so that a seed always gives the same record. */
const EFFORT = 1_000_000;
const OTHER_GAMES = 100;
/** Runs up to this long are cut at every offset, since only whole turns may come out cleanly. */
const SHORT_RUN = 8;

const shorterRun = (size: number) => (size > SHORT_RUN ? Math.max(SHORT_RUN, size >> 1) : size - 1);

export function shrink(trial: Trial, first: Breach): Breach {
  let effort = 0;
  const { game } = trial.subject;
  const apply: Game['apply'] = (state, action) => {
    effort += 1;
    return game.apply(state, action);
  };
  const subject = { ...trial.subject, game: { ...game, apply } };

  // The deep laws may name the cause of what a quick one saw.
  const rigour = first.case.rigour === 'endless' ? 'endless' : 'deep';
  const again = judge(subject, { ...first.case, rigour });
  if (!again) return first;
  let [best, seed] = [again, trial.seed];
  const improves = (changes: Partial<Case>) => {
    const breach = effort < EFFORT ? judge(subject, { ...best.case, ...changes }) : undefined;
    if (breach?.law !== best.law) return false;
    best = breach;
    return true;
  };

  const seeds = createRandom(seed);
  for (let count = 0; count < OTHER_GAMES && effort < EFFORT / 4 && rigour === 'deep'; count++) {
    const other = drawSeed(seeds);
    const depth = first.case.rigour === 'quick' ? 0 : trial.depth;
    const found = playTrial({ subject, guess: trial.guess, seed: other, depth, most: best.case.actions.length - 1 });
    if (found && found.case.actions.length < best.case.actions.length && improves({ ...found.case, rigour }))
      seed = other;
  }

  const cutRuns = () => {
    for (let size = best.case.actions.length; size > 0; size = shorterRun(size)) {
      for (let end = best.case.actions.length; end >= size && effort < EFFORT;) {
        const isCut = improves({ actions: best.case.actions.toSpliced(end - size, size) });
        end = Math.min(best.case.actions.length, end - (isCut || size > SHORT_RUN ? size : 1));
      }
    }
  };
  cutRuns();
  fc.check(
    fc.property(optionsOf(subject), (options) => !improves({ options })),
    drawing(seed),
  );
  for (let length = Infinity; best.case.actions.length < length;) {
    length = best.case.actions.length;
    cutRuns();
  }
  return best;
}

/** Actions that a cut has made illegal are left out. */
function judge(subject: Subject, { options, actions, luck, rigour }: Case): Breach | undefined {
  const { game } = subject;
  const history: GameAction[] = [];
  const past: unknown[] = [];
  let current = NO_ACTION;
  try {
    let state = game.setup(options);
    for (current of actions.slice(0, -1)) {
      const outcome = game.apply(state, current);
      if (!outcome.ok) continue;
      history.push(current);
      past.push(state);
      state = outcome.state;
    }
    current = NO_ACTION;
    const from = { subject, options, history, past, state, listed: game.actions(state) };
    examine(from, actions.at(-1) as GameAction, luck, rigour);
    return undefined;
  } catch (error) {
    return toBreach(error, { options, actions: [...history, current], luck, rigour });
  }
}

export interface Failure {
  /** The name of a law, or of one of the game's invariants. */
  readonly law: string;
  readonly message: string;
  /** How many actions it took before shrinking. */
  readonly foundAfter: number;
  /** Its last action may be an illegal one, if that is what shows the fault. */
  readonly record: GameRecord & { readonly failure: { readonly law: string; readonly message: string } };
}

export function makeFailure(game: Game, found: Breach, { law, message, case: shrunk }: Breach): Failure {
  const { options, luck } = shrunk;
  const history = shrunk.actions.slice(0, -1);
  const head = { format: 1, game: game.id, rulesVersion: game.rulesVersion, options } as const;
  const resolved = (unresolved: GameAction) => {
    try {
      const reached = replay({ ...head, actions: history }, { [game.id]: game });
      return reached.ok ? game.resolve(reached.state, unresolved, createRandom(luck)) : unresolved;
    } catch {
      // That may be the very fault.
      return unresolved;
    }
  };
  const last = shrunk.actions.slice(-1).filter((unresolved) => unresolved !== NO_ACTION);
  const record = throughJson({ ...head, actions: [...history, ...last.map(resolved)], failure: { law, message } });
  return { law, message, foundAfter: found.case.actions.filter((action) => action !== NO_ACTION).length, record };
}
