export type { Tray } from '@tablelit/protocol';
export { openCamera, type Camera, type CameraOptions, type CameraSettings, type Preview } from './camera.ts';
export type { DiceReading, DiceRefusalCode, FoundDie, Picture, PipColor, ReadOptions, Sighting } from './picture.ts';
export { createRollWatcher, type RollWatcher, type WatcherOptions } from './rolls/watcher.ts';
export { readDice, sightDice } from './read/reader.ts';
