import type { CatanRules } from '@tablelit/core';
import type { JSX } from 'preact';
import type { RulesProps } from '../screens.ts';
import { choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';

const range = (least: number, most: number) => choicesOf([...Array(most + 1).keys()].slice(least));

export function Rules({ rules, onChange }: RulesProps): JSX.Element {
  const { pointsToWin = 0, handLimit = 7, friendlyRobber = false } = rules as Partial<CatanRules>;
  const field = fieldsOf({ handLimit, friendlyRobber }, (changes) => onChange({ ...rules, ...changes }));
  return (
    <>
      <Select
        label="Points to win"
        value={pointsToWin}
        choices={{ ...range(3, 15), 'As the board says': 0 }}
        onChange={(points) => onChange({ ...rules, pointsToWin: points || undefined })}
      />
      <Select label="Cards safe from a 7" choices={range(5, 15)} {...field('handLimit')} />
      <Switch
        label="Friendly robber"
        hint="It spares players who show fewer than 3 points."
        {...field('friendlyRobber')}
      />
    </>
  );
}
