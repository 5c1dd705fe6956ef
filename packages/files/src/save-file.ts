/** Reads one of our own saves after a person has edited it. The table then checks it as strictly as ever. */
import type { GameRecord, Worded } from '@tablelit/core';
import { diceFieldsOf } from '@tablelit/core/internal';
import type { GameModule } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import { z } from 'zod';
import { describeKeyFault, stepwiseRespeller } from './respell.ts';

type Reading = { readonly record: GameRecord } | { readonly refusal: Worded } | undefined;

/** Nobody edits a longer one by hand, and mending it would take seconds. */
const MOST_MENDED_ACTIONS = 40_000;

/** The guide is loose, since a later release may note more. */
function recordGuide(modules: readonly GameModule[]) {
  const games = modules.map(({ game }) => game);
  const seat = z.int();
  const bot = z.enum(games.flatMap(({ bots }) => Object.keys(bots)));
  const members = z.array(z.looseObject({ name: z.string(), person: z.string() }));
  const dice = games.flatMap(diceFieldsOf).map((field) => [field, z.int().or(z.array(z.int()))] as const);
  return z.looseObject({
    format: z.int(),
    game: z.enum(games.map(({ id }) => id)),
    rulesVersion: z.int(),
    options: z.unknown(),
    actions: z.unknown(),
    meta: z.looseObject({
      players: z.array(z.looseObject({ seat, name: z.string(), color: z.string(), bot, person: z.string(), members })),
      startedAt: z.string(),
      from: z.string(),
      rolls: z.array(z.looseObject({ seat, ...Object.fromEntries(dice) })),
    }),
  });
}

/** The reader gives `undefined` if the body is nothing like a record. */
export function ownSaveReader(modules: readonly GameModule[]): (body: unknown) => Promise<Reading> {
  return (body) => inSlices(readSave(body, modules));
}

function* readSave(body: unknown, modules: readonly GameModule[]): Work<Reading> {
  if (Array.isArray(body)) return undefined;
  const { actions: given } = Object(body) as { actions?: unknown };
  if (Array.isArray(given) && given.length > MOST_MENDED_ACTIONS) return { record: body as GameRecord };
  const guide = recordGuide(modules);
  const outer = yield* stepwiseRespeller(guide)(body);
  const record = Object(outer.value) as GameRecord;
  if (Object.keys(guide.shape).filter((key) => key in record).length < 2) return undefined;
  // A newer one has spellings that this release cannot know, and the table says so.
  const { game, schemas } = modules.find((module) => module.game.id === record.game) ?? {};
  if ((record.format as number) > 1 || (game && Number(record.rulesVersion) > game.rulesVersion)) return { record };

  const options = yield* stepwiseRespeller(schemas?.options)(record.options, ['options']);
  const respellAction = stepwiseRespeller(schemas?.action);
  const actions = [];
  for (const [index, action] of Array.isArray(record.actions) ? record.actions.entries() : [])
    actions.push(yield* respellAction(action, ['actions', index]));
  const [fault] = [outer, options, ...actions].flatMap(({ faults }) => faults);
  if (fault) return { refusal: describeKeyFault(fault) };
  const mended = actions.length > 0 ? actions.map(({ value }) => value) : record.actions;
  return { record: { ...record, options: options.value, actions: mended } as GameRecord };
}
