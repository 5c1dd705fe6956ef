/** What the wiring wizard and its page share: its panel, its messages, and the pictures of its closing test. */
import type { CatanBoard, Text } from '@tablelit/core';
import type { Rgb } from '@tablelit/devices';
import type { Panel } from '@tablelit/protocol';
import { BLACK, WHITE } from '../color.ts';
import { kindOf } from './layout.ts';
import { pegsOf, type Light } from './pegs.ts';

export interface PegWiring {
  /** For each corner, tile and button, the id of its switch. */
  readonly switches: Readonly<Record<string, string>>;
  /** For each place, its LEDs. */
  readonly lights: Readonly<Record<string, readonly number[]>>;
}

export interface WizardPanel extends Panel {
  readonly board: CatanBoard;
  /** While it is open, the wizard has the board and the game does not. */
  readonly stage: 'closed' | 'switches' | 'lights' | 'test';
  /** False for a board that has only lights. */
  readonly hasSwitches: boolean;
  readonly canResume: boolean;
  readonly saved: boolean;
  /** The switch or LED that is being asked for, counted from 0, and how many there are. */
  readonly step: readonly [number, number];
  readonly wiring: PegWiring;
  readonly tested: readonly string[];
  readonly showing: string;
  readonly problem: Text | null;
}

export type WizardMessage =
  | { readonly type: 'begin' | 'test' | 'resume' | 'leave' | 'skip' | 'skipRest' | 'back' | 'save' }
  /** Where the lit LED is; what the test should show; and a place, `switches` or `lights` to ask for again. */
  | { readonly type: 'here' | 'show' | 'redo'; readonly what: string };

/** Between them they show every LED, in every colour and at its own place. */
export const SLIDES = ['switches', 'red', 'green', 'blue', 'settlements', 'cities', 'roads', 'tokens'] as const;
export type Slide = (typeof SLIDES)[number];

const [RED, GREEN, BLUE, AMBER] = [0xff0000, 0x00ff00, 0x0000ff, 0x804000];

/** One colour for each light. `showing` is a slide, or one place. */
export function pictureOf(board: CatanBoard, showing: string, tested: readonly string[]): readonly Rgb[] {
  const { lights, switches } = pegsOf(board);
  const when = (isLit: boolean) => (isLit ? WHITE : BLACK);
  const painters: Readonly<Record<Slide, (light: Light) => Rgb>> = {
    switches: ({ place }) => (tested.includes(place) ? GREEN : switches.includes(place) ? AMBER : BLACK),
    red: () => RED,
    green: () => GREEN,
    blue: () => BLUE,
    settlements: ({ place, part }) => when(kindOf(place) === 'corner' && part === 0),
    cities: ({ place }) => when(kindOf(place) === 'corner'),
    roads: ({ place }) => when(kindOf(place) === 'edge'),
    tokens: ({ place }) => when(kindOf(place) === 'tile'),
  };
  const slide = SLIDES.find((name) => name === showing);
  return lights.map(slide ? painters[slide] : ({ place }) => when(place === showing));
}
