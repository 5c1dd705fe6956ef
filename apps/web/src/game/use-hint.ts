import type { GameAction } from '@tablelit/core';
import { playerName, type Hint, type Snapshot } from '@tablelit/protocol';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Screens } from '../screens.ts';
import { say } from '../shell/say.ts';
import { dismiss, toast } from '../shell/toast.tsx';
import { useOnce } from '../shell/use-once.ts';
import { call } from '../table/api.ts';

/** A hint is said once, and stays marked until the game moves on. It betrays the hand, so it is kept back while that is covered. */
export function useHint(
  snapshot: Snapshot,
  screens: Screens,
  isCovered: boolean,
): readonly [GameAction | undefined, () => void] {
  const { id, revision, seat, view, players } = snapshot;
  const [hint, setHint] = useState<Hint & { readonly words: string }>();
  const once = useOnce();
  const isKeptBack = seat === null || (isCovered && !screens.hands?.areKnown(view));

  async function ask(): Promise<void> {
    if (isKeptBack) throw new Error('Show the cards to get a hint.');
    const given = await call('GET /games/:id/hint', { id, query: { seat } });
    if (given.revision !== revision) throw new Error('The game has moved on. Ask again.');
    setHint({
      ...given,
      words: say(screens.advise?.(given.action, view, (other) => playerName(players, other), given.rest) ?? ''),
    });
  }

  const current = !isKeptBack && hint?.revision === revision && hint.action.seat === seat ? hint : undefined;
  useLayoutEffect(() => {
    if (!current) return undefined;
    // It may tell what to enter in a dialog.
    toast(current.words, { lasting: true });
    return () => dismiss(current.words);
  }, [current]);

  return [current?.action, () => once(ask)];
}
