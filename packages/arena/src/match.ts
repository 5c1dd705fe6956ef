/** One game between bots. */
import { createRandom, type Bot, type Game, type Result } from '@tablelit/core';

interface Timing {
  decisions: number;
  totalMs: number;
  slowestMs: number;
}

export interface Entrant {
  readonly bot: Bot;
  /** Added to as it plays. */
  readonly timing: Timing;
}

/** Random play ends every game in far fewer. */
export const MOST_ACTIONS = 100_000;

/**
 * Plays to the end, with the entrants in seat order, and returns those in first place: none if the game does not end.
 * The set-up, the dice and the bots each get a stream of their own, so that one bot's whims do not change the dice.
 */
export function playMatch<Player extends Entrant>(
  game: Game,
  options: object,
  entrants: readonly Player[],
  seed: number,
): readonly Player[] {
  const seeds = createRandom(seed);
  const nextSeed = () => Math.floor(seeds() * 2 ** 32);
  const [chance, whim] = [createRandom(nextSeed()), createRandom(nextSeed())];
  let state = game.setup(game.complete({ seed: nextSeed(), ...options }));
  const seats = game.seats(state);
  const firstIn = ({ ranking }: Result) => entrants.filter((_, index) => ranking[0]?.includes(seats[index] as number));

  for (let count = 0; count < MOST_ACTIONS; count++) {
    const listed = game.actions(state);
    const seat = listed[0]?.seat;
    if (seat === undefined) break;
    const { bot, timing } = entrants[seats.indexOf(seat)] as Player;
    const [view, own] = [game.view(state, seat), listed.filter((action) => action.seat === seat)];

    const began = performance.now();
    const action = bot(view, own, whim);
    const took = performance.now() - began;
    timing.decisions += 1;
    timing.totalMs += took;
    timing.slowestMs = Math.max(timing.slowestMs, took);

    const outcome = game.apply(state, game.resolve(state, action, chance));
    if (!outcome.ok) throw new Error(`With seed ${seed}, ${JSON.stringify(action)} was refused: ${outcome.message}`);
    state = outcome.state;
  }
  const result = game.result(state);
  return result ? firstIn(result) : [];
}
