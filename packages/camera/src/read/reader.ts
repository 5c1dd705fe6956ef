/** Reads the dice in one picture, or says why it will not. */
import type { Values } from '@tablelit/core';
import { say, type Key } from '@tablelit/messages';
import { badCount, isReadable, MOST_DICE } from '../picture.ts';
import type { DiceReading, DiceRefusalCode, Picture, PipColor, ReadOptions, Sighting } from '../picture.ts';
import { chooseFaces, diceAmong, reachOf, scoreOf, worthOf, type Candidate, type Evidence } from './choose.ts';
import { examine, type Face } from './faces.ts';
import { doubtAbout, needsCount, type Doubt } from './judge.ts';
import { layoutOfOne, layoutsOf, type Layout } from './layouts.ts';
import { gap } from './math.ts';
import { distinct, fitPip, fitPips, isWithin, type Pip } from './pips.ts';
import { makePyramid, type Pyramid } from './pyramid.ts';
import { findSeeds, seedsLike } from './seeds.ts';

/** Eight sixes, and some to spare. More are a pattern on the cloth. */
const MOST_PIPS = 70;
const BEYOND_DOUBT = 1.15;
const MOST_FADE = 0.6;

/** The larger faces first. Once one is beyond doubt, its pips need be tried in no other. `known` were examined before. */
function candidatesOf(pyramid: Pyramid, pips: readonly Pip[], known: readonly Face[]): readonly Candidate[] {
  const candidates: Candidate[] = [];
  const [settled, claimed] = [new Set<Pip>(), new Set<Pip>()];
  const layouts = layoutsOf(pips.filter(({ aspect }) => aspect > 0.6));
  for (const layout of layouts.toSorted((a, b) => b.pips.length - a.pips.length || a.misfit - b.misfit)) {
    const likeness = Math.max(...layout.pips.map((pip) => pip.likeness));
    if (layout.pips.some((pip) => settled.has(pip)) || likeness < 0.55 || layout.misfit > 0.35) continue;
    const isSame = (old: Face) =>
      old.x === layout.x &&
      old.pips.length === layout.pips.length &&
      old.pips.every((pip) => layout.pips.includes(pip));
    const face = known.find(isSame) ?? examine(pyramid, layout);
    // These are the glints in the pips of a die of the other colour.
    if (face.fade > MOST_FADE && face.pips.length > 1) continue;
    const score = scoreOf(face, layout.pips.length > 2 ? pips : pips.filter((pip) => !claimed.has(pip)));
    candidates.push({ ...face, score });
    const isBeyondDoubt =
      score > BEYOND_DOUBT && face.outline > 0.75 && face.misfit < 0.1 && face.trace < 0.15 && face.seam < 0.08;
    for (const pip of face.pips) {
      if (isBeyondDoubt) settled.add(pip);
      if (score > BEYOND_DOUBT - 0.2) claimed.add(pip);
    }
  }
  return candidates;
}

/** A second search, around these faces, for pips just like their own. */
function lookCloser(pyramid: Pyramid, pips: readonly Pip[], faces: readonly Layout[]): readonly Pip[] {
  const more: Pip[] = [];
  for (const face of faces) {
    const [like] = face.pips;
    if (!like) continue;
    for (const seed of seedsLike(pyramid, like, face, face.pitch ? 5 * face.pitch : 13 * like.radius)) {
      const isKnown = [...pips, ...more].some(
        (pip) => pip.likeness > 0.85 && pip.aspect > 0.85 && gap(pip, seed) < pip.radius,
      );
      const pip = isKnown ? undefined : fitPip(pyramid, seed);
      if (pip) more.push(pip);
    }
  }
  return more.length > 0 ? distinct([...pips, ...more]).slice(0, MOST_PIPS) : pips;
}

interface Findings extends Evidence {
  readonly color: PipColor;
  /** What speaks against reading these dice, however many are due. */
  readonly doubt: Doubt | undefined;
}

