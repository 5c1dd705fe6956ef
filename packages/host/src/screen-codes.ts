/** The short codes that screens with no key show. They are kept in memory only, so after a restart a screen shows a new one. */
import { randomBytes } from '@noble/hashes/utils.js';
import type { ScreenCode } from '@tablelit/protocol';
import { refusal } from './errors.ts';
import { hashOf, makeKey } from './keys.ts';

export interface ScreenCodes {
  /** `address` tells askers apart, so that one cannot crowd out the others. */
  make(address: string): ScreenCode;
  isWaiting(key: string): boolean;
  /** Runs `approve` with the hash of that screen's key. The code is used up once that succeeds. */
  redeem<Result>(code: string, approve: (hash: string) => Promise<Result>): Promise<Result>;
}

interface Waiting {
  readonly code: string;
  readonly hash: string;
  readonly address: string;
  readonly until: number;
  isBeingApproved?: boolean;
}

/** docs/reference/limits.md has the same figures. */
const [DIGITS, VALID_MS, MOST_WAITING, MOST_AN_ADDRESS] = [6, 15 * 60_000, 100, 5];

function makeCode(): string {
  return String(new DataView(randomBytes(4).buffer).getUint32(0) % 10 ** DIGITS).padStart(DIGITS, '0');
}

export function createScreenCodes(): ScreenCodes {
  let all: readonly Waiting[] = [];
  const waiting = () => (all = all.filter(({ until }) => performance.now() < until));

  return {
    make(address) {
      const own = waiting().filter((screen) => screen.address === address);
      const dropped = own.length >= MOST_AN_ADDRESS ? own[0] : all.length >= MOST_WAITING ? all[0] : undefined;
      let code = makeCode();
      while (all.some((screen) => screen.code === code)) code = makeCode();
      const key = makeKey();
      const screen = { code, hash: hashOf(key), address, until: performance.now() + VALID_MS };
      all = [...all.filter((other) => other !== dropped), screen];
      return { code, key };
    },
    isWaiting(key) {
      const hash = hashOf(key);
      return waiting().some((screen) => screen.hash === hash);
    },
    async redeem(typed, approve) {
      const code = typed.normalize('NFKC').replace(/[\s-]/g, '');
      const screen = waiting().find((one) => one.code === code && !one.isBeingApproved);
      if (!screen) throw refusal('missing', 'host.no-such-code');
      screen.isBeingApproved = true;
      const result = await approve(screen.hash).finally(() => (screen.isBeingApproved = false));
      all = all.filter((other) => other !== screen);
      return result;
    },
  };
}
