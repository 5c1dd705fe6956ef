import { createRandom, molkky } from '@tablelit/core';
import { subjects } from '@tablelit/fuzz';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulebook, some } from '../rulebook.ts';

/** Every step of a match with many misses, and teams that come and go. */
function stepsOf(options, seed) {
  const random = createRandom(seed);
  const any = (items) => items[Math.floor(random() * items.length)];
  const steps = [];
  for (let state = molkky.setup(options); !molkky.result(state);) {
    const before = molkky.view(state);
    const [seat, luck] = [before.turn, random()];
    let action = any(molkky.actions(state));
    if (luck < 0.2) action = { type: 'throw', seat, points: 0 };
    else if (luck < 0.5) action = { type: 'throw', seat, pins: before.formation.flat().filter(() => random() < 0.2) };
    else if (luck < 0.51) action = { type: 'leave', seat: any(before.teams).seat };
    else if (luck < 0.52) action = { type: 'join', seat: before.teams.length, team: { name: 'Late', headStart: 1 } };
    const outcome = molkky.apply(state, action);
    if (!outcome.ok) continue;

    const { events } = outcome;
    const [after, { rules }, team] = [molkky.view(outcome.state), before, before.teams[action.seat]];
    const [threw, won, over, limit, practised] = ['threw', 'gameWon', 'matchOver', 'roundsOver', 'practised'].map(
      (type) => events.find((event) => event.type === type),
    );
    const inGame = threw && before.phase === 'game';
    const misses = inGame && threw.points === 0;
    const last = misses && team.misses + 1 === rules.misses;
    const ranking = molkky.result(outcome.state)?.ranking;
    steps.push({
      state,
      next: outcome.state,
      action,
      before,
      after,
      rules,
      seat,
      team,
      threw,
      won,
      over,
      limit,
      practised,
      inGame,
      misses,
      last,
      ranking,
      steps,
      index: steps.length,
    });
    state = outcome.state;
  }
  return steps;
}

const matches = fc.sample(subjects.molkky.options, some(900));
// Ties are rare, so these seek them out.
const close = matches.slice(0, some(300)).map((options, index) => ({
  teams: options.teams.slice(0, 3),
  rules: {
    target: 13,
    games: 2,
    molkkout: index % 4 > 0,
    match: index % 3 ? 'bestOf' : 'points',
    misses: index % 3 ? 3 : 1,
  },
}));
const brief = matches.slice(0, some(300)).map(({ teams, rules }, index) => ({
  teams: teams.slice(0, 4),
  rules: { ...rules, rounds: 1 + (index % 2), games: 2, match: 'gamesThenPoints' },
}));
const allSteps = [...matches, ...close, ...brief].flatMap(stepsOf);
const { rule: anyRule, setupRule, expectListed } = rulebook(molkky, allSteps);

const isAlone = ({ before }) => before.teams.length === 1;
/** A rule of play between teams. */
const rule = (name, applies, holds) => anyRule(name, (step) => !isAlone(step) && applies(step), holds);
const practiceRule = (name, applies, holds) => anyRule(name, (step) => isAlone(step) && applies(step), holds);
/** A rule of what a throw does to its team, which can be seen until the next game starts afresh. */
const throwRule = (name, applies, holds) =>
  anyRule(name, (step) => step.after.game === step.before.game && applies(step), holds);

test('a state that is sampled from a view has that view, and plays on as the real one does', () => {
  const isRare = ({ before, after }) => before.phase === 'molkkout' || before.throwingOn || after.phase !== 'game';
  for (const { before, action, after, ranking, threw } of allSteps.filter(
    (step, at) => isRare(step) || at % 40 === 0,
  )) {
    const { state, events } = molkky.apply(molkky.sample(before), action);
    const end = molkky.sample(after);
    expect([molkky.view(state), molkky.view(end), molkky.result(end)?.ranking]).toEqual([after, after, ranking]);
    expect(events.find(({ type }) => type === 'threw')).toEqual(threw);
  }
});

