import { ludoPresets, type LudoRules } from '@tablelit/core';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { UnderWay, type RulesProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { say, t } from '../shell/say.ts';
import { hintOf, stackChoices, SWITCHES, thirdSixChoices } from './rule-words.ts';
import { ruleName } from './words.ts';

/** Safe home and safe squares do not go together, so switching one on switches the other off. */
export function withChanges<Rules extends object>(rules: Rules, changes: Partial<LudoRules>): Rules {
  return {
    ...rules,
    ...changes,
    ...(changes.safeHome ? { safeSquares: false } : changes.safeSquares && { safeHome: false }),
  };
}

export function Rules({ rules: chosen, onChange }: RulesProps): JSX.Element {
  const rules = { ...ludoPresets.embedded.rules, ...chosen };
  const fieldOf = fieldsOf(rules, (changes) => onChange(withChanges(chosen, changes)));
  const field = <Rule extends keyof LudoRules>(rule: Rule) => ({
    label: say(ruleName(rule)),
    option: `rules.${rule}`,
    ...fieldOf(rule),
  });
  const isUnderWay = useContext(UnderWay);
  const [first, ...more] = SWITCHES.map((rule) => <Switch key={rule} hint={hintOf(rule)} {...field(rule)} />);
  return (
    <>
      {!isUnderWay && <Choice choices={choicesOf([1, 2, 3, 4])} {...field('tokenCount')} />}
      {!isUnderWay && <Switch {...field('startOut')} />}
      {first}
      <details>
        <summary>{t('ludo.rules.more')}</summary>
        <div class="group">
          <Select choices={stackChoices()} {...field('stacks')} />
          <Select choices={thirdSixChoices()} {...field('thirdSix')} />
          {more}
        </div>
      </details>
    </>
  );
}
