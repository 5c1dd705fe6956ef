/** The roll, and what it pays. */
import type { Seat } from '../game.ts';
import { isIntegerIn, isList, sum } from '../values.ts';
import { holds, kindOf, RESOURCES, size, type Pile, type Resource } from './cards.ts';
import { NONE, type Source } from './geometry.ts';
import { payOut } from './hands.ts';
import { appended } from './lists.ts';
import { refuse } from './messages.ts';
import { buildingAt, type Pieces } from './pieces.ts';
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
  const short = keepsCards(state) && !isAmple(state.bank, claims) ? shortOf(state, claims) : [];
  const payouts = short.length > 0 ? ration(state, claims, short) : claims;
  if (keepsCards(state) && payouts.length > 0) payOut(state, payouts);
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
  const owed = state.owed.slice();
  for (let seat = 0; seat < owed.length; seat++) {
    const held = size(state.hands[seat]!);
    owed[seat] = held > handLimit ? Math.floor(held / 2) : 0;
  }
  state.owed = owed;
  if (checks) state.phase = sum(owed) > 0 ? 'discard' : 'robber';
}

/** One claim for each seat and resource. */
function claimsOn({ state, geometry }: Play, number: number): { claims: readonly Claim[]; blocked: readonly Claim[] } {
  const { pieces } = state;
  const sources = geometry.sources[number]!;
  let claims: Claim[] = [];
  let blocked: Claim[] = [];
  for (let index = 0; index < sources.length; index++) {
    const source = sources[index]!;
    if (source.tile === state.robber) blocked = withClaimsOn(source, pieces, blocked);
    else claims = withClaimsOn(source, pieces, claims);
  }
  return { claims, blocked };
}

function withClaimsOn({ kind, corners }: Source, pieces: Pieces, before: Claim[]): Claim[] {
  let claims = before;
  for (let index = 0; index < corners.length; index++) {
    const corner = corners[index]!;
    const seat = pieces.cornerOwners[corner]!;
    if (seat === NONE) continue;
    claims = withClaim(claims, seat, RESOURCES[kind]!, buildingAt(pieces, corner) === 'city' ? 2 : 1);
  }
  return claims;
}

function withClaim(claims: Claim[], seat: Seat, resource: Resource, count: number): Claim[] {
  for (let index = 0; index < claims.length; index++) {
    const earlier = claims[index]!;
    if (earlier.seat !== seat || earlier.resource !== resource) continue;
    earlier.count += count;
    return claims;
  }
  return appended(claims, { seat, resource, count });
}

/** Usually each of the bank's piles could pay all the claims by itself. */
function isAmple(bank: Pile, claims: readonly Claim[]): boolean {
  let total = 0;
  for (let index = 0; index < claims.length; index++) total += claims[index]!.count;
  return holds(bank, [total, total, total, total, total]);
}

function shortOf({ bank }: Draft, claims: readonly Claim[]): readonly Resource[] {
  const left = bank.slice();
  const short: Resource[] = [];
  for (const { resource, count } of claims) {
    const kind = kindOf(RESOURCES, resource);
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
