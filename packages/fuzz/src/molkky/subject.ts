import { molkky, type MolkkyAction, type MolkkyTypes } from '@tablelit/core/molkky';
import fc from 'fast-check';
import { between } from '../shapes.ts';
import type { FullSubject } from '../subject.ts';
import { invariants } from './invariants.ts';
import { options, team } from './options.ts';
import { rules } from './rules.ts';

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
  refusals: [
    'bad-action',
    'bad-points',
    'bad-pins',
    'bad-team',
    'game-over',
    'unknown-seat',
    'not-your-turn',
    'cannot-join',
    'cannot-count',
    'already-left',
  ],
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
