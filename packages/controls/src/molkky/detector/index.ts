export { closeAllThrows, closeThrow, countEarlier } from './close.ts';
export * from './detector.ts';
export { hear } from './hear.ts';
export type { PairedPin } from './track.ts';
export { forgetHandling, learnUpright, yetToBeHeard } from './upright.ts';
export type { Vector } from './orientation.ts';
