import { playerName } from '@tablelit/controls';
import type { GameAction, Snapshot } from '@tablelit/core';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Screens } from '../screens.ts';
import { dismiss, toast } from '../shell/toast.tsx';
import { useOnce } from '../shell/use-once.ts';
import { api } from '../table/api.ts';

interface Hint {
  readonly revision: number;
  readonly action: GameAction;
  readonly rest: readonly GameAction[];
}

/** A hint is said once, and stays marked until the game moves on. It betrays the hand, so it is kept back while that is covered. */
export function useHint(
  snapshot: Snapshot,
  screens: Screens,
  isCovered: boolean,
): readonly [GameAction | undefined, () => void] {
  const { id, revision, seat, view, players } = snapshot;
  const [hint, setHint] = useState<Hint & { readonly words: string }>();
  const once = useOnce();
  const isKeptBack = isCovered && !screens.hands?.areKnown(view);

  async function ask(): Promise<void> {
    if (isKeptBack) throw new Error('Show the cards to get a hint.');
    const given = await api<Hint>('GET', `/games/${id}/hint?seat=${String(seat)}`);
    if (given.revision !== revision) throw new Error('The game has moved on. Ask again.');
    setHint({
      ...given,
      words: screens.advise?.(given.action, view, (other) => playerName(players, other), given.rest) ?? '',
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
