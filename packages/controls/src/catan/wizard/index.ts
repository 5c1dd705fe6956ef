/** Learns how a peg board is wired. It works on the bare device: switches by their ids, and LEDs along the chain. */
import type { CatanBoard, GameTypes } from '@tablelit/core';
import type { Frame, Rgb } from '@tablelit/devices';
import type { Controls, Panel } from '@tablelit/protocol';
import { BLACK, WHITE } from '../../color.ts';
import { ledsByLight } from '../pegs.ts';
import { noAnswers, wiringFrom, type Answers, type Build, type PegWiring } from './answers.ts';
import { pictureOf } from './slides.ts';
import { stageOf, take, type WizardUi } from './steps.ts';

/** `save` is there when the file should be written. */
export interface WizardMemory {
  readonly answers: Answers | null;
  readonly save?: PegWiring;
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
  readonly problem: string | null;
}

/** A page that was shut in mid-wizard must not keep the board from its game. */
const PATIENCE_MS = 5 * 60_000;

export function createWiringWizard(build: Build): Controls<WizardUi, GameTypes, WizardPanel> {
  const { board, wiring: filed } = build;
  const idle = { isOpen: false, held: [], isChord: false, tested: [], showing: 'switches', problem: null };
  return {
    game: 'catan-wiring',
    initial: { ...idle, answers: null, filed, touchedAt: 0, saving: null, saved: false },
    step(before, input, _situation, now) {
      const taken = take(before, input, { ...build, wiring: before.filed });
      // Players who keep trying their pegs must not keep the wizard open.
      const isTouched =
        input.type === 'message' || taken.answers !== before.answers || taken.tested.length !== before.tested.length;
      const touchedAt = isTouched ? now : taken.touchedAt;
      const ui = { ...taken, touchedAt, isOpen: taken.isOpen && now < touchedAt + PATIENCE_MS };
      const answers = ui.answers ?? noAnswers(build);
      const wiring = wiringFrom({ ...build, wiring: ui.filed }, answers);
      const stage = ui.isOpen ? stageOf(answers) : 'closed';
      const list = stage === 'lights' ? answers.seen : answers.pressed;
      const save = before.saving ? null : ui.saving;
      const memory: WizardMemory = { answers: ui.answers, ...(save && { save }) };
      const isNews = save !== null || (input.type !== 'recall' && ui.answers !== before.answers);
      const { saved, tested, showing, problem } = ui;
      return {
        ui,
        intents: isNews ? [{ type: 'keep', memory, answered: save !== null }] : [],
        frame: frameOf(build, ui, stage, wiring),
        tones: [],
        panel: {
          gameId: null,
          board,
          stage,
          hasSwitches: build.switchIds.length > 0,
          canResume: ui.answers !== null,
          saved,
          step: [list.indexOf(null), list.length],
          wiring,
          tested,
          showing,
          problem,
        },
        wakeAt: ui.isOpen ? touchedAt + PATIENCE_MS : null,
      };
    },
  };
}

function frameOf({ board, ledCount }: Build, ui: WizardUi, stage: WizardPanel['stage'], wiring: PegWiring): Frame {
  const frame = new Array<Rgb>(ledCount).fill(BLACK);
  if (stage === 'lights') frame[ui.answers?.seen.indexOf(null) ?? 0] = WHITE;
  if (stage !== 'test') return frame;
  const picture = pictureOf(board, ui.showing, ui.tested);
  for (const [light, leds] of ledsByLight(board, wiring.lights).entries()) {
    for (const led of leds) frame[led] = picture[light] ?? BLACK;
  }
  return frame;
}
