import { tournament } from '@tablelit/core';
import fc from 'fast-check';
import { expect } from 'vitest';
import { rulebook, some } from '../rulebook.ts';
import { after, dayOf, inPool, isKnown, isOnCourt, upTo } from './days.ts';

const days = upTo(some(150)).map(dayOf);
const { rule, setupRule, expectListed } = rulebook(tournament, days);

/** A rule that holds at each step that it speaks of. A day that is drawn twice is checked once. */
function stepRule(name, applies, holds) {
  const checked = new Set();
  rule(
    name,
    ({ steps }) => steps.some(applies),
    (day) => {
      if (checked.has(day)) return;
      for (const [index, step] of day.steps.entries()) {
        try {
          if (applies(step, index)) holds(step);
        } catch (error) {
          error.message = `Step ${index}, ${JSON.stringify(step.action)}: ${error.message}`;
          throw error;
        }
      }
      checked.add(day);
    },
  );
}

/** The code of the step's refusal, if any. It is applied again so that the rulebook sees the code. */
const refusalOf = ({ state, action, ok }) => (ok ? undefined : tournament.apply(state, action).code);
const accepted = ({ ok }) => ok;
const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const repeatsIn = (items) => items.filter((item, index) => items.indexOf(item) < index);
const membersOf = (view) => view.pools.map((table) => ascending(table.map(({ entrant }) => entrant)));
const knockoutOf = (view) => view.matches.filter((match) => !inPool(match));
const loserOf = ({ entrants, result }) => entrants.find((entrant) => entrant !== result.winner);
const isDrawn = (said) => said?.game?.winner === null;
const isUnderWay = (said) => said?.game !== undefined && said.game.type !== 'report';

/** Each place where someone enters the knock-out, with the matches from there to the final. */
function entriesOf(view) {
  const matches = knockoutOf(view);
  const pathFrom = (match) =>
    match ? [match, ...pathFrom(matches.find(({ from }) => from.some(({ winnerOf }) => winnerOf === match.id)))] : [];
  return matches.flatMap((match) =>
    match.from.flatMap((source, side) =>
      'entrant' in source || 'pool' in source ? { ...source, is: match.entrants[side], path: pathFrom(match) } : [],
    ),
  );
}

/** Two would meet in the round of the last so many. */
const meetingOf = (one, other) => one.path.find((match) => other.path.includes(match)).stage.last;

/** The matches that take an entrant straight from this one, or from its pool. */
function followersOf(view, { id, stage }) {
  const takes = ({ winnerOf, loserOf, pool }) =>
    stage.kind === 'pool' ? pool === stage.pool : (winnerOf ?? loserOf) === id;
  return knockoutOf(view).filter(({ from }) => from.some(takes));
}

const sizes = fc.integer({ min: 3, max: 128 });
const formats = sizes.chain((entrants) =>
  fc
    .integer({ min: Math.ceil(entrants / 12), max: Math.floor(entrants / 2) })
    .chain((pools) =>
      fc
        .integer({ min: pools === 1 ? 2 : 1, max: Math.floor(entrants / pools) })
        .map((advance) => ({ entrants, pools, advance })),
    ),
);
const drawOf = (options) => tournament.view(tournament.setup(options));

setupRule('Seeds snake across the pools', formats, (options) => {
  const snake = [...upTo(options.pools), ...upTo(options.pools).reverse()];
  const dealt = upTo(options.pools).map(() => []);
  for (const seed of upTo(options.entrants)) dealt[snake[seed % snake.length]].push(seed);
  expect(membersOf(drawOf(options))).toEqual(dealt);
});

stepRule(
  'Everyone in a pool meets once',
  ({ ok, type, before, now }) => ok && now.pools.length > 0 && (type === 'add' || (now.ranking && !before.ranking)),
  ({ now, count }) => {
    expect(ascending(membersOf(now).flat())).toEqual(upTo(count));
    for (const [pool, members] of membersOf(now).entries()) {
      const matches = now.matches.filter(({ stage }) => stage.pool === pool);
      const pairs = members.flatMap((one) => members.filter((other) => one < other).map((other) => `${one},${other}`));
      expect(matches.map(({ entrants }) => String(entrants)).sort()).toEqual(pairs.sort());
      expect(
        repeatsIn(matches.flatMap(({ stage, entrants }) => entrants.map((one) => `${stage.round}:${one}`))),
      ).toEqual([]);
      expect(matches.at(-1).stage.round).toBe(members.length - 1 + (members.length % 2));
    }
  },
);

