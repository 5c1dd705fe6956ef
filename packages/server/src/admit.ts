/** From the key that a request or a socket brings to its holder. */
import type { IncomingHttpHeaders } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { HttpError } from './errors.ts';
import type { Holder, Keys } from './keys.ts';

const WRONG_KEYS = { points: 30, duration: 10 };

const PAUSE_MS = 250;

export function bearerOf({ authorization = '' }: IncomingHttpHeaders): string | undefined {
  return /^Bearer +(.+)$/i.exec(authorization)?.[1];
}

export type Admit = (key: unknown, address: string) => Promise<Holder>;

/** The key is looked at first, so no number of wrong ones can shut out a right one. */
export function createAdmit(keys: Keys): Admit {
  const wrongKeys = new RateLimiterMemory(WRONG_KEYS);
  return async (key, address) => {
    if (typeof key !== 'string' || key === '') {
      throw new HttpError(
        401,
        'no-key',
        'This needs a key. Ask the host for one, or run "tablelit link" for the host\'s own.',
      );
    }
    const holder = keys.identify(key);
    if (holder === 'held') {
      throw new HttpError(
        401,
        'held-key',
        'The table was restored from a backup, so this key is on hold. The host can let it back in, on the home page.',
      );
    }
    if (holder) return holder;
    await wrongKeys.consume(address).catch(async () => {
      await sleep(PAUSE_MS);
      throw new HttpError(
        429,
        'too-many-wrong-keys',
        `Too many wrong keys came from here. Wait ${WRONG_KEYS.duration} seconds.`,
      );
    });
    throw new HttpError(
      401,
      'wrong-key',
      'This key is wrong or was revoked, or its seat moved to another phone. Ask the host for a new one.',
    );
  };
}
