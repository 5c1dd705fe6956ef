export {
  closeAllThrows,
  closeThrow,
  createDetector,
  deadlineOf,
  learnUpright,
  proposalOf,
  proposalsOf,
} from './detector.ts';
export { statusOf, withPins, withPinsInPlay, type Detector, type PinStatus, type Proposal } from './detector.ts';
export { hear } from './hear.ts';
export { distrust, type MissedFall } from './missed.ts';
export type { PairedPin, Posture } from './track.ts';
export type { Vector } from './vector.ts';
