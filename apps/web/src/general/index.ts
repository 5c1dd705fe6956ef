/** The screens that suit any game. A table with only our own games loads nothing but this file. */
import { phrase } from '@tablelit/messages';
import type { ModuleSummary } from '@tablelit/protocol';
import type { Screens } from '../screens.ts';
import { wordsArrived } from '../shell/language.ts';
import { lazy } from '../shell/lazy.tsx';
import { call } from '../table/api.ts';

const parts = () => import('./parts.tsx');

export const Secrets = lazy(async () => (await parts()).Secrets);
const DrawnBoard = lazy(async () => (await parts()).DrawnBoard);
const COMPONENTS = {
  Art: lazy(async () => (await parts()).Art),
  Setup: lazy(async () => (await import('./setup.tsx')).Setup),
  Play: lazy(async () => (await parts()).Play),
  Charts: lazy(async () => (await parts()).Charts),
};

export function generalScreens({ title, setups, chanceOptions, hasControls }: ModuleSummary): Screens {
  const [fewest = 0, most = 0] = [setups[0]?.seats.length, setups.at(-1)?.seats.length];
  return {
    ...COMPONENTS,
    title,
    blurb: fewest < most ? phrase('general.blurb.range', { fewest, most }) : phrase('general.blurb', { most }),
    hardware: 'board',
    usesTableSettings: hasControls,
    DrawnBoard: hasControls ? DrawnBoard : undefined,
    tell: () => undefined,
    loadNarration: async () => (await parts()).narration,
    rulesOf: () => ({}),
    async again(_view, id) {
      const { options } = await call('GET /games/:id/record', { id });
      return Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => !chanceOptions.includes(name)));
    },
  };
}

export async function loadScreens(address: string): Promise<Partial<Screens>> {
  const { loadScreens: load } = await parts();
  await wordsArrived();
  return load(address);
}
