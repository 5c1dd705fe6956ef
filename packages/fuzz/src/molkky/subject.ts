/** Mölkky for the fuzzer: its options, invariants and actions. */
import {
  molkky,
  type MolkkyAction,
  type MolkkyOptions,
  type MolkkyState,
  type MolkkyTeam,
  type MolkkyTypes,
} from '@tablelit/core/molkky';
import fc from 'fast-check';
import { between, codesOf, PARTIAL, PLAIN } from '../subject-tools.ts';
import type { FullSubject, Invariants } from '../subject.ts';
import { rules } from './rules.ts';

const team: fc.Arbitrary<MolkkyTeam> = fc.record(
  {
    name: fc.constantFrom('Birch', 'Pine', 'Spruce', 'Alder'),
    players: fc.subarray(['A', 'B', 'C', 'D', 'E']),
    headStart: between(0, 5),
    neverOut: fc.boolean(),
  },
  { ...PLAIN, requiredKeys: ['name'] },
);

const houseRules = fc.record(
  {
    target: fc.constantFrom(13, 20, 50),
    fallback: between(0, 6),
    foulFrom: fc.constant(null),
    overshoot: fc.constantFrom('drop', 'ignore'),
    misses: between(1, 4),
    afterMisses: fc.constantFrom('out', 'zero', 'nothing'),
    missKeepsTurn: fc.boolean(),
    outKeepsScore: fc.boolean(),
    rounds: fc.constantFrom(null, null, 1, 2, 5, 12),
    games: between(1, 4),
    match: fc.constantFrom('bestOf', 'points', 'gamesThenPoints'),
    order: fc.constantFrom('lowest', 'rotate'),
    molkkout: fc.constantFrom(true, true, false),
  },
  PARTIAL,
);

const usual: fc.Arbitrary<MolkkyOptions> = fc.record(
  {
    teams: fc.oneof(
      { weight: 99, arbitrary: fc.array(team, { minLength: 2, maxLength: 4 }) },
      fc.array(team, { minLength: 23, maxLength: 24 }),
    ),
    seed: fc.nat(),
    preset: fc.constantFrom('official', 'short', 'connected'),
    rules: houseRules,
  },
  { ...PLAIN, requiredKeys: ['teams'] },
);

/** Every number at any size, over few points and an even count of games, so that matches tie. */
const tight: fc.Arbitrary<MolkkyOptions> = fc
  .tuple(usual, between(6, 16), fc.nat(), fc.nat(), fc.constantFrom(1, 2, 2, 2, 4), between(1, 10))
  .map(([options, target, low, high, games, misses]) => {
    const fallback = low % target;
    const foulFrom = fallback + 1 + (high % (target - fallback));
    return { ...options, rules: { ...options.rules, target, fallback, foulFrom, games, misses } };
  });

const match = fc.oneof(usual, tight);
const practice = match.map((options) => ({ ...options, teams: options.teams.slice(0, 1) }));
const options: fc.Arbitrary<MolkkyOptions> = fc.oneof({ weight: 11, arbitrary: match }, practice);

const isInGame = ({ turn, molkkout }: MolkkyState) => turn !== null && molkkout === null;

/** These read the state itself: building a view at every step would halve the fuzzer's speed. */
const invariants: Invariants<MolkkyTypes> = {
  'A score stays under the target until it wins the game'(state) {
    const most = state.rules.target - Number(isInGame(state));
    return state.standings.every(({ score }) => Number.isInteger(score) && score >= 0 && score <= most);
  },

  'A team is out exactly when its misses say so': ({ standings, teams, rules }) =>
    standings.every(
      ({ out, misses }, seat) =>
        out === (rules.afterMisses === 'out' && !teams[seat]?.neverOut && misses >= rules.misses),
    ),

  'A team that is out has 0, unless it may keep its score': ({ standings, rules }) =>
    rules.outKeepsScore || standings.every(({ out, score }) => !out || score === 0),

  'The turn is with a team that is still in, and has a rival unless it practises'({
    turn,
    molkkout,
    standings,
    order,
  }) {
    if (turn === null) return true;
    const playing = (molkkout?.seats ?? order).filter(
      (seat) => !standings[seat]?.left && (molkkout || !standings[seat]?.out),
    );
    return (playing.length > 1 || standings.length === 1) && playing.includes(turn);
  },

  'Teams throw on exactly while a game is past its round limit'(state) {
    const { throwingOn, turn, round, rules } = state;
    const isPastLimit = isInGame(state) && round > (rules.rounds ?? Infinity);
    return isPastLimit ? throwingOn?.some((seat) => seat === turn) === true : throwingOn === null;
  },

  'The order has every team that has not left, once': ({ standings, order }) =>
    standings.every(({ left }, seat) => left || order.includes(seat)) &&
    order.every((seat, index) => order.indexOf(seat) === index),

  'Every game that has ended has one winner, or none in a practice'(state) {
    const wins = state.standings.reduce((sum, team) => sum + team.wins, 0);
    const ended = state.game - Number(isInGame(state));
    return state.game <= state.rules.games && wins === (state.teams.length > 1 ? ended : 0);
  },

  "The next thrower is one of the team's players": ({ standings, teams }) =>
    standings.every(({ thrower }, seat) => thrower === 0 || teams[seat]?.players[thrower] !== undefined),
};

const seat = between(-1, 5);
const actions = fc.oneof(
  fc.tuple(seat, between(-1, 13)).map(([seat, points]): MolkkyAction => ({ type: 'throw', seat, points })),
  fc
    .tuple(seat, fc.array(between(0, 13), { maxLength: 4 }))
    .map(([seat, pins]): MolkkyAction => ({ type: 'throw', seat, pins })),
  fc.tuple(seat, fc.constantFrom('foul', 'leave')).map(([seat, type]): MolkkyAction => ({ type, seat })),
  fc
    .tuple(seat, between(0, 12), fc.constantFrom(null, 1, 1, 2, 3), fc.shuffledSubarray([0, 1, 2, 3]))
    .map(([seat, points, game, order]): MolkkyAction => ({ type: 'throw', seat, points, asPlayed: { game, order } })),
  fc.tuple(seat, team).map(([seat, team]): MolkkyAction => ({ type: 'join', seat, team })),
);

export const molkkySubject: FullSubject<MolkkyTypes> = {
  game: molkky,
  options,
  actions,
  invariants,
  rules,
  refusals: codesOf(molkky),
  weights: { throw: 4, foul: 0.5, join: 0.1, leave: 0.2 },
  aim: ({ teams }, action) => (action.type === 'join' ? { ...action, seat: teams.length } : action),
  mayGoUnlisted(state, action) {
    const { turn, teams, formation } = molkky.view(state);
    if (turn === null) return false;
    if (action.type === 'join') return action.seat === teams.length;
    if (action.type === 'leave') return teams[action.seat]?.left === false;
    if (action.asPlayed) return true;
    const pins = action.type === 'throw' && action.seat === turn ? action.pins : undefined;
    return pins?.every((pin, index) => formation.flat().includes(pin) && pins.indexOf(pin) === index) ?? false;
  },
};