const playing = (view) => view.order.filter((seat) => !view.teams[seat].out && !view.teams[seat].left);
const inRound = (view) => playing(view).filter((seat) => view.throwingOn?.includes(seat) ?? true);
const isBeforeLastRound = ({ before, rules }) => before.round < (rules.rounds ?? Infinity);
const present = (view) => view.teams.filter(({ left }) => !left);
const sum = ({ inGame, team, threw }) => (inGame && threw.points > 0 ? team.score + threw.points : NaN);
/** The scores after a step, as they count if its game ended there. */
const finalScores = ({ before, threw, won, limit, rules }) =>
  before.teams.map(({ seat, score }) =>
    seat === won?.seat && !limit ? rules.target : seat === threw?.seat ? threw.score : score,
  );
const placesBy = (merits) =>
  [...new Set(merits)]
    .sort((a, b) => b - a)
    .map((level) => [...merits.keys()].filter((seat) => merits[seat] === level));

rule(
  'twelve pins start in formation',
  ({ inGame }) => inGame,
  ({ before }) => expect(before.formation.join(' / ')).toBe('1,2 / 3,10,4 / 5,11,12,6 / 7,9,8'),
);

rule(
  'a throw names 0 to 12 points, or the pins that fell',
  ({ inGame }) => inGame,
  ({ state, seat, index }) => {
    const code = (fields) => molkky.apply(state, { type: 'throw', seat, ...fields }).code;
    const pin = (index % 12) + 1;
    expect(molkky.actions(state).flatMap(({ points }) => points ?? [])).toEqual([...Array(13).keys()]);
    for (const points of [-pin, pin + 12, pin - 0.5, `${pin}`]) expect(code({ points })).toBe('bad-points');
    for (const pins of [[pin, pin], [pin + 12], [0], pin]) expect(code({ pins })).toBe('bad-pins');
    for (const fields of [{}, { points: pin, pins: [pin] }]) expect(code(fields)).toBe('bad-action');
  },
);

rule(
  'only the team on turn throws',
  ({ threw }) => threw,
  ({ state, action, before, seat }) => {
    expect(molkky.apply(state, { ...action, seat: before.teams.length }).code).toBe('unknown-seat');
    for (const other of before.teams)
      if (other.seat !== seat) expect(molkky.apply(state, { ...action, seat: other.seat }).code).toBe('not-your-turn');
  },
);

rule(
  'one pin scores its number',
  ({ action }) => action.pins?.length === 1,
  ({ action, threw }) => expect([threw.points]).toEqual(action.pins),
);

rule(
  'several pins score their count',
  ({ action }) => action.pins && action.pins.length !== 1,
  ({ action, threw }) => expect(threw.points).toBe(action.pins.length),
);

throwRule(
  'points add up, and a hit clears the misses',
  (step) => sum(step) < step.rules.target,
  (step) => {
    expect(step.after.teams[step.seat]).toMatchObject({
      score: sum(step),
      misses: 0,
      needs: step.rules.target - sum(step),
    });
  },
);

rule(
  'exactly 50 wins the game',
  (step) => sum(step) >= step.rules.target - 1 && !step.limit,
  (step) => {
    expect(step.won?.seat).toBe(sum(step) === step.rules.target ? step.seat : undefined);
  },
);

throwRule(
  'more than 50 drops to 25',
  (step) => sum(step) > step.rules.target && step.rules.overshoot === 'drop',
  ({ after, seat, rules }) => {
    expect(after.teams[seat]).toMatchObject({ score: rules.fallback, misses: 0 });
  },
);

rule(
  'teams throw in order, once a round',
  ({ inGame, won, misses, rules, after }) => inGame && !won && !(misses && rules.missKeepsTurn) && !after.throwingOn,
  ({ before, after, seat }) => {
    const twice = [...before.order, ...before.order];
    const next = twice.findIndex(
      (other, index) => index > before.order.indexOf(seat) && playing(after).includes(other),
    );
    expect([after.turn, after.round]).toEqual([twice[next], before.round + Number(next >= before.order.length)]);
  },
);

