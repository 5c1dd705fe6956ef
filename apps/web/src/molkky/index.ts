import type { MolkkyTypes } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Screens } from '../screens.ts';
import { lazy } from '../shell/lazy.tsx';
import { call } from '../table/api.ts';
import { stayingTeams } from './names.ts';

export const molkkyScreens: Partial<Screens<MolkkyTypes>> = {
  blurb: phrase('molkky.blurb'),
  hardware: 'pins',
  usesTableSettings: false,
  hidesNothing: true,
  DrawnBoard: undefined,
  Art: lazy(async () => (await import('./art.tsx')).Art),
  Setup: lazy(async () => (await import('./setup.tsx')).Setup),
  Rules: lazy(async () => (await import('./rules.tsx')).Rules),
  Play: lazy(async () => (await import('./play.tsx')).Play),
  Conflict: lazy(async () => (await import('./conflict.tsx')).Conflict),
  Afterwards: lazy(async () => (await import('./leaderboard.tsx')).Today),
  pages: {
    pins: {
      title: phrase('pins.title'),
      hostOnly: true,
      Content: lazy(async () => (await import('./pins-page.tsx')).PinsPage),
    },
    today: {
      title: phrase('molkky.leaders.title'),
      hostOnly: false,
      Content: lazy(async () => (await import('./leaderboard.tsx')).Leaderboard),
    },
  },
  Charts: lazy(async () => (await import('./charts.tsx')).Charts),
  loadNarration: async () => (await import('./play.tsx')).narration,
  rulesOf: (view) => view.rules,
  staying: ({ teams }) => teams.flatMap(({ seat, left }) => (left ? [] : seat)),
  async again(view, id) {
    const { players } = await call('GET /games/:id', { id });
    return { teams: stayingTeams(view, players), preset: view.preset, rules: view.rules };
  },
};
