import { catanWords } from '@tablelit/controls';
import type { CatanTypes } from '@tablelit/core';
import type { Screens } from '../screens.ts';
import { lazy } from '../shell/lazy.tsx';
import { again } from './again.ts';
import { Art } from './art.tsx';
import { hands } from './hands.ts';
import { Rules } from './rules.tsx';
import { advise, logLine } from './words.ts';
import './island.css';

export const catanScreens: Screens<CatanTypes> = {
  title: 'Catan',
  blurb: 'Settle an island, trade what it yields, and build your way to ten points. For two to six.',
  onBoard: 'on the board',
  usesTableSettings: true,
  Art,
  Setup: lazy(async () => (await import('./setup.tsx')).Setup),
  Rules,
  Play: lazy(async () => (await import('./play.tsx')).Play),
  DrawnBoard: lazy(async () => (await import('./peg-board.tsx')).PegBoard),
  boardHelp: 'Tapping a road presses both its corners.',
  pages: {
    wiring: {
      title: 'Wiring wizard',
      hostOnly: true,
      needs: 'catan-wiring',
      Content: lazy(async () => (await import('./wizard.tsx')).Wizard),
    },
  },
  explain: catanWords.explain,
  Charts: lazy(async () => (await import('./charts.tsx')).Charts),
  hands,
  tell: logLine,
  advise,
  sharesSeats: ({ mode }) => mode === 'tabletop',
  // The other rules depend on the board.
  rulesOf: ({ rules: { handLimit, friendlyRobber } }) => ({ handLimit, friendlyRobber }),
  again,
};
