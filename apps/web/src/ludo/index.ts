import type { LudoTypes } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { h } from 'preact';
import type { Screens } from '../screens.ts';
import { lazy } from '../shell/lazy.tsx';
import { t } from '../shell/say.ts';

export const ludoScreens: Partial<Screens<LudoTypes>> = {
  blurb: phrase('ludo.blurb'),
  hidesNothing: true,
  Art: lazy(async () => (await import('./art.tsx')).Art),
  Setup: lazy(async () => (await import('./setup.tsx')).Setup),
  Rules: lazy(async () => (await import('./rules.tsx')).Rules),
  Play: lazy(async () => (await import('./play.tsx')).Play),
  DrawnBoard: lazy(async () => (await import('./led-board.tsx')).LedBoard),
  BoardHelp: () => h('span', { class: 'for-keyboards' }, t('ludo.keys')),
  Charts: lazy(async () => (await import('./charts.tsx')).Charts),
  loadNarration: async () => (await import('./play.tsx')).narration,
  rulesOf: (view) => view.rules,
  changeRules: ({ turn }, rules) => ({ type: 'setRules', seat: turn ?? 0, rules }),
  again: ({ players, preset, board, rules, teams }) => ({
    seats: players.map(({ seat }) => seat),
    preset,
    board: board.name,
    rules,
    teams,
  }),
};
