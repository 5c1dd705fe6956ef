/** What the wizard has learned of a board, and how that becomes a wiring file's two tables. */
import { catanPegs, fieldsOf, type PegWiring } from '@tablelit/controls';
import type { CatanBoard } from '@tablelit/core';

const { litPlacesOf, pegsOf } = catanPegs;

/** A board as it was built. */
export interface Build {
  readonly board: CatanBoard;
  readonly switchIds: readonly string[];
  readonly ledCount: number;
  /** What its file says now. */
  readonly wiring: PegWiring;
}

/** `null` is yet to be asked, and an empty answer was skipped. */
export interface Answers {
  /** In the order of the board's switches: the id of the one that was pressed. */
  readonly pressed: readonly (string | null)[];
  /** For each LED: the place where it was seen. */
  readonly seen: readonly (string | null)[];
}

export function noAnswers({ board, switchIds, ledCount }: Build): Answers {
  // A board with only lights has no switches to ask about.
  const pressed = pegsOf(board).switches.map(() => (switchIds.length > 0 ? null : ''));
  return { pressed, seen: Array.from({ length: ledCount }, () => null) };
}

export function answersFrom({ board, ledCount }: Build, { switches, lights }: PegWiring): Answers {
  const places = new Map(Object.entries(lights).flatMap(([place, leds]) => leds.map((led) => [led, place] as const)));
  return {
    pressed: pegsOf(board).switches.map((name) => switches[name] ?? ''),
    seen: Array.from({ length: ledCount }, (_, led) => places.get(led) ?? ''),
  };
}

/** A corner's LEDs go in the order of the chain, unless the file already has the same ones in an order of its own. */
export function wiringFrom({ board, wiring }: Build, { pressed, seen }: Answers): PegWiring {
  const ledsAt = (place: string) => {
    const leds = seen.flatMap((other, led) => (other === place ? led : []));
    const before = wiring.lights[place] ?? [];
    return before.length === leds.length && before.every((led) => leds.includes(led)) ? before : leds;
  };
  return {
    switches: Object.fromEntries(
      pegsOf(board).switches.flatMap((name, index) => (pressed[index] ? [[name, pressed[index]]] : [])),
    ),
    lights: Object.fromEntries(
      litPlacesOf(board).flatMap((place) => (seen.includes(place) ? [[place, ledsAt(place)]] : [])),
    ),
  };
}

/** Answers that were kept for another board, or for other pins, are as good as none. */
export function recallAnswers({ board, switchIds, ledCount }: Build, memory: unknown): Answers | null {
  const { pressed, seen } = fieldsOf(fieldsOf(memory).answers);
  const holds = (list: unknown, length: number, known: readonly unknown[]): list is Answers['seen'] =>
    Array.isArray(list) && list.length === length && list.every((answer) => !answer || known.includes(answer));
  const fits = holds(pressed, pegsOf(board).switches.length, switchIds) && holds(seen, ledCount, litPlacesOf(board));
  return fits ? { pressed, seen } : null;
}
