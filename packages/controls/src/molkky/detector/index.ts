export { closeAllThrows, closeThrow, createDetector, deadlineOf, isListening } from './detector.ts';
export { proposalOf, proposalsOf, statusOf, withPins, withPinsInPlay } from './detector.ts';
export type { Detector, PinStatus, Proposal } from './detector.ts';
export { hear } from './hear.ts';
export { distrust, type MissedFall } from './missed.ts';
export type { PairedPin, Posture } from './track.ts';
export { forgetHandling, learnUpright, yetToBeHeard } from './upright.ts';
export type { Vector } from './vector.ts';
