/** A made-up clock, and a broker that loses, repeats and delays messages. */
import { setImmediate as giveWay } from 'node:timers/promises';
import type { Random } from '@tablelit/core';
import type { Clock } from '@tablelit/link';
import type { Bus, Delivery } from '@tablelit/mqtt';
import { hasPausedWork } from '@tablelit/runtime';

export interface Weather {
  readonly loss: number;
  readonly repeats: number;
  /** The share of messages that take seconds, and not up to 80 ms. */
  readonly stragglers: number;
}

export const CALM: Weather = { loss: 0, repeats: 0, stragglers: 0 };

/** One board's place on the network. */
export interface Line {
  readonly bus: Bus;
  /** While it is cut, nothing gets in or out, and the board is not told. */
  isCut: boolean;
}

export interface Network {
  readonly clock: Clock;
  weather: Weather;
  /** Everything that was published, as an eavesdropper would have it. */
  readonly overheard: Delivery[];
  attach(): Line;
  run(ms: number): Promise<void>;
}

/** A table's work takes no time on this clock. */
async function settle(): Promise<void> {
  do await giveWay();
  while (hasPausedWork());
}

export function createNetwork(random: Random): Network {
  const due: { at: number; work: () => void }[] = [];
  const subscribers = new Set<{ line: Line; topic: string; listener: (delivery: Delivery) => void }>();
  let now = 0;

  function later(ms: number, work: () => void): void {
    const at = now + ms;
    due.splice(due.findLastIndex((other) => other.at <= at) + 1, 0, { at, work });
  }

  function carry(delivery: Delivery): void {
    const { loss, repeats, stragglers } = network.weather;
    network.overheard.push(delivery);
    for (let copies = Number(random() >= loss) + Number(random() < repeats); copies > 0; copies--) {
      later(random() * (random() < stragglers ? 6000 : 80), () => {
        for (const { line, topic, listener } of [...subscribers])
          if (topic === delivery.topic && !line.isCut) listener(delivery);
      });
    }
  }

  const network: Network = {
    weather: CALM,
    overheard: [],
    clock: {
      now: () => now,
      every(ms, work) {
        let isOn = true;
        const tick = () => {
          if (!isOn) return;
          later(ms, tick);
          work();
        };
        later(ms, tick);
        return () => {
          isOn = false;
        };
      },
    },
    attach() {
      const line: Line = {
        isCut: false,
        bus: {
          publish(topic, payload) {
            if (!line.isCut) carry({ topic, payload: Buffer.from(payload), retained: false });
            return true;
          },
          subscribe(topic, listener) {
            const subscriber = { line, topic, listener };
            subscribers.add(subscriber);
            return () => void subscribers.delete(subscriber);
          },
          watch(listener) {
            later(0, () => listener({ connected: true, message: 'Connected.' }));
            return () => undefined;
          },
          close() {
            line.isCut = true;
            return Promise.resolve();
          },
        },
      };
      return line;
    },
    async run(ms) {
      const end = now + ms;
      await settle();
      for (let [next] = due; next && next.at <= end; [next] = due) {
        due.shift();
        now = next.at;
        next.work();
        await settle();
      }
      now = end;
    },
  };
  return network;
}
