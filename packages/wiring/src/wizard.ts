/** Learns how a peg board is wired. It works on the bare device: switches by their ids, and LEDs along the chain. */
import {
  BLACK,
  catanPegs,
  catanWords,
  fieldsOf,
  wizardSlides,
  type PegWiring,
  type WizardMessage,
  type WizardPanel,
} from '@tablelit/controls';
import type { CatanBoard } from '@tablelit/core';
import type { Frame, Rgb, SwitchChange } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import type { StoredJson, Tool } from '@tablelit/protocol';
import { createGauge, Problem, reasonOf } from '@tablelit/runtime';

const { litPlacesOf, pegsOf } = catanPegs;

/** A board as it was built. */
interface Build {
  readonly board: CatanBoard;
  readonly switchIds: readonly string[];
  readonly ledCount: number;
  /** What its file says now. */
  readonly wiring: PegWiring;
}

/** `null` is yet to be asked, and an empty answer was skipped. */
interface Answers {
  /** In the order of the board's switches: the id of the one that was pressed. */
  readonly pressed: readonly (string | null)[];
  /** For each LED: the place where it was seen. */
  readonly seen: readonly (string | null)[];
}

interface WizardOptions {
  readonly build: Build;
  /** Keeps half-done answers over a restart. */
  readonly storage: StoredJson;
  /** While they are diverted, the board's switches and LEDs are the wizard's and not the game's. */
  divert(toWizard: boolean): void;
  show(frame: Frame): void;
  /** Writes the wiring file and puts it to use, or throws. */
  save(wiring: PegWiring): void;
}

interface Wizard extends Tool {
  readonly hear: (change: SwitchChange) => void;
}

