/** The hints and choices of Ludo's house rules. */
import type { LudoRules } from '@tablelit/core';
import { t } from '../shell/say.ts';

const HINTS = {
  safeHome: 'ludo.hint.safe-home',
  safeSquares: 'ludo.hint.safe-squares',
  threeTries: 'ludo.hint.three-tries',
  rollAfterCapture: undefined,
  rollAfterHome: undefined,
  mustEnter: 'ludo.hint.must-enter',
  mustClear: 'ludo.hint.must-clear',
  mustCapture: undefined,
  jumpInLane: 'ludo.hint.jump-in-lane',
  bounce: 'ludo.hint.bounce',
  capturePartners: 'ludo.hint.capture-partners',
} as const;

type Switched = keyof typeof HINTS;

/** The rules that are on or off, in the order of the form. */
export const SWITCHES = Object.keys(HINTS) as readonly Switched[];

export function hintOf(rule: Switched): string | undefined {
  const key = HINTS[rule];
  return key && t(key);
}

export function stackChoices(): Readonly<Record<string, LudoRules['stacks']>> {
  return {
    [t('ludo.stacks.none')]: 'none',
    [t('ludo.stacks.safe')]: 'safe',
    [t('ludo.stacks.block')]: 'block',
    [t('ludo.stacks.wall')]: 'wall',
  };
}

export function thirdSixChoices(): Readonly<Record<string, LudoRules['thirdSix']>> {
  return {
    [t('ludo.third-six.free')]: 'free',
    [t('ludo.third-six.void')]: 'void',
    [t('ludo.third-six.undo')]: 'undo',
    [t('ludo.third-six.send-back')]: 'sendBack',
  };
}
