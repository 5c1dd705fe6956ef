import { anyHit, createLawn, createRandom } from '../../../../packages/ble/src/lawn/index.ts';
import type { BeaconSetting, Hit, Lawn, Loss, Radio, Random } from '../../../../packages/ble/src/lawn/index.ts';
import type { MissedFall } from '../../../../packages/controls/src/molkky/detector/index.ts';
import { createScorer, type Shown } from './scorer.ts';
import { createThreshold } from './threshold.ts';

/** Each lawn has new pins, mountings and a new gateway, and a detector that starts from nothing. */
const THROWS_A_LAWN = 50;
/** Players who wait for the word look at the page this often, and give up on it after this long. */
const GLANCE_MS = 250;
const LONGEST_WAIT_MS = 45_000;
const COMPLETE_MISS: Hit = { fall: [], lean: [], wobble: [] };

export interface Setting {
  readonly beaconOf: (pin: number) => BeaconSetting;
  readonly listen: (lawn: Lawn, loss: Loss, random: Random) => Radio;
  readonly loss: Loss;
  /** The chance that a pin goes down where none of its packets get through. */
  readonly buried?: number;
  /** Players leave the pins until the page says that they may be stood up. Otherwise they take 3 to 5 s. */
  readonly waits?: boolean;
}

/** One throw and the standing up after it. */
export interface Turn {
  readonly hit: Hit;
  readonly restsAt: number;
  /** Proposals until the throw was scored. */
  readonly shown: readonly Shown[];
  /** What was scored by itself, or was open when a person came to answer. */
  readonly answer: Omit<Shown, 'time'> | null;
  /** When the players went to stand the pins up. */
  readonly clearedAt: number;
  /** Corrections that were offered before the next throw. */
  readonly offers: readonly { readonly pin: number; readonly isRight: boolean }[];
  /** Proposals after that, and before the next throw. */
  readonly strays: readonly Shown[];
  /** The pins that the single threshold has down, just before anyone touches them. */
  readonly byThreshold: readonly number[];
}

export function bringsDown({ fall, lean }: Hit): boolean {
  return fall.length + lean.length > 0;
}

/** Plays until that many throws have brought a pin down. Misses come in between. */
export function play(setting: Setting, throws: number, firstSeed: number): Turn[] {
  const lawns = Math.ceil(throws / THROWS_A_LAWN);
  return Array.from({ length: lawns }, (_, index) => playLawn(setting, createRandom(firstSeed + index))).flat();
}

function playLawn({ beaconOf, listen, loss, buried = 0, waits = false }: Setting, random: Random): Turn[] {
  const lawn = createLawn(random, beaconOf);
  const radio = listen(lawn, loss, random);
  const scorer = createScorer(lawn.pins.map(({ pin, mac, upright }) => ({ pin, mac, upright })));
  const threshold = createThreshold(lawn.pins);
  let now = 0;

  function waitUntil(time: number): Shown[] {
    const deliveries = radio((now = time));
    threshold.hear(deliveries);
    return scorer.run(deliveries, time);
  }

  function takeTurn(hit: Hit): Turn {
    const restsAt = lawn.strike(now, {
      ...hit,
      buried: buried > 0 ? hit.fall.filter(() => random.chance(buried)) : [],
    });
    const shown = waitUntil(restsAt + random.between(3000, 5000));
    const isScored = () => shown.some(({ sure }) => sure);
    const hasWord = () => isScored() || scorer.open()?.awaited.length === 0 || !scorer.isAnyHeard();
    while (waits && bringsDown(hit) && !hasWord() && now < restsAt + LONGEST_WAIT_MS) {
      shown.push(...waitUntil(now + GLANCE_MS));
    }
    const clearedAt = now;
    const byThreshold = threshold.fallen();
    const standsAt = lawn.standUpClumsily(now);
    // Half of the players stand the pins up before they look at the phone.
    if (!isScored() && random.chance(0.5)) shown.push(...waitUntil(standsAt));
    const answer = shown.find(({ sure }) => sure) ?? scorer.open();
    if (!isScored()) scorer.close(hit.fall);

    const later = waitUntil(standsAt + random.between(4000, 7000));
    const again = shown.filter(({ id }) => answer !== null && id > answer.id);
    const isRight = ({ proposal, pin }: MissedFall) => proposal === answer?.id && hit.fall.includes(pin);
    const offers = scorer.takeMissed(isRight).map((offer) => ({ pin: offer.pin, isRight: isRight(offer) }));
    while (scorer.open()) scorer.close();
    return { hit, restsAt, shown, answer, clearedAt, offers, strays: [...again, ...later], byThreshold };
  }

  waitUntil(random.between(5000, 15_000));
  const turns: Turn[] = [];
  for (let counted = 0; counted < THROWS_A_LAWN;) {
    const hit = random.chance(0.05) ? COMPLETE_MISS : anyHit(random);
    turns.push(takeTurn(hit));
    if (bringsDown(hit)) counted++;
  }
  return turns;
}
