/** Twelve simulated pins, with the throws that hit them and the players who stand them up. */
import { carry, dawdle, DEGREE, flatTilt, hold, setUpright, topple, wobble } from './motion.ts';
import { ALWAYS_ON, createPin, type Advert, type BeaconSetting, type LawnPin } from './pin.ts';
import type { Random } from './random.ts';

export const PIN_COUNT = 12;

/** Which pins a throw reaches. How they move is left to physics. */
export interface Hit {
  readonly fall: readonly number[];
  readonly lean: readonly { readonly pin: number; readonly degreesOffFlat: number }[];
  readonly wobble: readonly number[];
  /** Of those that go down, the ones that cannot be heard until they are picked up. */
  readonly buried?: readonly number[];
}

/** Each action starts at the given millisecond, and returns when the last pin rests. */
export interface Lawn {
  readonly pins: readonly LawnPin[];
  readonly strike: (time: number, hit: Hit) => number;
  /** Briskly, and with no mishap. */
  readonly standUp: (time: number) => number;
  /** As players do: some pins are held a while, topple again, or are straightened though they stand. */
  readonly standUpClumsily: (time: number) => number;
  readonly tip: (time: number, pin: number) => number;
  /** Those not yet taken, in order of time. */
  readonly advertsUntil: (time: number) => Advert[];
}

/** `noise` makes the pins and their adverts, and `random` decides how they move. */
export function createLawn(
  noise: Random,
  beaconOf: (pin: number) => BeaconSetting = () => ALWAYS_ON,
  random: Random = noise,
): Lawn {
  const pins = Array.from({ length: PIN_COUNT }, (_, index) => createPin(index + 1, beaconOf(index + 1), noise));
  const isDown = (pin: LawnPin) => pin.pose().tilt > 20 * DEGREE;

  function strike(time: number, hit: Hit): number {
    const falling: { start: number; end: number }[] = [];
    /** The stick ploughs through in a moment. Other pins are knocked by one that is falling or rolling. */
    function reachedAt(): number {
      const [cause] = random.shuffled(falling);
      if (!cause || random.chance(0.5)) return time + random.between(0, 150);
      return cause.start + (cause.end - cause.start) * random.between(0.1, 0.9);
    }
    let restsAt = time;
    for (const pin of random.shuffled(pins)) {
      const lean = hit.lean.find((leaning) => leaning.pin === pin.pin);
      if (!lean && !hit.fall.includes(pin.pin)) continue;
      const start = reachedAt();
      const end = pin.move(start, topple(random, lean && (90 - lean.degreesOffFlat) * DEGREE));
      if (hit.buried?.includes(pin.pin)) pin.bury();
      falling.push({ start, end });
      restsAt = Math.max(restsAt, end);
    }
    const rocked = pins.filter((pin) => hit.wobble.includes(pin.pin));
    return Math.max(restsAt, ...rocked.map((pin) => pin.move(reachedAt(), wobble(pin.pose(), random))));
  }

  function standUp(time: number): number {
    const raise = (pin: LawnPin) => pin.move(time + random.between(1000, 1800), setUpright(pin.pose(), random));
    return Math.max(time, ...pins.filter(isDown).map(raise));
  }

  function standUpClumsily(time: number): number {
    if (!pins.some(isDown)) return time;
    let reaches = time;
    let restsAt = time;
    for (const pin of random.shuffled(pins.filter((each) => isDown(each) || random.chance(0.03)))) {
      let stands = pin.move(reaches, (random.chance(0.1) ? dawdle : setUpright)(pin.pose(), random));
      if (random.chance(0.05)) {
        const liesAt = pin.move(stands + random.between(0, 1000), topple(random));
        stands = pin.move(liesAt + random.between(500, 3000), setUpright(pin.pose(), random));
      }
      restsAt = Math.max(restsAt, stands);
      reaches += random.chance(0.05) ? random.between(2000, 6000) : random.between(300, 1200);
    }
    return restsAt;
  }

  function tip(time: number, number: number): number {
    const pin = pins[number - 1];
    if (!pin) return time;
    pin.move(time, carry(pin.pose(), { tilt: flatTilt(random), spin: pin.pose().spin }, 0.6, random));
    pin.move(time, hold(pin.pose(), 1.2, random));
    return pin.move(time, setUpright(pin.pose(), random));
  }

  function advertsUntil(time: number): Advert[] {
    return pins.flatMap((pin) => pin.advertsUntil(time)).sort((a, b) => a.time - b.time);
  }

  return { pins, strike, standUp, standUpClumsily, tip, advertsUntil };
}

/** A throw that reaches the pins. Most fell one or a few; some scatter the pack; a few only rock a pin. */
export function anyHit(random: Random): Hit {
  const pins = random.shuffled(Array.from({ length: PIN_COUNT }, (_, index) => index + 1));
  const most = random.chance(0.15) ? PIN_COUNT : 4;
  const count = random.chance(0.04) ? 0 : random.chance(0.35) ? 1 : Math.floor(random.between(2, most + 1));
  const struck = pins.splice(0, count);
  // Beyond 68° off flat a pin is nearly at its balance, and rocks back instead.
  const lean = struck
    .splice(0, random.chance(0.12) ? 1 : 0)
    .map((pin) => ({ pin, degreesOffFlat: random.between(3, 68) }));
  return { fall: struck, lean, wobble: pins.slice(0, Math.floor(random.between(count === 0 ? 1 : 0, 3))) };
}