setupRule(
  'Byes go to the best seeds',
  fc.oneof(
    formats,
    sizes.map((entrants) => ({ entrants, pools: 0 })),
  ),
  (options) => {
    const entries = entriesOf(drawOf(options));
    expect(entries.length).toBe(options.pools ? options.pools * options.advance : options.entrants);
    const rounds = Math.ceil(Math.log2(entries.length));
    const seedsWith = (matches) =>
      entries.filter(({ path }) => path.length === matches).map(({ entrant, place }) => entrant ?? place);
    const [byes, others] = [seedsWith(rounds - 1), seedsWith(rounds)];
    expect([byes.length, others.length]).toEqual([2 ** rounds - entries.length, 2 * entries.length - 2 ** rounds]);
    expect(Math.max(...byes)).toBeLessThanOrEqual(Math.min(...others));
  },
);

setupRule('Pool mates are kept apart', formats, (options) => {
  const entries = entriesOf(drawOf(options));
  for (const pool of upTo(options.pools)) {
    const mates = entries.filter((entry) => entry.pool === pool);
    expect(ascending(mates.map(({ place }) => place))).toEqual(upTo(options.advance));
    for (const best of [2, 4, 8, 16]) {
      const top = mates.filter(({ place }) => place < best);
      expect(top.some((one) => top.some((other) => one !== other && meetingOf(one, other) > best))).toBe(false);
    }
  }
});

stepRule(
  'Winners go on, and beaten semi-finalists play for third',
  ({ ok, now }) => ok && knockoutOf(now).length > 0,
  ({ now, options }) => {
    const matches = knockoutOf(now);
    const semis = matches.filter(({ stage }) => stage.last === 4);
    const third = matches.find(({ stage }) => stage.kind === 'third');
    const isForThird = options.third !== false && semis.length === 2;
    expect(third?.from).toEqual(isForThird ? semis.map(({ id }) => ({ loserOf: id })) : undefined);

    function earned({ entrant, pool, place, winnerOf, loserOf: lost }) {
      const [table, match] = [now.pools[pool], now.byId.get(winnerOf ?? lost)];
      if (table) return table.every(({ played }) => played === table.length - 1) ? table[place].entrant : null;
      if (match) return match.result && (lost ? loserOf(match) : match.result.winner);
      return entrant;
    }
    const astray = matches.filter(({ from, entrants }) => String(from.map(earned)) !== String(entrants));
    // Others only make way for a match that stands as it was played.
    if (!matches.some(({ standsAsPlayed }) => standsAsPlayed)) expect(astray).toEqual([]);
    else expect(matches.filter((match) => match.standsAsPlayed && !astray.includes(match))).toEqual([]);
  },
);

stepRule(
  'Wins order a pool, and then the tie-breaks',
  ({ ok, now, type }) => ok && now.pools.length > 0 && !['start', 'move', 'setCourts'].includes(type),
  ({ now, next, left }) => {
    const done = now.matches.filter((match) => inPool(match) && match.result);
    function recordOf(entrant, against) {
      const own = done.filter(
        ({ entrants }) => entrants.includes(entrant) && entrants.every((one) => against.includes(one)),
      );
      const scores = own.map(({ entrants, result }) => result.scores[entrants.indexOf(entrant)]);
      const [won, drawn] = [entrant, null].map((winner) => own.filter(({ result }) => result.winner === winner).length);
      const [games, points] = ['games', 'points'].map((part) => sum(scores.map((score) => score[part])));
      return { entrant, played: own.length, won, drawn, lost: own.length - won - drawn, games, points };
    }

    for (const table of now.pools) {
      const all = table.map(({ entrant }) => entrant);
      const rows = all.map((entrant) => recordOf(entrant, all));
      const isOver = rows.every(({ played }) => played === all.length - 1);
      function measuresOf(entrant, tied) {
        const [whole, mutual] = [rows[all.indexOf(entrant)], recordOf(entrant, tied)];
        return {
          stayed: left.includes(entrant) ? 0 : 1,
          wins: 2 * whole.won + whole.drawn,
          'mutual-wins': 2 * mutual.won + mutual.drawn,
          'mutual-games': mutual.games,
          'mutual-points': mutual.points,
          games: whole.games,
          points: whole.points,
          lot: isOver ? -next.lots.indexOf(entrant) : 0,
        };
      }
      /** Narrows those who are level with two neighbours, until something parts the two. */
      function parting(upper, lower, tied) {
        const measures = new Map(tied.map((entrant) => [entrant, measuresOf(entrant, tied)]));
        const [above, below] = [measures.get(upper), measures.get(lower)];
        const by = Object.keys(above).find((key) => tied.some((one) => measures.get(one)[key] !== above[key]));
        if (!by) return { isAbove: upper < lower };
        if (above[by] !== below[by]) return { by, isAbove: above[by] > below[by] };
        return parting(
          upper,
          lower,
          tied.filter((one) => measures.get(one)[by] === above[by]),
        );
      }
      const partings = all.slice(1).map((lower, index) => parting(all[index], lower, all));
      expect(partings.every(({ isAbove }) => isAbove)).toBe(true);
      const decidedBy = partings.map(({ by }) => (by === 'stayed' || by === 'wins' ? undefined : by));
      expect(table).toEqual(rows.map((row, index) => ({ ...row, decidedBy: decidedBy[index] })));
    }
  },
);

