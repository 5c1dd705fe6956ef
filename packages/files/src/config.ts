import { games, type Game } from '@tablelit/core';
import { firmataWiring } from '@tablelit/firmata';
import { topicSettings } from '@tablelit/mqtt';
import { embeddedLudo } from '@tablelit/originals';
import { settingsShape } from '@tablelit/table';
import { z } from 'zod';
import { optionShapes } from './option-shapes.ts';
import { optionFault, readYaml, type Fault } from './yaml-file.ts';

const text = z.string().min(1);
/** Its spaces count. */
const secret = text.meta({ writeOnly: true });
const login = { url: text.optional(), username: text.optional(), password: secret.optional() };

const mqttShape = z.strictObject({
  ...login,
  ca: text.optional(),
  guests: z.strictObject(login).optional(),
  port: z.int().min(1).max(65535).optional(),
  clients: z.array(z.strictObject({ username: text, password: secret })).optional(),
  ...topicSettings.shape,
});

const configShape = z.strictObject({
  serial: firmataWiring.nullish(),
  settings: settingsShape.nullish(),
  mqtt: mqttShape.nullish(),
  hosts: z.array(z.hostname().toLowerCase()).nullish(),
});

export type Config = z.output<typeof configShape>;

const all: readonly Game[] = Object.values(games);

/** The keys that go by game, which the table and the topics do not know by name. */
const byGame = z.object({
  settings: z.object({
    houseRules: z.strictObject(Object.fromEntries(all.map((game) => [game.id, optionShapes(game).rules]))),
  }),
  mqtt: z.object({ originals: z.strictObject({ [embeddedLudo.game]: z.union([text, z.boolean()]) }) }),
});

export function readConfig(file: string): Config {
  const { content, refuse } = readYaml(file, configShape, z.union([configShape, byGame]));
  refuse(all.flatMap((game) => ruleFaults(game, content.settings?.houseRules?.[game.id])));
  return content;
}

/** The table would refuse them too, but knows no lines. */
function ruleFaults(game: Game, rules: unknown): readonly Fault[] {
  try {
    if (rules) game.complete({ ...game.example, rules });
    return [];
  } catch (error) {
    return [optionFault(['settings', 'houseRules', game.id], error)];
  }
}
