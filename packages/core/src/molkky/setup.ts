/** Reads the options and the teams. */
import { checkKnown, parseFirst, parseFlag, parseInteger, parseName, parseSeed } from '../options.ts';
import { isList, isObject, unknownKey } from '../values.ts';
import { badOption } from './messages.ts';
import { parseRules, PRESETS } from './rules.ts';
import { isPractice, newcomer } from './state.ts';
import type { MolkkyOptions, MolkkyRules, MolkkyState, MolkkyTeam } from './types.ts';

const OPTIONS = ['teams', 'first', 'seed', 'preset', 'rules'];

export function setup(options: unknown): MolkkyState {
  if (!isObject(options) || !isList(options.teams) || options.teams.length < 1 || options.teams.length > MOST_TEAMS) {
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
    throwingOn: null,
    molkkout: null,
    lastGame: null,
  };
}

export function complete(options: MolkkyOptions): MolkkyOptions {
  const { teams, order, preset, rules } = setup(options);
  return { teams, first: order[0]!, preset, rules };
}

export function variant(options: MolkkyOptions): readonly string[] {
  const state = setup(options);
  const { target, games, rounds } = state.rules;
  return [
    ...(isPractice(state) ? ['practice'] : []),
    ...(target === PRESETS.official.target ? [] : [`to ${target}`]),
    ...(games > 1 ? [`${games} games`] : []),
    ...(rounds ? [rounds > 1 ? `${rounds} rounds` : '1 round'] : []),
  ];
}

export const MOST_TEAMS = 24;
const MOST_PLAYERS = 12;
const LONGEST_NAME = 40;
const FIELDS = ['name', 'players', 'headStart', 'neverOut'];

/** `option` is what to call the team in an error. */
export function parseTeam(team: unknown, { target }: MolkkyRules, option: string): Required<MolkkyTeam> {
  if (!isObject(team)) throw badOption(option, 'core.bad-options.object', { example: '{ "name": "Birch" }' });
  const stray = unknownKey(team, FIELDS);
  if (stray !== undefined)
    throw badOption(`${option}.${stray}`, 'molkky.bad-options.team-field', { known: FIELDS.join(', ') });
  const { players = [], headStart = 0, neverOut = false } = team;
  if (!isList(players) || players.length > MOST_PLAYERS) {
    throw badOption(`${option}.players`, 'molkky.bad-options.players', { most: MOST_PLAYERS });
  }
  const handicap = {
    headStart: parseInteger(`${option}.headStart`, headStart, 0, target - 1),
    neverOut: parseFlag(`${option}.neverOut`, neverOut),
  };
  return {
    name: parseOneLine(team.name, `${option}.name`),
    players: Array.from(players, (player, index) => parseOneLine(player, `${option}.players.${index}`)),
    ...handicap,
  };
}

function parseOneLine(name: unknown, option: string): string {
  const trimmed = typeof name === 'string' ? name.trim() : '';
  if (/^[^\p{Cc}\p{Zl}\p{Zp}]+$/u.test(trimmed) && trimmed.length <= LONGEST_NAME) return trimmed;
  throw badOption(option, 'molkky.bad-options.name', { most: LONGEST_NAME });
}