stepRule('No entrant or court is booked twice', accepted, ({ now }) => {
  const booked = now.matches.filter(isOnCourt);
  expect(repeatsIn(booked.flatMap(({ entrants, court }) => [...entrants, `court ${court}`]))).toEqual([]);
  const isSound = (match) =>
    isOnCourt(match) ? isKnown(match) && match.court > 0 : match.state === 'done' || match.court === null;
  expect(now.matches.filter((match) => !isSound(match))).toEqual([]);
});

/** The waiting matches whose entrants are on none of these. */
function playableBeside(view, booked) {
  const busy = booked.flatMap(({ entrants }) => entrants);
  return view.matches.filter(
    (match) => match.state === 'waiting' && isKnown(match) && !match.entrants.some((one) => busy.includes(one)),
  );
}

stepRule('No court stands idle while a match could be played', accepted, ({ now }) => {
  const booked = now.matches.filter(isOnCourt);
  const isAnyIdle = now.courts.some((court) => booked.every((match) => match.court !== court));
  if (isAnyIdle) expect(playableBeside(now, booked)).toEqual([]);
  expect(String(now.queue.toSorted())).toBe(
    String(
      playableBeside(now, [])
        .map(({ id }) => id)
        .sort(),
    ),
  );
});

const calledIn = ({ before, now, type }) =>
  now.matches.filter(
    ({ id, state }) => type !== 'move' && state === 'ready' && before.byId.get(id)?.state === 'waiting',
  );

stepRule(
  'Rests are spread fairly',
  (step) => calledIn(step).length > 0,
  (step) => {
    const { now, off } = step;
    const latest = Math.max(1, ...Object.values(off));
    function claimOf({ entrants, stage }) {
      const cameOff = Math.max(...entrants.map((entrant) => off[entrant] ?? 0));
      // The match for third comes between the semi-finals and the final.
      return [Number(cameOff === latest), Number(!inPool({ stage })), stage.round ?? -(stage.last ?? 3), cameOff];
    }
    const goesFirst = (one, other) =>
      claimOf(one)
        .map((part, index) => part - claimOf(other)[index])
        .find(Boolean) < 0;
    for (const called of calledIn(step)) {
      const rivals = playableBeside(
        now,
        now.matches.filter((match) => isOnCourt(match) && match !== called),
      );
      expect(rivals.filter((rival) => goesFirst(rival, called))).toEqual([]);
    }
  },
);

stepRule(
  'Only a match that is ready can start',
  ({ type, action }) => type === 'start' && action.match,
  (step) => {
    const { match, now } = step;
    expect(refusalOf(step)).toBe(!match ? 'no-such-match' : match.state === 'ready' ? undefined : 'not-ready');
    if (step.ok) expect(now.byId.get(match.id)).toMatchObject({ state: 'playing', court: match.court });
  },
);

