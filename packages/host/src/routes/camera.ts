/** Setting up a dice camera. It may see into the room, so every route is the host's alone. */
import type { CameraService } from '@tablelit/protocol';
import { z } from 'zod';
import { accepted, parse, refusal } from '../errors.ts';
import type { Handlers, Under } from './route.ts';

/** A little under the page's least side, for rounding. */
const LEAST_SIDE = 0.099;
const share = z.number().min(0).max(1);
const count = z.int().min(1).max(8);

const cameraSettings = z.strictObject({
  tray: z
    .strictObject({ left: share, top: share, right: share, bottom: share })
    .refine(({ left, top, right, bottom }) => Math.min(right - left, bottom - top) >= LEAST_SIDE, {
      error: 'expected at least a tenth of the picture each way',
    })
    .exactOptional(),
  pips: z.enum(['dark', 'light']).exactOptional(),
});

export function cameraRoutes(attached: CameraService | undefined): Handlers<Under<'camera'>> {
  function camera(): CameraService {
    if (attached) return attached;
    throw refusal('missing', 'host.no-camera');
  }

  function learn(dice: number) {
    camera().learn(dice);
    return camera().status();
  }

  return {
    'GET /camera': { handle: () => camera().status() },
    'PATCH /camera': {
      async handle({ body }) {
        await accepted(camera().configure(parse(cameraSettings, body)));
        return camera().status();
      },
    },
    'GET /camera/picture': {
      async handle({ query = {} }) {
        const asked = parse(z.object({ count: z.coerce.number().pipe(count).default(2) }), query);
        return { sight: (await camera().look(asked.count)) ?? null, ...camera().status() };
      },
    },
    'PUT /camera/learning': { handle: ({ body }) => learn(parse(z.strictObject({ count }), body).count) },
    'DELETE /camera/learning': { handle: () => learn(0) },
  };
}
