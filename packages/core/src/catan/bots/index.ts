import type { Random } from '../../game.ts';
import type { CatanAction } from '../types.ts';
import type { CatanView } from '../view.ts';
import type { Habit } from './choice.ts';
import { playEasily } from './easy.ts';
import { onTabletop, roll } from './habits.ts';
import { imagine } from './imagine.ts';
import { answerOffers } from './offers.ts';
import { playAtRandom } from './random.ts';
import { playStrongly } from './strong.ts';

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
