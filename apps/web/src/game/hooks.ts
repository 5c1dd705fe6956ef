/** What the game page keeps from move to move: a covered hand, a hint, and where it is scrolled to. */
import type { GameAction, Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import type { Hint, Snapshot } from '@tablelit/protocol';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Cover, Hands, Screens } from '../screens.ts';
import { Problem } from '../shell/problem.ts';
import { useScoped } from '../shell/state.ts';
import { dismiss, moveOn, toast, useOnce } from '../shell/toast.tsx';
import { playerName } from '../shell/words.ts';
import { call } from '../table/api.ts';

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

/** A hint is said once, and stays marked until the game moves on. It betrays the hand, so it is kept back while that is covered. */
export function useHint(
  snapshot: Snapshot,
  screens: Screens,
  isCovered: boolean,
): readonly [GameAction | undefined, () => void] {
  const { id, revision, seat, view, players } = snapshot;
  const [hint, setHint] = useState<Hint & { readonly words: Text }>();
  const once = useOnce();
  const isKeptBack = seat === null || (isCovered && !screens.hands?.areKnown(view));

  async function ask(): Promise<void> {
    if (isKeptBack) throw new Problem(phrase('game.hint.covered'));
    const given = await call('GET /games/:id/hint', { id, query: { seat } });
    if (given.revision !== revision) throw new Problem(phrase('game.hint.stale'));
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

/** Scrolls back to the prompt when the page is asked something new. Call the result with each move that the page makes. */
export function useInView({ actions, cause, result, revision }: Snapshot, seats: readonly Seat[]): () => void {
  const asked = useRef<readonly string[]>([]);
  const movedFrom = useRef(-Infinity);
  useLayoutEffect(() => {
    const before = asked.current;
    asked.current = result ? ['over'] : actions.map(({ type }) => type);
    // The host's page holds every seat, so it may only be watching others play.
    const isWatching = seats.length > 1 && before.length > 0 && movedFrom.current !== revision - 1 && !result;
    if (cause === 'action' && !isWatching && asked.current.some((type) => !before.includes(type))) scrollTo(0, 0);
  }, [revision]);
  return () => void (movedFrom.current = revision);
}
