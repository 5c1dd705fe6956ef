/** All that is left of a revoked invite: a board that calls with it is told so, and nothing else. */
import type { Stop } from '@tablelit/runtime';
import { pairingOf } from './invite.ts';
import { guestEnvelope, seal, unseal, type EndOptions, type HostMessage } from './messages.ts';

interface RevokedOptions extends Pick<EndOptions, 'version' | 'bus' | 'clock' | 'key'> {
  /** Called once the board says that it knows, or has had time enough to hear. */
  readonly onTold: () => void;
}

const TELLING_MS = 60_000;

export function tellRevoked({ version, bus, clock, key, onTold }: RevokedOptions): Stop {
  const { secret, toHost, toGuest } = pairingOf(key);
  let stopWaiting: Stop | undefined;
  const stopHearing = bus.subscribe(toHost, ({ payload }) => {
    const { data: call } = guestEnvelope.safeParse(unseal(secret, toHost, payload));
    if (!call) return;
    if (call.leaving === 'for good') return onTold();
    if (call.leaving) return;
    const answer: HostMessage = { type: 'revoked', guest: call.guest, host: '', heard: call.number, time: 0, version };
    bus.publish(toGuest, seal(secret, toGuest, answer));
    stopWaiting ??= clock.every(TELLING_MS, onTold);
  });
  return () => {
    stopHearing();
    stopWaiting?.();
  };
}