function search(picture: Picture, color: PipColor): Findings {
  const pyramid = makePyramid(picture, color);
  const seeds = findSeeds(pyramid);
  const attempt = (pips: readonly Pip[], known: readonly Face[] = []): Findings => {
    const candidates = candidatesOf(pyramid, pips, known);
    const chosen = chooseFaces(candidates);
    const dice = diceAmong(chosen);
    const unused = pips.filter((pip) => !dice.some((die) => die.pips.includes(pip)));
    const evidence = { pyramid, seeds, pips, unused, candidates, chosen, dice };
    return { ...evidence, color, doubt: doubtAbout(evidence) };
  };
  const first = attempt(fitPips(pyramid, seeds).slice(0, MOST_PIPS));
  // Part of a face can pass for a smaller one, but then no die's outline fits it.
  const unsure = first.dice.filter(({ outline, trace, pips }) => pips.length < 6 && (outline < 0.8 || trace > 0.15));
  // A good pip on no die may have neighbours that were missed.
  const loose = first.unused.filter((pip) => pip.likeness > 0.8 && pip.aspect > 0.8 && pip.contrast > 0.4);
  const around = [
    ...(first.doubt ? first.dice.filter(({ score }) => score < 1.5) : unsure),
    ...loose.slice(0, 8).map(layoutOfOne),
  ];
  const pips = lookCloser(pyramid, first.pips, around);
  return pips === first.pips ? first : attempt(pips, first.candidates);
}

// Dark pips are weighed against light ones. A glint in a pip of one colour looks just like a 1 of the other.

/** A white die on a dark tray is also a spot within a blob, but is less round than a pip, and lies on no face. */
function withoutGlints(own: Findings, other: Findings): Findings {
  const hosts = other.pips.filter(
    (pip) =>
      pip.likeness > 0.9 ||
      other.dice.some(
        (die) => die.pips.includes(pip) && pip.likeness > (die.score > 1.1 && die.outline > 0.75 ? 0 : 0.8),
      ),
  );
  const isGlint = ({ pips: [pip, second] }: Candidate) =>
    pip && !second && hosts.some((host) => gap(host, pip) < host.radius && pip.radius < 0.75 * host.radius);
  // A very round die can pass for a pip, but a glint has no larger face of its own size beside it.
  const hasKin = ({ size }: Candidate) =>
    own.dice.some((die) => die.pips.length > 2 && isWithin(size / die.size, 0.75, 1.33));
  const dice = own.dice.filter((die) => !isGlint(die) || hasKin(die));
  return dice.length < own.dice.length ? { ...own, dice, doubt: own.doubt ?? 'unclear' } : own;
}

/** Glints make only ones, as a larger face of them shows what lies between. So the other colour is seldom needed. */
function searchOne(picture: Picture, color: PipColor): Findings {
  const own = search(picture, color);
  const areOnes = own.dice.length > 0 && own.dice.every(({ pips }) => pips.length === 1);
  return areOnes ? withoutGlints(own, search(picture, color === 'dark' ? 'light' : 'dark')) : own;
}

/** Whether the other colour has dice of its own, or the pips of some, away from these. */
function areMixed({ dice }: Findings, other: Findings): boolean {
  const isAlike = (one: number, another: number) => isWithin(one / another, 0.5, 2);
  const isRival = (face: Candidate) =>
    face.seam < 0.1 &&
    dice.every((die) => reachOf(face, die) > 1 && reachOf(die, face) > 1) &&
    (face.score > 1.2 || dice.some(({ size }) => isAlike(face.size, size)));
  const strays = other.pips.filter(
    (pip) =>
      pip.likeness > 0.95 &&
      pip.contrast > 0.5 &&
      dice.every((die) => reachOf(die, pip) > 1.6) &&
      dice.some(({ radius }) => isAlike(pip.radius, radius)),
  );
  // Among the many specks of a carpet, a few are perfect by chance.
  return strays.length > other.pips.length / 10 || other.dice.some(isRival);
}

/** The colour with more to show for it wins, even if it is then refused: the other's reading is no second chance. */
function searchBoth(picture: Picture): Findings {
  const [dark, light] = [search(picture, 'dark'), search(picture, 'light')];
  const [one, another] = [withoutGlints(dark, light), withoutGlints(light, dark)];
  const merit = ({ dice }: Findings) => worthOf(dice.filter(({ score }) => score > 1)) + 0.1 * worthOf(dice);
  const [best, other] = merit(one) >= merit(another) ? [one, another] : [another, one];
  return areMixed(best, other) ? { ...best, doubt: 'mixed' } : best;
}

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

function refuse(code: DiceRefusalCode, key: Key, values?: Values): DiceReading {
  return { ok: false, code, ...say(key, values) };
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
