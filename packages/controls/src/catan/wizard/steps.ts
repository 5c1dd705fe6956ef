/** How presses and a page's messages move the wizard on. */
import type { CatanBoard } from '@tablelit/core';
import type { Input } from '@tablelit/protocol';
import { litPlacesOf, pegsOf } from '../pegs.ts';
import { describePeg } from '../words.ts';
import {
  answersFrom,
  noAnswers,
  recallAnswers,
  wiringFrom,
  type Answers,
  type Build,
  type PegWiring,
} from './answers.ts';

export type WizardMessage =
  | { readonly type: 'begin' | 'test' | 'resume' | 'leave' | 'skip' | 'skipRest' | 'back' | 'save' }
  /** Where the lit LED is; what the test should show; and a place, `switches` or `lights` to ask for again. */
  | { readonly type: 'here' | 'show' | 'redo'; readonly what: string };

export interface WizardUi {
  readonly answers: Answers | null;
  /** What the file says. */
  readonly filed: PegWiring;
  readonly isOpen: boolean;
  readonly touchedAt: number;
  readonly held: readonly string[];
  readonly isChord: boolean;
  readonly tested: readonly string[];
  readonly showing: string;
  readonly problem: string | null;
  readonly saving: PegWiring | null;
  readonly saved: boolean;
}

export function stageOf({ pressed, seen }: Answers): 'switches' | 'lights' | 'test' {
  return pressed.includes(null) ? 'switches' : seen.includes(null) ? 'lights' : 'test';
}

export function take(ui: WizardUi, input: Input, build: Build): WizardUi {
  if (input.type === 'recall') return { ...ui, answers: recallAnswers(build, input.memory) };
  if (input.type === 'message')
    return input.seats === 'host' ? obey({ ...ui, problem: null }, input.message, build) : ui;
  if (input.type === 'answer') {
    if (input.refusal) return { ...ui, saving: null, problem: input.refusal.message };
    return ui.saving ? { ...ui, filed: ui.saving, saving: null, saved: true, answers: null, isOpen: false } : ui;
  }
  if (input.type !== 'switch') return ui;
  const { id, state } = input;
  if (state === 'down') return { ...ui, held: [...ui.held, id], isChord: ui.held.length > 0 };
  const released = { ...ui, held: ui.held.filter((other) => other !== id) };
  if (state === 'lost' || !ui.held.includes(id) || !ui.isOpen || !ui.answers) return released;
  if (ui.isChord)
    return { ...released, problem: 'Several switches closed together. Press only one, or look for a short.' };
  return press({ ...released, problem: null }, ui.answers, id, build.board);
}

function press(ui: WizardUi, answers: Answers, id: string, board: CatanBoard): WizardUi {
  const name = pegsOf(board).switches[answers.pressed.indexOf(id)];
  const stage = stageOf(answers);
  if (stage === 'switches') {
    if (name)
      return { ...ui, problem: `That switch is already ${describePeg(board, name)}. Go back if that was wrong.` };
    return { ...ui, answers: { ...answers, pressed: answers.pressed.with(answers.pressed.indexOf(null), id) } };
  }
  if (stage === 'lights') return ui;
  if (!name) return { ...ui, problem: `The switch ${id} has no place.` };
  return { ...ui, showing: 'switches', tested: [...ui.tested.filter((other) => other !== name), name] };
}

function obey(ui: WizardUi, message: unknown, build: Build): WizardUi {
  const { type, what } = (message ?? {}) as { type?: WizardMessage['type']; what?: unknown };
  const hasSwitches = build.switchIds.length > 0;
  const open = (answers: Answers) => ({
    ...ui,
    answers,
    isOpen: true,
    held: [],
    tested: [],
    showing: hasSwitches ? 'switches' : 'red',
    saved: false,
  });
  if (type === 'begin') return open(noAnswers(build));
  if (type === 'test') return open(answersFrom(build, build.wiring));
  const { answers } = ui;
  if (!answers) return ui;
  if (type === 'resume') return open(answers);
  if (type === 'leave' || !ui.isOpen) return { ...ui, isOpen: false };

  const stage = stageOf(answers);
  const key = stage === 'switches' ? 'pressed' : 'seen';
  const list = answers[key];
  const next = list.indexOf(null);
  const answer = (changes: Partial<Answers>) => ({ ...ui, answers: { ...answers, ...changes } });
  if (stage === 'test') {
    if (type === 'save' && [...answers.pressed, ...answers.seen].every((given) => !given)) {
      return { ...ui, problem: 'No switch and no LED has a place, so there is nothing to save.' };
    }
    if (type === 'save') return { ...ui, saving: ui.saving ?? wiringFrom(build, answers) };
    if (type === 'show' && typeof what === 'string') return { ...ui, showing: what.slice(0, 40) };
    if (type !== 'redo') return ui;
    const { switches } = pegsOf(build.board);
    const forgets = (kind: string, place: string | null | undefined) => what === kind || what === place;
    const pressed = answers.pressed.map((id, index) =>
      hasSwitches && forgets('switches', switches[index]) ? null : id,
    );
    const seen = answers.seen.map((place) => (forgets('lights', place) ? null : place));
    return { ...answer({ pressed, seen }), tested: ui.tested.filter((name) => !forgets('switches', name)) };
  }
  if (type === 'skip') return answer({ [key]: list.with(next, '') });
  if (type === 'skipRest') return answer({ [key]: list.map((given) => given ?? '') });
  // While one place is learned again, the answer before it belongs to another.
  if (type === 'back' && list.slice(next).some((given) => given !== null)) return ui;
  if (type === 'back' && next > 0) return answer({ [key]: list.with(next - 1, null) });
  if (type === 'back' && stage === 'lights' && hasSwitches) return answer({ pressed: answers.pressed.with(-1, null) });
  const place = litPlacesOf(build.board).find((one) => one === what);
  return type === 'here' && stage === 'lights' && place ? answer({ seen: list.with(next, place) }) : ui;
}
