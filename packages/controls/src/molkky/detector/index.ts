export { closeAllThrows, closeThrow, countEarlier } from './close.ts';
export {
  createDetector,
  deadlineOf,
  isListening,
  isSlowToHear,
  proposalOf,
  proposalsOf,
  statusOf,
  withPins,
  withPinsInPlay,
  type Detector,
  type MissedFall,
  type PinStatus,
  type Proposal,
} from './detector.ts';
export { hear } from './hear.ts';
export type { PairedPin, Posture } from './track.ts';
export { forgetHandling, learnUpright, yetToBeHeard } from './upright.ts';
export type { Vector } from './orientation.ts';
