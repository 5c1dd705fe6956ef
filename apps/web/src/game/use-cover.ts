import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cover, Hands } from '../screens.ts';
import { moveOn } from '../shell/toast.tsx';
import { useScoped } from '../shell/use-scoped.ts';

interface Seating {
  /** The seats that the page answers for, including those that bots play. */
  readonly here: readonly Seat[];
  /** Those that people play. */
  readonly seats: readonly Seat[];
}

/** A page with several seats is passed around or seen by all, so it shows a hand only when asked. Others have no cover. */
export function useCover(snapshot: Snapshot, hands: Hands | undefined, { here, seats }: Seating): Cover | undefined {
  // Whoever holds the page when a seat leaves it need not be the player who is left.
  const wasShared = useRef(false);
  wasShared.current ||= here.length > 1;
  const isShared = wasShared.current && hands?.areKept(snapshot.view) === true;

  // One person among bots has nobody to pass the page to, and is asked only once.
  const turn = seats.length > 1 ? hands?.turnOf(snapshot.view) : null;
  const [isShown, setShown] = useScoped(JSON.stringify([seats, snapshot.seat, turn]), false);

  // A refusal may have named the cards that the hand lacks.
  useLayoutEffect(() => (isShown ? moveOn : undefined), [isShown]);

  return isShared ? { isOn: !isShown, toggle: () => setShown(!isShown) } : undefined;
}
