/** The house rules, and the presets that are sets of them. */
import { parseChanges, parseChoice, parseFlag } from '../options.ts';
import type { LudoBoardName } from './board.ts';
import { badOption } from './messages.ts';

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

/** Lays some changes from outside over a set of rules. */
export function parseRules(base: LudoRules, input: unknown): LudoRules {
  const changes = parseChanges(input, Object.keys(base), '{ "safeHome": true }');
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  if (given.length === 0) return base;
  for (const [rule, value] of given) {
    const choices = CHOICES[rule];
    if (choices) parseChoice(`rules.${rule}`, value, choices);
    else parseFlag(`rules.${rule}`, value);
  }
  const rules = { ...base, ...Object.fromEntries(given) };
  if (rules.safeHome && rules.safeSquares) throw badOption('rules.safeHome', 'ludo.bad-options.safe-home');
  return rules;
}
