/** Whether anything speaks against the dice that were chosen. A wrong roll spoils a game, and a refusal costs a second. */
import { aspectOf, contrastOf, LEAST_ASPECT, reachOf, type Candidate, type Evidence } from './choose.ts';
import { examine, findOutline, type Face } from './faces.ts';
import { areAlike, layoutOfOne } from './layouts.ts';
import { gap, median, quantile, type Point } from './math.ts';
import { average, isWithin, type Pip } from './pips.ts';
import { greyAt, levelFor, shareOf, type Level, type Pyramid } from './pyramid.ts';

export type Doubt = 'cocked' | 'unclear' | 'unexplained' | 'mixed' | 'uncounted';

/** For a die with no other to compare it with: about 30 degrees. */
const LEAST_LONE_ASPECT = 0.86;
/** A side face seen this squarely means that the die leans by over 30 degrees. */
const SIDE_ASPECT = 0.56;

const weightOf = (pips: readonly Pip[]) => pips.reduce((sum, pip) => sum + pip.likeness, 0);

/** A flat die away from the middle shows the side that faces the middle. One that leans toward the camera shows the other. */
function isInward(die: Face, pip: Pip, { width, height }: Level): boolean {
  const middle = { x: width / 2, y: height / 2 };
  const along = (pip.x - die.x) * (middle.x - die.x) + (pip.y - die.y) * (middle.y - die.y);
  return gap(die, middle) > 0.1 * Math.hypot(width, height) && along > 0.5 * gap(die, pip) * gap(die, middle);
}

/** Dice that all seem to lean show a slanted camera. One that leans alone has only its place in the picture for an excuse. */
function leansAlone(die: Face, { pyramid, dice, unused }: Evidence): boolean {
  const aspect = aspectOf(die);
  if (aspect >= 0.93 || dice.some((other) => other !== die && aspectOf(other) <= aspect + 0.08)) return false;
  const onSides = unused.filter(
    (pip) =>
      reachOf(die, pip) < 2.4 &&
      // A glint can cut a narrow pip in two.
      isWithin(pip.radius / die.radius, 0.45, 1.4) &&
      pip.contrast > 0.75 * contrastOf(die) &&
      pip.aspect > 0.48 &&
      pip.likeness > (dice.length === 1 ? 0 : 0.45) &&
      !((pip.aspect < 0.75 || pip.radius < 0.66 * die.radius) && isInward(die, pip, pyramid.levels[0] as Level)),
  );
  return weightOf(onSides) > (aspect < 0.915 ? 0 : 0.7);
}

function leans(die: Face, evidence: Evidence): boolean {
  const { dice, unused } = evidence;
  const aspect = aspectOf(die);
  const onSides = unused.filter(
    (pip) =>
      reachOf(die, pip) < 2.4 &&
      isWithin(pip.radius / die.radius, 0.66, 1.4) &&
      pip.contrast > 0.88 * contrastOf(die) &&
      pip.aspect > SIDE_ASPECT &&
      pip.likeness > 0.45,
  );
  // Two faces of one die, with its edge uppermost, are both oval.
  const isRidge = (other: Face) =>
    other !== die && Math.max(aspect, aspectOf(other)) < 0.85 && reachOf(die, other) < 2.4;
  // The rounder its own pips, the more it takes.
  const allowed = aspect < 0.87 ? 0 : aspect < 0.92 ? 0.7 : 1.6;
  const isSharp = die.radius > 3.5 && die.pips.every((pip) => pip.likeness > 0.8);
  const isOval = aspect < (dice.length === 1 && isSharp ? LEAST_LONE_ASPECT : LEAST_ASPECT);
  return isOval || dice.some(isRidge) || weightOf(onSides) > allowed || leansAlone(die, evidence);
}

/** Pips that are as large and as deep as its own, on it or next to it. */
function hasLeftovers(die: Candidate, { unused }: Evidence): boolean {
  const radius = die.pips.length === 1 ? Math.min(die.radius, 0.11 * die.size) : die.radius;
  const isKin = (pip: Pip) =>
    pip.likeness > 0.7 &&
    pip.aspect >= 0.8 &&
    reachOf(die, pip) < 2.2 &&
    isWithin(pip.radius / radius, 0.72, 1.45) &&
    pip.contrast > 0.72 * contrastOf(die);
  // The better it looks, the further off a pip like its own may not be.
  const isLeftover = (own: Pip, pip: Pip) =>
    pip.likeness > 0.45 &&
    pip.aspect > 0.85 &&
    areAlike(own, pip) &&
    pip.contrast > 0.8 * own.contrast &&
    gap(own, pip) < (pip.likeness > 0.9 ? 12 : 6.5) * own.radius;
  return unused.some(
    (pip) => isKin(pip) || ((die.score < 1.2 || pip.likeness > 0.9) && die.pips.some((own) => isLeftover(own, pip))),
  );
}