stepRule(
  'Courts can be changed, and matches moved',
  ({ ok, type }) => ok || type === 'move',
  (step) => {
    const { type, action, match, before, now } = step;
    const others = before.matches.filter((other) => other.state === 'playing' && !(type === 'move' && other === match));
    if (type === 'move') {
      const isInTheWay = ({ court, entrants }) =>
        court === action.court || entrants.some((one) => match.entrants.includes(one));
      const isTaken = !before.courts.includes(action.court) || others.some(isInTheWay);
      expect(refusalOf(step)).toBe(match.result || !isKnown(match) ? 'not-ready' : isTaken ? 'court-taken' : undefined);
      if (step.ok) expect(now.byId.get(match.id).court).toBe(action.court);
    }
    expect(now.courts).toEqual(type === 'setCourts' ? ascending([...new Set(action.courts)]) : before.courts);

    const isDisturbed = ({ id, court }) =>
      id !== match?.id &&
      !now.byId.get(id).result &&
      (now.byId.get(id).state !== 'playing' || now.byId.get(id).court !== court);
    const isShutOut = ({ id, state, court }) =>
      !now.courts.includes(court) &&
      (state === 'ready' || (state === 'playing' && before.byId.get(id).court !== court));
    expect([...others.filter(isDisturbed), ...now.matches.filter(isShutOut)]).toEqual([]);
  },
);

function outcomeOf({ type, winner, scores }, { entrants }, { walkover = { games: 1, points: 0 } }) {
  const given = type === 'walkover' ? walkover : { games: 1, points: 0 };
  return {
    winner,
    scores: scores ?? entrants.map((entrant) => (entrant === winner ? given : { games: 0, points: 0 })),
    by: { report: 'game', enter: 'paper', walkover: 'walkover' }[type],
  };
}

stepRule(
  "A result from paper or a walkover stands above the game's",
  ({ type, match, code }) => ['report', 'enter', 'walkover'].includes(type) && match && code !== 'bad-action',
  (step) => {
    const { type, action, match, earlier, said, now, options } = step;
    const { winner, scores, entrants = match.entrants } = action;
    function expectedRefusal() {
      if (type === 'report' && !earlier.said[match.id]?.game) return 'not-begun';
      if (!isKnown(match)) return 'not-ready';
      if (String(entrants) !== String(match.entrants)) return 'other-entrants';
      const [one, other] = scores ?? [{}, {}];
      const isLevel = one.games === other.games || (one.points > 0 && one.points === other.points);
      if (winner === null)
        return type === 'report' || (type === 'enter' && inPool(match) && isLevel) ? undefined : 'bad-winner';
      if (!entrants.includes(winner)) return 'bad-winner';
      if (type !== 'enter' || !scores) return undefined;
      const [won, lost] = winner === entrants[0] ? scores : scores.toReversed();
      return won.games < lost.games && won.points <= lost.points ? 'bad-winner' : undefined;
    }
    expect(refusalOf(step)).toBe(expectedRefusal());
    if (!step.ok) return;
    const { entered, game } = said[match.id];
    // A withdrawal's walkover may be on record, and a drawn knock-out game is no result. Other rules speak of those.
    if (!entered && (match.result?.by === 'walkover' || (winner === null && !inPool(match)))) return;
    if (type === 'report' && entered) expect(now.byId.get(match.id).result).toEqual(match.result);
    else expect(now.byId.get(match.id).result).toEqual(outcomeOf(entered ?? game, match, options));
  },
);

stepRule(
  'A drawn knock-out game is played again',
  ({ ok, now, said }) => ok && knockoutOf(now).some(({ id }) => isDrawn(said[id])),
  ({ now, said }) => {
    const drawn = knockoutOf(now).filter(({ id }) => isDrawn(said[id]));
    expect(drawn.filter(({ result, state }) => result?.by === 'game' || state === 'playing')).toEqual([]);
    expect(now.matches.filter(({ isReplay }) => isReplay)).toEqual(drawn.filter(({ result }) => !result));
  },
);

stepRule('A correction never discards a later match', accepted, ({ before, now, begun, match, type, said }) => {
  const isChanged = (was) => {
    const is = now.byId.get(was.id);
    if (String(is.entrants) !== String(was.entrants)) return true;
    if (!was.result) return isUnderWay(said[was.id]) && (is.state === 'ready' || (is.result && type !== 'withdraw'));
    // Only the walkover of an entrant that comes back can lapse.
    if (type === 'reinstate' && was.result.by === 'walkover' && !said[was.id].entered) return false;
    return JSON.stringify(is.result) !== JSON.stringify(was.result);
  };
  expect(before.matches.filter((was) => begun.has(was.id) && was !== match && isChanged(was))).toEqual([]);
});

