/** Generated tournaments, in which everything that an organiser can do is mixed with ordinary play. */
import { createRandom, tournament } from '@tablelit/core';
import fc from 'fast-check';

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);
export const isKnown = ({ entrants }) => !entrants.includes(null);
export const inPool = ({ stage }) => stage.kind === 'pool';
export const isOnCourt = ({ state }) => state === 'ready' || state === 'playing';

/** Any write to a frozen value throws, which shows up a reducer that mutates. */
function freeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

/** The state after some actions, none of which may be refused. */
export function after(state, ...actions) {
  return actions.reduce((sofar, action) => {
    const outcome = tournament.apply(sofar, action);
    if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${outcome.message}`);
    return outcome.state;
  }, state);
}

const JUNK = [
  null,
  undefined,
  7,
  'start',
  [],
  {},
  { type: 'start' },
  { type: 'constructor', match: 'knockout-1' },
  { type: 'dance', match: 'pool-0-1' },
  { type: 'enter', match: ['third'], winner: 0 },
  { type: 'setCourts' },
  ...[[], [0], [65], [1.5], ['1'], Array(2)].map((courts) => ({ type: 'setCourts', courts })),
];
const SCORE = { games: 1, points: 1 };
const BAD_SCORES = [
  null,
  3,
  [],
  [SCORE],
  [SCORE, SCORE, SCORE],
  [SCORE, { games: 1 }],
  [{ games: NaN, points: 0 }, SCORE],
];

function optionsOf(seed, random) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const isLarge = seed % 50 < 2;
  const entrants = isLarge ? (seed < 2 ? 128 : between(17, 64)) : between(3, [12, 10, 6, 8][seed % 4]);
  const several = isLarge ? Math.ceil(entrants / 3) : between(Math.ceil(entrants / 5), Math.floor(entrants / 2));
  const pools = isLarge ? [0, several][seed % 2] : [0, several, 1, several][seed % 4];
  const advance = pools && between(pools === 1 ? 2 : 1, Math.floor(entrants / pools));
  return {
    entrants,
    pools,
    advance: !isLarge && random() < (seed % 4 === 2 ? 0.7 : 0.05) ? 0 : advance,
    seed,
    ...(random() < 0.8 && { courts: between(1, 3) }),
    ...(random() < 0.2 && { third: false }),
    ...(random() < 0.5 && { walkover: { games: 2, points: between(0, 2) } }),
  };
}

/** The next action. `mischief` is the share of them that are not ordinary play. */
function actionFor(view, begun, count, mischief, random) {
  const any = (items) => items[Math.floor(random() * items.length)];
  const preferring = (wanted, among = view.matches) => (random() < 0.9 && any(among.filter(wanted))) || any(among);
  // Scores are small, so that every tie-break is needed.
  const score = (games) => ({ games: games + any([0, 0, 1]), points: any([0, 0, 1]) });
  function result(type, { id, entrants }) {
    const winner = random() < 0.15 ? null : any(entrants);
    const scores = entrants.map((entrant) => score(entrant === winner ? 1 : 0));
    return { type, match: id, winner, ...(random() < 0.6 && { scores }), ...(random() < 0.3 && { entrants }) };
  }

  const next = any(view.matches.filter(isOnCourt));
  if (next && random() >= mischief) {
    if (next.state === 'playing') return result('report', next);
    return random() < 0.6 ? { type: 'start', match: next.id } : result('enter', next);
  }
  // Most of what can go wrong is in the knock-out, so it gets half of the attention.
  const knockout = view.matches.filter((match) => !inPool(match));
  const among = knockout.length > 0 && random() < 0.5 ? knockout : view.matches;
  const played = preferring(({ id }) => begun.has(id), among);
  const [open, other] = [preferring((match) => isKnown(match) && !match.result, among), any(among)];
  const entrant = any(open.entrants) ?? any(upTo(count));
  const badly = [
    { winner: any([count, '0', undefined]) },
    { scores: any(BAD_SCORES) },
    { scores: [score(0), score(2)] },
    { entrants: any([played.entrants.toReversed(), [], 'both']) },
    { match: any(['pool-0-0', '__proto__', 'knockout-0']) },
  ];
  return any([
    result('report', played),
    result('enter', played),
    result('enter', played),
    result('enter', other),
    { ...result(any(['enter', 'report']), played), ...any(badly) },
    { ...result('enter', played), ...any(badly) },
    { type: 'walkover', match: any([open, played]).id, winner: any(open.entrants) },
    { type: 'reopen', match: played.id },
    { type: 'replay', match: played.id },
    { type: 'retract', match: preferring(({ result }) => result && result.by !== 'game', among).id },
    { type: 'start', match: random() < 0.8 ? other.id : 'final' },
    { type: 'withdraw', entrant: random() < 0.9 ? entrant : any([-1, count, '0', 0.5]) },
    { type: 'reinstate', entrant: any(view.withdrawn) ?? any([0, count]) },
    ...(random() < 0.5 ? [{ type: 'add' }] : []),
    { type: 'setCourts', courts: upTo(any([1, 2, 3, 4])).map(() => any([1, 2, 3, 4, 64])) },
    { type: 'move', match: open.id, court: random() < 0.85 ? any(view.courts) : any([5, '1']) },
    { type: 'move', match: preferring(isOnCourt).id, court: any(view.courts) },
    any(JUNK),
  ]);
}

/**
 * What the actions so far have said, kept apart from the reducer's own record: each match's `game` and `entered` action,
 * who `left` an unfinished pool, and when each entrant last came `off` a court.
 */
function noted(notes, action, match, before) {
  const { type, entrant } = action;
  const said = { ...notes.said[match?.id] };
  if (type === 'start' || type === 'reopen' || type === 'report') said.game = action;
  if (type === 'enter' || type === 'walkover') said.entered = action;
  if (type === 'replay') delete said.game;
  if (type === 'retract') delete said.entered;

  let { left, off } = notes;
  if (type === 'reinstate') left = left.filter((gone) => gone !== entrant);
  if (type === 'withdraw' && !before.withdrawn.includes(entrant)) {
    const table = before.pools.find((rows) => rows.some((row) => row.entrant === entrant)) ?? [];
    if (table.some(({ played }) => played < table.length - 1)) left = [...left, entrant];
  }
  if ((type === 'report' || type === 'enter') && !match.result) {
    const now = Math.max(0, ...Object.values(off)) + 1;
    off = { ...off, [match.entrants[0]]: now, [match.entrants[1]]: now };
  }
  return { said: match ? { ...notes.said, [match.id]: said } : notes.said, left, off };
}

function viewOf(state) {
  const view = tournament.view(state);
  return { ...view, byId: new Map(view.matches.map((match) => [match.id, match])) };
}

export function dayOf(seed) {
  const random = createRandom(seed);
  const options = optionsOf(seed, random);
  let state = freeze(tournament.setup(options));

  let [before, count, notes, overFor] = [viewOf(state), options.entrants, { said: {}, left: [], off: {} }, 0];
  const mischief = [0.1, 0.45, 0.6][seed % 3];
  const steps = [];
  // A tournament that is over can still be corrected.
  while (steps.length < 70 && overFor < 10) {
    const begun = new Set(Object.keys(notes.said).filter((id) => notes.said[id].game ?? notes.said[id].entered));
    const action = freeze(actionFor(before, begun, count, mischief, random));
    const outcome = freeze(tournament.apply(state, action));
    const [next, match] = [outcome.state ?? state, before.byId.get(action?.match)];
    const now = outcome.ok ? viewOf(next) : before;
    const earlier = notes;
    if (outcome.ok) notes = noted(notes, action, match, before);
    if (outcome.ok && action.type === 'add') count++;
    const { ok, code } = outcome;
    const type = action?.type;
    steps.push({ options, count, state, next, action, type, ok, code, match, before, now, begun, earlier, ...notes });
    [state, before] = [next, now];
    if (now.ranking) overFor++;
  }
  return { steps, [fc.toStringMethod]: () => `dayOf(${seed}), with ${JSON.stringify(options)}` };
}
