/** One steered game under the laws. */
import { createRandom, type GameAction } from '@tablelit/core';
import fc from 'fast-check';
import { NO_ACTION, type Attempt, type GameSoFar } from './attempt.ts';
import { examine, toBreach, type Breach, type Rigour } from './examine.ts';
import { askBot } from './playout.ts';
import { steer, type Guess } from './steering.ts';
import type { Subject } from './subject.ts';
import { drawSeed } from './values.ts';

export interface Trial {
  readonly subject: Subject;
  readonly guess: Guess;
  readonly seed: number;
  /** The share of steps that are held to the deep laws. */
  readonly depth: number;
  /** Tries more guesses, for a rule or refusal that is not yet reached. */
  readonly isSeeking?: boolean;
  /** Whether a step is worth probing for leaks, though it is not deep. */
  readonly isNovel?: (listed: readonly GameAction[]) => boolean;
  /** Gives up after so many actions. */
  readonly most?: number;
  /** Gives up once this is true. */
  readonly isLate?: () => boolean;
  readonly onAttempt?: (attempt: Attempt, rigour: Rigour, isPlayed: boolean) => void;
}

/** Tastes can keep a game from ending, so after so many actions the game's random bot takes over. */
const STEERED = 10_000;
const VERY_LONG = 30_000;
const DEEP_GUESSES = 10;
const SEEKING_GUESSES = 2;
/** A game that is longer than this mostly repeats itself. */
const SEEKING_STEPS = 1000;
const AGAIN = 0.5;

export function optionsOf({ game, options }: Subject): fc.Arbitrary<unknown> {
  // A bias toward small values would apply to every game, since each is the first run of its own seed.
  return fc.noBias(options ?? fc.constant(game.example));
}

/** With these, `fc.sample` and `fc.check` draw the same options, so that the second can shrink them. */
export function drawing(seed: number): { seed: number; numRuns: number } {
  return { seed, numRuns: 1 };
}

/** Returns the first breach of a law, if there is one. */
export function playTrial(trial: Trial): Breach | undefined {
  const { subject, guess, seed, depth, isSeeking = false, isNovel, most = Infinity, isLate, onAttempt } = trial;
  const { game } = subject;
  const [options] = fc.sample(optionsOf(subject), drawing(seed));
  const random = createRandom(seed);
  const steering = steer(subject, random);
  const history: GameAction[] = [];
  const past: unknown[] = [];
  let at: GameSoFar;

  const test = (unresolved: GameAction, rigour: Rigour, mayPlay: boolean, luck = drawSeed(random)) => {
    const made = examine(at, unresolved, luck, rigour);
    const isPlayed = mayPlay && made.outcome.ok;
    onAttempt?.(made, rigour, isPlayed);
    if (!isPlayed) return false;
    history.push(made.action);
    past.push(made.before);
    at = { subject, options, history, past, state: made.after, listed: made.next };
    return true;
  };
  const nextGuess = () =>
    guess(at.state, at.listed.length > 0 && (random() < 0.8 || history.length === 0) ? at.listed : history, random);
  const nextRigour = () => (random() < depth ? 'deep' : 'quick');

  try {
    const state = game.setup(options);
    at = { subject, options, history, past, state, listed: game.actions(state) };
    test(NO_ACTION, nextRigour(), false);
    while (at.listed.length > 0) {
      if (history.length >= most || isLate?.()) return undefined;
      if (history.length >= VERY_LONG) {
        test(NO_ACTION, 'endless', false);
        return undefined;
      }
      const rigour = nextRigour();
      if (rigour === 'deep') for (const listed of at.listed) test(listed, 'quick', false);
      if (rigour === 'deep' || (depth > 0 && isNovel?.(at.listed))) {
        const luck = drawSeed(random);
        for (let count = 0; count < DEEP_GUESSES; count++)
          test(nextGuess(), count === 0 && rigour === 'deep' ? 'deep' : 'probing', false, luck);
      }
      const extra = isSeeking && history.length < SEEKING_STEPS ? SEEKING_GUESSES : 0;
      for (let count = 0; count < extra; count++) test(nextGuess(), 'quick', false);
      if (history.length >= STEERED) test(askBot(game, at.state, at.listed, random), rigour, true);
      else if (random() >= steering.guessing) test(steering.choose(at.listed), rigour, true);
      else {
        const unresolved = nextGuess();
        // Limits are met by doing the same thing again and again.
        while (test(unresolved, rigour, steering.keeps(unresolved)) && random() < AGAIN);
      }
    }
    test(nextGuess(), nextRigour(), false);
    return undefined;
  } catch (error) {
    return toBreach(error, { options, actions: [...history, NO_ACTION], luck: 0, rigour: 'deep' });
  }
}
