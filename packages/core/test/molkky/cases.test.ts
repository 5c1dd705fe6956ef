/** Matches that generated ones seldom reach. */
import { molkky } from '@tablelit/core/molkky';
import { expect, test } from 'vitest';
import { after } from '../examples.ts';

/** A team for each size given, playing to 2 unless the rules say otherwise. */
function match(sizes, rules) {
  const teams = sizes.map((size, seat) => ({ name: `Team ${seat}`, players: [...'ABCDE'.slice(0, size)] }));
  return molkky.setup({ teams, first: 0, rules: { target: 2, order: 'rotate', ...rules } });
}

/** A number is a throw by the team on turn. */
function play(start, ...steps) {
  const actionOf = (step, seat) =>
    typeof step === 'number' ? { type: 'throw', seat, points: step } : { seat, ...step };
  return steps.reduce((state, step) => after(molkky, state, actionOf(step, molkky.view(state).turn)), start);
}

const leave = (seat) => ({ type: 'leave', seat });
/** Each team wins one game. */
const tied = (sizes) => play(match(sizes, { games: sizes.length, molkkout: true }), ...sizes.map(() => 2));

test.each([
  [[0, 1], 3],
  [[1, 2], 4],
  [[3, 1], 3],
  [[2, 5], 5],
])('teams of %j players have %i throws each in a Mölkkout', (sizes, throws) => {
  expect(molkky.view(tied(sizes))).toMatchObject({ phase: 'molkkout', molkkoutThrows: throws });
});

test('a Mölkkout goes on without a team that leaves, until one is left', () => {
  const state = tied([1, 1, 1]);
  expect(molkky.view(state)).toMatchObject({ order: [2, 0, 1], turn: 2 });
  expect(molkky.view(play(state, leave(1)))).toMatchObject({ turn: 2, round: 1, molkkoutThrows: 3 });
  expect(molkky.view(play(state, leave(2)))).toMatchObject({ turn: 0, round: 1, molkkoutThrows: 3 });
  expect(molkky.view(play(state, 2, 2, leave(1)))).toMatchObject({ turn: 2, round: 2, molkkoutThrows: 2 });
  expect(molkky.result(play(state, 12, leave(2), leave(1)))).toEqual({ ranking: [[0], [1, 2]] });
});

test('those who tie a Mölkkout throw on, and the others rank by their totals in it', () => {
  const state = play(tied([1, 1, 1]), 12, 4, 12, 0, 0, 0, 0, 0, 0);
  expect(molkky.view(state)).toMatchObject({ turn: 2, round: 4, molkkoutThrows: 1 });
  const over = play(state, 2, 3);
  expect(molkky.view(over)).toMatchObject({ round: 4, molkkoutThrows: null });
  expect(molkky.result(over)).toEqual({ ranking: [[1], [2], [0]] });
});

test.each([
  [{}, 25],
  [{ foulFrom: null }, 37],
  [{ foulFrom: 38 }, 37],
  [{ misses: 1 }, 0],
  [{ misses: 1, outKeepsScore: true }, 25],
])('under the rules %j, a foul on 37 leaves %i', (rules, score) => {
  const teams = [{ name: 'Birch', headStart: 37 }, { name: 'Pine' }, { name: 'Aspen' }];
  const state = play(molkky.setup({ teams, first: 0, rules }), { type: 'foul' });
  expect(molkky.view(state).teams[0].score).toBe(score);
});

test.each([
  ['bestOf', 'over'],
  ['points', 'game'],
])('when the second team has won two games of three as %s, the phase is %s', (kind, phase) => {
  const first = play(match([1, 1], { games: 3, match: kind }), 0, 2);
  expect(molkky.view(first).phase).toBe('game');
  expect(molkky.view(play(first, 2))).toMatchObject({ phase, teams: [{ wins: 0 }, { wins: 2 }] });
});

test('a match is over once all but one team have left', () => {
  expect(molkky.result(play(match([1, 1], { games: 5 }), leave(0)))).toEqual({ ranking: [[1], [0]] });
});

test('a team that leaves a Mölkkout off turn does not move the turn', () => {
  expect(molkky.view(play(tied([1, 1, 1]), leave(0))).turn).toBe(2);
});

test('a best-of match ends for a leader who throws last, too', () => {
  const state = play(match([1, 1], { games: 3, order: 'lowest' }), 2, 0, 2);
  expect(molkky.view(state)).toMatchObject({ phase: 'over', order: [1, 0], teams: [{ wins: 2 }, { wins: 0 }] });
});

const thrown = (seat, points, asPlayed?) => ({ type: 'throw', seat, points, ...(asPlayed && { asPlayed }) });

