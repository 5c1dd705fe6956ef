/** The strong bot weighs each choice by the position that it leaves, and looks through the rest of its turn. */
import type { Seat } from '../../game.ts';
import { ofType } from '../../values.ts';
import { actions } from '../actions.ts';
import { COSTS, holds, type Pile } from '../cards.ts';
import type { CatanState } from '../state.ts';
import type { CatanAction } from '../types.ts';
import { best, type Decision, type Habit } from './choice.ts';
import { endTurn, greedily, robTheLeader, roll, stakeIn } from './habits.ts';
import { after } from './imagine.ts';
import { pipsAt } from './land.ts';
import { PURCHASES, tradeTowards } from './shopping.ts';
import { worth } from './worth.ts';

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

interface Line {
  readonly steps: readonly CatanAction[];
  readonly state: CatanState;
  readonly worth: number;
}

/** A step of the search is a purchase with the trades that pay for it, a card played, or at first a lone trade. */
const DEPTH = 4;
const WIDTH = 3;
/** No further line is extended once this many are weighed, which bounds a decision's time without a clock. */
const MOST_LINES = 80;
const ROUNDING = 1e-9;

const CARD_PLAYS: readonly string[] = ['playRoadBuilding', 'playYearOfPlenty', 'playMonopoly'];

/** Empty if nothing beats ending the turn. Otherwise it begins with one of the choices. */
function plan({ state, seat, choices }: Decision): readonly CatanAction[] {
  const start: Line = { steps: [], state, worth: worth(state, seat) };
  let [found, beam, weighed] = [start, [start], 0];
  for (let depth = 0; depth < DEPTH; depth++) {
    const lines: Line[] = [];
    for (const line of beam) {
      if (weighed + lines.length >= MOST_LINES || line.state.phase === 'over') continue;
      lines.push(...extensions(line, line === start ? choices : actions(line.state), seat));
    }
    weighed += lines.length;
    lines.sort((a, b) => b.worth - a.worth);
    if (lines[0] && lines[0].worth > found.worth + ROUNDING) found = lines[0];
    // Trades that lead to a purchase are found with it, so a lone trade ends its line.
    beam = lines.filter(({ steps }) => steps.at(-1)?.type !== 'tradeWithBank').slice(0, WIDTH);
  }
  return found.steps;
}

function extensions(line: Line, listed: readonly CatanAction[], seat: Seat): readonly Line[] {
  const lines = listed
    .filter(({ type }) => (type === 'tradeWithBank' && line.steps.length === 0) || CARD_PLAYS.includes(type))
    .map((action) => layFreeRoads(extend(line, action, seat), seat));
  for (const [type, price] of PURCHASES) {
    const paid = raise(line, listed, COSTS[price], seat);
    if (paid) for (const action of ofType(paid.listed, type)) lines.push(extend(paid.line, action, seat));
  }
  return lines;
}

function extend({ steps, state }: Line, action: CatanAction, seat: Seat): Line {
  const next = after(state, action);
  return { steps: [...steps, action], state: next, worth: worth(next, seat) };
}

function layFreeRoads(line: Line, seat: Seat): Line {
  if (line.state.phase !== 'freeRoads') return line;
  const roads = actions(line.state).map((road) => extend(line, road, seat));
  // The rules end this phase once no road is left to lay.
  return layFreeRoads(best(roads, (road) => road.worth) as Line, seat);
}

/** Trades with the bank until the hand covers a cost, if it can. */
function raise(
  line: Line,
  listed: readonly CatanAction[],
  cost: Pile,
  seat: Seat,
): { line: Line; listed: readonly CatanAction[] } | undefined {
  if (holds(line.state.hands[seat]!, cost)) return { line, listed };
  const trade = tradeTowards(line.state, listed, cost);
  if (!trade) return undefined;
  const state = after(line.state, trade);
  return raise({ ...line, steps: [...line.steps, trade], state }, actions(state), cost, seat);
}
