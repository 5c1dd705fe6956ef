import { badCount, isReadable, MOST_DICE } from '../count.ts';
import type { DiceReading, DiceRefusalCode, Picture, PipColor, ReadOptions, Sighting } from '../picture.ts';
import { searchBoth, searchOne } from './colors.ts';
import type { Doubt } from './judge.ts';
import { needsCount } from './strays.ts';

const REASONS: Readonly<Record<Doubt, string>> = {
  cocked: 'A die is not lying flat, or the camera is not above it. Roll again.',
  unclear: 'A face cannot be read for sure. Roll again.',
  unexplained: 'Something else in view may be a die. Roll again.',
  mixed: 'Some pips seem dark and others light. Use dice of one kind, or say which to read.',
  uncounted: 'It is not clear how many dice there are. Give the count.',
};

function check(picture: Partial<Picture> | undefined, { count, pips }: ReadOptions): void {
  const { width = 0, height = 0, data } = picture ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || data?.length !== width * height) {
    throw new RangeError('A picture needs a "width" and a "height" above 0, and "data" with one grey byte a pixel.');
  }
  if (count !== undefined && !isReadable(count)) throw badCount();
  if (![undefined, 'dark', 'light'].includes(pips)) throw new RangeError('"pips" must be "dark" or "light".');
}

function readingOf(dice: readonly number[], doubt: Doubt | undefined, count: number | undefined): DiceReading {
  const refuse = (code: DiceRefusalCode, message: string): DiceReading => ({ ok: false, code, message });
  const seen = `${dice.length === 1 ? 'One die' : `${dice.length} dice`} can be seen`;
  if (dice.length === 0) return refuse('no-dice', 'No dice can be seen.');
  if (count === undefined && dice.length > MOST_DICE) {
    return refuse('wrong-count', `${seen}, and eight is the most that can be read.`);
  }
  if (doubt === 'cocked') return refuse('cocked', REASONS.cocked);
  if (count !== undefined && dice.length !== count && doubt !== 'mixed') {
    return refuse('wrong-count', `${seen}, and there should be ${count}.`);
  }
  return doubt ? refuse('doubtful', REASONS[doubt]) : { ok: true, dice: dice.toSorted() };
}

/** The reading, with the places of the dice and the colour that their pips were taken to have. */
export function sightDice(picture: Picture, options: ReadOptions = {}): Sighting & { readonly pips: PipColor } {
  check(picture, options);
  const findings = options.pips ? searchOne(picture, options.pips) : searchBoth(picture);
  const { dice, doubt, color } = findings;
  const found = dice.map(({ x, y, size, angle, pips }) => ({ x, y, size, angle, face: pips.length }));
  const faces = found.map(({ face }) => face);
  const isRisky = options.count === undefined && needsCount(findings);
  return { reading: readingOf(faces, doubt ?? (isRisky ? 'uncounted' : undefined), options.count), found, pips: color };
}

/** Reads dice that are seen from above, or refuses with the reason. Only a malformed argument throws. */
export function readDice(picture: Picture, options: ReadOptions = {}): DiceReading {
  return sightDice(picture, options).reading;
}
