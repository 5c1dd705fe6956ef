/** Joins a dice camera to its games, its set-up page and its storage. */
import type { CameraService, GameDevice, StoredJson } from '@tablelit/protocol';
import type { Stop } from '@tablelit/runtime';
import type { Camera, CameraSettings } from './camera.ts';
import { openCamera } from './open.ts';
import { shareDice } from './share.ts';
import { shrink } from './shrink.ts';

export interface PreparedCamera {
  readonly service: CameraService;
  /** Starts the source. Until then the service has no picture. */
  open(): readonly GameDevice[];
}

const DICE_GAMES = ['ludo', 'catan'];
const USUAL: CameraSettings = { tray: { left: 0, top: 0, right: 1, bottom: 1 }, pips: 'dark' };
/** The roll that is learnt from counts for no game, so a page that was closed must not leave this waiting. */
const LEARNING_MS = 60_000;
const PREVIEW_PIXELS = 640;

/** `command` is the name that the table was started by. One that is no game's serves every game with dice. */
export function prepareCamera(source: string, command: string, storage: StoredJson): PreparedCamera {
  let settings: CameraSettings = { ...USUAL, ...(storage.read() as Partial<CameraSettings> | undefined) };
  let camera: Camera | undefined;
  let stopLearning: Stop | undefined;

  const service: CameraService = {
    status: () => ({ ...settings, learning: stopLearning !== undefined }),
    async look(count) {
      const preview = await camera?.preview(count);
      if (!preview) return undefined;
      const { width, height, data } = shrink(preview.picture, PREVIEW_PIXELS);
      const scale = width / preview.picture.width;
      const found = preview.found.map((die) => ({
        ...die,
        x: die.x * scale,
        y: die.y * scale,
        size: die.size * scale,
      }));
      return { width, height, grey: Buffer.from(data).toString('base64'), found, reading: preview.reading };
    },
    async configure(changes) {
      const kept = await storage.write({ ...settings, ...changes });
      if (!kept.ok) return kept;
      settings = { ...settings, ...changes };
      camera?.configure(settings);
      return kept;
    },
    learn(count) {
      stopLearning?.();
      stopLearning = undefined;
      if (count === 0 || !camera) return;
      const timer = setTimeout(() => service.learn(0), LEARNING_MS).unref();
      const stop = camera.learnPips(count, (pips) => {
        void service.configure({ pips }).then((kept) => {
          if (!kept.ok) console.error(`The pips' colour was not kept. ${kept.message}`);
          service.learn(0);
        });
      });
      stopLearning = () => {
        clearTimeout(timer);
        stop();
      };
    },
  };

  return {
    service,
    open() {
      const opened = (camera = openCamera({ source, settings }));
      const { name, health } = opened;
      const share = shareDice(opened.dice);
      return (DICE_GAMES.includes(command) ? [command] : DICE_GAMES).map((game, index) => ({
        ...{ game, name, health, dice: share() },
        ...(index === 0 && { close: () => opened.close() }),
      }));
    },
  };
}
