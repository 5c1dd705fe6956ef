/** Learns how a peg board is wired. It works on the bare device: switches by their ids, and LEDs along the chain. */
import { BLACK, catanPegs, wizardSlides, type PegWiring, type WizardPanel } from '@tablelit/controls';
import type { Frame, Rgb, SwitchChange } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import type { StoredJson, Tool } from '@tablelit/protocol';
import { createGauge, reasonOf } from '@tablelit/runtime';
import { noAnswers, recallAnswers, wiringFrom, type Build } from './answers.ts';
import { afterMessage, afterSwitch, stageOf, type WizardState } from './steps.ts';

export interface WizardOptions {
  readonly build: Build;
  /** Keeps half-done answers over a restart. */
  readonly storage: StoredJson;
  /** Until the board is given back, its switches and LEDs are the wizard's and not the game's. */
  takeBoard(): void;
  giveBoardBack(): void;
  show(frame: Frame): void;
  /** Writes the wiring file and puts it to use, or throws. */
  save(wiring: PegWiring): void;
}

export interface Wizard extends Tool {
  readonly hear: (change: SwitchChange) => void;
}

/** A page that was shut in mid-wizard must not keep the board from its game. */
const PATIENCE_MS = 5 * 60_000;
const WHITE = 0xffffff;

export function openWizard(options: WizardOptions): Wizard {
  const { storage } = options;
  let { build } = options;
  let state: WizardState = {
    answers: recallAnswers(build, storage.read()),
    ...{ isOpen: false, held: [], isChord: false, tested: [], showing: 'switches', problem: null, saved: false },
  };
  let patience: ReturnType<typeof setTimeout> | undefined;
  const panels = createGauge(panelOf(build, state));

  function update(next: WizardState): void {
    const before = state;
    state = next;
    if (next.answers !== before.answers) void keepAnswers();
    const panel = panelOf(build, next);
    if (next.isOpen) options.show(frameOf(build, next, panel));
    if (next.isOpen && !before.isOpen) options.takeBoard();
    if (before.isOpen && !next.isOpen) options.giveBoardBack();
    panels.send(panel);
  }

  async function keepAnswers(): Promise<void> {
    const kept = await storage.write({ answers: state.answers });
    if (!kept.ok) update({ ...state, problem: kept });
  }

  function renewPatience(): void {
    clearTimeout(patience);
    patience = setTimeout(() => update({ ...state, isOpen: false }), PATIENCE_MS).unref();
  }

  function save(wiring: PegWiring): WizardState {
    try {
      options.save(wiring);
    } catch (error) {
      // Without their folders, the files' names fit on a phone.
      const reason = reasonOf(error).replaceAll(/'\/[^']*\//g, "'");
      return { ...state, problem: phrase('wizard.unsaved', { reason }) };
    }
    build = { ...build, wiring };
    return { ...state, answers: null, isOpen: false, problem: null, saved: true };
  }

  return {
    panel: panels.get,
    watchPanel: panels.watch,
    send(message, seats) {
      if (seats !== 'host') return phrase('wizard.host-only');
      renewPatience();
      const next = afterMessage({ ...state, problem: null }, message, build);
      update('save' in next ? save(next.save) : next);
      return undefined;
    },
    hear(change) {
      const next = afterSwitch(state, change, build.board);
      // Players who keep trying their pegs must not keep the wizard open.
      if (next.answers !== state.answers || next.tested.length !== state.tested.length) renewPatience();
      update(next);
    },
  };
}

function panelOf(build: Build, state: WizardState): WizardPanel {
  const { saved, tested, showing, problem } = state;
  const answers = state.answers ?? noAnswers(build);
  const stage = state.isOpen ? stageOf(answers) : 'closed';
  const list = stage === 'lights' ? answers.seen : answers.pressed;
  return {
    ...{ gameId: null, board: build.board, stage, saved, tested, showing, problem },
    hasSwitches: build.switchIds.length > 0,
    canResume: state.answers !== null,
    step: [list.indexOf(null), list.length],
    wiring: wiringFrom(build, answers),
  };
}

function frameOf(
  { board, ledCount }: Build,
  { showing, tested }: WizardState,
  { stage, step, wiring }: WizardPanel,
): Frame {
  const frame = new Array<Rgb>(ledCount).fill(BLACK);
  if (stage === 'lights') frame[step[0]] = WHITE;
  if (stage !== 'test') return frame;
  const picture = wizardSlides.pictureOf(board, showing, tested);
  for (const [light, leds] of catanPegs.ledsByLight(board, wiring.lights).entries()) {
    for (const led of leds) frame[led] = picture[light] ?? BLACK;
  }
  return frame;
}
