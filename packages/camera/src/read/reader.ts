/** Reads the dice in one picture, or says why it will not. */
import { withMessage, type Values } from '@tablelit/core';
import { hardwareMessages } from '@tablelit/messages';
import { badCount, isReadable, MOST_DICE } from '../picture.ts';
import type { DiceReading, DiceRefusalCode, Picture, PipColor, ReadOptions, Sighting } from '../picture.ts';
import type { Doubt } from './judge.ts';
import { searchBoth, searchOne } from './search.ts';
import { needsCount } from './strays.ts';

const DOUBTS = {
  unclear: 'camera.doubtful.unclear',
  unexplained: 'camera.doubtful.unexplained',
  mixed: 'camera.doubtful.mixed',
  uncounted: 'camera.doubtful.uncounted',
} as const;

function check(picture: Partial<Picture> | undefined, { count, pips }: ReadOptions): void {
  const { width = 0, height = 0, data } = picture ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || data?.length !== width * height) {
    throw new RangeError('A picture needs a "width" and a "height" above 0, and "data" with one grey byte a pixel.');
  }
  if (count !== undefined && !isReadable(count)) throw badCount();
  if (![undefined, 'dark', 'light'].includes(pips)) throw new RangeError('"pips" must be "dark" or "light".');
}

function readingOf(dice: readonly number[], doubt: Doubt | undefined, count: number | undefined): DiceReading {
  const seen = dice.length;
  if (seen === 0) return refuse('no-dice', 'camera.no-dice');
  if (count === undefined && seen > MOST_DICE) return refuse('wrong-count', 'camera.wrong-count.too-many', { seen });
  if (doubt === 'cocked') return refuse('cocked', 'camera.cocked');
  if (count !== undefined && seen !== count && doubt !== 'mixed') {
    return refuse('wrong-count', 'camera.wrong-count', { seen, count });
  }
  return doubt ? refuse('doubtful', DOUBTS[doubt]) : { ok: true, dice: dice.toSorted() };
}

function refuse(code: DiceRefusalCode, key: keyof typeof hardwareMessages, values?: Values): DiceReading {
  return { ok: false, code, ...withMessage(hardwareMessages, key, values) };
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

const [WIDTH, HEIGHT, SIZE] = [420, 140, 50];
/** For each face, its cells of a three by three grid. */
const FACES = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const ROUNDS = 40;

/** Until the engine has compiled it, the reader is ten times slower, and the first roll of the evening would wait. */
export function warmUp(): void {
  const data = new Uint8Array(WIDTH * HEIGHT).map((_, index) => {
    const place = WIDTH / FACES.length;
    const [x, y] = [((index % WIDTH) % place) - place / 2, Math.floor(index / WIDTH) - HEIGHT / 2];
    if (Math.max(Math.abs(x), Math.abs(y)) > SIZE / 2) return 70 + ((index * index) % 41);
    const cells = FACES[Math.floor((index % WIDTH) / place)] ?? [];
    return cells.some((cell) => Math.hypot(x - 14 * ((cell % 3) - 1), y - 14 * (Math.floor(cell / 3) - 1)) < 5)
      ? 30
      : 220;
  });
  for (let round = 0; round < ROUNDS; round++) {
    readDice({ width: WIDTH, height: HEIGHT, data }, { count: round % 2 ? 6 : 2, pips: round % 8 ? 'dark' : 'light' });
  }
}
