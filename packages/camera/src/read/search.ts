/** From a picture to its dice, with all that was weighed on the way. */
import type { Picture, PipColor } from '../picture.ts';
import { chooseFaces, diceAmong, scoreOf, type Candidate, type Evidence } from './choose.ts';
import { examine, type Face } from './faces.ts';
import { doubtAbout, type Doubt } from './judge.ts';
import { layoutOfOne, layoutsOf, type Layout } from './layouts.ts';
import { distinct, fitPip, fitPips, type Pip } from './pips.ts';
import { gap } from './point.ts';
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
  for (const {
    x,
    y,
    pitch,
    pips: [like],
  } of faces) {
    if (!like) continue;
    for (const seed of seedsLike(pyramid, like, { x, y }, Math.max(5 * pitch, pitch ? 0 : 13 * like.radius))) {
      const isKnown = [...pips, ...more].some(
        (pip) => pip.likeness > 0.85 && pip.aspect > 0.85 && gap(pip, seed) < pip.radius,
      );
      const pip = isKnown ? undefined : fitPip(pyramid, seed);
      if (pip) more.push(pip);
    }
  }
  return more.length > 0 ? distinct([...pips, ...more]).slice(0, MOST_PIPS) : pips;
}

export interface Findings extends Evidence {
  readonly color: PipColor;
  /** What speaks against reading these dice, however many are due. */
  readonly doubt: Doubt | undefined;
}

export function search(picture: Picture, color: PipColor): Findings {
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
