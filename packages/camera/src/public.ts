export type { Camera, CameraSettings, Preview, Tray } from './camera.ts';
export type { DiceReading, DiceRefusalCode, FoundDie, Picture, PipColor, ReadOptions, Sighting } from './picture.ts';
export { openCamera } from './open.ts';
export { createRollWatcher, type RollWatcher, type WatcherOptions } from './rolls/watcher.ts';
export type { CameraOptions } from './worker-protocol.ts';
export { readDice, sightDice } from './read/index.ts';
