/** Whether the dice that were found are all the dice, and nothing but dice. */
import { contrastOf, reachOf, type Evidence } from './choose.ts';
import { examine, findOutline, type Face } from './faces.ts';
import { layoutOfOne } from './layouts.ts';
import { gap, median, quantile, type Point } from './math.ts';
import { average, isWithin, type Pip } from './pips.ts';
import { greyAt, levelFor, shareOf, type Level, type Pyramid } from './pyramid.ts';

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
export function hasRoom(pyramid: Pyramid, pip: Pip): boolean {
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
export function mayBeDie(pip: Pip, evidence: Evidence): boolean {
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
  const depth = paper - ink;
  if (
    shareOf(pyramid, ink, paper) < 0.1 ||
    quantile(steps, 0.7) > 1 + 0.06 * depth ||
    lightRatio(pyramid, [spot], die) < DEEPEST_SHADE
  )
    return false;
  const { half, outline } = findOutline(
    level,
    layoutOfOne(spot),
    spot.radius,
    0.25 * average(die.pips, (pip) => pip.paper - pip.ink),
  );
  return outline > 0.65 && 2 * half < 1.6 * die.size;
}

/** A 1 has only one pip to be found by, and a glint or a shadow's edge may leave no more than a seed of it. */
export function hasBlankDie({ pyramid, seeds, dice }: Evidence): boolean {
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
