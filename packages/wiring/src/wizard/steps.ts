/** How presses and a page's messages move the wizard on. */
import { catanPegs, catanWords, type PegWiring, type WizardMessage } from '@tablelit/controls';
import type { CatanBoard, Text } from '@tablelit/core';
import type { SwitchChange } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import { answersFrom, noAnswers, wiringFrom, type Answers, type Build } from './answers.ts';

const { litPlacesOf, pegsOf } = catanPegs;

export interface WizardState {
  readonly answers: Answers | null;
  readonly isOpen: boolean;
  readonly held: readonly string[];
  readonly isChord: boolean;
  readonly tested: readonly string[];
  readonly showing: string;
  readonly problem: Text | null;
  readonly saved: boolean;
}

export function stageOf({ pressed, seen }: Answers): 'switches' | 'lights' | 'test' {
  return pressed.includes(null) ? 'switches' : seen.includes(null) ? 'lights' : 'test';
}

export function afterSwitch(state: WizardState, { id, state: motion }: SwitchChange, board: CatanBoard): WizardState {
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
    if (name)
      return { ...state, problem: phrase('wizard.switch-taken', { place: catanWords.describePeg(board, name) }) };
    return { ...state, answers: { ...answers, pressed: answers.pressed.with(answers.pressed.indexOf(null), id) } };
  }
  if (stage === 'lights') return state;
  if (!name) return { ...state, problem: phrase('wizard.switch-unplaced', { id }) };
  return { ...state, showing: 'switches', tested: [...state.tested.filter((other) => other !== name), name] };
}

/** Gives the next state, or else the wiring to save. */
export function afterMessage(
  state: WizardState,
  message: unknown,
  build: Build,
): WizardState | { readonly save: PegWiring } {
  const { type, what } = (message ?? {}) as { type?: WizardMessage['type']; what?: unknown };
  const hasSwitches = build.switchIds.length > 0;
  const open = (answers: Answers) => ({
    ...state,
    answers,
    isOpen: true,
    held: [],
    tested: [],
    showing: hasSwitches ? 'switches' : 'red',
    saved: false,
  });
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
    if (type === 'save' && [...answers.pressed, ...answers.seen].every((given) => !given)) {
      return { ...state, problem: phrase('wizard.nothing-to-save') };
    }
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
