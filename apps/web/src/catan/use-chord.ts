import { useRef } from 'preact/hooks';

/** A finger that strays further than this is swiping. Browsers wait a little longer before they scroll. */
const SLOP_PX = 10;

interface Finger {
  readonly x: number;
  readonly y: number;
  readonly place: string | undefined;
}

type Handlers = Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel'}`, (event: PointerEvent) => void>;

/**
 * Reads the fingers that are down together as one chord. Any touch may yet become a swipe, so nothing is pressed until
 * the first finger lifts, and only if none has moved and the `question` is still the one that they came down on.
 */
export function useChord(
  question: string | undefined,
  placeAt: (event: PointerEvent) => string | undefined,
  onChord: ((places: readonly string[]) => void) | undefined,
): Handlers | undefined {
  const chord = useRef<{ readonly question: string | undefined; readonly fingers: Map<number, Finger> }>(undefined);
  if (!onChord) return undefined;
  const drop = () => void (chord.current = undefined);

  function follow({ pointerId, x, y }: PointerEvent): void {
    const finger = chord.current?.fingers.get(pointerId);
    if (finger && Math.hypot(x - finger.x, y - finger.y) > SLOP_PX) drop();
  }

  return {
    onPointerDown(event) {
      // Only a first finger begins a chord, so half a road never passes for a settlement.
      if (event.isPrimary) chord.current = event.button === 0 ? { question, fingers: new Map() } : undefined;
      chord.current?.fingers.set(event.pointerId, { x: event.x, y: event.y, place: placeAt(event) });
    },
    onPointerMove: follow,
    onPointerUp(event) {
      follow(event);
      const held = chord.current;
      drop();
      if (!held?.fingers.has(event.pointerId) || held.question !== question) return;
      onChord([...held.fingers.values()].flatMap(({ place }) => place ?? []));
    },
    onPointerCancel: drop,
  };
}
