/** All that johnny-five and firmata-io take from Node's `process`. */
export default {
  env: {},
  nextTick: (run: () => void): void => queueMicrotask(run),
  // johnny-five notes when a board was ready, for a clock that we never read.
  hrtime: (): readonly number[] => [Math.floor(performance.now() / 1000), 0],
};
