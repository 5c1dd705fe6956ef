/** The house rules of new games, which the game being played may take over. */
import type { OptionError } from '@tablelit/core';
import { ludo, ludoPresets, type LudoRules } from '@tablelit/core/ludo';
import { phrase } from '@tablelit/messages';
import {
  Choice,
  choicesOf,
  fieldsOf,
  hintOf,
  Problem,
  say,
  Select,
  stackChoices,
  Switch,
  SWITCHES,
  t,
  thirdSixChoices,
} from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { change } from '../board/changes.ts';
import { Card } from '../card.tsx';
import { useWork } from '../work.tsx';
import { configure } from './configure.ts';

interface Props {
  readonly chosen: Partial<LudoRules>;
  readonly playing: LudoRules | null;
}

const USUAL = ludoPresets.embedded.rules;

const nameOf = (rule: string) => phrase('ludo.rule', { rule });

function areAlike(one: LudoRules, other: LudoRules): boolean {
  return Object.entries(one).every(([rule, value]) => other[rule as keyof LudoRules] === value);
}

/** Throws core's refusal, with the rule named as its switch is. */
function checked(rules: Partial<LudoRules>): Partial<LudoRules> {
  try {
    ludo.setup({ ...ludo.example, rules });
    return rules;
  } catch (error) {
    const { key, values, option } = error as OptionError;
    const named = { ...values, option: nameOf(option.replace('rules.', '')) };
    throw new Problem({ key, values: named }, { cause: error });
  }
}

export function HouseRules({ chosen, playing }: Props): JSX.Element {
  const { run, isBusy, outcome } = useWork();
  const rules = { ...USUAL, ...chosen };
  const fieldOf = fieldsOf(rules, (changes) => configure((now) => ({ rules: checked({ ...now.rules, ...changes }) })));
  const field = <Rule extends keyof LudoRules>(rule: Rule) => ({ label: say(nameOf(rule)), ...fieldOf(rule) });
  const [first, ...more] = SWITCHES.map((rule) => <Switch key={rule} hint={hintOf(rule)} {...field(rule)} />);
  // These two only say how a game begins.
  const midGame = playing && { ...rules, tokenCount: playing.tokenCount, startOut: playing.startOut };
  return (
    <Card title={t('chip.rules')}>
      <Choice choices={choicesOf([1, 2, 3, 4])} {...field('tokenCount')} />
      <Switch {...field('startOut')} />
      {first}
      <details>
        <summary>{t('ludo.rules.more')}</summary>
        <div class="stack">
          <Select choices={stackChoices()} {...field('stacks')} />
          <Select choices={thirdSixChoices()} {...field('thirdSix')} />
          {more}
        </div>
      </details>
      {midGame && !areAlike(midGame, playing) && (
        <button
          class="primary"
          aria-disabled={isBusy}
          onClick={() => void run(() => change('setRules', () => ({ rules: midGame })))}
        >
          {t('chip.rules.use')}
        </button>
      )}
      <div role="status" class="soft">
        {midGame && areAlike(midGame, playing) && <p>{t('chip.rules.same')}</p>}
        {playing && playing.tokenCount !== rules.tokenCount && (
          <p>{t('chip.rules.tokens', { count: playing.tokenCount })}</p>
        )}
      </div>
      {!areAlike(rules, USUAL) && (
        <button aria-disabled={isBusy} onClick={() => void run(() => configure(() => ({ rules: {} })))}>
          {t('chip.rules.usual')}
        </button>
      )}
      {outcome}
    </Card>
  );
}
