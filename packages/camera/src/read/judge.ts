/** Whether anything speaks against the dice that were chosen. A wrong roll spoils a game, and a refusal costs a second. */
import { aspectOf, reachOf, type Candidate } from './choose.ts';
import { examine, type Face } from './faces.ts';
import { areAlike, layoutOfOne } from './layouts.ts';
import { average, type Pip } from './pips.ts';
import { gap } from './point.ts';
import { greyAt, levelFor, type Pyramid } from './pyramid.ts';

export interface Evidence {
  readonly pyramid: Pyramid;
  readonly pips: readonly Pip[];
  /** Every face that the pips could make, those that fit together, and those of them that are dice. */
  readonly candidates: readonly Candidate[];
  readonly chosen: readonly Candidate[];
  readonly dice: readonly Candidate[];
}

export type Doubt = 'cocked' | 'unclear' | 'unexplained' | 'mixed' | 'marginal';

/** With the pips that are on no die. */
type Case = Evidence & { readonly unused: readonly Pip[] };

const LEAST_ASPECT = 0.8;
/** A side face seen this squarely means that the die leans by over 30 degrees. */
const SIDE_ASPECT = 0.56;

const contrastOf = ({ pips }: Face) => average(pips, (pip) => pip.contrast);
const isWithin = (value: number, least: number, most: number) => value > least && value < most;

function leans(die: Face, { dice, unused }: Case): boolean {
  const aspect = aspectOf(die);
  // Dice that all seem to lean show a slanted camera. Nothing excuses one that leans alone.
  const isAlone = aspect < 0.93 && dice.every((other) => other === die || aspectOf(other) > aspect + 0.08);
  const onSides = unused.filter(
    (pip) =>
      reachOf(die, pip) < 2.4 &&
      // A glint can cut a narrow pip in two.
      isWithin(pip.radius / die.radius, isAlone ? 0.45 : 0.66, 1.4) &&
      pip.contrast > (isAlone ? 0.75 : 0.88) * contrastOf(die) &&
      pip.aspect > (isAlone ? 0.48 : SIDE_ASPECT) &&
      pip.likeness > 0.45,
  );
  // Two faces of one die, with its edge uppermost, are both oval.
  const isRidge = (other: Face) =>
    other !== die && Math.max(aspect, aspectOf(other)) < 0.85 && reachOf(die, other) < 2.4;
  // The rounder its own pips, the more it takes.
  const allowed = aspect < (isAlone ? 0.915 : 0.87) ? 0 : isAlone || aspect < 0.92 ? 0.7 : 1.6;
  return aspect < LEAST_ASPECT || dice.some(isRidge) || onSides.reduce((sum, pip) => sum + pip.likeness, 0) > allowed;
}

/** Pips that are as large and as deep as its own, on it or next to it. */
function hasLeftovers(die: Candidate, { unused }: Case): boolean {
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

function isRivalled(die: Candidate, { candidates, unused }: Case): boolean {
  return candidates.some(
    (other) =>
      other.score > die.score - 0.1 &&
      other !== die &&
      other.pips.some((pip) => die.pips.includes(pip)) &&
      other.pips.some((pip) => pip.likeness > 0.7 && unused.includes(pip)),
  );
}

/** A better outline around its pips, with something in its blanks, means that this is only part of a face. */
function isPart(die: Candidate, { candidates, dice }: Case): boolean {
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
function isCorner(die: Candidate, { dice }: Case): boolean {
  if (die.pips.length > 1 || die.size > 7 * die.radius || die.outline > 0.66) return false;
  const others = dice.filter(({ pips }) => pips.length > 1);
  return others.length > 0 ? others.every(({ radius }) => die.radius < 1.15 * radius) : die.outline < 0.55;
}

/** Two ones that touch look like a 2, and so does one row of a 4. */
function isFalseTwo(die: Candidate, { candidates, dice }: Case): boolean {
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

/** Small faces that overlap are the pieces of a larger one. */
function isSqueezed(die: Candidate, { dice }: Case): boolean {
  const overlaps = (other: Candidate) =>
    other !== die && other.pips.length < 4 && gap(die, other) < 0.42 * (die.size + other.size);
  return die.pips.length < 3 && die.size < 8 * die.radius && dice.some(overlaps);
}

/** The hole in a printed letter has no room around it. */
function hasRoom(pyramid: Pyramid, { x, y, radius, ink, paper }: Pip): boolean {
  const level = levelFor(pyramid, radius, 3);
  const around = Array.from({ length: 12 }, (_, hour) =>
    greyAt(level, x + 1.8 * radius * Math.cos(0.524 * hour), y + 1.8 * radius * Math.sin(0.524 * hour)),
  );
  return around.filter((grey) => grey > ink + 0.25 * (paper - ink)).length >= 5;
}

/** A pip on no die may be all that was seen of another one. */
function mayBeDie(pip: Pip, { pyramid, dice, chosen }: Case): boolean {
  // Beside so much better a pip, it is the dice that are specks of the cloth.
  if (pip.likeness > 0.9 && dice.every((die) => die.score < 1 && pip.contrast > 1.5 * contrastOf(die))) return true;
  const peers = dice.filter((die) => isWithin(pip.radius / die.radius, 0.6, 2.6));
  if (peers.length === 0 || dice.some((die) => reachOf(die, pip) < 1.4)) return false;
  const isAsDeep = pip.contrast > 0.55 * Math.max(...peers.map(contrastOf));
  const isConvincing = isAsDeep ? pip.likeness > 0.75 && pip.aspect > 0.82 : pip.likeness > 0.95 && pip.aspect > 0.93;
  if (isConvincing && hasRoom(pyramid, pip)) return true;
  const isDieSized = ({ size }: Face) => dice.some((die) => isWithin(size / die.size, 0.6, 1.6));
  if (isAsDeep && chosen.some((face) => face.pips.includes(pip) && isDieSized(face))) return true;
  // Glare or a shadow's edge spoils a pip sooner than the outline around it.
  if (pip.likeness < 0.5 || pip.aspect < (isAsDeep ? 0.78 : 0.95)) return false;
  const face = examine(pyramid, layoutOfOne(pip));
  const isClear = face.seam < 0.12 && face.outline > (pip.aspect > 0.95 ? 0.6 : 0.85);
  return isClear && isDieSized(face) && !dice.some((die) => reachOf(face, die) < 1.2);
}

/** Where even the best pips are barely large or deep enough to be found, those of another die may not be. */
export function areMarginal(dice: readonly Face[]): boolean {
  return dice.every(({ radius }) => radius < 2.25) || dice.every((die) => contrastOf(die) < 0.25);
}

export function doubtAbout(evidence: Evidence): Doubt | undefined {
  const { dice, pips } = evidence;
  const facts = { ...evidence, unused: pips.filter((pip) => !dice.some((die) => die.pips.includes(pip))) };
  if (dice.some((die) => leans(die, facts))) return 'cocked';
  const isUnclear = (die: Candidate) =>
    die.marked.length > 0 ||
    // Pips on its side can make a poor 6 of a 4.
    die.misfit > (die.pips.every((pip) => pip.likeness > 0.55) ? 0.22 : 0.15) ||
    [hasLeftovers, isRivalled, isPart, isCorner, isFalseTwo, isSqueezed].some((isFlawed) => isFlawed(die, facts));
  if (dice.some(isUnclear)) return 'unclear';
  return dice.length > 0 && facts.unused.some((pip) => mayBeDie(pip, facts)) ? 'unexplained' : undefined;
}