/** As good a face takes in a pip that was left over, or some of its own pips have a far better outline. */
function isRivalled(die: Candidate, { candidates, unused }: Evidence): boolean {
  const isOwn = (pip: Pip) => die.pips.includes(pip);
  const takesMore = ({ pips }: Face) =>
    pips.some(isOwn) && pips.some((pip) => pip.likeness > 0.7 && unused.includes(pip));
  const fitsBetter = ({ pips, outline }: Face) => pips.length > 3 && outline > die.outline + 0.2 && pips.every(isOwn);
  return candidates.some((other) => other.score > die.score - 0.1 && (takesMore(other) || fitsBetter(other)));
}

/** A better outline around its pips, with something in its blanks, means that this is only part of a face. */
function isPart(die: Candidate, { candidates, dice }: Evidence): boolean {
  const taken = dice.flatMap(({ pips }) => pips);
  return (
    die.score < 1.2 &&
    candidates.some(
      (other) =>
        other.outline > Math.max(0.75, die.outline + 0.2) &&
        other.marked.some((blank) => !taken.some((pip) => gap(pip, blank) < 2.2 * pip.radius)) &&
        die.pips.every((pip) => reachOf(other, pip) < 1),
    )
  );
}

/** The corner of a die is half an outline, close around its pip. A true 1 that is so tight has a larger pip than others. */
function isCorner(die: Candidate, { dice }: Evidence): boolean {
  if (die.pips.length > 1 || die.size > 7 * die.radius || die.outline > 0.66) return false;
  const others = dice.filter(({ pips }) => pips.length > 1);
  return others.length > 0 ? others.every(({ radius }) => die.radius < 1.15 * radius) : die.outline < 0.55;
}

/** Two ones that touch look like a 2, and so does one row of a 4. */
function isFalseTwo(die: Candidate, { candidates, dice }: Evidence): boolean {
  if (die.pips.length !== 2 || die.outline > 0.85) return false;
  const ones = candidates.filter(
    ({ pips: [pip, second], size }) => pip && !second && die.pips.includes(pip) && size < 4 * die.pitch,
  );
  const twins = dice.filter(({ pips, radius }) => pips.length > 2 && isWithin(radius / die.radius, 0.92, 1.08));
  return (
    (ones.length === 2 && ones.reduce((sum, { outline }) => sum + outline / 2, 0) > die.outline + 0.1) ||
    (twins.length > 0 && twins.every(({ pitch }) => !isWithin(die.pitch / pitch, 0.8, 1.25)))
  );
}

/** Dice with the same pips are the same size, so a vague outline that says otherwise is around the wrong pips. */
function isMissized(die: Candidate, { dice }: Evidence): boolean {
  if (die.pips.length > 2 || die.outline > 0.6) return false;
  const twins = dice.filter(({ outline, radius }) => outline > 0.7 && isWithin(radius / die.radius, 0.92, 1.08));
  const isOdd = ({ size }: Face) => (die.pips.length === 1 ? die.size < 0.65 * size : die.pitch > 0.35 * size);
  return twins.length > 0 && twins.every(isOdd);
}

/** Small faces that overlap are the pieces of a larger one. */
function isSqueezed(die: Candidate, { dice }: Evidence): boolean {
  const overlaps = (other: Candidate) => {
    const apart = gap(die, other) / (die.size + other.size);
    const areVagueOnes = [die, other].every(({ pips, outline }) => pips.length === 1 && outline < 0.56);
    return areVagueOnes ? apart < 0.55 : other.pips.length < 4 && die.size < 8 * die.radius && apart < 0.42;
  };
  return die.pips.length < 3 && dice.some((other) => other !== die && overlaps(other));
}

