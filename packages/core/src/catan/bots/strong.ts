/** Weighs every choice by the position that it leaves, and plans its turn. */
import { ofType, type Decision, type Habit } from './choice.ts';
import { endTurn, greedily, roll } from './habits.ts';
import { after } from './imagine.ts';
import { pipsAt } from './land.ts';
import { plan } from './plan.ts';
import { robTheLeader, stakeIn } from './robbing.ts';

/** How many starting sites are weighed, since a large board has hundreds. */
const SHORTLIST = 24;

export const playStrongly: Habit = (decision) => {
  const { state, seat, choices } = decision;
  const [knight] = ofType(choices, 'playKnight');
  if (knight && after(state, knight).phase === 'over') return knight;
  switch (state.phase) {
    case 'placeSettlement': {
      const sites = ofType(choices, 'buildSettlement').map((site) => ({ site, pips: pipsAt(state, site.at) }));
      const richest = sites.sort((a, b) => b.pips - a.pips).slice(0, SHORTLIST);
      return greedily({ ...decision, choices: richest.map(({ site }) => site) });
    }
    case 'roll':
      return knight && stakeIn(state, state.robber, seat) > 0 ? knight : roll(decision);
    case 'robber':
      return robTheLeader(decision);
    case 'build': {
      const steps = plan(decision);
      const needsCard = steps.some(({ type }) => type.startsWith('play'));
      return knight && !needsCard && !keepsKnight(decision) ? knight : (steps[0] ?? endTurn(decision));
    }
    default:
      return greedily(decision);
  }
};

/** With Largest Army in hand, the last knight is kept to drive the robber off. */
function keepsKnight({ view, state, seat }: Decision): boolean {
  const isLast = view.players[seat]!.developments?.knight === 1;
  return isLast && view.largestArmy === seat && view.deckSize > 0 && stakeIn(state, state.robber, seat) === 0;
}
