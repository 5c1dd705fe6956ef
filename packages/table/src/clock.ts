import { inBackground, type Stop } from '@tablelit/runtime';

export interface Clock {
  now(): Date;
  /** Runs something once, later. A timer in the background must not keep a process alive. */
  after(ms: number, run: () => void, isBackground?: boolean): Stop;
}

export const systemClock: Clock = {
  now: () => new Date(),
  after(ms, run, isBackground) {
    const timer = setTimeout(run, ms);
    if (isBackground) inBackground(timer);
    return () => clearTimeout(timer);
  },
};
