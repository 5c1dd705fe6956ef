import type { Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { useLayoutEffect, useRef } from 'preact/hooks';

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
