/** The bots. The strong one tries each move through the referee, and keeps the one whose position weighs most. */
import type { Bot, Random } from '../../game.ts';
import { pick } from '../../random.ts';
import { apply } from '../apply.ts';
import { GARAGE } from '../board.ts';
import { sample } from '../sample.ts';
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
  // What a sample draws matters only to a later roll, so any draw will do.
  const state = sample(view, undefined, () => 0);
  const worths = choices.map((choice) => {
    const outcome = apply(state, choice);
    return outcome.ok ? worthOf(outcome.state, choice.seat) : -Infinity;
  });
  return choices[worths.indexOf(Math.max(...worths))]!;
}

export const bots: Readonly<Record<'random' | 'easy' | 'strong', Bot<LudoTypes>>> = {
  random: (_view, choices, random) => pick(choices, random),
  easy,
  strong,
};
