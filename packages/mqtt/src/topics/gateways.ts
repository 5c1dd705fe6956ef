import type { Stop } from '@tablelit/runtime';
import type { Bus } from '../bus.ts';

export interface Gateways {
  readonly filters: readonly string[];
  /** Throws an error that says why a body is no gateway's message. */
  receive(bytes: Uint8Array, topic: string): void;
}

export function listenToGateways(bus: Bus, gateways: Gateways): readonly Stop[] {
  return gateways.filters.map((filter) => {
    let hasComplained = false;
    return bus.subscribe(filter, ({ topic, payload, retained }) => {
      // A retained reading tells how a pin stood at some time long past.
      if (retained || payload.length === 0) return;
      try {
        gateways.receive(payload, topic);
      } catch (error) {
        // A gateway that is set up wrongly says so every second.
        if (!hasComplained) console.error(`Skipping bad messages on ${filter}. ${(error as Error).message}`);
        hasComplained = true;
      }
    });
  });
}