interface WizardState extends Pick<WizardPanel, 'tested' | 'showing' | 'problem' | 'saved'> {
  readonly answers: Answers | null;
  readonly isOpen: boolean;
  readonly held: readonly string[];
  readonly isChord: boolean;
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
    if (next.isOpen) options.show(frameOf(build.ledCount, panel));
    if (next.isOpen !== before.isOpen) options.divert(next.isOpen);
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
      // What is wrong in a file is told only in English.
      if (error instanceof Problem) return { ...state, problem: phrase('wizard.unsaved.unreadable') };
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

function frameOf(ledCount: number, { board, stage, step, wiring, showing, tested }: WizardPanel): Frame {
  const frame = new Array<Rgb>(ledCount).fill(BLACK);
  if (stage === 'lights') frame[step[0]] = WHITE;
  if (stage !== 'test') return frame;
  const picture = wizardSlides.pictureOf(board, showing, tested);
  for (const [light, leds] of catanPegs.ledsByLight(board, wiring.lights).entries()) {
    for (const led of leds) frame[led] = picture[light] ?? BLACK;
  }
  return frame;
}

function stageOf({ pressed, seen }: Answers): 'switches' | 'lights' | 'test' {
  return pressed.includes(null) ? 'switches' : seen.includes(null) ? 'lights' : 'test';
}

function afterSwitch(state: WizardState, { id, state: motion }: SwitchChange, board: CatanBoard): WizardState {
  if (motion === 'down') return { ...state, held: [...state.held, id], isChord: state.held.length > 0 };
  const released = { ...state, held: state.held.filter((other) => other !== id) };
  if (motion === 'lost' || !state.held.includes(id) || !state.isOpen || !state.answers) return released;
  if (state.isChord) return { ...released, problem: phrase('wizard.several-switches') };
  return press({ ...released, problem: null }, state.answers, id, board);
}

function press(state: WizardState, answers: Answers, id: string, board: CatanBoard): WizardState {
  const name = pegsOf(board).switches[answers.pressed.indexOf(id)];
  const stage = stageOf(answers);
  if (stage === 'switches') {
    const place = name && catanWords.pegPhrase(board, name);
    if (place) return { ...state, problem: phrase('wizard.switch-taken', { place }) };
    return { ...state, answers: { ...answers, pressed: answers.pressed.with(answers.pressed.indexOf(null), id) } };
  }
  if (stage === 'lights') return state;
  if (!name) return { ...state, problem: phrase('wizard.switch-unplaced', { id }) };
  return { ...state, showing: 'switches', tested: [...state.tested.filter((other) => other !== name), name] };
}

/** Gives the next state, or else the wiring to save. */
function afterMessage(state: WizardState, message: unknown, build: Build): WizardState | { readonly save: PegWiring } {
  const { type, what } = (message ?? {}) as { type?: WizardMessage['type']; what?: unknown };
  const hasSwitches = build.switchIds.length > 0;
  const showing = hasSwitches ? 'switches' : 'red';
  const open = (answers: Answers) => ({ ...state, answers, isOpen: true, held: [], tested: [], showing, saved: false });
  if (type === 'begin') return open(noAnswers(build));
  if (type === 'test') return open(answersFrom(build, build.wiring));
  const { answers } = state;
  if (!answers) return state;
  if (type === 'resume') return open(answers);
  if (type === 'leave' || !state.isOpen) return { ...state, isOpen: false };

  const stage = stageOf(answers);
  const key = stage === 'switches' ? 'pressed' : 'seen';
  const list = answers[key];
  const next = list.indexOf(null);
  const answer = (changes: Partial<Answers>) => ({ ...state, answers: { ...answers, ...changes } });
  if (stage === 'test') {
    const isEmpty = ![...answers.pressed, ...answers.seen].some(Boolean);
    if (type === 'save' && isEmpty) return { ...state, problem: phrase('wizard.nothing-to-save') };
    if (type === 'save') return { save: wiringFrom(build, answers) };
    if (type === 'show' && typeof what === 'string') return { ...state, showing: what.slice(0, 40) };
    if (type !== 'redo') return state;
    const { switches } = pegsOf(build.board);
    const forgets = (kind: string, place: string | null | undefined) => what === kind || what === place;
    const pressed = answers.pressed.map((id, index) =>
      hasSwitches && forgets('switches', switches[index]) ? null : id,
    );
    const seen = answers.seen.map((place) => (forgets('lights', place) ? null : place));
    return { ...answer({ pressed, seen }), tested: state.tested.filter((name) => !forgets('switches', name)) };
  }
  if (type === 'skip') return answer({ [key]: list.with(next, '') });
  if (type === 'skipRest') return answer({ [key]: list.map((given) => given ?? '') });
  // While one place is learned again, the answer before it belongs to another.
  if (type === 'back' && list.slice(next).some((given) => given !== null)) return state;
  if (type === 'back' && next > 0) return answer({ [key]: list.with(next - 1, null) });
  if (type === 'back' && stage === 'lights' && hasSwitches) return answer({ pressed: answers.pressed.with(-1, null) });
  const place = litPlacesOf(build.board).find((one) => one === what);
  return type === 'here' && stage === 'lights' && place ? answer({ seen: list.with(next, place) }) : state;
}

function noAnswers({ board, switchIds, ledCount }: Build): Answers {
  // A board with only lights has no switches to ask about.
  const pressed = pegsOf(board).switches.map(() => (switchIds.length > 0 ? null : ''));
  return { pressed, seen: Array.from({ length: ledCount }, () => null) };
}

function answersFrom({ board, ledCount }: Build, { switches, lights }: PegWiring): Answers {
  const places = new Map(Object.entries(lights).flatMap(([place, leds]) => leds.map((led) => [led, place] as const)));
  return {
    pressed: pegsOf(board).switches.map((name) => switches[name] ?? ''),
    seen: Array.from({ length: ledCount }, (_, led) => places.get(led) ?? ''),
  };
}

/** A corner's LEDs go in the order of the chain, unless the file already has the same ones in an order of its own. */
function wiringFrom({ board, wiring }: Build, { pressed, seen }: Answers): PegWiring {
  const ledsAt = (place: string) => {
    const leds = seen.flatMap((other, led) => (other === place ? led : []));
    const before = wiring.lights[place] ?? [];
    return before.length === leds.length && before.every((led) => leds.includes(led)) ? before : leds;
  };
  const switches = pegsOf(board).switches.flatMap((name, at) => (pressed[at] ? [[name, pressed[at]] as const] : []));
  const lights = litPlacesOf(board).flatMap((place) => (seen.includes(place) ? [[place, ledsAt(place)] as const] : []));
  return { switches: Object.fromEntries(switches), lights: Object.fromEntries(lights) };
}

/** Answers that were kept for another board, or for other pins, are as good as none. */
function recallAnswers({ board, switchIds, ledCount }: Build, memory: unknown): Answers | null {
  const { pressed, seen } = fieldsOf(fieldsOf(memory).answers);
  const holds = (list: unknown, length: number, known: readonly unknown[]): list is Answers['seen'] =>
    Array.isArray(list) && list.length === length && list.every((answer) => !answer || known.includes(answer));
  const fits = holds(pressed, pegsOf(board).switches.length, switchIds) && holds(seen, ledCount, litPlacesOf(board));
  return fits ? { pressed, seen } : null;
}
