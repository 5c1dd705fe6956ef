/** A slip in a subject must neither pass for a fault in its game, nor leave a check silently out. */
import { isObject } from './attempt.ts';
import { MODULE_FIELDS, type Subject } from './subject.ts';

/** The subject is malformed, so nothing was played. */
export class SubjectError extends TypeError {
  override readonly name = 'SubjectError';
}

type Check = readonly [wanted: string, fits: (value: unknown) => boolean];

// A promise is truthy, so an async test would always pass.
const isCallable = (value: unknown) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction';
const fieldOf = (value: unknown, name: string) =>
  isObject(value) ? (value as Record<string, unknown>)[name] : undefined;
const tableOf = (fits: Check[1]) => (value: unknown) =>
  isObject(value) && !Array.isArray(value) && Object.values(value).every(fits);

const CALLABLE: Check = ['a function that is not async', isCallable];
const TESTS: Check = ['an object of functions that are not async', tableOf(isCallable)];
// By shape, since the caller's fast-check may be another copy.
const ARBITRARY: Check = [
  'a fast-check arbitrary, like fc.constant(…)',
  (value) => isCallable(fieldOf(value, 'generate')),
];

const METHODS = 'setup complete seats actions resolve apply view redact result statistics'.split(' ');

const GAME: Readonly<Record<string, Check>> = {
  id: ['a string', (value) => typeof value === 'string'],
  rulesVersion: ['a whole number from 1', (value) => Number.isInteger(value) && (value as number) >= 1],
  chance: ['an object of lists of fields', tableOf(Array.isArray)],
  bots: [
    'an object of functions, "random" among them',
    (value) => tableOf(isCallable)(value) && !!fieldOf(value, 'random'),
  ],
  ...Object.fromEntries(METHODS.map((name) => [name, CALLABLE])),
};

const FIELDS: Readonly<Record<Exclude<keyof Subject, (typeof MODULE_FIELDS)[number]>, Check>> = {
  game: ['a game', isObject],
  options: ARBITRARY,
  actions: ARBITRARY,
  invariants: TESTS,
  rules: TESTS,
  refusals: ['a list of codes', (value) => Array.isArray(value) && value.every((code) => typeof code === 'string')],
  weights: ['an object of numbers from 0 up', tableOf((weight) => Number.isFinite(weight) && (weight as number) >= 0)],
  aim: CALLABLE,
  mayGoUnlisted: CALLABLE,
  lookAlike: CALLABLE,
};

export function checkSubject(subject: Subject): void {
  const game = fieldOf(subject, 'game');
  if (!isObject(game)) throw new SubjectError('A subject holds its game: pass { game }.');

  for (const [name, value] of Object.entries(subject)) {
    if (MODULE_FIELDS.some((field) => field === name)) continue;
    if (!Object.hasOwn(FIELDS, name)) {
      const known = [...Object.keys(FIELDS), ...MODULE_FIELDS];
      throw new SubjectError(`A subject has no field "${name}". Its fields are: ${known.join(', ')}.`);
    }
    const [wanted, fits] = FIELDS[name as keyof typeof FIELDS];
    if (value !== undefined && !fits(value)) throw new SubjectError(`The subject's "${name}" must be ${wanted}.`);
  }

  const needed = [...Object.keys(GAME), ...(subject.options ? [] : ['example'])];
  const missing = needed.filter((name) => fieldOf(game, name) === undefined);
  if (missing.length > 0) throw new SubjectError(`The game lacks: ${missing.join(', ')}.`);
  for (const [name, [wanted, fits]] of Object.entries(GAME)) {
    if (!fits(fieldOf(game, name))) throw new SubjectError(`The game's "${name}" must be ${wanted}.`);
  }
}
