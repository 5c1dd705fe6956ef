import type { CatanRules } from '@tablelit/core';
import type { JSX } from 'preact';
import type { RulesProps } from '../screens.ts';
import { choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { t } from '../shell/say.ts';

const range = (least: number, most: number) => choicesOf([...Array(most + 1).keys()].slice(least));

export function Rules({ rules, onChange }: RulesProps): JSX.Element {
  const { pointsToWin = 0, handLimit = 7, friendlyRobber = false } = rules as Partial<CatanRules>;
  const field = fieldsOf({ handLimit, friendlyRobber }, (changes) => onChange({ ...rules, ...changes }));
  return (
    <>
      <Select
        label={t('catan.rules.points')}
        option="rules.pointsToWin"
        value={pointsToWin}
        choices={{ ...range(3, 15), [t('catan.rules.points.usual')]: 0 }}
        onChange={(points) => onChange({ ...rules, pointsToWin: points || undefined })}
      />
      <Select
        label={t('catan.rules.hand-limit')}
        option="rules.handLimit"
        choices={range(5, 15)}
        {...field('handLimit')}
      />
      <Switch
        label={t('catan.rules.friendly-robber')}
        option="rules.friendlyRobber"
        hint={t('catan.rules.friendly-robber.hint')}
        {...field('friendlyRobber')}
      />
    </>
  );
}
