/** What every game does alike in reading its options, and in refusing a bad one. */
import type { Random, Seat } from './game.ts';
import { formatText, type Messages, type Phrase, type Values } from './phrase.ts';
import { createRandom, pick } from './random.ts';
import { isIntegerIn, isObject, isOneOf, unknownKey } from './values.ts';

/** They are part of each game's messages. A sentence about a bad option begins with `{option}`. */
export const optionMessages = {
  'core.bad-options.name': 'The option "{name}"',
  'core.bad-options.other': '{option} {problem}.',
  'core.bad-options.needed': '{option} is needed, like {example}.',
  'core.bad-options.object': '{option} must be an object, like {example}.',
  'core.bad-options.unknown': "{option} is not one of {game}'s: {known}.",
  'core.bad-options.unknown-rule': '{option} is not one of the rules: {known}.',
  'core.bad-options.choice': '{option} must be one of: {choices}.',
  'core.bad-options.flag': '{option} must be true or false.',
  'core.bad-options.range': '{option} must be a whole number from {least} to {most}.',
  'core.bad-options.seed': '{option} must be a whole number.',
  'core.bad-options.first': '{option} must be a seat that is playing: {seats}.',
};

/** What `setup` and `complete` throw. */
export class OptionError extends Error {
  override readonly name = 'OptionError';
  readonly option: string;
  /** What follows the option's name in the message, so that a form can put its own label first. */
  readonly problem: string;
  /** The message as a phrase. A form puts its own label in the place of `values.option`. */
  readonly key: string;
  readonly values: Values;

  constructor(option: string, problem: string | Phrase, messages: Messages = optionMessages) {
    const { key, values } =
      typeof problem === 'string' ? { key: 'core.bad-options.other', values: { problem } } : problem;
    const subject = { key: 'core.bad-options.name', values: { name: option } };
    const named = { option: subject, ...values };
    super(formatText(messages, { key, values: named }));
    this.option = option;
    this.problem = this.message.slice(formatText(messages, subject).length + 1, -1);
    this.key = key;
    this.values = named;
  }
}

export function optionErrorsOf<Key extends string>(
  messages: Readonly<Record<Key, string>>,
): (option: string, key: Key, values?: Values) => OptionError {
  return (option, key, values) => new OptionError(option, { key, values }, messages);
}

const badOption = optionErrorsOf(optionMessages);

/** Refuses an option that the game does not have. `within` leads to these options, like `rules.`. */
export function checkKnown(game: string, options: object, known: readonly string[], within = ''): void {
  const stray = unknownKey(options, known);
  if (stray !== undefined)
    throw badOption(within + stray, 'core.bad-options.unknown', { game, known: known.join(', ') });
}

/** The option `rules`, as an object that names only known rules. */
export function parseChanges(changes: unknown, known: readonly string[], example: string): Record<string, unknown> {
  if (!isObject(changes)) throw badOption('rules', 'core.bad-options.object', { example });
  const stray = unknownKey(changes, known);
  if (stray === undefined) return changes;
  throw badOption(`rules.${stray}`, 'core.bad-options.unknown-rule', { known: known.join(', ') });
}

export function parseChoice<Choice>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (isOneOf(value, choices)) return value;
  throw badOption(option, 'core.bad-options.choice', { choices: choices.join(', ') });
}

/** One of a table's keys, such as a preset's name. */
export function parseName<Name extends string>(option: string, table: Record<Name, unknown>, name: unknown): Name {
  return parseChoice(option, name, Object.keys(table) as Name[]);
}

export function parseInteger(option: string, value: unknown, least: number, most: number): number {
  if (isIntegerIn(value, least, most)) return value;
  throw badOption(option, 'core.bad-options.range', { least, most });
}

export function parseFlag(option: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw badOption(option, 'core.bad-options.flag');
}

export function parseSeed(seed: unknown = 0): Random {
  if (isIntegerIn(seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)) return createRandom(seed);
  throw badOption('seed', 'core.bad-options.seed');
}

/** Who starts: as given, or else drawn. It draws either way, so that naming the first seat changes no later draw. */
export function parseFirst(playing: readonly Seat[], first: unknown, random: Random): Seat {
  const drawn = pick(playing, random);
  if (first === undefined) return drawn;
  const seat = playing.find((candidate) => candidate === first);
  if (seat === undefined) throw badOption('first', 'core.bad-options.first', { seats: playing.join(', ') });
  return seat;
}
