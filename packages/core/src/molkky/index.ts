import { resultOf, type GameWith } from '../game.ts';
import { pick } from '../random.ts';
import { replayOf, type Replay } from '../record.ts';
import { actions, apply } from './apply.ts';
import { refit } from './as-played.ts';
import { ranking } from './match.ts';
import { messages } from './messages.ts';
import { complete, setup, variant } from './setup.ts';
import { statistics, tally } from './statistics.ts';
import type { MolkkyTypes } from './types.ts';
import { sample, view } from './view.ts';

export * from '../common.ts';
export { pointsFor as molkkyPoints, possiblePoints as molkkyPossiblePoints } from './pins.ts';
export type {
  AsPlayed as MolkkyAsPlayed,
  MolkkyAction,
  MolkkyEvent,
  MolkkyOptions,
  MolkkyPreset,
  MolkkyRefusalCode,
  MolkkyRules,
  MolkkyState,
  MolkkyStatistics,
  MolkkyTally,
  MolkkyTeam,
  MolkkyTeamView,
  MolkkyTypes,
  MolkkyView,
} from './types.ts';

type Member =
  | 'forPlayers'
  | 'forTeams'
  | 'hostFields'
  | 'messages'
  | 'variant'
  | 'nameOf'
  | 'membersOf'
  | 'hidesNothing'
  | 'refit'
  | 'sample'
  | 'score'
  | 'walkover'
  | 'tally';

export const molkky: GameWith<MolkkyTypes, Member> = {
  id: 'molkky',
  rulesVersion: 1,
  example: { teams: [{ name: 'Birch' }, { name: 'Pine' }] },
  forPlayers: (count) => ({ teams: Array.from({ length: count }, (_, seat) => ({ name: `Team ${seat + 1}` })) }),
  forTeams: (teams) => ({ teams }),
  chance: {},
  hostActions: ['join', 'leave'],
  hostFields: ['asPlayed'],
  messages,
  bots: { random: (_view, choices, random) => pick(choices, random) },
  setup,
  complete,
  variant,
  seats: (state) => [...state.teams.keys()],
  nameOf: (state, seat) => state.teams[seat]?.name,
  membersOf: (state, seat) => state.teams[seat]!.players,
  hidesNothing: () => true,
  actions,
  resolve: (_state, action) => action,
  apply,
  refit,
  view,
  sample,
  redact: (event) => event,
  result: (state) => (state.turn === null ? resultOf(ranking(state)) : undefined),
  score({ teams, phase }, seat) {
    const { wins, total, score, molkkout } = teams[seat]!;
    return { games: wins, points: total, ...(phase !== 'over' && { now: molkkout ?? score }) };
  },
  walkover(options) {
    const { games: most, match, target } = setup(options).rules;
    const games = match === 'bestOf' ? Math.floor(most / 2) + 1 : most;
    return { games, points: games * target };
  },
  concurrent: () => false,
  statistics,
  tally,
};

export const replay: Replay<MolkkyTypes> = /* @__PURE__ */ replayOf({ molkky });