test('a throw is told where it was made only while the match would have it elsewhere', () => {
  const start = match([0, 0, 0], { games: 3, target: 5 });
  const [second, nextGame] = [play(start, 1), play(start, 5)];
  const then = { state: second, action: thrown(1, 2) };
  const noted = thrown(1, 2, { game: 1, order: [0, 1, 2] });
  expect(molkky.refit(second, thrown(1, 2), then)).toStrictEqual(thrown(1, 2));
  for (const elsewhere of [start, nextGame, play(start, leave(0))]) {
    expect(molkky.refit(elsewhere, thrown(1, 2), then)).toEqual(noted);
  }
  expect(molkky.refit(second, noted, { state: start, action: noted })).toStrictEqual(thrown(1, 2));
  expect(molkky.refit(start, { type: 'foul', seat: 1 }, then)).toMatchObject({ asPlayed: noted.asPlayed });
});

test("what is no throw, or another team's, is tried as it is", () => {
  const state = match([0, 0, 0], {});
  expect(molkky.refit(state, leave(1), { state, action: leave(1) })).toEqual(leave(1));
  expect(molkky.refit(state, thrown(1, 2), { state, action: leave(1) })).toEqual(thrown(1, 2));
  expect(molkky.refit(state, thrown(1, 2), { state, action: thrown(0, 2) })).toEqual(thrown(1, 2));
});

test('in a Mölkkout too, a team that was passed over loses the throw', () => {
  const state = tied([0, 0]);
  const { turn } = molkky.view(state);
  const late = molkky.refit(state, thrown(1 - turn, 4), { state: play(state, 4), action: thrown(1 - turn, 4) });
  expect(late.asPlayed.game).toBeNull();
  expect(molkky.apply(state, late).events).toMatchObject([
    { type: 'passedOver', seat: turn },
    { points: 4, game: null },
  ]);
});

test('a game that is cut short decides the match, though the throw that shows it then cannot count', () => {
  const state = play(match([0, 0], { games: 3, target: 5 }), 5, 1, 2);
  const late = thrown(1, 4, { game: 3, order: [0, 1] });
  const { state: next, events } = molkky.apply(state, late);
  expect(molkky.result(next)).toEqual({ ranking: [[0], [1]] });
  expect(events).toEqual([
    { type: 'cutShort', game: 2 },
    { type: 'gameWon', seat: 0, game: 2 },
    { type: 'matchOver', winners: [0] },
    { type: 'notCounted', seat: 1, reason: 'Game 3 would not have been played.' },
  ]);
  expect(molkky.apply(state, { ...late, points: 13 }).code).toBe('bad-points');
  expect(molkky.apply(state, thrown(1, 4, { game: 4, order: [0, 1] })).code).toBe('cannot-count');
  expect(molkky.apply(state, thrown(1, 4, { game: null, order: [0, 1] })).code).toBe('cannot-count');
});

test("a Mölkkout's throw cuts the last game short, and no earlier one", () => {
  const first = match([0, 0], { games: 2, target: 5, molkkout: true });
  const typesAfter = (state, order) =>
    molkky.apply(state, thrown(0, 4, { game: null, order })).events?.map(({ type }) => type);
  expect(typesAfter(first, [0, 1])).toBeUndefined();
  expect(typesAfter(play(first, 5, 1, 2), [0, 1])).toEqual(['cutShort', 'gameWon', 'matchOver', 'notCounted']);
  expect(typesAfter(play(first, 5, 2), [0])).toEqual(['cutShort', 'gameWon', 'molkkoutBegan', 'notCounted']);
});

test('where a miss keeps the turn, a second try cannot count once the miss is a hit', () => {
  const start = match([0, 0, 0], { target: 20, missKeepsTurn: true });
  const [missed, hit] = [play(start, 0), play(start, 6)];
  const retry = molkky.refit(hit, thrown(0, 7), { state: missed, action: thrown(0, 7) });
  expect(molkky.apply(hit, retry)).toMatchObject({
    code: 'cannot-count',
    message: "The team's turn was already over.",
  });
  const next = molkky.refit(missed, thrown(1, 7), { state: hit, action: thrown(1, 7) });
  expect(molkky.apply(missed, next).events).toMatchObject([{ type: 'passedOver', seat: 0 }, { points: 7 }]);
  expect(molkky.apply(hit, { ...retry, asPlayed: { ...retry.asPlayed, round: '1' } }).code).toBe('bad-action');
});

