/** The bots. The strong one tries each move through the referee, and keeps the one whose position weighs most. */
import type { Bot, Random } from '../../game.ts';
import { pick } from '../../random.ts';
import { apply } from '../apply.ts';
import { GARAGE, isAllHome } from '../board.ts';
import type { LudoState } from '../state.ts';
import { parseSides } from '../teams.ts';
import type { LudoAction, LudoMove, LudoTypes, LudoView } from '../types.ts';
import { worthOf } from './traits.ts';

/** Plays as a child does: it captures, brings tokens out, often hurries its leader, and never looks behind it. */
function easy(view: LudoView, choices: readonly LudoAction[], random: Random): LudoAction {
  const { board, teams, turn } = view;
  const partners = teams.find((team) => team.some((seat) => seat === turn)) ?? [];
  const leader = Math.max(...view.moves.map(({ from }) => from).filter((from) => from < board.laneStart));
  const likings: readonly ((move: LudoMove) => boolean)[] = [
    ({ captures }) => captures.some((victim) => !partners.includes(victim)),
    ({ from }) => from === GARAGE,
    ({ from }) => from === leader && random() < 0.5,
  ];
  const liked = likings.map((likes) => view.moves.find(likes)).find((move) => move !== undefined);
  return choices.find((choice) => choice.type === 'move' && choice.token === liked?.token) ?? pick(choices, random);
}

function strong(view: LudoView, choices: readonly LudoAction[]): LudoAction {
  if (choices.length === 1 || view.die === null) return choices[0]!;
  const state = stateOf(view, view.die, choices);
  const worths = choices.map((choice) => {
    const outcome = apply(state, choice);
    return outcome.ok ? worthOf(outcome.state, choice.seat) : -Infinity;
  });
  return choices[worths.indexOf(Math.max(...worths))]!;
}

/** As far as one move goes, a view leaves out nothing. */
function stateOf(view: LudoView, die: number, choices: readonly LudoAction[]): LudoState {
  const { preset, board, rules, players, teams, turn } = view;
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

export const bots: Readonly<Record<'random' | 'easy' | 'strong', Bot<LudoTypes>>> = {
  random: (_view, choices, random) => pick(choices, random),
  easy,
  strong,
};