/** Two pips on the side of a 4 can line up with its rows, but are fainter and more oval than its own. */
function isFalseSix({ pips }: Candidate): boolean {
  if (pips.length < 6) return false;
  const [aspect, contrast] = [median(pips.map((pip) => pip.aspect)), median(pips.map((pip) => pip.contrast))];
  const odd = pips.filter((pip) => pip.aspect < aspect - 0.12 && pip.contrast < 0.8 * contrast);
  return odd.length > 1;
}

function isMisshapen({ marked, misfit, pips, size }: Candidate, { pyramid }: Evidence): boolean {
  // A whole tray with one die in it looks like a 1 of the other colour.
  if (pyramid.levels.some(({ width, height, scale }) => scale === 1 && size > Math.min(width, height))) return true;
  // Pips on its side can make a poor 6 of a 4.
  const mostMisfit = pips.every((pip) => pip.likeness > 0.55) ? 0.22 : 0.18;
  return marked.length > 0 || misfit > mostMisfit || (pips.length === 1 && !pips.every((pip) => hasRoom(pyramid, pip)));
}

const FLAWS = [isMisshapen, hasLeftovers, isRivalled, isPart, isCorner, isFalseTwo, isFalseSix, isMissized, isSqueezed];

export function doubtAbout(evidence: Evidence): Doubt | undefined {
  const { dice, unused } = evidence;
  if (dice.length === 0) return undefined;
  if (dice.some((die) => leans(die, evidence))) return 'cocked';
  if (dice.some((die) => FLAWS.some((isFlawed) => isFlawed(die, evidence)))) return 'unclear';
  return unused.some((pip) => mayBeDie(pip, evidence)) || hasBlankDie(evidence) ? 'unexplained' : undefined;
}

// The rest asks whether the dice that were found are all the dice, and nothing but dice.

/** Of a hard shadow's light to that beside it. */
const DEEPEST_SHADE = 0.38;
const HOURS = Array.from({ length: 12 }, (_, hour) => ({ x: Math.cos(0.524 * hour), y: Math.sin(0.524 * hour) }));

/** The brighter of a pip and its face, against a die's. Dice of one set differ in this only by their light. */
function lightRatio({ isInverted }: Pyramid, pips: readonly Pip[], die: Face): number {
  const lightOf = (pip: Pip) => (isInverted ? 255 - pip.ink : pip.paper);
  return average(pips, lightOf) / average(die.pips, lightOf);
}

function greysAround(level: Level, { x, y }: Point, radius: number): readonly number[] {
  return HOURS.map((hour) => greyAt(level, x + radius * hour.x, y + radius * hour.y));
}

/** The hole in a printed letter has no room around it. */
function hasRoom(pyramid: Pyramid, pip: Pip): boolean {
  const around = greysAround(levelFor(pyramid, pip.radius, 3), pip, 1.8 * pip.radius);
  return around.filter((grey) => grey > pip.ink + 0.25 * (pip.paper - pip.ink)).length >= 5;
}

const isSoft = ({ pips }: Face) => pips.every((pip) => pip.likeness < 0.9);

const isDieSized = ({ size }: Face, dice: readonly Face[]) => dice.some((die) => isWithin(size / die.size, 0.6, 1.6));

/** Glare or a shadow's edge spoils a pip sooner than the outline around it. */
function isOutlined(pip: Pip, { pyramid, dice }: Evidence, least: number): boolean {
  const face = examine(pyramid, layoutOfOne(pip));
  return (
    face.seam < 0.12 && face.outline > least && isDieSized(face, dice) && dice.every((die) => reachOf(face, die) > 1.2)
  );
}

/** A pip on no die may be all that was seen of another one. */
function mayBeDie(pip: Pip, evidence: Evidence): boolean {
  const { pyramid, dice, chosen } = evidence;
  // Beside so much better a pip, it is the dice that are specks of the cloth.
  if (pip.likeness > 0.9 && dice.every((die) => die.score < 1 && pip.contrast > 1.5 * contrastOf(die))) return true;
  const isFlawless = pip.likeness > 0.85 && pip.aspect > 0.93;
  // Some dice have a far larger pip for their 1.
  const peers = dice.filter(
    (die) =>
      isWithin(pip.radius / die.radius, 0.6, pip.aspect > 0.93 ? 2.6 : 1.6) &&
      lightRatio(pyramid, [pip], die) > DEEPEST_SHADE,
  );
  if (peers.length === 0 || dice.some((die) => reachOf(die, pip) < 1.4)) return false;
  const isAsDeep = pip.contrast > 0.55 * Math.max(...peers.map(contrastOf));
  // Blur takes from a pip's likeness, but leaves it round.
  const isFair = pip.aspect > 0.82 && pip.likeness > (pip.aspect > 0.96 && peers.some(isSoft) ? 0.6 : 0.75);
  if ((isFlawless || (isAsDeep && isFair)) && hasRoom(pyramid, pip)) return true;
  const face = chosen.find(({ pips }) => pips.includes(pip));
  if (face && isDieSized(face, dice) && (isAsDeep || (face.outline > 0.9 && pip.likeness > 0.7))) return true;
  if (pip.likeness < 0.5 || pip.aspect < (isAsDeep ? 0.78 : 0.95)) return false;
  return isOutlined(pip, evidence, pip.aspect > 0.95 ? 0.6 : 0.85);
}

