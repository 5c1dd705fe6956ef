import type { MolkkyRules } from '@tablelit/core';
import type { JSX } from 'preact';
import type { RulesProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';

const USUAL = {
  target: 50,
  overshoot: 'drop',
  afterMisses: 'out',
  missKeepsTurn: false,
  games: 1,
  match: 'bestOf',
  order: 'lowest',
  molkkout: false,
} as MolkkyRules;

/** A field cannot hold `null`, so 0 stands for no limit. */
const ROUNDS = {
  'No limit': 0,
  ...Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20].map((rounds) => [`${rounds} rounds`, rounds])),
};
const MATCHES = { 'Most games': 'bestOf', 'Total points': 'points', 'Games, then points': 'gamesThenPoints' } as const;

export function Rules({ rules: chosen, onChange }: RulesProps): JSX.Element {
  const rules = { ...USUAL, ...chosen };
  const field = fieldsOf(rules, (changes) => onChange({ ...chosen, ...changes }));
  // The two rules that follow from the target are left to follow it again.
  const setTarget = (target: number) => onChange({ ...chosen, target, fallback: undefined, foulFrom: undefined });
  return (
    <>
      <Choice label="Play to" value={rules.target} choices={choicesOf([40, 50])} onChange={setTarget} />
      <Choice label="Going over" choices={{ Drops: 'drop', 'Is ignored': 'ignore' }} {...field('overshoot')} />
      <Choice
        label="Three misses"
        choices={{ Out: 'out', 'To 0': 'zero', Free: 'nothing' }}
        {...field('afterMisses')}
      />
      <Switch label="A miss keeps the turn" hint="Up to three tries in a row." {...field('missKeepsTurn')} />
      <Select
        label="Round limit"
        value={rules.rounds ?? 0}
        choices={ROUNDS}
        onChange={(rounds) => onChange({ ...chosen, rounds: rounds || null })}
      />
      <Choice label="Games" choices={choicesOf([1, 2, 3, 4, 5])} {...field('games')} />
      {rules.games > 1 && (
        <>
          <Select label="Won on" choices={MATCHES} {...field('match')} />
          <Choice label="Next game starts" choices={{ Lowest: 'lowest', 'In turn': 'rotate' }} {...field('order')} />
          <Switch label="Mölkkout" hint="Throw off a tie for first place." {...field('molkkout')} />
        </>
      )}
    </>
  );
}
