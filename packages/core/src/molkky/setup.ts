import { checkKnown, parseFirst, parseName, parseSeed } from '../options.ts';
import { isList, isObject } from '../values.ts';
import { badOption } from './messages.ts';
import { parseRules, PRESETS } from './rules.ts';
import { newcomer } from './state.ts';
import { MOST_TEAMS, parseTeam } from './team.ts';
import type { MolkkyOptions, MolkkyState } from './types.ts';

const OPTIONS = ['teams', 'first', 'seed', 'preset', 'rules'];

export function setup(options: unknown): MolkkyState {
  if (!isObject(options) || !isList(options.teams) || options.teams.length < 2 || options.teams.length > MOST_TEAMS) {
    const example = '[{ "name": "Birch" }, { "name": "Pine" }]';
    throw badOption('teams', 'molkky.bad-options.teams', { most: MOST_TEAMS, example });
  }
  checkKnown('Mölkky', options, OPTIONS);
  const { preset: name = 'official', rules: changes = {} } = options;
  const preset = parseName('preset', PRESETS, name);
  const rules = parseRules(PRESETS[preset], changes);
  const teams = Array.from(options.teams, (team, seat) => parseTeam(team, rules, `teams.${seat}`));
  const first = parseFirst([...teams.keys()], options.first, parseSeed(options.seed));
  const order = teams.map((_, place) => (first + place) % teams.length);
  return {
    preset,
    rules,
    teams,
    standings: teams.map(newcomer),
    order,
    turn: first,
    game: 1,
    round: 1,
    molkkout: null,
    lastGame: null,
  };
}

export function complete(options: MolkkyOptions): MolkkyOptions {
  const { teams, order, preset, rules } = setup(options);
  return { teams, first: order[0]!, preset, rules };
}

export function variant(options: MolkkyOptions): readonly string[] {
  const { target, games } = setup(options).rules;
  return [...(target === PRESETS.official.target ? [] : [`to ${target}`]), ...(games > 1 ? [`${games} games`] : [])];
}
