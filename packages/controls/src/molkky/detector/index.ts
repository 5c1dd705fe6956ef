export { closeAllThrows, closeThrow, countEarlier } from './close.ts';
export { createDetector, deadlineOf } from './detector.ts';
export { isListening, isSlowToHear, proposalOf, proposalsOf, statusOf, withPins, withPinsInPlay } from './detector.ts';
export type { Detector, MissedFall, PinStatus, Proposal } from './detector.ts';
export { hear } from './hear.ts';
export type { PairedPin, Posture } from './track.ts';
export { forgetHandling, learnUpright, yetToBeHeard } from './upright.ts';
export type { Vector } from './vector.ts';
