/** Getting the pins ready: which beacon is in which, and which way is up. */
import type { Reading } from '@tablelit/devices';
import { forgetHandling, learnUpright, withPins, yetToBeHeard, type PairedPin } from './detector/index.ts';
import { degreesBetween, lengthOf, vectorOf } from './detector/orientation.ts';
import { closeAll, pairedPins, saveSetUp, type MolkkyUi, type Pairing, type Reaction } from './ui.ts';

const TIPPED_DEGREES = 55;
/** Far more than a lawn has, and a bound on what a crowd of strangers can cost. */
const MOST_SEEN = 200;
/** A reading this far from 1 g is a knock, and says nothing of direction. */
const KNOCK_G = 0.3;

/** Finds which beacon is in a pin, by watching for the one that is tipped over. */
function watchForTip(pairing: Pairing, readings: readonly Reading[]): { pairing: Pairing; tipped?: string } {
  let { seen } = pairing;
  for (const reading of readings) {
    const { mac } = reading;
    const direction = vectorOf(reading);
    if (pairing.done.includes(mac) || Math.abs(lengthOf(direction) - 1) > KNOCK_G) continue;
    const first = seen.find((beacon) => beacon.mac === mac);
    if (!first) seen = [...seen.slice(1 - MOST_SEEN), { mac, direction }];
    else if (degreesBetween(first.direction, direction) >= TIPPED_DEGREES) {
      // The next pin may be lying flat before a slow beacon is heard again, so where each stood is kept.
      return { pairing: { wanted: pairing.wanted.slice(1), done: [...pairing.done, mac], seen }, tipped: mac };
    }
  }
  return { pairing: { ...pairing, seen } };
}

/** The other pins keep their beacons, whichever of them is tipped meanwhile. */
export function askForPins(ui: MolkkyUi, wanted: readonly number[], now: number): Reaction {
  const done = pairedPins(ui, now).flatMap(({ pin, mac }) => (wanted.includes(pin) ? [] : [mac]));
  return { ui: { ...ui, standSince: null, pairing: wanted.length > 0 ? { wanted, done, seen: [] } : null } };
}

export function pair(ui: MolkkyUi, readings: readonly Reading[], now: number): Reaction {
  const pin = ui.pairing?.wanted[0];
  if (!ui.pairing || pin === undefined) return { ui };
  const { pairing, tipped: mac } = watchForTip(ui.pairing, readings);
  if (mac === undefined) return { ui: { ...ui, pairing } };
  const others = pairedPins(ui, now).filter((other) => other.pin !== pin && other.mac !== mac);
  const detector = withPins(ui.detector, [...others, { pin, mac }]);
  return saveSetUp({ ...closeAll({ ...ui, detector }, now), pairing: pairing.wanted.length > 0 ? pairing : null }, now);
}

/** A beacon that is known already keeps the upright that it learned. */
export function usePins(ui: MolkkyUi, pins: readonly PairedPin[], now: number): Reaction {
  const known = pairedPins(ui, now);
  const merged = pins.map(({ pin, mac, upright = known.find((other) => other.mac === mac)?.upright }) => ({
    pin,
    mac,
    ...(upright && { upright }),
  }));
  return saveSetUp({ ...ui, detector: withPins(ui.detector, merged) }, now);
}

export function allStand(ui: MolkkyUi, now: number): Reaction {
  return learnOnceHeard({ ...ui, detector: forgetHandling(ui.detector, now) }, now, now);
}

/** The latest reading of a slow beacon may be of its pin lying down, so it is the next ones that count. */
export function learnOnceHeard(ui: MolkkyUi, standSince: number, now: number): Reaction {
  if (yetToBeHeard(ui.detector, standSince, now).length === 0) return learn(ui, now);
  return { ui: { ...ui, standSince, detector: { ...ui.detector, current: null, proposal: null } } };
}

function learn(ui: MolkkyUi, now: number): Reaction {
  return saveSetUp({ ...ui, standSince: null, detector: learnUpright(ui.detector, now) }, now);
}

/** Before a match's first throw the pins are standing. A set that knows no upright yet learns it then, unasked. */
export function learnAtStart(ui: MolkkyUi, now: number): Reaction {
  const before = pairedPins(ui, now);
  if (ui.pairing || before.length === 0 || before.some(({ upright }) => upright)) return { ui };
  const taught = learn(ui, now);
  return pairedPins(taught.ui, now).every(({ upright }) => upright) ? taught : { ui };
}
