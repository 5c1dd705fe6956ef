/** Decides whether dice that have come to rest were rolled, or only pushed, hidden or left as they were. */
import { MOST_DICE, type DiceReading, type FoundDie, type Sighting } from '../picture.ts';
import { survey, wasThere, type Grid } from './grid.ts';

/** The tray when it was last understood. */
export interface Memory {
  readonly grid: Grid;
  /** The picture before that, while it is unknown whether a large change was a hand or has come to stay. */
  readonly older?: Grid;
  /** Where dice were last seen. They are kept when they vanish, as they may only be hidden. */
  readonly dice: readonly FoundDie[];
  /** The tray has been seen in full without them. */
  readonly areLifted: boolean;
}

export interface Rest extends Sighting {
  readonly grid: Grid;
  /** How long the tray has been still. */
  readonly stillMs: number;
  /** How long it was since the movement began. */
  readonly movedMs: number;
  /** Whether a hand left without the dice staying behind, during that movement. */
  readonly wereTaken: boolean;
}

/** Without a memory it is too soon to say, and the tray needs another look. */
export interface Verdict {
  readonly memory?: Memory;
  readonly roll?: DiceReading;
}

/** A die on its edge may yet fall, and another may yet be thrown. */
const REFUSAL_MS = 800;
/** What stays longer than this is part of the tray. */
const COVER_MS = 5000;
/** Dice may be lying in a hand, which does not keep still for so long. */
const HELD_MS = 300;
/** Nobody picks dice up and throws them so quickly. */
const KNOCK_MS = 1500;
/** Something beside a die may hide some of its pips, and make another face of it. */
const BESIDE_MS = 3000;
/** Shares of the ground around a die. */
const [BESIDE, ALL_AROUND] = [0.05, 0.9];

export function judge(memory: Memory, { grid, reading, found, stillMs, movedMs, wereTaken }: Rest): Verdict {
  const { dice } = memory;
  const areLifted = memory.areLifted || wereTaken;
  const { before, isCovered, around, hasArrival } = [memory.grid, memory.older]
    .flatMap((then) => (then ? [{ before: then, ...survey(then, grid, dice, found) }] : []))
    .reduce((best, other) => (other.changed < best.changed ? other : best));
  const isHidden = isCovered && stillMs < COVER_MS;
  const seen: Memory = { grid, older: isHidden ? before : undefined, dice: found, areLifted: false };

  if (found.length === 0) {
    if (isHidden || (hasArrival && stillMs < REFUSAL_MS)) return {};
    return { memory: { grid, dice, areLifted: !isCovered && !hasArrival }, roll: hasArrival ? reading : undefined };
  }

  // Where the reader saw no die before, only the picture can say that this one has not moved.
  const hasStayed = unmoved(dice, found).length > 0 || found.some((die) => wasThere(memory.grid, grid, die));
  const hasSlid = !areLifted && haveSlid(dice, found);
  if (hasStayed || hasSlid || (!areLifted && movedMs < KNOCK_MS && areNear(dice, found))) {
    if (found.length >= dice.length) return isHidden && !hasSlid ? {} : { memory: seen };
    // The dice that are out of sight may come back into it.
    const missing = dice.filter((die) => unmoved(found, [die]).length === 0);
    return isHidden ? {} : { memory: { ...seen, dice: [...found, ...missing].slice(0, MOST_DICE) } };
  }

  if (!reading.ok) return isHidden || stillMs < REFUSAL_MS ? {} : { memory: seen, roll: reading };
  const waitMs = Math.max(...around.map((share) => (share > ALL_AROUND ? HELD_MS : share > BESIDE ? BESIDE_MS : 0)));
  if (stillMs < waitMs) return {};
  // If the first picture had a hand in it, these dice may have lain under it all along.
  return waitMs > 0 && dice.length === 0 && !areLifted ? { memory: seen } : { memory: seen, roll: reading };
}

type Dice = readonly FoundDie[];

const QUARTER_TURN = Math.PI / 2;
const SAME_ANGLE = 0.2;
/** In dice widths: how far a push moves a die, or tips it. */
const REACH = 1.6;

const apart = (a: FoundDie, b: FoundDie) => Math.hypot(a.x - b.x, a.y - b.y) / Math.max(a.size, b.size);

/** A single pip does not show how its die is turned. */
function looksAlike(a: FoundDie, b: FoundDie): boolean {
  const turn = Math.abs(a.angle - b.angle) % QUARTER_TURN;
  return a.face === b.face && (a.face === 1 || Math.min(turn, QUARTER_TURN - turn) < SAME_ANGLE);
}

/** Those that lie as one lay before. The more dice, the likelier one lands so by chance, and the closer it must be. */
export function unmoved(before: Dice, after: Dice): Dice {
  const slack = Math.max(0.06, 0.3 / Math.max(after.length, 2));
  return after.filter((die) => before.some((old) => looksAlike(old, die) && apart(old, die) < slack));
}

/** Whether each die can be paired with an earlier one of its own. */
function pairUp(before: Dice, [die, ...others]: Dice, fits: (old: FoundDie, die: FoundDie) => boolean): boolean {
  if (!die) return true;
  return before.some((old, index) => fits(old, die) && pairUp(before.toSpliced(index, 1), others, fits));
}

/** Whether the dice have only slid: each a little way, or all together as far as the tray was pushed. */
function haveSlid(before: Dice, after: Dice): boolean {
  const [first, second] = after;
  if (!first) return false;
  // Several faces that all match are evidence enough, without their angles.
  const alike = second ? (old: FoundDie, die: FoundDie) => old.face === die.face : looksAlike;
  if (pairUp(before, after, (old, die) => alike(old, die) && apart(old, die) < REACH)) return true;
  if (!second) return false;
  return before.some(({ x, y }) => {
    const shifted = before.map((old) => ({ ...old, x: old.x + first.x - x, y: old.y + first.y - y }));
    return pairUp(shifted, after, (old, die) => looksAlike(old, die) && apart(old, die) < 0.6);
  });
}

/** Whether no die is within a push of where one lay. */
export function areGone(before: Dice, after: Dice): boolean {
  return after.every((die) => before.every((old) => apart(old, die) >= REACH));
}

/** Whether each die is within a push of where one lay, whatever it shows now. */
function areNear(before: Dice, after: Dice): boolean {
  // One push seldom tips several dice far.
  const reach = after.length === 1 ? REACH : REACH / 2;
  return after.length > 0 && pairUp(before, after, (old, die) => apart(old, die) < reach);
}
