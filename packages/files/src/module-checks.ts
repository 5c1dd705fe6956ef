/** What a game module must be, with a sentence for each way in which it is not. */
import { statSync } from 'node:fs';
import type { GameModule } from '@tablelit/protocol';
import { reasonOf } from '@tablelit/runtime';
import { z } from 'zod';
import { nearestName } from './respell.ts';

/** The pages' own routes, and the wiring wizard. */
const RESERVED = ['game', 'new', 'board', 'camera', 'history', 'statistics', 'catan-wiring'];
const MOST_LIGHTS = 4000;

const must = (what: string, fits: (value: unknown) => boolean) => z.custom(fits, `must be ${what}`);
const isCallable = (value: unknown) => typeof value === 'function' && value.constructor.name !== 'AsyncFunction';
const callable = must('a function that is not async', isCallable);
const each = (names: string, shape: z.ZodType) => Object.fromEntries(names.split(' ').map((name) => [name, shape]));
const whole = (least: number, most: number) =>
  z.int('must be a whole number').min(least, `must be ${least} or more`).max(most, `must be at most ${most}`);
const names = z.array(z.string(), 'must be a list of names');
const messages = z.record(z.string(), z.string(), 'must be an object of patterns').optional();
const schema = must('a schema that can give its JSON Schema, as those of zod 4 can', (value) =>
  isCallable(
    (value as { '~standard'?: { jsonSchema?: { input?: unknown } } } | null)?.['~standard']?.jsonSchema?.input,
  ),
);

const gameShape = z.object({
  id: z
    .string()
    .regex(/^[\w-]{1,40}$/, 'must be at most 40 letters, digits, "-" and "_"')
    .refine((id) => !RESERVED.includes(id) && !(id in Object.prototype), 'is a word that Tablelit uses itself'),
  rulesVersion: whole(1, Number.MAX_SAFE_INTEGER),
  example: z.object({}),
  chance: z.record(z.string(), names, 'must be an object of lists of fields'),
  hostActions: names,
  bots: z.object({ random: callable }).catchall(callable),
  messages,
  ...each('setup complete seats actions resolve apply view redact result concurrent statistics', callable),
  ...each('forPlayers variant nameOf refit binding tally', callable.optional()),
  ...each('hostFields diceFields', names.optional()),
});

const layoutShape = z
  .object({ lights: whole(0, MOST_LIGHTS), columns: whole(1, MOST_LIGHTS).optional(), switches: names })
  .refine(({ lights, columns = 1 }) => lights % columns === 0, 'must have as many "lights" as fill its "columns"')
  .refine(({ switches }) => new Set(switches).size === switches.length, 'must name each of its "switches" once');

const moduleShape = z.object({
  game: gameShape,
  title: z.string().min(1, 'must not be empty').optional(),
  schemas: z.object(each('options action', schema.optional())).optional(),
  controls: z.object({ step: callable, animationMs: callable.optional(), layout: layoutShape.optional() }).optional(),
  messages,
  screens: must(
    'the path or the file: URL of a file that exists',
    (url) => url instanceof URL && url.protocol === 'file:' && !!statSync(url, { throwIfNoEntry: false })?.isFile(),
  ).optional(),
});

function describeIssue(issue: z.core.$ZodIssue): string {
  const name = `"${issue.path.join('.')}"`;
  if (issue.input === undefined) return `${name} is missing.`;
  const isUnworded = issue.code === 'invalid_type' && issue.message.startsWith('Invalid');
  return `${name} ${isUnworded ? `must be of the type ${issue.expected}` : issue.message}.`;
}

/** `undefined` for a module that a table can run. */
export function moduleFault(module: GameModule): string | undefined {
  const { error } = moduleShape.safeParse(module, { reportInput: true, jitless: true });
  if (error) return error.issues.map(describeIssue).join(' ');
  for (const name of Object.keys(module).filter((key) => !(key in moduleShape.shape))) {
    const meant = nearestName(name, Object.keys(moduleShape.shape));
    if (meant) return `A module has no "${name}". Did you mean "${meant}"?`;
  }
  const { game, controls } = module;
  if (controls && controls.game !== game.id) return `"controls.game" must be the game's id, "${game.id}".`;
  try {
    game.setup(game.complete(game.example));
    return undefined;
  } catch (thrown) {
    return `"game.example" does not make a game: setup(complete(example)) threw "${reasonOf(thrown)}".`;
  }
}
