import { ludoPresets, type LudoRules } from '@tablelit/core';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { UnderWay, type RulesProps } from '../screens.ts';
import { Choice, choicesOf, fieldsOf, Select, Switch } from '../shell/fields.tsx';
import { say } from '../shell/say.ts';
import { ruleName } from './words.ts';

const HINTS = {
  safeHome: 'A token on its own entry square cannot be captured. Instead of safe squares.',
  safeSquares: 'Opponents share the entry squares and the stars. Instead of safe home.',
  threeTries: 'While nothing can move without a six.',
  rollAfterCapture: undefined,
  rollAfterHome: undefined,
  mustEnter: 'A six brings a token out, if it can.',
  mustClear: 'While tokens wait in the garage.',
  mustCapture: undefined,
  jumpInLane: 'A token may pass your others there.',
  bounce: 'A roll that is too high comes back from the end.',
  capturePartners: 'In a game with teams.',
} as const;

const STACKS = { None: 'none', 'Are safe': 'safe', 'Block opponents': 'block', 'Block everyone': 'wall' } as const;
const THIRD_SIX = {
  'Is played': 'free',
  'Ends the turn': 'void',
  'Undoes the turn': 'undo',
  'Sends a token back': 'sendBack',
} as const;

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
  const field = <Rule extends keyof LudoRules>(rule: Rule) => ({ label: say(ruleName(rule)), ...fieldOf(rule) });
  const isUnderWay = useContext(UnderWay);
  const [first, ...more] = (Object.keys(HINTS) as (keyof typeof HINTS)[]).map((rule) => (
    <Switch key={rule} hint={HINTS[rule]} {...field(rule)} />
  ));
  return (
    <>
      {!isUnderWay && <Choice choices={choicesOf([1, 2, 3, 4])} {...field('tokenCount')} />}
      {!isUnderWay && <Switch {...field('startOut')} />}
      {first}
      <details>
        <summary>More house rules</summary>
        <div class="group">
          <Select choices={STACKS} {...field('stacks')} />
          <Select choices={THIRD_SIX} {...field('thirdSix')} />
          {more}
        </div>
      </details>
    </>
  );
}
