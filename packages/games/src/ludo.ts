import { ludoControls } from '@tablelit/controls';
import { ludo, type LudoTypes } from '@tablelit/core';
import type { GameModule } from '@tablelit/protocol';
import { z } from 'zod';
import { lazySchema, type Schemas } from './schema.ts';

function rules() {
  const flag = z.boolean();
  return z
    .strictObject({
      tokenCount: z.literal([1, 2, 3, 4]),
      ...{ startOut: flag, mustEnter: flag, mustClear: flag, mustCapture: flag, threeTries: flag },
      ...{ rollAfterCapture: flag, rollAfterHome: flag },
      thirdSix: z.enum(['free', 'void', 'undo', 'sendBack']),
      stacks: z.enum(['none', 'safe', 'block', 'wall']),
      ...{ safeHome: flag, safeSquares: flag, jumpInLane: flag, bounce: flag, capturePartners: flag },
    })
    .partial();
}

const schemas: Schemas<LudoTypes> = {
  options: lazySchema(() =>
    z.object({
      seats: z.array(z.int()),
      first: z.int().optional(),
      seed: z.int().optional(),
      preset: z.enum(['embedded', 'classic', 'indian', 'mensch']).optional(),
      board: z.enum(['embedded', 'cross', 'mensch', 'mensch-six']).optional(),
      rules: rules().optional(),
      teams: z.array(z.array(z.int())).optional(),
      tokens: z.record(z.string(), z.array(z.int())).optional(),
      finished: z.array(z.int()).optional(),
    }),
  ),
  action: lazySchema(() =>
    z.union([
      z.object({ type: z.literal('roll'), seat: z.int(), die: z.int().optional() }),
      z.object({ type: z.literal('move'), seat: z.int(), token: z.int() }),
      z.object({ type: z.literal('setRules'), seat: z.int(), rules: rules() }),
    ]),
  ),
};

export const ludoModule: GameModule = {
  game: ludo,
  title: 'Ludo',
  schemas,
  controls: ludoControls,
  hasBuiltInScreens: true,
};
