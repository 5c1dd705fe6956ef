/** The house rules, and the presets that are sets of them. */
import type { Values } from '../phrase.ts';
import { isObject, isOneOf, unknownKey } from '../values.ts';
import type { LudoBoardName } from './board.ts';
import type { messages } from './messages.ts';

export type LudoPreset = 'embedded' | 'classic' | 'indian' | 'mensch';

export interface LudoRules {
  /** Tokens for each seat. Fewer make a short game. */
  readonly tokenCount: 1 | 2 | 3 | 4;
  /** One token starts on its entry square. */
  readonly startOut: boolean;
  /** A six must bring a token out, if it can. */
  readonly mustEnter: boolean;
  /** While tokens wait, one on the entry square must move off it, if it can. */
  readonly mustClear: boolean;
  readonly mustCapture: boolean;
  /** Three rolls a turn, while nothing can move without a six. */
  readonly threeTries: boolean;
  readonly rollAfterCapture: boolean;
  readonly rollAfterHome: boolean;
  /** What a third six in a row does. Unless it is `free`, it is not played and the turn ends. */
  readonly thirdSix: 'free' | 'void' | 'undo' | 'sendBack';
  /** A stack that is `safe` cannot be landed on; a `block` cannot be passed by opponents, and a `wall` by anyone. */
  readonly stacks: 'none' | 'safe' | 'block' | 'wall';
  /** A token on its own entry square cannot be landed on. */
  readonly safeHome: boolean;
  /** Opponents share the entry squares and the stars. */
  readonly safeSquares: boolean;
  readonly jumpInLane: boolean;
  /** A roll that is too high bounces back from the end of the lane. */
  readonly bounce: boolean;
  /** On the ring, partners treat each other as opponents. */
  readonly capturePartners: boolean;
}

const EMBEDDED: LudoRules = {
  tokenCount: 4,
  startOut: false,
  mustEnter: false,
  mustClear: false,
  mustCapture: false,
  threeTries: false,
  rollAfterCapture: false,
  rollAfterHome: false,
  thirdSix: 'free',
  stacks: 'none',
  safeHome: false,
  safeSquares: false,
  jumpInLane: true,
  bounce: false,
  capturePartners: false,
};

const EXTRA_ROLLS = { rollAfterCapture: true, rollAfterHome: true };

export const PRESETS: Readonly<Record<LudoPreset, { readonly board: LudoBoardName; readonly rules: LudoRules }>> = {
  embedded: { board: 'embedded', rules: EMBEDDED },
  classic: { board: 'cross', rules: { ...EMBEDDED, thirdSix: 'void', stacks: 'block' } },
  indian: {
    board: 'cross',
    rules: { ...EMBEDDED, ...EXTRA_ROLLS, thirdSix: 'void', stacks: 'safe', safeSquares: true },
  },
  mensch: { board: 'mensch', rules: { ...EMBEDDED, startOut: true, mustEnter: true, mustClear: true } },
};

/** The rules that are more than on or off. */
const CHOICES: Readonly<Record<string, readonly unknown[]>> = {
  tokenCount: [1, 2, 3, 4],
  thirdSix: ['free', 'void', 'undo', 'sendBack'],
  stacks: ['none', 'safe', 'block', 'wall'],
};

export interface RuleProblem {
  readonly rule: string;
  readonly key: keyof typeof messages;
  readonly values?: Values;
}

/** Lays some changes from outside over a set of rules. */
export function parseRules(base: LudoRules, changes: unknown): LudoRules | RuleProblem {
  if (!isObject(changes)) {
    return { rule: 'rules', key: 'core.bad-options.object', values: { example: '{ "safeHome": true }' } };
  }
  const known = Object.keys(base);
  const stray = unknownKey(changes, known);
  if (stray !== undefined) {
    return { rule: `rules.${stray}`, key: 'core.bad-options.unknown-rule', values: { known: known.join(', ') } };
  }

  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  if (given.length === 0) return base;
  for (const [rule, value] of given) {
    const choices = CHOICES[rule];
    if (isOneOf(value, choices ?? [true, false])) continue;
    if (!choices) return { rule: `rules.${rule}`, key: 'core.bad-options.flag' };
    return { rule: `rules.${rule}`, key: 'core.bad-options.choice', values: { choices: choices.join(', ') } };
  }
  const rules = { ...base, ...Object.fromEntries(given) };
  return rules.safeHome && rules.safeSquares ? { rule: 'rules.safeHome', key: 'ludo.bad-options.safe-home' } : rules;
}
