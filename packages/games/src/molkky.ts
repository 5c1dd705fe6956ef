import { molkkyControls } from '@tablelit/controls';
import { molkky, type MolkkyTypes } from '@tablelit/core';
import type { GameModule } from '@tablelit/protocol';
import { z } from 'zod';
import { lazySchema, type Schemas } from './schema.ts';

const team = () =>
  z.object({
    name: z.string(),
    players: z.array(z.string()).optional(),
    headStart: z.int().optional(),
    neverOut: z.boolean().optional(),
  });

const rules = () =>
  z.strictObject({
    ...{ target: z.int(), fallback: z.int(), overshoot: z.enum(['drop', 'ignore']), foulFrom: z.int().nullable() },
    ...{ misses: z.int(), afterMisses: z.enum(['out', 'zero', 'nothing']) },
    ...{ missKeepsTurn: z.boolean(), outKeepsScore: z.boolean() },
    ...{ rounds: z.int().nullable(), games: z.int(), match: z.enum(['bestOf', 'points', 'gamesThenPoints']) },
    order: z.enum(['lowest', 'rotate']),
    molkkout: z.boolean(),
  });

const schemas: Schemas<MolkkyTypes> = {
  options: lazySchema(() =>
    z.object({
      teams: z.array(team()),
      first: z.int().optional(),
      seed: z.int().optional(),
      preset: z.enum(['official', 'short', 'connected']).optional(),
      rules: rules().partial().optional(),
    }),
  ),
  action: lazySchema(() => {
    const seat = z.int();
    const asPlayed = z.object({ game: z.int().nullable(), order: z.array(seat), round: z.int().optional() }).optional();
    return z.union([
      z.object({ type: z.literal('throw'), seat, points: z.int(), asPlayed }),
      z.object({ type: z.literal('throw'), seat, pins: z.array(z.int()), asPlayed }),
      z.object({ type: z.literal('foul'), seat, asPlayed }),
      z.object({ type: z.literal('join'), seat, team: team() }),
      z.object({ type: z.literal('leave'), seat }),
    ]);
  }),
};

export const molkkyModule: GameModule = {
  game: molkky,
  title: 'Mölkky',
  schemas,
  controls: molkkyControls,
  hasBuiltInScreens: true,
};
