/** The three bots. One that has no habit for a decision makes it at random. */
import type { Random } from '../../game.ts';
import { pick } from '../../random.ts';
import type { CatanAction } from '../types.ts';
import type { CatanView } from '../view.ts';
import type { Habit } from './choice.ts';
import { playEasily } from './easy.ts';
import { answerOffers, onTabletop, roll } from './habits.ts';
import { imagine } from './imagine.ts';
import { playStrongly } from './strong.ts';

/** Taking pieces off as readily as putting them on, a tabletop game would hardly ever end. */
function playAtRandom({ mode }: CatanView, choices: readonly CatanAction[], random: Random): CatanAction {
  const builds = mode === 'tabletop' && random() < 0.9 ? choices.filter(({ type }) => type.startsWith('build')) : [];
  return pick(builds.length > 0 ? builds : choices, random);
}

type CatanBot = (view: CatanView, choices: readonly CatanAction[], random: Random) => CatanAction;

function botOf(play: Habit): CatanBot {
  return (view, choices, random) => {
    const first = choices[0]!;
    if (choices.length === 1) return first;
    const decision = { view, state: imagine(view, first.seat), seat: first.seat, choices, random };
    const hasRealCards = view.mode === 'tabletop' && (view.phase === 'roll' || view.phase === 'build');
    const choice = hasRealCards ? (roll(decision) ?? onTabletop(decision)) : (answerOffers(decision) ?? play(decision));
    return choice ?? playAtRandom(view, choices, random);
  };
}

export const bots: Readonly<Record<'random' | 'easy' | 'strong', CatanBot>> = {
  random: playAtRandom,
  easy: botOf(playEasily),
  strong: botOf(playStrongly),
};