rule(
  "a team's players take turns",
  ({ threw, team, misses, rules }) => threw && team.players.length > 1 && !(misses && rules.missKeepsTurn),
  ({ team, threw, after, seat }) => {
    expect(threw.player).toBe(team.player);
    expect(after.teams[seat].player).toBe(team.players[team.players.indexOf(team.player) + 1] ?? team.players[0]);
  },
);

throwRule(
  'a miss scores nothing, and is counted',
  ({ misses, last, threw }) => misses && !last && !threw.foul,
  ({ after, seat, team }) => {
    expect(after.teams[seat]).toMatchObject({ score: team.score, misses: team.misses + 1, out: false });
  },
);

rule(
  'three misses in a row put a team out, with 0',
  ({ last, rules, team, won }) => last && !won && rules.afterMisses === 'out' && !team.neverOut && !rules.outKeepsScore,
  ({ after, seat, rules }) => {
    expect(after.teams[seat]).toMatchObject({ out: true, score: 0, misses: rules.misses });
    expect(after.turn).not.toBe(seat);
  },
);

rule(
  'the last team left wins the game',
  ({ threw, action, before }) => threw?.consequence === 'out' || (action.type === 'leave' && before.phase === 'game'),
  ({ before, action, won, limit }) => {
    const others = playing(before).filter((seat) => seat !== action.seat);
    expect(limit ? undefined : won?.seat).toBe(others.length === 1 ? others[0] : undefined);
  },
);

throwRule(
  'a foul is a miss',
  ({ action, inGame, last }) => action.type === 'foul' && inGame && !last,
  ({ after, seat, team, threw }) => {
    expect([threw.points, after.teams[seat].misses]).toEqual([0, team.misses + 1]);
  },
);

throwRule(
  'a foul from 37 up also drops to 25',
  ({ action, inGame, last }) => action.type === 'foul' && inGame && !last,
  ({ after, seat, team, rules }) => {
    expect(after.teams[seat].score).toBe(team.score >= (rules.foulFrom ?? Infinity) ? rules.fallback : team.score);
  },
);

rule(
  'losers rank by score',
  ({ over, won, rules }) => over && won && rules.games === 1,
  (step) => {
    // At the round limit, a team that is out may have kept a higher score than the winner's.
    const first = step.rules.match === 'points' ? undefined : step.won.seat;
    const scores = finalScores(step).map((score, seat) =>
      step.after.teams[seat].left ? -1 : seat === first ? Infinity : score,
    );
    expect(step.ranking).toEqual(placesBy(scores));
  },
);

rule(
  'each game starts afresh, from any head start',
  ({ won, after }) => won && after.phase === 'game',
  ({ before, after }) => {
    expect(after).toMatchObject({ game: before.game + 1, round: 1, turn: after.order[0] });
    for (const team of present(after)) expect(team).toMatchObject({ score: team.headStart, misses: 0, out: false });
  },
);

rule(
  "a game's winner and scores stay on show until the next throw",
  ({ won, before, after }) => won || before.lastGame || after.lastGame,
  ({ before, after, won, threw }) => {
    const scoreOf = ({ seat, score }) => (after.teams[seat].left ? null : seat === threw?.seat ? threw.score : score);
    const ended = won && { game: won.game, winner: won.seat, scores: before.teams.map(scoreOf) };
    expect(after.lastGame).toEqual(
      after.phase === 'over' ? undefined : (ended ?? (threw ? undefined : before.lastGame)),
    );
  },
);

rule(
  'a best-of match ends once the leader cannot be caught',
  ({ won, rules, after }) => won && rules.match === 'bestOf' && present(after).length > 1,
  ({ before, after, won, rules, ranking }) => {
    expect(after.teams.map(({ wins }) => wins)).toEqual(
      before.teams.map(({ wins, seat }) => wins + Number(seat === won.seat)),
    );
    const [most, next] = present(after)
      .map(({ wins }) => wins)
      .sort((a, b) => b - a);
    expect(after.phase !== 'game').toBe(before.game === rules.games || most - next > rules.games - before.game);
    if (ranking)
      expect(ranking[0]).toEqual(
        present(after)
          .filter(({ wins }) => wins === most)
          .map(({ seat }) => seat),
      );
  },
);

