/** One game between bots. */
import { inspect } from 'node:util';
import { createRandom, type Bot, type Game, type GameAction, type Result, type Seat } from '@tablelit/core';
import { Problem, reasonOf } from '@tablelit/runtime';

interface Timing {
  decisions: number;
  totalMs: number;
  slowestMs: number;
}

export interface Entrant {
  readonly name: string;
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
    const { name, bot, timing } = entrants[seats.indexOf(seat)] as Player;
    const [view, own] = [game.view(state, seat), listed.filter((action) => action.seat === seat)];

    const blame = (fault: string) => new Problem(`With seed ${seed}, at action ${count + 1}, the bot ${name} ${fault}`);

    const began = performance.now();
    let action: GameAction;
    try {
      action = bot(view, own, whim);
    } catch (error) {
      throw blame(`threw ${describeError(error)}`);
    }
    const took = performance.now() - began;
    timing.decisions += 1;
    timing.totalMs += took;
    timing.slowestMs = Math.max(timing.slowestMs, took);

    const foul = findFoul(game, seat, action);
    if (foul) throw blame(`returned ${show(action)}. ${foul}`);
    const outcome = game.apply(state, game.resolve(state, action, chance));
    if (!outcome.ok) throw blame(`returned ${show(action)}, which was refused: ${outcome.message}`);
    state = outcome.state;
  }
  const result = game.result(state);
  return result ? firstIn(result) : [];
}

/** The rules would accept some of these, since they do not know who sent an action. */
function findFoul(game: Game, seat: Seat, action: unknown): string | undefined {
  const fields = Object(action) as Readonly<Record<string, unknown>>;
  const { type } = fields;
  if (typeof type !== 'string') return 'It must return one of the actions that it is given.';
  if (fields.seat !== seat) return `It plays seat ${seat}.`;
  if (game.hostActions.includes(type)) return 'Only a host may do that.';
  const chance = Object.hasOwn(game.chance, type) ? game.chance[type] : undefined;
  const drawn = chance?.find((field) => fields[field] !== undefined);
  return drawn && `It must leave "${drawn}" to chance.`;
}

function show(value: unknown): string {
  return inspect(value, { breakLength: Infinity });
}

/** With the place that threw it. */
function describeError(error: unknown): string {
  const place = error instanceof Error ? /^\s+(at .*:\d+.*)$/m.exec(error.stack ?? '')?.[1] : undefined;
  return `"${reasonOf(error)}"${place ? ` ${place}` : ''}.`;
}
