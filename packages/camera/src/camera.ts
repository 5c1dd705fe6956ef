/** Opens a dice camera as a device. Its pictures are read in a worker thread, which this file talks to. */
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { failed, named, waiting, type DeviceStatus, type DeviceWith, type DiceRoll } from '@tablelit/devices';
import type { CameraSetUp } from '@tablelit/protocol';
import { createChannel, createGauge, notify, type Stop } from '@tablelit/runtime';
import { badCount, isReadable, type DiceReading, type Picture, type PipColor, type Sighting } from './picture.ts';
import { nameOf } from './source/command.ts';

export type CameraSettings = CameraSetUp;

export interface Preview extends Sighting {
  /** The whole picture, and what was found in it, in its own pixels. */
  readonly picture: Picture;
}

export interface Camera extends DeviceWith<'dice' | 'health'> {
  configure(settings: CameraSettings): void;
  /** The latest frame, read as `count` dice. `undefined` while the source gives none. */
  preview(count: number): Promise<Preview | undefined>;
  /** Waits for a roll of `count` dice that reads with only one pip colour. That roll counts for no game. */
  learnPips(count: number, listener: (pips: PipColor) => void): Stop;
  close(): Promise<void>;
}

export interface CameraOptions {
  /** `rpicam`, a device such as `/dev/video0`, or a video file. */
  readonly source: string;
  readonly settings: CameraSettings;
}

/** What rolls are wanted for. Its id comes back with each, so one that crosses a newer request is dropped. */
export interface RollRequest {
  readonly id: number;
  readonly count: number;
  readonly isLearning: boolean;
}

export type ToWorker =
  | ({ readonly type: 'request' } & RollRequest)
  | { readonly type: 'configure'; readonly settings: CameraSettings }
  | { readonly type: 'preview'; readonly count: number }
  | { readonly type: 'close' };

/** Previews are answered in the order of asking. */
export type FromWorker =
  | { readonly type: 'status'; readonly status: DeviceStatus }
  | { readonly type: 'roll'; readonly id: number; readonly roll: DiceReading }
  | { readonly type: 'pips'; readonly id: number; readonly pips: PipColor }
  | { readonly type: 'preview'; readonly preview: Preview | undefined };

/** Returns at once. Whether there are pictures is reported through `health`. */
export function openCamera({ source, settings }: CameraOptions): Camera {
  const worker = startWorker({ source, settings });
  const post = (message: ToWorker) => worker.postMessage(message);
  const rolls = createChannel<DiceRoll>();
  const health = createGauge<DeviceStatus>(waiting('camera.opening', { camera: nameOf(source) }));
  const previews: ((preview: Preview | undefined) => void)[] = [];
  let isOpen = true;
  let requestId = 0;
  let due = 0;
  let learning: { count: number; listener: (pips: PipColor) => void } | undefined;

  function requestRolls(): void {
    post({ type: 'request', id: ++requestId, count: learning?.count ?? due, isLearning: learning !== undefined });
  }

  function stopLearning(): void {
    learning = undefined;
    requestRolls();
  }

  worker.on('message', (message: FromWorker) => {
    if (message.type === 'preview') return previews.shift()?.(message.preview);
    if (!isOpen) return;
    if (message.type === 'status') return health.send(message.status);
    if (message.id !== requestId) return;
    if (message.type === 'roll') return rolls.send(message.roll);
    const listener = learning?.listener;
    stopLearning();
    if (listener) notify(listener, message.pips);
  });
  worker.on('error', (error) => health.send(failed('camera.crashed', { reason: error.message })));
  const ended = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
    isOpen = false;
    for (const answer of previews.splice(0)) answer(undefined);
  });

  return {
    ...named('device.name.camera'),
    health: { watch: health.watch },
    dice: {
      watch: rolls.watch,
      expect(count) {
        if (count === due) return;
        // More dice than can be read are left to the roll button.
        due = isReadable(count) ? count : 0;
        if (!learning) requestRolls();
      },
    },
    configure: (changed) => post({ type: 'configure', settings: changed }),
    preview(count) {
      if (!isReadable(count)) return Promise.reject(badCount());
      if (!isOpen) return Promise.resolve(undefined);
      post({ type: 'preview', count });
      return new Promise((resolve) => previews.push(resolve));
    },
    learnPips(count, listener) {
      if (!isReadable(count)) throw badCount();
      const mine = { count, listener };
      learning = mine;
      requestRolls();
      return () => {
        if (learning === mine) stopLearning();
      };
    },
    close() {
      isOpen = false;
      post({ type: 'close' });
      return ended;
    },
  };
}

function startWorker(workerData: CameraOptions): Worker {
  // The main thread's flags, such as a loader, are not for the camera.
  const options = { workerData, execArgv: [] };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('camera-worker.js', import.meta.url), options);
  // Run from source. A thread does not inherit the means to read TypeScript.
  const paths = [
    createRequire(import.meta.url).resolve('tsx/cjs'),
    fileURLToPath(new URL('worker.ts', import.meta.url)),
  ];
  return new Worker(paths.map((path) => `require(${JSON.stringify(path)});`).join(''), { ...options, eval: true });
}
