/** The presets, and the house rules that may be laid over them. */
import { parseChanges, parseChoice, parseInteger } from '../options.ts';
import type { MolkkyPreset, MolkkyRules } from './types.ts';

/** The fallback and the fouls' threshold follow from the target, unless they are given. */
type Given = Omit<MolkkyRules, 'fallback' | 'foulFrom'>;

const OFFICIAL: Given = {
  target: 50,
  overshoot: 'drop',
  misses: 3,
  afterMisses: 'out',
  missKeepsTurn: false,
  outKeepsScore: false,
  games: 1,
  match: 'bestOf',
  order: 'lowest',
  molkkout: false,
};

export const PRESETS: Readonly<Record<MolkkyPreset, Given>> = {
  official: OFFICIAL,
  short: { ...OFFICIAL, target: 40 },
  connected: { ...OFFICIAL, missKeepsTurn: true, outKeepsScore: true },
};

/** Officially, 37 of 50. */
const FOUL_MARGIN = 13;
const FLAG = [true, false];

export function parseRules(preset: Given, input: unknown): MolkkyRules {
  const changes = parseChanges(input, [...Object.keys(preset), 'fallback', 'foulFrom', 'rounds'], '{ "target": 40 }');
  const given = (rule: string, usual: unknown) => (changes[rule] === undefined ? usual : changes[rule]);
  const number = (rule: string, usual: number, least: number, most: number) =>
    parseInteger(`rules.${rule}`, given(rule, usual), least, most);
  const choice = <Rule extends keyof Given>(rule: Rule, choices: readonly Given[Rule][]) =>
    parseChoice(`rules.${rule}`, given(rule, preset[rule]), choices);

  const target = number('target', preset.target, 2, 500);
  const fallback = number('fallback', Math.floor(target / 2), 0, target - 1);
  return {
    target,
    fallback,
    overshoot: choice('overshoot', ['drop', 'ignore']),
    foulFrom:
      changes.foulFrom === null
        ? null
        : number('foulFrom', Math.max(target - FOUL_MARGIN, fallback + 1), fallback + 1, target),
    misses: number('misses', preset.misses, 1, 10),
    afterMisses: choice('afterMisses', ['out', 'zero', 'nothing']),
    missKeepsTurn: choice('missKeepsTurn', FLAG),
    outKeepsScore: choice('outKeepsScore', FLAG),
    ...((changes.rounds ?? null) !== null && { rounds: parseInteger('rules.rounds', changes.rounds, 1, 100) }),
    games: number('games', preset.games, 1, 25),
    match: choice('match', ['bestOf', 'points', 'gamesThenPoints']),
    order: choice('order', ['lowest', 'rotate']),
    molkkout: choice('molkkout', FLAG),
  };
}