rule(
  'a match on points adds up all its games',
  ({ won, rules, after }) => won && rules.match === 'points' && present(after).length > 1,
  (step) => {
    const { before, after, rules, ranking } = step;
    for (const { seat, total } of present(after))
      expect(total).toBe(before.teams[seat].total + finalScores(step)[seat]);
    expect(after.phase !== 'game').toBe(before.game === rules.games);
    if (ranking) expect(after.teams[ranking[0][0]].total).toBe(Math.max(...present(after).map(({ total }) => total)));
  },
);

rule(
  'a match on games and then points plays all its games',
  ({ won, rules, after }) => won && rules.match === 'gamesThenPoints' && present(after).length > 1,
  (step) => {
    const { before, after, won, rules, ranking } = step;
    for (const { seat, wins, total } of present(after)) {
      const earlier = before.teams[seat];
      expect([wins, total]).toEqual([
        earlier.wins + Number(seat === won.seat),
        earlier.total + finalScores(step)[seat],
      ]);
    }
    expect(after.phase !== 'game').toBe(before.game === rules.games);
    const merits = after.teams.map(({ left, wins, total }) => (left ? -1 : 1000 * wins + total));
    if (ranking) expect(ranking).toEqual(placesBy(merits));
  },
);

rule(
  'later games start with the lowest score',
  ({ won, after, rules }) => won && after.phase === 'game' && rules.order === 'lowest',
  (step) => {
    const scores = step.after.order.map((seat) => finalScores(step)[seat]);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(scores).toHaveLength(present(step.after).length);
  },
);

rule(
  'by rotation, the team that started throws last',
  ({ won, after, rules }) => won && after.phase === 'game' && rules.order === 'rotate',
  ({ before, after }) => {
    expect(after.order).toEqual([...before.order.slice(1), before.order[0]].filter((seat) => !after.teams[seat].left));
  },
);

rule(
  'a tie for first is a draw, or goes to a Mölkkout',
  ({ won, after }) => won && after.phase !== 'game',
  ({ after, rules, ranking }) => {
    const merit = ({ wins, total }) =>
      ({ bestOf: wins, points: total, gamesThenPoints: 1000 * wins + total })[rules.match];
    const tied = present(after).filter((team) => merit(team) === Math.max(...present(after).map(merit)));
    if (tied.length === 1 || !rules.molkkout) expect(ranking[0]).toEqual(tied.map(({ seat }) => seat));
    else expect(after.teams.filter(({ molkkout }) => molkkout === 0)).toEqual(tied);
  },
);

rule(
  'a Mölkkout is thrown at five pins',
  ({ before, threw }) => before.phase === 'molkkout' && threw,
  ({ state, before, after, seat, team, threw }) => {
    expect(before.formation.flat()).toEqual([6, 4, 12, 10, 8]);
    expect(molkky.actions(state).flatMap(({ points }) => points ?? [])).toEqual([0, 2, 3, 4, 5, 6, 8, 10, 12]);
    expect(molkky.apply(state, { type: 'throw', seat, pins: [7] }).code).toBe('bad-pins');
    expect(molkky.apply(state, { type: 'throw', seat, points: 7 }).code).toBe('bad-points');
    expect(after.teams[seat]).toMatchObject({
      molkkout: team.molkkout + threw.points,
      score: team.score,
      misses: team.misses,
    });
  },
);

