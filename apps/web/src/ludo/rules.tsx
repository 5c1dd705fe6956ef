import { ludoPresets, type LudoRules } from '@tablelit/core';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { UnderWay, type RulesProps } from '../screens.ts';
import { Choice, Select, Switch } from '../shell/fields.tsx';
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
  const change = (changes: Partial<LudoRules>) => onChange(withChanges(chosen, changes));
  const isUnderWay = useContext(UnderWay);
  const [first, ...more] = (Object.keys(HINTS) as (keyof typeof HINTS)[]).map((rule) => (
    <Switch
      key={rule}
      label={say(ruleName(rule))}
      hint={HINTS[rule]}
      value={rules[rule]}
      onChange={(on) => change({ [rule]: on })}
    />
  ));
  return (
    <>
      {!isUnderWay && (
        <>
          <Choice
            label={say(ruleName('tokenCount'))}
            value={rules.tokenCount}
            choices={{ 1: 1, 2: 2, 3: 3, 4: 4 }}
            onChange={(tokenCount) => change({ tokenCount })}
          />
          <Switch
            label={say(ruleName('startOut'))}
            value={rules.startOut}
            onChange={(startOut) => change({ startOut })}
          />
        </>
      )}
      {first}
      <details>
        <summary>More house rules</summary>
        <div class="group">
          <Select
            label={say(ruleName('stacks'))}
            value={rules.stacks}
            choices={STACKS}
            onChange={(stacks) => change({ stacks })}
          />
          <Select
            label={say(ruleName('thirdSix'))}
            value={rules.thirdSix}
            choices={THIRD_SIX}
            onChange={(thirdSix) => change({ thirdSix })}
          />
          {more}
        </div>
      </details>
    </>
  );
}
