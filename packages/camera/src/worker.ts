/** The camera's thread. It owns the source, so no frame passes through the main one. */
import { isDeepStrictEqual } from 'node:util';
import { parentPort, workerData } from 'node:worker_threads';
import type { Preview } from './camera.ts';
import type { Picture, Sighting } from './picture.ts';
import { sightDice } from './read/index.ts';
import { warmUp } from './read/warm-up.ts';
import { boxOf, crop } from './rolls/tray.ts';
import { createRollWatcher, type RollWatcher } from './rolls/watcher.ts';
import { openSource } from './source/source.ts';
import type { CameraOptions, News, Order, Wish } from './worker-protocol.ts';

const options = workerData as CameraOptions;
const tell = (news: News) => parentPort?.postMessage(news);
let { settings } = options;
let wish: Wish = { id: 0, count: 0, isLearning: false };
let learnt = settings.pips;
let latest: Picture | undefined;
let watcher = startWatching();

function startWatching(): RollWatcher {
  const fresh = createRollWatcher({ sight, tray: settings.tray });
  fresh.expect(wish.count);
  return fresh;
}

function sight(picture: Picture, count: number): Sighting {
  const sighting = sightDice(picture, { count, pips: wish.isLearning ? undefined : settings.pips });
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
    if (!wish.isLearning) tell({ type: 'roll', id: wish.id, roll });
    else if (roll.ok) tell({ type: 'pips', id: wish.id, pips: learnt });
  },
  status(status) {
    // Nothing is known of what happened while there were no pictures.
    latest = undefined;
    watcher = startWatching();
    tell({ type: 'status', status });
  },
});

parentPort?.on('message', (order: Order) => {
  switch (order.type) {
    case 'wish':
      wish = order;
      watcher.expect(0);
      return watcher.expect(wish.count);
    case 'configure':
      if (isDeepStrictEqual(order.settings, settings)) return;
      settings = order.settings;
      watcher = startWatching();
      return;
    case 'preview':
      return tell({ type: 'preview', preview: latest && preview(latest, order.count) });
    case 'close':
      void source.close().then(() => parentPort?.close());
  }
});