rule(
  'the highest total wins a Mölkkout, and ties throw on',
  ({ before, over, after }) => before.phase === 'molkkout' && over && after.teams.every(({ left }) => !left),
  ({ steps, after, ranking }) => {
    const tied = after.teams.filter(({ molkkout }) => molkkout !== null);
    const set = Math.max(...tied.map(({ players }) => [3, 3, 4, 3, 4, 5][players.length]));
    const throws = tied.map(({ seat }) =>
      steps.flatMap(({ threw }) => (threw?.game === null && threw.seat === seat ? [threw.points] : [])),
    );
    const totalAfter = (index, count) => throws[index].slice(0, count).reduce((a, b) => a + b);
    expect(steps.find((step) => step.before.phase === 'molkkout').before.molkkoutThrows).toBe(set);
    let leaders = [...tied.keys()];
    for (let count = set; leaders.length > 1; count++) {
      const best = Math.max(...leaders.map((index) => totalAfter(index, count)));
      for (const index of leaders) expect(throws[index].length).toBeGreaterThanOrEqual(count);
      leaders = leaders.filter((index) => totalAfter(index, count) === best);
      if (leaders.length === 1) expect(throws[leaders[0]]).toHaveLength(count);
    }
    expect(ranking[0]).toEqual([tied[leaders[0]].seat]);
  },
);

rule(
  'a late team throws last in the order',
  ({ action, before }) => action.type === 'join' || (before.phase === 'molkkout' && before.round === 1),
  ({ state, before, after, action }) => {
    const code = (seat, name) => molkky.apply(state, { type: 'join', seat, team: { name } }).code;
    if (before.phase === 'molkkout') return expect(code(before.teams.length, 'Late')).toBe('cannot-join');
    expect([code(action.seat, ''), code(action.seat + 1, 'Late')]).toEqual(['bad-team', 'unknown-seat']);
    expect(after).toMatchObject({
      turn: before.turn,
      order: [...before.order, action.seat],
      teams: [...before.teams, { name: 'Late', score: 1 }],
    });
  },
);

rule(
  'a team that leaves throws no more, and ranks last',
  ({ action }) => action.type === 'leave',
  ({ steps, index, action }) => {
    for (const { state } of steps.slice(index + 1)) expect(molkky.apply(state, action).code).toBe('already-left');
    expect(steps.slice(index).filter(({ after }) => after.turn === action.seat)).toEqual([]);
    expect(steps.at(-1).ranking.at(-1)).toContain(action.seat);
  },
);

rule(
  'nothing follows the end of a match',
  ({ over }) => over,
  ({ next, action }) => {
    expect(molkky.actions(next)).toEqual([]);
    expect(molkky.apply(next, action).code).toBe('game-over');
  },
);

/** The teams still in after a step, and whether it ends a round at or past the limit that no team has won outright. */
function atLimit(step) {
  const { before, action, threw, team, rules, misses } = step;
  const isGone = action.type === 'leave' || threw?.consequence === 'out';
  const left = playing(before).filter((seat) => !isGone || seat !== action.seat);
  const triesAgain = misses && rules.missKeepsTurn && (team.misses + 1) % rules.misses !== 0;
  const endsRound = action.seat === before.turn && before.turn === inRound(before).at(-1) && !triesAgain;
  const isOpen = before.phase === 'game' && left.length > 1 && threw?.consequence !== 'finished';
  if (!isOpen || !endsRound || isBeforeLastRound(step)) return [];
  const scoreOf = (seat) => (seat === threw?.seat ? threw.score : before.teams[seat].score);
  return left.filter((seat) => scoreOf(seat) === Math.max(...left.map(scoreOf)));
}

rule(
  'after the last round, the highest score wins the game',
  (step) => step.limit || !isBeforeLastRound(step),
  (step) => {
    const { before, after, won, limit, threw } = step;
    const leaders = atLimit(step);
    expect(limit && won.seat).toBe(leaders.length === 1 ? leaders[0] : undefined);
    if (!limit) return;
    const { score, total } = before.teams[won.seat];
    expect(after.teams[won.seat].total).toBe(total + (threw?.seat === won.seat ? threw.score : score));
  },
);