stepRule(
  'Nobody is in the knock-out twice',
  ({ ok, now }) => ok && knockoutOf(now).length > 0,
  ({ now }) => {
    const entering = entriesOf(now).filter(({ is }) => is !== null);
    const rounds = knockoutOf(now).flatMap(({ stage, entrants }) =>
      entrants.filter((one) => one !== null).map((one) => `${one} in the last ${stage.last ?? 2}`),
    );
    expect(repeatsIn([...entering.map(({ is }) => is), ...rounds])).toEqual([]);
    const cameFrom = ({ entrant, pool, winnerOf, loserOf }) =>
      now.pools[pool]?.map((row) => row.entrant) ?? now.byId.get(winnerOf ?? loserOf)?.entrants ?? [entrant];
    const hasStranger = ({ entrants, from }) =>
      entrants.some((one, side) => one !== null && !cameFrom(from[side]).includes(one));
    expect(knockoutOf(now).filter(hasStranger)).toEqual([]);
  },
);

stepRule(
  'A game or a result can be taken back',
  ({ type }) => ['reopen', 'replay', 'retract'].includes(type),
  (step) => {
    const { type, match, before, now, begun, earlier, said, options } = step;
    const { game, entered } = earlier.said[match.id] ?? {};
    const isFollowed = !inPool(match) && followersOf(before, match).some(({ id }) => begun.has(id));
    const code = refusalOf(step);
    const is = now.byId.get(match.id);
    if (type !== 'retract' && !game) return expect(code).toBe('not-begun');
    // A withdrawal's walkover may be on record though nobody entered it.
    if (match.result?.by === 'walkover' && entered?.type !== 'walkover') return;
    if (type === 'retract' && !entered) return expect(code).toBe('not-begun');
    if (type !== 'reopen' && !(game && entered) && isFollowed) return expect(code).toBe('later-match');
    if (code) return expect(followersOf(before, match).some(({ result }) => result?.by === 'walkover')).toBe(true);

    const rest = said[match.id].entered ?? said[match.id].game;
    const counts = rest && 'winner' in rest && (rest.winner !== null || inPool(match));
    if (counts) expect(is.result).toEqual(outcomeOf(rest, match, options));
    else if (!is.entrants.some((one) => now.withdrawn.includes(one))) expect(is.result).toBe(null);
  },
);

stepRule(
  'An entrant that withdraws gives walkovers',
  ({ type, ok, now }) => type === 'withdraw' || type === 'reinstate' || (ok && now.withdrawn.length > 0),
  (step) => {
    const { type, action, before, now, count, options } = step;
    const isGone = (entrant) => now.withdrawn.includes(entrant);
    expect(now.matches.filter((match) => isKnown(match) && match.entrants.some(isGone) && !match.result)).toEqual([]);
    if (type !== 'withdraw' && type !== 'reinstate') return;
    const { entrant } = action;
    expect(refusalOf(step)).toBe(upTo(count).includes(entrant) ? undefined : 'no-such-entrant');
    if (!step.ok) return;
    expect(isGone(entrant)).toBe(type === 'withdraw');
    expect(now.withdrawn.filter((one) => one !== entrant)).toEqual(before.withdrawn.filter((one) => one !== entrant));
    if (type === 'reinstate') return;
    for (const was of before.matches.filter(isKnown)) {
      const walkover = { type: 'walkover', winner: was.entrants.find((one) => one !== entrant) };
      const given = was.entrants.includes(entrant) ? outcomeOf(walkover, was, options) : null;
      expect(now.byId.get(was.id).result).toEqual(was.result ?? given);
    }
  },
);

stepRule(
  'Walkovers stand once a match that they led to has begun',
  ({ ok, type, now, begun, match }) =>
    ok &&
    now.withdrawn.length > 0 &&
    match &&
    !inPool(match) &&
    !begun.has(match.id) &&
    ['start', 'enter'].includes(type),
  ({ now, next, match }) => {
    const walkoversBefore = (later) =>
      now.matches
        .filter((one) => one.result?.by === 'walkover' && followersOf(now, one).some(({ id }) => id === later.id))
        .flatMap((one) => [one, ...walkoversBefore(one)]);
    const back = tournament.view(after(next, ...now.withdrawn.map((entrant) => ({ type: 'reinstate', entrant }))));
    for (const { id, entrants, result } of walkoversBefore(match))
      expect(back.matches.find((one) => one.id === id)).toMatchObject({ entrants, result });
    expect(back.withdrawn).toEqual([]);
  },
);

