/**
 * A tap counts only for what was under the finger long enough to be seen. That covers the second half of a double tap,
 * and a control that someone else's move put there.
 *
 * Two attributes steer it. A control inside `data-question` is new whenever that text changes, though it looks the same.
 * One with `data-repeats` may be tapped again at once, so it must make no move of its own.
 */
import { options } from 'preact';

/** Longer than a double tap, and shorter than seeing something new and reaching for it. */
const SEEN_MS = 350;
/** How far the second half of a double tap may stray. */
const STRAY_PX = 20;
/** A finger that rests on a control for longer than this has seen whatever became of it. */
const REMEMBERED_MS = 5000;

const BUTTONS = 'button, a, summary, [role=button]';
const CONTROLS = `${BUTTONS}, label, input, select, .board svg, .own-board, svg[role=group]`;

interface Look {
  readonly box: DOMRect;
  readonly question: string | undefined;
}

interface Change {
  readonly control: Element;
  readonly at: number;
  /** Where it was before, if it only moved. */
  readonly from: DOMRect | undefined;
}

let changes: readonly Change[] = [];
/** The last press that counted, with any other fingers of its chord. */
let previous: readonly { readonly press: PointerEvent; readonly control: Element | null }[] = [];
/** When that place was last pressed. A burst of taps counts once, however long it goes on. */
let pressedAt = -Infinity;
/** The press that the next click belongs to. */
let pending: { readonly press: PointerEvent; readonly isVoid: boolean } | undefined;

function survey(): Map<Element, Look> {
  // A dialog is on the page only while it covers the rest.
  const top = [...document.querySelectorAll('dialog')].at(-1) ?? document;
  return new Map(
    [...top.querySelectorAll(CONTROLS)].map((control) => [
      control,
      {
        box: control.getBoundingClientRect(),
        question: control.closest<HTMLElement>('[data-question]')?.dataset.question,
      },
    ]),
  );
}

/** Preact's own renders go through this, and so must any other. */
export function noteChanges(render: () => void): void {
  const before = survey();
  render();
  const after = survey();
  const at = performance.now();
  const latest = [...after].flatMap(([control, { box, question }]): Change[] => {
    const was = before.get(control);
    if (!was || was.question !== question) return [{ control, at, from: undefined }];
    const sides = ['left', 'top', 'right', 'bottom'] as const;
    if (sides.every((side) => box[side] === was.box[side])) return [];
    // On a board that has moved, the same spot is another place.
    return [{ control, at, from: control instanceof SVGElement ? undefined : was.box }];
  });
  changes = [...changes.filter((change) => at - change.at < REMEMBERED_MS), ...latest];
}

function controlOf({ target }: Event, kinds = CONTROLS): Element | null {
  return target instanceof Element ? target.closest(kinds) : null;
}

function isUnseen(control: Element | null, { x, y, timeStamp }: PointerEvent): boolean {
  const isUnderFinger = ({ left, top, right, bottom }: DOMRect) => x >= left && x <= right && y >= top && y <= bottom;
  return changes.some(
    ({ control: changed, at, from }) =>
      changed === control && timeStamp < at + SEEN_MS && !(from && isUnderFinger(from)),
  );
}

function isNearPrevious({ x, y }: PointerEvent): boolean {
  return previous.some(({ press }) => Math.hypot(x - press.x, y - press.y) < STRAY_PX);
}

function isRepeat(control: Element | null, press: PointerEvent): boolean {
  // A second finger makes a chord.
  if (!press.isPrimary || press.timeStamp >= pressedAt + SEEN_MS) return false;
  const isSame = control && previous.some((earlier) => earlier.control === control);
  return isSame ? !control.hasAttribute('data-repeats') : isNearPrevious(press);
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onPress(press: PointerEvent): void {
  const control = controlOf(press);
  const repeats = isRepeat(control, press);
  const isVoid = repeats || isUnseen(control, press);
  pending = { press, isVoid };
  if (!isVoid || (repeats && isNearPrevious(press))) pressedAt = press.timeStamp;
  if (isVoid) press.stopImmediatePropagation();
  else previous = [...(press.isPrimary ? [] : previous), { press, control }];
}

/** This is what focuses a field or opens a list. A field that was just tapped keeps it, to select a word. */
function onMouseDown(down: MouseEvent): void {
  if (pending?.isVoid && controlOf(down) !== previous[0]?.control) ignore(down);
}

function onClick(click: MouseEvent): void {
  const tap = pending;
  pending = undefined;
  // Keys and screen readers name their control, so they cannot miss.
  if (!tap || click.detail === 0) return;
  if (tap.isVoid || isUnseen(controlOf(click), tap.press)) ignore(click);
}

/** A held key would otherwise answer one question after another. */
function onKey(key: KeyboardEvent): void {
  const button = key.repeat && (key.key === 'Enter' || key.key === ' ') ? controlOf(key, BUTTONS) : null;
  if (button && !button.hasAttribute('data-repeats')) ignore(key);
}

/** Call this before the first render, and before any other listener is added. */
export function guardTaps(): void {
  options.debounceRendering = (render) => queueMicrotask(() => noteChanges(render));
  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('mousedown', onMouseDown, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onKey, { capture: true });
}
