/** The roll, and what it pays. */
import type { Seat } from '../game.ts';
import { isIntegerIn, isList } from '../values.ts';
import { only, RESOURCES, size, type Resource } from './cards.ts';
import { NONE } from './geometry.ts';
import { takeFromBank } from './hands.ts';
import { refuse } from './messages.ts';
import { buildingAt } from './pieces.ts';
import { emit, keepsCards, type Draft, type Fields, type Play, type Verdict } from './state.ts';
import type { CatanPayout, CatanDice } from './types.ts';

interface Claim {
  readonly seat: Seat;
  readonly resource: Resource;
  count: number;
}

const ROBBER = 7;

export function roll(play: Play, action: Fields): Verdict {
  const { state, seat } = play;
  const dice = parseDice(action.dice);
  if (!dice) return refuse('catan.bad-dice');
  const number = dice[0] + dice[1];
  state.dice = dice;
  state.phase = 'build';
  if (number === ROBBER) summonRobber(state);

  const { claims, blocked } = claimsOn(play, number);
  const short = keepsCards(state) ? shortOf(state, claims) : [];
  const payouts = short.length > 0 ? ration(state, claims, short) : claims;
  if (keepsCards(state)) {
    for (const payout of payouts)
      takeFromBank(state, payout.seat, only(RESOURCES.indexOf(payout.resource), payout.count));
  }
  emit(play, { type: 'rolled', seat, dice, payouts, blocked, short });
  return undefined;
}

function parseDice(dice: unknown): CatanDice | undefined {
  if (!isList(dice) || dice.length !== 2) return undefined;
  const one = dice[0];
  const other = dice[1];
  return isIntegerIn(one, 1, 6) && isIntegerIn(other, 1, 6) ? [one, other] : undefined;
}

/** What each hand owes is fixed now, so nobody discards twice. */
function summonRobber(state: Draft): void {
  const { handLimit, checks } = state.terms.rules;
  state.owed = state.hands.map((hand) => (size(hand) > handLimit ? Math.floor(size(hand) / 2) : 0));
  if (checks) state.phase = state.owed.some((count) => count > 0) ? 'discard' : 'robber';
}

/** One claim for each seat and resource. */
function claimsOn({ state, geometry }: Play, number: number): { claims: readonly Claim[]; blocked: readonly Claim[] } {
  const claims: Claim[] = [];
  const blocked: Claim[] = [];
  for (const { tile, kind, corners } of geometry.sources[number]!) {
    const list = tile === state.robber ? blocked : claims;
    const resource = RESOURCES[kind]!;
    for (const corner of corners) {
      const seat = state.pieces.cornerOwners[corner]!;
      if (seat === NONE) continue;
      const count = buildingAt(state.pieces, corner) === 'city' ? 2 : 1;
      const earlier = list.find((claim) => claim.seat === seat && claim.resource === resource);
      if (earlier) earlier.count += count;
      else list.push({ seat, resource, count });
    }
  }
  return { claims, blocked };
}

function shortOf({ bank }: Draft, claims: readonly Claim[]): readonly Resource[] {
  const left = bank.slice();
  const short: Resource[] = [];
  for (const { resource, count } of claims) {
    const kind = RESOURCES.indexOf(resource);
    left[kind] = left[kind]! - count;
    if (left[kind] < 0 && !short.includes(resource)) short.push(resource);
  }
  return short;
}

/** A roll pays nobody a resource that the bank is short of, unless only one player claims it, who gets the rest. */
function ration({ bank }: Draft, claims: readonly Claim[], short: readonly Resource[]): readonly CatanPayout[] {
  return claims.flatMap((claim) => {
    if (!short.includes(claim.resource)) return [claim];
    const rest = bank[RESOURCES.indexOf(claim.resource)]!;
    const isAlone = claims.every((other) => other === claim || other.resource !== claim.resource);
    return isAlone && rest > 0 ? [{ ...claim, count: rest }] : [];
  });
}