stepRule(
  'A late entrant joins the smallest pool, or plays off',
  ({ type }) => type === 'add',
  (step) => {
    const { before, now, count, state } = step;
    const entries = entriesOf(before);
    // The state alone knows which of a withdrawal's walkovers are on record.
    const hasBegun = ({ path }) =>
      step.begun.has(path[0].id) || (path[0].result?.by === 'walkover' && path[0].id in state.plays);
    const open = upTo(before.pools.length).filter(
      (pool) => !entries.some((entry) => entry.pool === pool && hasBegun(entry)),
    );
    const free = entries.filter((entry) => 'entrant' in entry && !hasBegun(entry) && entry.path.length < 7);
    const isFull = !step.ok && count === 128;
    expect(refusalOf(step)).toBe(isFull ? 'too-many' : open.length + free.length === 0 ? 'too-late' : undefined);
    if (!step.ok) return;
    const late = count - 1;
    if (open.length > 0) {
      const sizeOf = (pool) => membersOf(before)[pool].filter((one) => !before.withdrawn.includes(one)).length;
      const smallest = open.find((pool) => open.every((other) => sizeOf(pool) <= sizeOf(other)));
      expect(membersOf(now)).toEqual(membersOf(before).with(smallest, [...membersOf(before)[smallest], late]));
    } else {
      const [opponent] = free.toSorted((a, b) => a.path.length - b.path.length || b.entrant - a.entrant);
      const { path } = entriesOf(now).find(({ entrant }) => entrant === late);
      expect(path[0].entrants).toEqual([opponent.entrant, late]);
      expect(path.slice(1).map(({ id }) => id)).toEqual(opponent.path.map(({ id }) => id));
    }
  },
);

function expectRanked({ ranking, matches, pools }, count, left) {
  expect(ascending(ranking.flat())).toEqual(upTo(count));
  const knockout = knockoutOf({ matches });
  /** Where it ended. The lower, the better. */
  function endOf(entrant) {
    const last = knockout.findLast(({ entrants }) => entrants.includes(entrant));
    if (last?.stage.last === 2) return [0, last.result.winner === entrant ? 0 : 1];
    if (last?.stage.kind === 'third') return [1, last.result.winner === entrant ? 0 : 1];
    if (last) return [2, last.stage.last];
    if (left.includes(entrant)) return [4, 0];
    const out = pools
      .map((table) => table.map((row) => row.entrant))
      .find((members) => members.includes(entrant))
      .filter((one) => !knockout.some(({ entrants }) => entrants.includes(one)));
    return [3, out.indexOf(entrant)];
  }
  const ends = upTo(count).map(endOf);
  const order = new Set(ends.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).map(String));
  expect(ranking).toEqual([...order].map((end) => upTo(count).filter((one) => String(ends[one]) === end)));
}

stepRule(
  'A tournament can always be played to its end',
  // Playing on is costly, so it is tried from a sample of the states that an upset leaves.
  ({ ok, type, count, now }, index) =>
    ok && count <= 32 && !now.ranking && !['start', 'report', 'enter'].includes(type) && index % 6 === 0,
  ({ next, now, count, left }) => {
    let [state, view] = [next, now];
    for (let most = now.matches.length; !view.ranking && most > 0; most--) {
      const { id, entrants, state: was } = view.matches.find(isOnCourt);
      const start = was === 'ready' ? [{ type: 'start', match: id }] : [];
      state = after(state, ...start, { type: 'report', match: id, winner: entrants[most % 2] });
      view = tournament.view(state);
    }
    expectRanked(view, count, left);
  },
);

stepRule('The ranking has every entrant once', accepted, ({ now, count, left }) => {
  if (now.matches.every(({ state }) => state === 'done')) expectRanked(now, count, left);
  else expect([now.ranking, now.matches.some(isOnCourt)]).toEqual([null, true]);
});

stepRule(
  'An action never throws or mutates, and a state is plain JSON',
  ({ code, type, ok }, index) =>
    code === 'bad-action' || (ok && (type === 'replay' || type === 'retract')) || index % 10 === 0,
  ({ state, action, next, ok, code }) => {
    // The days' states and actions are frozen, and were applied without an error.
    const outcome = tournament.apply(JSON.parse(JSON.stringify(state)), action);
    if (ok) expect(JSON.parse(JSON.stringify(outcome.state))).toStrictEqual(next);
    else expect(outcome).toMatchObject({ ok: false, code, message: expect.stringMatching(/^[A-Z][^{}]+\.$/) });
  },
);

expectListed();
