/** Dark pips against light ones. A glint in a pip of one colour looks just like a 1 of the other. */
import type { Picture, PipColor } from '../picture.ts';
import { reachOf, worthOf, type Candidate } from './choose.ts';
import { isWithin } from './pips.ts';
import { gap } from './point.ts';
import { search, type Findings } from './search.ts';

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
export function searchOne(picture: Picture, color: PipColor): Findings {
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
export function searchBoth(picture: Picture): Findings {
  const [dark, light] = [search(picture, 'dark'), search(picture, 'light')];
  const [one, another] = [withoutGlints(dark, light), withoutGlints(light, dark)];
  const merit = ({ dice }: Findings) => worthOf(dice.filter(({ score }) => score > 1)) + 0.1 * worthOf(dice);
  const [best, other] = merit(one) >= merit(another) ? [one, another] : [another, one];
  return areMixed(best, other) ? { ...best, doubt: 'mixed' } : best;
}
