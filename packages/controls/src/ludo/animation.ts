/** What just happened, as animations and tunes that follow one another. The pages play the same ones. */
import { ludoPath, type LudoEvent, type LudoReturn, type LudoView, type Seat } from '@tablelit/core';
import type { Tone } from '@tablelit/devices';

const notes = (ms: number, ...pitches: number[]): readonly Tone[] => pitches.map((hz) => ({ hz, ms }));

export const TUNES = {
  join: notes(60, 784, 1047),
  leave: notes(60, 784, 523),
  start: notes(90, 523, 659, 784, 1047),
  roll: notes(50, 880),
  six: notes(50, 880, 1175, 1568),
  choose: notes(25, 1319),
  step: notes(20, 1047),
  noMove: notes(110, 0, 392, 330),
  capture: notes(70, 1319, 988, 740, 554, 415),
  finish: notes(130, 523, 659, 784, 1047, 0, 784, 1047, 1047),
  refused: notes(120, 196, 0, 196),
} as const;

type Capture = Extract<LudoEvent, { type: 'captured' }>;
type Move = Extract<LudoEvent, { type: 'moved' }>;

export type Animation = { readonly ms: number; readonly tones: readonly Tone[] } & (
  | { readonly type: 'noMove'; readonly seat: Seat; readonly die: number }
  | { readonly type: 'thirdSix'; readonly seat: Seat; readonly returned: readonly LudoReturn[] }
  /** The victim stays on its square until the token gets there. */
  | {
      readonly type: 'step';
      readonly seat: Seat;
      readonly move: Move;
      readonly place: number;
      readonly capture: Capture | null;
    }
  | { readonly type: 'capture'; readonly seat: Seat; readonly move: Move; readonly capture: Capture }
  | { readonly type: 'finish'; readonly seat: Seat; readonly place: number | null }
);

const STEP_MS = 160;
const NO_MOVE_MS = 1000;
const CAPTURE_MS = 800;
const FINISH_MS = 3000;
/** How long a forced move shows before it plays itself. */
export const AUTO_MOVE_MS = 700;
/** After a roll that a camera read, at any pace: long enough to see a misreading, and to take it back. */
export const READ_AUTO_MOVE_MS = 4000;

export function animationsOf(events: readonly LudoEvent[], pace: number): readonly Animation[] {
  const move = events.find((event) => event.type === 'moved');
  const capture = events.find((event) => event.type === 'captured') ?? null;
  const animations = events.flatMap((event): readonly Animation[] => {
    switch (event.type) {
      case 'noMove':
        return [{ ...event, ms: NO_MOVE_MS, tones: TUNES.noMove }];
      case 'thirdSix':
        return [{ ...event, ms: NO_MOVE_MS, tones: event.returned.length > 0 ? TUNES.capture : TUNES.noMove }];
      case 'moved':
        return ludoPath(event).map((place) => ({
          type: 'step',
          seat: event.seat,
          move: event,
          place,
          capture,
          ms: STEP_MS,
          tones: TUNES.step,
        }));
      case 'captured':
        return move
          ? [{ type: 'capture', seat: event.seat, move, capture: event, ms: CAPTURE_MS, tones: TUNES.capture }]
          : [];
      case 'allHome':
        return [{ type: 'finish', seat: event.seat, place: null, ms: FINISH_MS, tones: TUNES.finish }];
      case 'finished':
        // Partners are placed together, and cheered once.
        if (event.seat !== move?.seat) return [];
        return [{ ...event, type: 'finish', ms: FINISH_MS, tones: TUNES.finish }];
      default:
        return [];
    }
  });
  return animations.map((animation) => ({ ...animation, ms: animation.ms / pace }));
}

/** The sound of the events themselves, ahead of any animation's. */
export function soundOf(events: readonly LudoEvent[]): readonly Tone[] {
  const rolled = events.find((event) => event.type === 'rolled');
  return rolled ? (rolled.die === 6 ? TUNES.six : TUNES.roll) : [];
}

export interface Token {
  readonly seat: Seat;
  readonly token: number;
  readonly place: number;
}

/** Where each token stands. The view already holds the end of a move, and a step shows its middle. */
export function tokensDuring(view: LudoView, animation: Animation | undefined): readonly Token[] {
  const step = animation?.type === 'step' ? animation : undefined;
  const returned = animation?.type === 'thirdSix' ? animation.returned : [];
  return view.players.flatMap(({ seat, tokens }) =>
    tokens.map((place, token) => {
      if (step?.seat === seat && step.move.token === token) return { seat, token, place: step.place };
      const doomed = step?.capture?.victim === seat && step.capture.token === token ? step.capture : undefined;
      const leaving = doomed ?? returned.find((one) => one.seat === seat && one.token === token);
      return { seat, token, place: leaving?.from ?? place };
    }),
  );
}