/** Whether a spot has a smooth face around it, as large as this die's, and then an outline. */
function isOnFace(pyramid: Pyramid, { x, y }: Point, die: Face): boolean {
  const level = levelFor(pyramid, die.size, 16);
  const ring = greysAround(level, { x, y }, 0.28 * die.size);
  const [paper, ink] = [median(ring), median(greysAround(level, { x, y }, 0.06 * die.size))];
  const steps = ring.map((grey, hour) => Math.abs(grey - (ring[(hour + 1) % 12] ?? 0)));
  const spot = { x, y, radius: 0.15 * die.size, aspect: 1, ink, paper, contrast: 0, likeness: 0 };
  const isRough = quantile(steps, 0.7) > 1 + 0.06 * (paper - ink);
  if (isRough || shareOf(pyramid, ink, paper) < 0.1 || lightRatio(pyramid, [spot], die) < DEEPEST_SHADE) return false;
  const clearStep = 0.25 * average(die.pips, (pip) => pip.paper - pip.ink);
  const { half, outline } = findOutline(level, layoutOfOne(spot), spot.radius, clearStep);
  return outline > 0.65 && 2 * half < 1.6 * die.size;
}

/** A 1 has only one pip to be found by, and a glint or a shadow's edge may leave no more than a seed of it. */
function hasBlankDie({ pyramid, seeds, dice }: Evidence): boolean {
  const model = dice.reduce((best, die) => (die.outline > best.outline ? die : best));
  return seeds.some(
    (seed) =>
      isWithin(seed.radius / model.size, 0.03, 0.25) &&
      dice.every((die) => gap(die, seed) > 0.8 * die.size) &&
      isOnFace(pyramid, seed, model),
  );
}

/** With no count to hold them against, a lesser sign of a die too few or too many is enough to refuse. */
export function needsCount(evidence: Evidence): boolean {
  const { pyramid, dice, unused } = evidence;
  // Where even the best pips can barely be found, those of another die may not be.
  if (dice.every(({ radius }) => radius < 2.25) || dice.every((die) => contrastOf(die) < 0.25)) return true;

  const models = dice.filter(({ pips, score }) => pips.length > 2 || (pips.length === 2 && score > 1.1));
  const isLike = (die: Face, model: Face) =>
    isWithin(die.size / model.size, 0.62, 1.7) && lightRatio(pyramid, die.pips, model) > DEEPEST_SHADE;
  // A screw, a letter or a plug can pass for a 1 or a 2, but a poor one, or one unlike the dice beside it.
  if (dice.some(({ score, pips }) => score < 0.7 && pips.some((pip) => pip.likeness < 0.75))) return true;
  if (models.length > 0 && dice.some((die) => !models.some((model) => isLike(die, model)))) return true;

  const isTrace = (pip: Pip) => {
    const peers = dice.filter(
      (die) => isWithin(lightRatio(pyramid, [pip], die), 0.85, 1.2) && pip.contrast > 0.5 * contrastOf(die),
    );
    const isSized = (least: number) => peers.some((die) => isWithin(pip.radius / die.radius, least, 1.4));
    const isAsDeep = peers.some((die) => pip.contrast > 0.85 * contrastOf(die));
    return (isSized(0.75) && isAsDeep && hasRoom(pyramid, pip)) || (isSized(0.35) && isOutlined(pip, evidence, 0.85));
  };
  return unused.some(
    (pip) =>
      pip.likeness > 0.4 &&
      pip.aspect > (pip.likeness > 0.7 ? 0.65 : 0.82) &&
      dice.every((die) => reachOf(die, pip) > 2) &&
      isTrace(pip),
  );
}
