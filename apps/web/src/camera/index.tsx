/** The dice camera's parts of the pages. A table with no camera loads only this file. */
import type { ComponentChildren } from 'preact';
import { lazy } from '../shell/lazy.tsx';
import { Page } from '../shell/page.tsx';
import { useTable } from '../table/connection.ts';
import type { ReadRollProps } from './read-roll.tsx';

const ReadRoll = lazy(async () => (await import('./read-roll.tsx')).ReadRoll);

export const CameraPage = lazy(async () => (await import('./set-up.tsx')).SetUp, Page) as () => ComponentChildren;

/** Whether a camera reads this game's dice, or any game's. */
export function useCamera(game?: string): boolean {
  return Object.entries(useTable().boards).some(
    ([name, { hardware }]) => (game ?? name) === name && hardware.some(({ readsDice }) => readsDice),
  );
}

export function CameraRoll(props: ReadRollProps): ComponentChildren {
  return useCamera(props.game) && <ReadRoll {...props} />;
}
