import { parseFlag, parseInteger } from '../options.ts';
import { isList, isObject, unknownKey } from '../values.ts';
import { badOption } from './messages.ts';
import type { MolkkyRules, MolkkyTeam } from './types.ts';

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