rule(
  'teams that share the highest score throw on, a round at a time',
  (step) => step.before.throwingOn || step.after.throwingOn || atLimit(step).length > 1,
  (step) => {
    const { before, after, action, won, seat, misses, rules } = step;
    const leaders = atLimit(step);
    if (won) return expect([after.throwingOn, leaders.length > 1]).toEqual([undefined, false]);
    if (leaders.length > 1) {
      return expect(after).toMatchObject({ throwingOn: leaders, turn: leaders[0], round: before.round + 1 });
    }
    const throwingOn = [...before.throwingOn, ...(action.type === 'join' ? [action.seat] : [])];
    expect(after).toMatchObject({ throwingOn, round: before.round });
    if (action.seat === seat && !(misses && rules.missKeepsTurn))
      expect(after.turn).toBe(inRound(before)[inRound(before).indexOf(seat) + 1]);
  },
);

practiceRule(
  'a game alone ends at 50, at the round limit, or on going out',
  (step) => step.practised || step.last || !isBeforeLastRound(step),
  (step) => {
    const { before, after, team, threw, rules, misses, practised } = step;
    const triesAgain = misses && rules.missKeepsTurn && (team.misses + 1) % rules.misses !== 0;
    const ends = ['finished', 'out'].includes(threw.consequence) || (before.round === rules.rounds && !triesAgain);
    expect(practised).toEqual(ends ? { type: 'practised', seat: 0, game: before.game, score: threw.score } : undefined);
    expect(after.teams[0].total).toBe(team.total + (ends ? threw.score : 0));
    expect(threw.score === rules.target).toBe(threw.consequence === 'finished');
  },
);

practiceRule(
  'a practice has all its games, and no winner',
  ({ practised }) => practised,
  ({ before, after, rules, won, over, ranking }) => {
    expect([won, after.teams[0].wins]).toEqual([undefined, 0]);
    if (before.game === rules.games) expect([over.winners, ranking]).toEqual([[], [[0]]]);
    else expect(after).toMatchObject({ game: before.game + 1, round: 1, turn: 0, lastGame: { winner: null } });
  },
);

practiceRule(
  'no team joins or leaves a practice',
  () => true,
  ({ state }) => {
    expect(molkky.apply(state, { type: 'join', seat: 1, team: { name: 'Late' } }).code).toBe('cannot-join');
    expect(molkky.apply(state, { type: 'leave', seat: 0 }).code).toBe('cannot-leave');
  },
);

/** A throw of 2 that says where it was made. */
const noted = (state, seat, game, order) =>
  molkky.apply(state, { type: 'throw', seat, points: 2, asPlayed: { game, order } });
const isFirstThrow = ({ before, inGame, steps, index }) =>
  inGame && !steps.slice(0, index).some(({ threw }) => threw?.game === before.game);
const isFarFromEnd = ({ before, rules }) => before.teams.every(({ score }) => score + 2 < rules.target);

rule(
  'a game that has begun keeps its order',
  (step) => isFirstThrow(step) && step.before.game > 1 && isFarFromEnd(step),
  ({ state, before }) => {
    const order = playing(before).toReversed();
    const outcome = noted(state, order[0], before.game, order);
    expect(molkky.view(outcome.state)).toMatchObject({ order, turn: order[1], round: 1 });
    expect(outcome.events).toMatchObject([{ type: 'threw', seat: order[0] }]);
  },
);

rule(
  'a team that was passed over loses that turn',
  (step) =>
    step.inGame &&
    playing(step.before).length > 2 &&
    isFarFromEnd(step) &&
    step.before.round + 1 < (step.rules.rounds ?? Infinity),
  ({ state, before, seat, team }) => {
    const order = playing(before);
    const [next, nextButOne] = [1, 2].map((on) => order[(order.indexOf(seat) + on) % order.length]);
    const outcome = noted(state, next, before.game, before.order);
    const after = molkky.view(outcome.state);
    expect(outcome.events).toMatchObject([
      { type: 'passedOver', seat },
      { type: 'threw', seat: next },
    ]);
    expect([after.teams[seat], after.turn]).toEqual([team, nextButOne]);
  },
);

