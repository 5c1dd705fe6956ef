/** What the strong bot notices in a position, and what that is worth. */
import type { Seat } from '../../game.ts';
import { ENTRY, GARAGE, isHome, isOnRing, seenBy, type LudoBoard, type Place } from '../board.ts';
import { isSafeSquare, shelterOf, SIX, standingAt } from '../moves.ts';
import { tokensOf, type LudoState } from '../state.ts';

/**
 * What each trait adds to the log-odds of winning. They were fitted by temporal-difference learning over 25,000 `indian`
 * games against random players, from seed 900,000 up. `theirOut` is held below zero, so that an early capture counts too.
 * Each trait is a sum over tokens. Those of danger and of prey count a token by how far it has come.
 */
const WEIGHTS = {
  out: 0.26,
  progress: 0.47,
  /** Progress squared: one token far ahead against several halfway. */
  lead: 0.51,
  inLane: 0.01,
  home: -0.01,
  sheltered: -0.01,
  /** An opponent is within one roll behind, within two, or anywhere in the half ring behind. */
  threatened: -0.185,
  chased: -0.052,
  followed: -0.01,
  /** The same for opponents' tokens, with ours behind them. */
  threatening: 0.068,
  chasing: 0.02,
  following: 0.012,
  /** Tokens within one roll of capture, however far they have come. */
  exposed: -0.006,
  rollsAgain: 0.052,
  /** Threats count for less, and prey for more, with another roll in hand. */
  threatenedWithRoll: 0.14,
  threateningWithRoll: 0.07,
  theirOut: -0.03,
  theirProgress: -0.91,
  /** The progress of whichever opponent is farthest. */
  theirBest: -1.02,
};

type Traits = Readonly<typeof WEIGHTS>;

const NAMES = Object.keys(WEIGHTS) as readonly (keyof Traits)[];
const NOTHING = Object.fromEntries(NAMES.map((name) => [name, 0])) as Traits;
/** Getting out costs about as many rolls as this share of the way home. */
const ENTERING = 0.2;

export function worthOf(state: LudoState, seat: Seat): number {
  const traits = traitsOf(state, seat);
  return NAMES.reduce((total, name) => total + traits[name] * WEIGHTS[name], 0);
}

function traitsOf(state: LudoState, seat: Seat): Traits {
  const { board, seats, sides } = state.terms;
  const traits = { ...NOTHING };
  const ours = seats.filter((other) => sides[other] === sides[seat]);
  const theirs = seats.filter((other) => !ours.includes(other) && !state.finished.includes(other));

  for (const partner of ours) {
    for (const place of tokensOf(state, partner)) {
      if (place === GARAGE) continue;
      const progress = progressOf(board, place);
      traits.out += 1;
      traits.progress += progress;
      traits.lead += progress * progress;
      if (isHome(board, place)) traits.home += 1;
      else if (!isOnRing(board, place)) traits.inLane += 1;
      else if (isSheltered(state, partner, place)) traits.sheltered += progress;
      else {
        const { near, far, behind } = hunters(state, partner, place, theirs);
        traits.exposed += near;
        traits.threatened += near * (ENTERING + progress);
        traits.chased += far * (ENTERING + progress);
        traits.followed += behind * (ENTERING + progress);
      }
    }
  }

  for (const opponent of theirs) {
    let total = 0;
    for (const place of tokensOf(state, opponent)) {
      if (place === GARAGE) continue;
      const progress = progressOf(board, place);
      traits.theirOut += 1 / theirs.length;
      total += progress;
      if (!isOnRing(board, place) || isSheltered(state, opponent, place)) continue;
      const { near, far, behind } = hunters(state, opponent, place, ours);
      traits.threatening += near * (ENTERING + progress);
      traits.chasing += far * (ENTERING + progress);
      traits.following += behind * (ENTERING + progress);
    }
    traits.theirProgress += total / theirs.length;
    traits.theirBest = Math.max(traits.theirBest, total);
  }

  traits.rollsAgain = Number(state.turn === seat);
  traits.threatenedWithRoll = traits.rollsAgain * traits.threatened;
  traits.threateningWithRoll = traits.rollsAgain * traits.threatening;
  return traits;
}

function progressOf(board: LudoBoard, place: Place): number {
  return Math.min(place, board.home) / board.home;
}

function isSheltered(state: LudoState, seat: Seat, place: Place): boolean {
  return isSafeSquare(state.terms, place) || shelterOf(state.terms, standingAt(state, seat, place)) !== undefined;
}

/** How many of some seats' tokens could come to a square. One that turns into its lane first cannot. */
function hunters(state: LudoState, seat: Seat, place: Place, others: readonly Seat[]) {
  const { board } = state.terms;
  const count = { near: 0, far: 0, behind: 0 };
  for (const other of others) {
    const target = seenBy(board, other, seat, place);
    if (!isOnRing(board, target)) continue;
    tokensOf(state, other).forEach((from, token, all) => {
      if (all.indexOf(from) !== token) return;
      const gap = from === GARAGE ? SIX + target - ENTRY : target - from;
      if (gap <= 0 || gap > board.ring / 2) return;
      count[gap <= SIX ? 'near' : gap <= 2 * SIX && from !== GARAGE ? 'far' : 'behind'] += 1;
    });
  }
  return count;
}
