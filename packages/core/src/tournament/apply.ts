/** Checks an action, and carries it out. The courts are given out again after each. */
import type { Refusal } from '../game.ts';
import { isIntegerIn, isListIn, isObject } from '../values.ts';
import { nextOpponent } from './draw.ts';
import { fixturesOf, hasWithdrawn, knockoutId, matchesIn } from './matches.ts';
import { refuse } from './messages.ts';
import { checkOpen, finish, reopen, start, takeBack, type Changed } from './results.ts';
import { callMatches, isUnderWay } from './schedule.ts';
import { MOST_COURTS, MOST_ENTRANTS } from './setup.ts';
import type { Entrant, Fixture, Match, TournamentAction, TournamentRefusalCode, TournamentState } from './types.ts';
import { matchOf } from './view.ts';

function withdraw(state: TournamentState, entrant: Entrant): TournamentState {
  if (hasWithdrawn(state, entrant)) return state;
  const pool = state.pools.findIndex((members) => members.includes(entrant));
  const fromPool = matchesIn(pool, fixturesOf(state)).some(({ result }) => !result);
  return { ...state, withdrawn: [...state.withdrawn, { entrant, fromPool }] };
}

/** It joins the smallest pool that has yet to send anyone on. With no pools, it plays off against someone who has yet to play. */
function add(state: TournamentState): Changed {
  const { entrants: entrant, pools, bracket } = state;
  if (entrant === MOST_ENTRANTS) return refuse('tournament.too-many', { most: MOST_ENTRANTS });
  const grown = { ...state, entrants: entrant + 1, cameOff: [...state.cameOff, 0] };
  const leaves = Object.entries(bracket).map(([node, source]) => ({ node: Number(node), ...source }));
  const isFree = (node: number) => !(knockoutId(node >> 1) in state.plays);

  if (pools.length > 0) {
    const open = pools.filter((_, pool) =>
      leaves.every((leaf) => !('pool' in leaf) || leaf.pool !== pool || isFree(leaf.node)),
    );
    const sizeOf = (members: readonly Entrant[]) => members.filter((member) => !hasWithdrawn(state, member)).length;
    const [smallest] = open.toSorted((a, b) => sizeOf(a) - sizeOf(b));
    if (!smallest) return refuse('tournament.too-late');
    return { ...grown, pools: pools.map((members) => (members === smallest ? [...members, entrant] : members)) };
  }
  const bySeed = leaves.filter((leaf) => 'entrant' in leaf).sort((a, b) => a.entrant - b.entrant);
  const node = nextOpponent(
    bySeed.map((leaf) => leaf.node),
    // No round comes before that of the last 128, so that the numbers of nodes stay small.
    (leaf) => leaf < MOST_ENTRANTS && isFree(leaf),
  );
  if (node === undefined) return refuse('tournament.too-late');
  const { [node]: opponent, ...others } = bracket;
  return { ...grown, bracket: { ...others, [2 * node]: opponent!, [2 * node + 1]: { entrant } } };
}

function setCourts(state: TournamentState, courts: unknown): Changed {
  if (!isListIn(courts, 1, MOST_COURTS) || courts.length === 0)
    return refuse('tournament.bad-action.courts', { most: MOST_COURTS });
  return { ...state, courts: [...new Set(courts)].sort((a, b) => a - b) };
}

/** Matches that were only called give way to it. */
function move(state: TournamentState, matches: readonly Fixture[], match: Match, given: unknown): Changed {
  const court = state.courts.find((open) => open === given);
  const refusal = checkOpen(match);
  if (refusal || court === undefined) return refusal ?? refuse('tournament.court-taken.closed');
  const others = matches.filter(({ id }) => id !== match.id && id in state.onCourt);
  const inTheWay = others.filter(
    ({ id, entrants }) => state.onCourt[id] === court || entrants.some((one) => match.entrants.includes(one)),
  );
  const playing = inTheWay.find((other) => isUnderWay(state, other));
  if (playing)
    return refuse(state.onCourt[playing.id] === court ? 'tournament.court-taken' : 'tournament.court-taken.entrant', {
      court,
    });
  const staying = others
    .filter((other) => !inTheWay.includes(other))
    .map(({ id }) => [id, state.onCourt[id]!] as const);
  return { ...state, onCourt: { ...Object.fromEntries(staying), [match.id]: court } };
}

function change(state: TournamentState, action: Readonly<Record<string, unknown>>): Changed {
  const { type, entrant } = action;
  if (type === 'add') return add(state);
  if (type === 'setCourts') return setCourts(state, action.courts);
  if (type === 'withdraw' || type === 'reinstate') {
    if (!isIntegerIn(entrant, 0, state.entrants - 1)) return refuse('tournament.no-such-entrant');
    if (type === 'withdraw') return withdraw(state, entrant);
    return { ...state, withdrawn: state.withdrawn.filter((gone) => gone.entrant !== entrant) };
  }
  if (typeof action.match !== 'string') return refuse('tournament.bad-action');
  const matches = fixturesOf(state);
  const fixture = matches.find(({ id }) => id === action.match);
  if (!fixture) return refuse('tournament.no-such-match');
  const match = matchOf(state, fixture);
  switch (type) {
    case 'start':
      return start(state, matches, match);
    case 'reopen':
      return reopen(state, matches, match);
    case 'report':
      return finish(state, matches, match, 'game', action);
    case 'enter':
      return finish(state, matches, match, 'paper', action);
    case 'walkover':
      return finish(state, matches, match, 'walkover', action);
    case 'retract':
      return takeBack(state, matches, match, 'entered');
    case 'replay':
      return takeBack(state, matches, match, 'game');
    case 'move':
      return move(state, matches, match, action.court);
    default:
      return refuse('tournament.bad-action');
  }
}

/** Never throws, whatever it is given as the action. */
export function apply(
  state: TournamentState,
  action: TournamentAction,
): { readonly ok: true; readonly state: TournamentState } | Refusal<TournamentRefusalCode> {
  const changed = isObject(action) ? change(state, action) : refuse('tournament.bad-action');
  return 'ok' in changed ? changed : { ok: true, state: callMatches(changed) };
}