rule(
  'a game that the next has cut short goes to the highest score',
  ({ inGame, before, rules }) =>
    inGame && rules.match === 'points' && before.game + 1 < rules.games && before.teams.length > 2,
  ({ state, before, seat }) => {
    const best = Math.max(...playing(before).map((other) => before.teams[other].score));
    const winner = playing(before).find((other) => before.teams[other].score === best);
    const { events, state: next } = noted(state, seat, before.game + 1, [seat]);
    expect(events.slice(0, 3)).toMatchObject([
      { type: 'cutShort', game: before.game },
      { type: 'gameWon', seat: winner },
      { type: 'threw', seat, game: before.game + 1 },
    ]);
    const hasEnded = events.length > 3;
    if (!hasEnded) expect(molkky.view(next).teams[winner].total).toBe(before.teams[winner].total + best);
  },
);

rule(
  'a throw cannot count once its team is out or its game is won',
  ({ before }) => before.game > 1 && before.teams.some(({ out }) => out),
  ({ state, before, seat, rules }) => {
    const code = (...where) => noted(state, ...where).code;
    expect(code(before.teams.find(({ out }) => out).seat, before.game, before.order)).toBe('cannot-count');
    expect(code(seat, before.game - 1, before.order)).toBe('cannot-count');
    expect(code(seat, rules.games + 1, before.order)).toBe('cannot-count');
    // A Mölkkout of one team is never played, but its throw may still end the last game.
    const alone = noted(state, seat, null, [seat]);
    expect(alone.ok ? alone.events.at(-1).type : alone.code).toBe(alone.ok ? 'notCounted' : 'cannot-count');
    expect(alone.events?.some(({ type }) => type === 'threw')).toBeFalsy();
  },
);

setupRule('another target drops to half of itself', fc.integer({ min: 12, max: 500 }), (target) => {
  const teams = [{ name: 'Birch', headStart: target - 1 }, { name: 'Pine' }];
  const { state } = molkky.apply(molkky.setup({ teams, first: 0, rules: { target } }), {
    type: 'throw',
    seat: 0,
    points: 2,
  });
  expect(molkky.view(state).teams[0].score).toBe(target >> 1);
});

throwRule(
  'an overshoot may be ignored',
  (step) => sum(step) > step.rules.target && step.rules.overshoot === 'ignore',
  ({ after, seat, team }) => {
    expect(after.teams[seat]).toMatchObject({ score: team.score, misses: 0 });
  },
);

throwRule(
  'three misses may reset the score to 0',
  ({ last, rules }) => last && rules.afterMisses === 'zero',
  ({ after, seat }) => {
    expect(after.teams[seat]).toMatchObject({ score: 0, misses: 0, out: false });
  },
);

throwRule(
  'three misses may cost nothing',
  ({ last, rules, threw }) => last && rules.afterMisses === 'nothing' && !threw.foul,
  ({ after, seat, team }) => {
    expect(after.teams[seat]).toMatchObject({ score: team.score, out: false });
  },
);

throwRule(
  'children are never out',
  ({ last, team, rules, threw }) => last && team.neverOut && rules.afterMisses === 'out' && !threw.foul,
  ({ after, seat, team }) => {
    expect(after.teams[seat]).toMatchObject({ score: team.score, out: false });
  },
);

rule(
  'a miss may keep the turn, until the third',
  ({ misses, rules, won }) => misses && rules.missKeepsTurn && !won,
  ({ before, after, seat, team, rules }) => {
    const tries = (team.misses + 1) % rules.misses;
    expect(after.turn === seat && after.round === before.round).toBe(tries > 0);
    if (tries > 0) expect(after.teams[seat].player).toBe(team.player);
  },
);

rule(
  'a team that is out may keep its score',
  ({ threw, rules }) => threw?.consequence === 'out' && rules.outKeepsScore && !threw.foul,
  ({ threw, team }) => {
    expect(threw.score).toBe(team.score);
  },
);

expectListed();
