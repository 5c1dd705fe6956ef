import { named, ready, type DeviceStatus, type DeviceWith, type Reading } from '@tablelit/devices';
import { createChannel, createGauge, inBackground } from '@tablelit/runtime';
import { z } from 'zod';
import { createLawn, PIN_COUNT } from './lawn.ts';
import type { Vector } from './motion.ts';
import { listenDirectly } from './radio.ts';
import { createRandom } from './random.ts';

const TICK_MS = 40;
/** Whoever stood the pins up steps aside before the next throw. */
const STEP_ASIDE_MS = 5000;
/** Messages are ignored while this much is still to be played, so that no page can queue up hours. */
const LONGEST_QUEUE_MS = 60_000;

const pinNumber = z.int().min(1).max(PIN_COUNT);
const pinList = z.array(pinNumber).max(PIN_COUNT);
const messageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('throw'), fall: pinList, lean: pinList.default([]) }),
  z.object({ type: z.literal('standUp') }),
  z.object({ type: z.literal('tip'), pin: pinNumber }),
]);

export interface SimulatedPins extends DeviceWith<'beacons' | 'health' | 'simulator'> {
  readonly pins: readonly { readonly pin: number; readonly mac: string; readonly upright: Vector }[];
  close(): void;
}

/** Twelve always-on pins in real time, whose packets pass through the real decoder. */
export function openSimulatedPins({ seed = 1 }: { readonly seed?: number } = {}): SimulatedPins {
  // Adverts draw numbers all the time, so with one generator a throw would depend on when it was made.
  const [noise, random] = [createRandom(seed), createRandom(seed + 1)];
  const lawn = createLawn(noise, undefined, random);
  const radio = listenDirectly(lawn, () => 0, noise);
  const readings = createChannel<readonly Reading[]>();
  // Counting ticks lets the lawn pause with a suspended process, instead of flooding it afterwards.
  let now = 0;
  let restsAt = 0;
  let isClearAt = 0;

  const timer = inBackground(
    setInterval(() => {
      const batch = radio((now += TICK_MS)).flatMap((delivery) => delivery.readings);
      if (batch.length > 0) readings.send(batch);
    }, TICK_MS),
  );

  function handle(action: (time: number) => number): void {
    const start = Math.max(now, restsAt);
    const end = action(start);
    if (end > start) [restsAt, isClearAt] = [end, end + STEP_ASIDE_MS];
  }

  function play(unchecked: unknown): void {
    const { data: message } = messageSchema.safeParse(unchecked);
    if (!message || restsAt - now > LONGEST_QUEUE_MS) return;
    if (message.type === 'tip') return handle((time) => lawn.tip(time, message.pin));
    handle(lawn.standUp);
    if (message.type === 'standUp') return;
    const lean = message.lean.map((pin) => ({ pin, degreesOffFlat: random.between(20, 55) }));
    restsAt = lawn.strike(Math.max(now, restsAt, isClearAt), { fall: message.fall, lean, wobble: [] });
  }

  return {
    ...named('device.name.simulated'),
    pins: lawn.pins.map(({ pin, mac, upright }) => ({ pin, mac, upright })),
    beacons: { watch: readings.watch },
    health: createGauge<DeviceStatus>(ready('bluetooth.simulated')),
    simulator: { play },
    close: () => clearInterval(timer),
  };
}
