/** What one server takes, and how it shares that out. docs/reference/limits.md has the same figures. */
import { refusal } from '@tablelit/host';
import type { Caller } from '@tablelit/protocol';
import RateLimiterMemory from 'rate-limiter-flexible/lib/RateLimiterMemory.js';

export const LIMITS = {
  bodyBytes: 1_048_576,
  socketMessageBytes: 10_000,
  pages: 500,
  connections: 2000,
  commandsASecond: 500,
  unreadBytes: 4_000_000,
  requestMs: 120_000,
} as const;

/** Counts a command, by route or by socket, and refuses one too many. */
export type RateLimit = (caller: Caller) => Promise<void>;

/** The host's own programs may go as fast as the disk does. */
export function createRateLimit(): RateLimit {
  const commands = new RateLimiterMemory({ points: LIMITS.commandsASecond, duration: 1 });
  return async ({ role, id }) => {
    if (role === 'host') return;
    await commands.consume(id).catch(() => {
      throw refusal('too-many', 'server.too-fast', { most: LIMITS.commandsASecond });
    });
  };
}
