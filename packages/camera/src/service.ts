/** Joins a dice camera to its games, its set-up page and its storage. */
import type { Dice, DiceRoll } from '@tablelit/devices';
import type { CameraService, CameraSetUp, GameDevice, StoredJson, Tray } from '@tablelit/protocol';
import { createChannel, log, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { openCamera, type Camera } from './camera.ts';
import { shrink, WHOLE_PICTURE } from './picture.ts';

export interface PreparedCamera {
  readonly service: CameraService;
  /** Starts the source. Until then the service has no picture. */
  open(): readonly GameDevice[];
}

/** The roll that is learnt from counts for no game, so a page that was closed must not leave this waiting. */
const LEARNING_MS = 60_000;
const PREVIEW_PIXELS = 640;

/** `games` are the ids of the games that share the camera. */
export function prepareCamera(source: string, games: readonly string[], storage: StoredJson): PreparedCamera {
  let settings = readSettings(storage.read());
  let camera: Camera | undefined;
  let stopLearning: Stop | undefined;
  // Each change builds on the one before, so that two at once are both stored.
  const inTurn = pLimit(1);

  async function configure(changes: Partial<CameraSetUp>): ReturnType<CameraService['configure']> {
    const kept = await storage.write({ ...settings, ...changes });
    if (!kept.ok) return kept;
    settings = { ...settings, ...changes };
    camera?.configure(settings);
    return kept;
  }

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
    configure: (changes) => inTurn(configure, changes),
    learn(count) {
      stopLearning?.();
      stopLearning = undefined;
      if (count === 0 || !camera) return;
      const timer = setTimeout(() => service.learn(0), LEARNING_MS).unref();
      const stop = camera.learnPips(count, (pips) => {
        void service.configure({ pips }).then((kept) => {
          if (!kept.ok) log.error(`The pips' colour was not kept. ${kept.message}`);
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
      if (games.length === 0) return [];
      const opened = (camera = openCamera({ source, settings }));
      const { name, label, health } = opened;
      const share = shareDice(opened.dice);
      return games.map((game, index) => ({
        ...{ game, name, label, health, dice: share() },
        ...(index === 0 && { close: () => opened.close() }),
      }));
    },
  };
}

/** A stored part of the wrong shape gives way to its default. */
function readSettings(stored: unknown): CameraSetUp {
  const { tray, pips } = (stored ?? {}) as { tray?: Tray | null; pips?: unknown };
  const { left, top, right, bottom } = tray ?? WHOLE_PICTURE;
  const areShares = [left, top, right, bottom].every((side) => typeof side === 'number' && side >= 0 && side <= 1);
  return {
    tray: areShares && left < right && top < bottom ? { left, top, right, bottom } : WHOLE_PICTURE,
    pips: pips === 'light' ? pips : 'dark',
  };
}

/** One tray for several games. Of those that are due a roll, it serves the one that became so last. */
export function shareDice(dice: Dice): () => Dice {
  let claims: readonly { readonly count: number; readonly send: (roll: DiceRoll) => void }[] = [];
  dice.watch((roll) => claims.at(-1)?.send(roll));
  return () => {
    const { watch, send } = createChannel<DiceRoll>();
    return {
      watch,
      expect(count) {
        const before = claims.at(-1);
        claims = [...claims.filter((claim) => claim.send !== send), ...(count > 0 ? [{ count, send }] : [])];
        if (claims.at(-1) !== before) dice.expect(claims.at(-1)?.count ?? 0);
      },
    };
  };
}
