import type { MolkkyRules } from '@tablelit/core';
import type { JSX } from 'preact';
import type { RulesProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';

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
const ROUNDS = [0, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20];

export function Rules({ rules: chosen, onChange }: RulesProps): JSX.Element {
  const rules = { ...USUAL, ...chosen };
  const field = fieldsOf(rules, (changes) => onChange({ ...chosen, ...changes }));
  // The two rules that follow from the target are left to follow it again.
  const setTarget = (target: number) => onChange({ ...chosen, target, fallback: undefined, foulFrom: undefined });
  return (
    <>
      <Choice
        label={t('molkky.rules.target')}
        option="rules.target"
        value={rules.target}
        choices={choicesOf([40, 50])}
        onChange={setTarget}
      />
      <Choice
        label={t('molkky.rules.overshoot')}
        option="rules.overshoot"
        choices={{ [t('molkky.rules.overshoot.drop')]: 'drop', [t('molkky.rules.overshoot.ignore')]: 'ignore' }}
        {...field('overshoot')}
      />
      <Choice
        label={t('molkky.rules.misses')}
        option="rules.afterMisses"
        choices={{
          [t('molkky.rules.misses.out')]: 'out',
          [t('molkky.rules.misses.zero')]: 'zero',
          [t('molkky.rules.misses.nothing')]: 'nothing',
        }}
        {...field('afterMisses')}
      />
      <Switch
        label={t('molkky.rules.keeps-turn')}
        hint={t('molkky.rules.keeps-turn.hint')}
        option="rules.missKeepsTurn"
        {...field('missKeepsTurn')}
      />
      <Select
        label={t('molkky.rules.rounds')}
        option="rules.rounds"
        value={rules.rounds ?? 0}
        choices={Object.fromEntries(ROUNDS.map((count) => [t('molkky.rules.rounds.count', { count }), count]))}
        onChange={(rounds) => onChange({ ...chosen, rounds: rounds || null })}
      />
      <Choice
        label={t('molkky.rules.games')}
        option="rules.games"
        choices={choicesOf([1, 2, 3, 4, 5])}
        {...field('games')}
      />
      {rules.games > 1 && (
        <>
          <Select
            label={t('molkky.rules.match')}
            option="rules.match"
            choices={{
              [t('molkky.rules.match.games')]: 'bestOf',
              [t('molkky.rules.match.points')]: 'points',
              [t('molkky.rules.match.both')]: 'gamesThenPoints',
            }}
            {...field('match')}
          />
          <Choice
            label={t('molkky.rules.order')}
            option="rules.order"
            choices={{ [t('molkky.rules.order.lowest')]: 'lowest', [t('molkky.rules.order.rotate')]: 'rotate' }}
            {...field('order')}
          />
          <Switch
            label={t('molkky.molkkout')}
            hint={t('molkky.rules.molkkout.hint')}
            option="rules.molkkout"
            {...field('molkkout')}
          />
        </>
      )}
    </>
  );
}