test('a team that sat out an extra round wins if the leaders drop below it', () => {
  const state = play(match([0, 0, 0], { target: 12, rounds: 1 }), 10, 10, 8);
  expect(molkky.view(state)).toMatchObject({ turn: 0, round: 2, throwingOn: [0, 1] });
  expect(molkky.result(play(state, 5, 5))).toEqual({ ranking: [[2], [0, 1]] });
});

test('a team that is out cannot win at the round limit, though it kept the highest score', () => {
  const state = play(match([0, 0, 0], { target: 50, rounds: 2, misses: 1, outKeepsScore: true }), 12, 1, 2, 0, 1, 2);
  expect(molkky.result(state)).toEqual({ ranking: [[2], [0], [1]] });
});

test('an extra round waits for a team that joins, and not for one that leaves', () => {
  const state = play(match([0, 0, 0], { target: 50, rounds: 1 }), 5, 5, 4, 1);
  const joined = play(state, { type: 'join', seat: 3, team: { name: 'Late' } }, 0);
  expect(molkky.view(joined)).toMatchObject({ turn: 3, round: 2 });
  expect(molkky.result(play(joined, 12)).ranking[0]).toEqual([3]);
  expect(molkky.result(play(state, leave(1)))).toEqual({ ranking: [[0], [2], [1]] });
});

test('the round limit does not shorten a Mölkkout', () => {
  const state = play(
    match([0, 0], { target: 50, rounds: 1, games: 2, match: 'gamesThenPoints', molkkout: true }),
    5,
    3,
    5,
    3,
  );
  expect(molkky.view(play(state, 12, 2))).toMatchObject({ phase: 'molkkout', round: 2, molkkoutThrows: 2 });
});

test('a turn that is passed over in the last round may leave the teams level, and the next throw counts', () => {
  const state = play(match([0, 0, 0], { target: 50, rounds: 1 }), 5, 5);
  expect(molkky.apply(state, thrown(0, 2, { game: 1, order: [0, 1, 2] })).events).toMatchObject([
    { type: 'passedOver', seat: 2 },
    { type: 'throwOn', seats: [0, 1] },
    { type: 'threw', seat: 0, round: 2 },
  ]);
});

test('a tie that a correction makes at the limit goes to the earlier team once the next game has begun', () => {
  const state = play(match([0, 0], { target: 50, rounds: 1, games: 3 }), 5, 5);
  const next = molkky.view(after(molkky, state, thrown(1, 2, { game: 2, order: [1, 0] })));
  expect(next).toMatchObject({
    game: 2,
    turn: 0,
    teams: [
      { wins: 1, total: 5 },
      { wins: 0, total: 5, score: 2 },
    ],
  });
  expect(next.throwingOn).toBeUndefined();
});

test('a game of a practice that the next has cut short keeps its score', () => {
  const state = play(match([0], { target: 12, games: 2 }), 5);
  expect(molkky.apply(state, thrown(0, 2, { game: 2, order: [0] })).events).toMatchObject([
    { type: 'practised', game: 1, score: 5 },
    { type: 'threw', game: 2, score: 2 },
  ]);
});

test("a tournament's teams are seated in their order, with their players", () => {
  const teams = [
    { name: 'Birch', players: ['Aino', 'Eero'] },
    { name: 'Pine', players: [] },
  ];
  expect(molkky.view(molkky.setup(molkky.forTeams(teams))).teams).toMatchObject(teams);
});

test("a tournament's score has the finished games, and the game or Mölkkout under way", () => {
  const scores = (state) => [0, 1].map((seat) => molkky.score(molkky.view(state), seat));
  const second = play(match([0, 0], { target: 5, games: 2, molkkout: true }), 2, 1, 3, 4);
  expect(scores(second)).toEqual([
    { games: 1, points: 5, now: 0 },
    { games: 0, points: 1, now: 4 },
  ]);
  const molkkout = play(tied([0, 0]), 12);
  const { order } = molkky.view(molkkout);
  expect(order.map((seat) => scores(molkkout)[seat].now)).toEqual([12, 0]);
  expect(scores(play(second, 5))).toStrictEqual([
    { games: 2, points: 10 },
    { games: 0, points: 5 },
  ]);
});

test.each([
  [{}, { games: 1, points: 50 }],
  [{ games: 3 }, { games: 2, points: 100 }],
  [
    { games: 4, target: 40 },
    { games: 3, points: 120 },
  ],
  [
    { games: 3, match: 'gamesThenPoints' },
    { games: 3, points: 150 },
  ],
])('under the rules %j, a walkover is worth %j', (rules, score) => {
  expect(molkky.walkover({ ...molkky.example, rules })).toEqual(score);
});
