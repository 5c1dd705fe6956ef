/** Tries each move through the referee, and keeps the one whose position weighs most. */
import type { Bot } from '../../game.ts';
import { apply } from '../apply.ts';
import { isAllHome } from '../board.ts';
import type { LudoState } from '../state.ts';
import { parseSides } from '../teams.ts';
import type { LudoAction, LudoTypes, LudoView } from '../types.ts';
import { traitsOf, weigh, type Traits } from './traits.ts';

export function createStrong(weights: Traits): Bot<LudoTypes> {
  return (view, choices) => {
    if (choices.length === 1 || view.die === null) return choices[0]!;
    const state = stateOf(view, view.die, choices);
    const worths = choices.map((choice) => {
      const outcome = apply(state, choice);
      return outcome.ok ? weigh(traitsOf(outcome.state, choice.seat), weights) : -Infinity;
    });
    return choices[worths.indexOf(Math.max(...worths))]!;
  };
}

/** As far as one move goes, a view leaves out nothing. */
function stateOf(
  { preset, board, rules, players, teams, turn }: LudoView,
  die: number,
  choices: readonly LudoAction[],
): LudoState {
  const seats = players.map(({ seat }) => seat);
  const movable = choices.flatMap((choice) => (choice.type === 'move' ? [choice.token] : []));
  return {
    terms: { preset, board, rules, seats, ...parseSides(board, seats, teams) },
    tokens: Array.from({ length: board.seats }, (_, seat) => players.find((one) => one.seat === seat)?.tokens ?? []),
    finished: players.filter(({ tokens }) => isAllHome(board, tokens)).map(({ seat }) => seat),
    turn,
    roll: { die, movable },
    run: null,
  };
}
