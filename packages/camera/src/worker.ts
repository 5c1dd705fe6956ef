/** The camera's thread. It owns the source, so no frame passes through the main one. */
import { isDeepStrictEqual } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type { CameraOptions, FromWorker, Preview, RollRequest, ToWorker } from './camera.ts';
import { boxOf, crop, type Picture, type Sighting } from './picture.ts';
import { sightDice, warmUp } from './read/reader.ts';
import { createRollWatcher, type RollWatcher } from './rolls/watcher.ts';
import { openSource } from './source/source.ts';

const options = workerData as CameraOptions;
const post = (message: FromWorker) => parentPort?.postMessage(message);
let { settings } = options;
let request: RollRequest = { id: 0, count: 0, isLearning: false };
let learnt = settings.pips;
let latest: Picture | undefined;
let watcher = startWatching();

function startWatching(): RollWatcher {
  const fresh = createRollWatcher({ sight, tray: settings.tray });
  fresh.expect(request.count);
  return fresh;
}

function sight(picture: Picture, count: number): Sighting {
  const sighting = sightDice(picture, { count, pips: request.isLearning ? undefined : settings.pips });
  learnt = sighting.pips;
  return sighting;
}

function preview(picture: Picture, count: number): Preview {
  const box = boxOf(picture, settings.tray);
  const { reading, found } = sightDice(crop(picture, box), { count, pips: settings.pips });
  return { picture, reading, found: found.map((die) => ({ ...die, x: die.x + box.x, y: die.y + box.y })) };
}

warmUp();

const source = openSource(options.source, {
  picture(picture, timeMs) {
    latest = picture;
    const roll = watcher.see(picture, timeMs);
    if (!roll) return;
    if (!request.isLearning) post({ type: 'roll', id: request.id, roll });
    else if (roll.ok) post({ type: 'pips', id: request.id, pips: learnt });
  },
  status(status) {
    // Nothing is known of what happened while there were no pictures.
    latest = undefined;
    watcher = startWatching();
    post({ type: 'status', status });
  },
});

parentPort?.on('message', (message: ToWorker) => {
  switch (message.type) {
    case 'request':
      request = message;
      watcher.expect(0);
      return watcher.expect(request.count);
    case 'configure':
      if (isDeepStrictEqual(message.settings, settings)) return;
      settings = message.settings;
      watcher = startWatching();
      return;
    case 'preview':
      return post({ type: 'preview', preview: latest && preview(latest, message.count) });
    case 'close':
      void source.close().then(() => parentPort?.close());
  }
});
