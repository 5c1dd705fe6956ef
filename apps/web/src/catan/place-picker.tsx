/** Picking places on the island, by tap, by keyboard, or with several fingers at once. */
import { catanLayout } from '@tablelit/controls';
import { catanGeometry, type CatanBoard, type CatanPlace, type Point } from '@tablelit/core';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { HEXAGON, lineOf, moveTo, viewBoxOf } from './island.tsx';

interface Props {
  readonly board: CatanBoard;
  readonly label: string;
  /** Every place that a tap may mean. */
  readonly places: readonly string[];
  /** Those that are lit and take the keyboard, each with its label. */
  readonly lit: ReadonlyMap<string, string>;
  /** Those with a piece on them, which a mark must not hide. */
  readonly taken?: readonly string[];
  /** Where those lie that are not tiles, corners or edges. */
  readonly spots?: ReadonlyMap<string, Point>;
  readonly chosen?: string | undefined;
  readonly onPick: (place: string) => void;
  /** With this, fingers press places, alone or together, and only keys and screen readers pick them. */
  readonly onChord?: (places: readonly string[]) => void;
  /** Changes when a press comes to mean something else. */
  readonly question?: string;
  readonly children: ComponentChildren;
}

/** How far a tap may miss a place, and how much nearer a lit place counts. A tile's side is 100. */
const [REACH, PULL] = [65, 15];

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function best(places: readonly string[], cost: (place: string) => number): string | undefined {
  const costs = places.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? places[costs.indexOf(least)] : undefined;
}

/** Places are smaller than a finger, so a tap goes to the nearest one. The arrow keys walk between the lit ones. */
export function PlacePicker({
  board,
  label,
  places,
  lit,
  taken = [],
  spots,
  chosen,
  onPick,
  onChord,
  question,
  children,
}: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const [focused, setFocused] = useState<string>();
  const { at } = catanGeometry(board);
  const names = [...lit.keys()];
  const entry = names.find((place) => place === (chosen ?? focused)) ?? names[0];

  function nearest({ clientX, clientY }: MouseEvent): string | undefined {
    const tap = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return best(places, (name) => {
      const own = spots?.get(name);
      const { x, y } = own ?? at(name);
      const gap = Math.hypot(x - tap.x, y - tap.y) * (!own && catanLayout.kindOf(name) === 'tile' ? 0.6 : 1);
      return gap > REACH ? Infinity : gap - (lit.has(name) ? PULL : 0);
    });
  }

  function onTap(event: MouseEvent): void {
    const place = onChord ? undefined : nearest(event);
    if (place) onPick(place);
  }

  const chord = useChord(question, nearest, onChord);

  function onKey(event: KeyboardEvent, place: string): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!arrow) return onPick(place);
    const from = at(place);
    const next = best(names, (name) => {
      const { x, y } = at(name);
      const ahead = (x - from.x) * arrow.x + (y - from.y) * arrow.y;
      return ahead > 1 ? ahead + 2 * Math.abs((x - from.x) * arrow.y + (y - from.y) * arrow.x) : Infinity;
    });
    if (next) svg.current?.querySelector<SVGElement>(`[data-place="${next}"]`)?.focus();
  }

  return (
    <svg
      ref={svg}
      class="catan"
      viewBox={viewBoxOf(board)}
      role="group"
      aria-label={label}
      onClick={onTap}
      data-question={question}
      {...chord}
    >
      <g aria-hidden="true">{children}</g>
      {[...lit].map(([place, name]) => (
        <g
          key={place}
          class={`site ${catanLayout.kindOf(place)}${place === chosen ? ' chosen' : ''}${taken.includes(place) ? ' taken' : ''}`}
          data-place={place}
          role="button"
          aria-label={name}
          tabindex={place === entry ? 0 : -1}
          onFocus={() => setFocused(place)}
          onKeyDown={(event) => onKey(event, place)}
          onClick={(event) => {
            event.stopPropagation();
            if (!onChord || event.detail === 0) onPick(place);
          }}
        >
          <Mark place={at(place)} isTaken={taken.includes(place)} />
        </g>
      ))}
    </svg>
  );
}

function Mark({ place, isTaken }: { readonly place: CatanPlace; readonly isTaken: boolean }): JSX.Element {
  const { id, x, y } = place;
  const kind = catanLayout.kindOf(id);
  if (kind === 'tile') return <path d={HEXAGON} transform={`${moveTo(place)} scale(.8)`} />;
  return (
    <>
      {kind === 'edge' && <path d={lineOf(place, 0.4)} />}
      <circle cx={x} cy={y} r={(kind === 'edge' ? 11 : 17) * (isTaken ? 2.1 : 1)} />
    </>
  );
}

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
function useChord(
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
