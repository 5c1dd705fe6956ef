import type { Stop } from '@tablelit/runtime';

/** Never the wall clock, which a Pi with no network gets wrong. */
export interface Clock {
  now(): number;
  every(ms: number, work: () => void): Stop;
}

export const realClock: Clock = {
  now: () => performance.now(),
  every(ms, work) {
    const timer = setInterval(work, ms).unref();
    return () => clearInterval(timer);
  },
};
