/** Reads one of our own saves after a person has edited it. The table then checks it as strictly as ever. */
import { games, type Game, type GameRecord } from '@tablelit/core';
import { inSlices } from '@tablelit/runtime';
import { z } from 'zod';
import { actionShape } from './action-shape.ts';
import { optionShapes } from './option-shapes.ts';
import { describeKeyFault, stepwiseRespeller } from './respell.ts';

/** Nobody edits a longer one by hand, and mending it would take seconds. */
const MOST_MENDED_ACTIONS = 40_000;

const all: readonly Game[] = Object.values(games);
const seat = z.int();

// Loose, since a later release may note more.
const recordGuide = z.looseObject({
  format: z.int(),
  game: z.enum(all.map(({ id }) => id)),
  rulesVersion: z.int(),
  options: z.unknown(),
  actions: z.array(actionShape),
  meta: z.looseObject({
    players: z.array(
      z.looseObject({
        seat,
        name: z.string(),
        color: z.string(),
        bot: z.enum(all.flatMap(({ bots }) => Object.keys(bots))),
      }),
    ),
    startedAt: z.string(),
    from: z.string(),
    rolls: z.array(z.looseObject({ seat, die: z.int(), dice: z.array(z.int()) })),
  }),
});
const respellRecord = stepwiseRespeller(recordGuide);

/** `undefined` if the body is nothing like a record. */
export async function readOwnSave(
  body: unknown,
): Promise<{ readonly record: GameRecord } | { readonly refusal: string } | undefined> {
  if (Array.isArray(body)) return undefined;
  const { actions } = Object(body) as { actions?: unknown };
  if (Array.isArray(actions) && actions.length > MOST_MENDED_ACTIONS) return { record: body as GameRecord };
  const outer = await inSlices(respellRecord(body));
  const record = Object(outer.value) as GameRecord;
  if (Object.keys(recordGuide.shape).filter((key) => key in record).length < 2) return undefined;
  // A newer one has spellings that this release cannot know, and the table says so.
  const game = all.find(({ id }) => id === record.game);
  if ((record.format as number) > 1 || (game && Number(record.rulesVersion) > game.rulesVersion)) return { record };
  const inner = await inSlices(
    stepwiseRespeller(z.object({ options: z.looseObject(game ? optionShapes(game) : {}) }))(record),
  );
  const fault = outer.faults[0] ?? inner.faults[0];
  return fault ? { refusal: describeKeyFault(fault) } : { record: inner.value as GameRecord };
}
