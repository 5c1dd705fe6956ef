import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { DeviceStatus, DiceRoll } from '@tablelit/devices';
import { createChannel, createGauge } from '@tablelit/runtime';
import type { Camera, Preview } from './camera.ts';
import { badCount, isReadable } from './count.ts';
import type { PipColor } from './picture.ts';
import { crashed, opening } from './source/statuses.ts';
import type { CameraOptions, News, Order } from './worker-protocol.ts';

/** Returns at once. Whether there are pictures is told through `health`. */
export function openCamera({ source, settings }: CameraOptions): Camera {
  const worker = startWorker({ source, settings });
  const order = (what: Order) => worker.postMessage(what);
  const rolls = createChannel<DiceRoll>();
  const health = createGauge<DeviceStatus>(opening(source));
  const previews: ((preview: Preview | undefined) => void)[] = [];
  let isOpen = true;
  let wishId = 0;
  let due = 0;
  let lesson: { count: number; listener: (pips: PipColor) => void } | undefined;

  function wish(): void {
    order({ type: 'wish', id: ++wishId, count: lesson?.count ?? due, isLearning: lesson !== undefined });
  }

  function endLesson(): void {
    lesson = undefined;
    wish();
  }

  worker.on('message', (news: News) => {
    if (news.type === 'preview') return previews.shift()?.(news.preview);
    if (!isOpen) return;
    if (news.type === 'status') return health.send(news.status);
    if (news.id !== wishId) return;
    if (news.type === 'roll') return rolls.send(news.roll);
    const listener = lesson?.listener;
    endLesson();
    listener?.(news.pips);
  });
  worker.on('error', (error) => health.send(crashed(error.message)));
  const ended = new Promise((resolve) => worker.once('exit', resolve)).then(() => {
    isOpen = false;
    for (const answer of previews.splice(0)) answer(undefined);
  });

  return {
    name: 'camera',
    health: { watch: health.watch },
    dice: {
      watch: rolls.watch,
      expect(count) {
        if (count === due) return;
        // More dice than can be read are left to the roll button.
        due = isReadable(count) ? count : 0;
        if (!lesson) wish();
      },
    },
    configure: (changed) => order({ type: 'configure', settings: changed }),
    preview(count) {
      if (!isReadable(count)) return Promise.reject(badCount());
      if (!isOpen) return Promise.resolve(undefined);
      order({ type: 'preview', count });
      return new Promise((resolve) => previews.push(resolve));
    },
    learnPips(count, listener) {
      if (!isReadable(count)) throw badCount();
      const mine = { count, listener };
      lesson = mine;
      wish();
      return () => {
        if (lesson === mine) endLesson();
      };
    },
    close() {
      isOpen = false;
      order({ type: 'close' });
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
