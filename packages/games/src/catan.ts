import { createCatanControls } from '@tablelit/controls';
import { catan, catanResources, type CatanTypes } from '@tablelit/core';
import type { GameModule } from '@tablelit/protocol';
import { z } from 'zod';
import { lazySchema, type Schemas } from './schema.ts';

const DEVELOPMENTS = ['knight', 'victoryPoint', 'roadBuilding', 'yearOfPlenty', 'monopoly'] as const;

/** A count for any of these names. */
function counts<Name extends string>(names: readonly Name[]) {
  return Object.fromEntries(names.map((name) => [name, z.int().optional()])) as Record<Name, z.ZodOptional<z.ZodInt>>;
}

function board() {
  const name = z.enum(['six-tile', 'beginner', 'standard', 'extended']);
  const place = z.string().overwrite((text) => text.replace(/\s/g, '').toUpperCase());
  const number = z.int().nullish();
  const tile = z.strictObject({ q: z.int(), r: z.int(), resource: z.enum([...catanResources, 'desert']), number });
  const port = z.strictObject({ kind: z.enum([...catanResources, 'any']), corners: z.array(place), number });
  const layout = { tiles: z.array(tile), ports: z.array(port).optional(), robber: place.nullish() };
  return z.union([name, z.strictObject({ name: name.optional(), ...layout })], {
    error: 'must be six-tile, beginner or standard (both 19 tiles), extended, or a layout with "tiles"',
  });
}

/** A board's name or a layout, as a wiring file gives it too. */
export function catanBoardSchema(): z.ZodType {
  return board();
}

const rules = () =>
  z.strictObject({
    ...{ pointsToWin: z.int(), handLimit: z.int(), friendlyRobber: z.boolean(), bank: z.int() },
    ...{ deck: z.strictObject(counts(DEVELOPMENTS)), pairedTurns: z.boolean(), checks: z.boolean() },
  });

const schemas: Schemas<CatanTypes> = {
  options: lazySchema(() =>
    z.object({
      players: z.int(),
      first: z.int().optional(),
      seed: z.int().optional(),
      mode: z.enum(['full', 'tabletop']).optional(),
      board: board().optional(),
      tokens: z.enum(['spiral', 'shuffled']).optional(),
      portResources: z.array(z.enum(catanResources)).optional(),
      rules: rules().partial().optional(),
    }),
  ),
  action: lazySchema(() => {
    const [seat, offer, resource, cards] = [z.int(), z.int(), z.enum(catanResources), z.object(counts(catanResources))];
    const action = <const Type extends string, Fields extends z.ZodRawShape>(types: Type[], fields: Fields) =>
      z.object({ type: z.literal(types), seat, ...fields });
    return z.union([
      action(['roll'], { dice: z.array(z.int()).optional() }),
      action(['buildSettlement', 'buildCity', 'buildRoad', 'removePiece'], { at: z.string() }),
      action(['discard', 'playYearOfPlenty'], { cards }),
      action(['moveRobber'], { to: z.string(), victim: seat.optional(), stolen: resource.optional() }),
      action(['buyCard'], { card: z.enum(DEVELOPMENTS).optional() }),
      action(['playKnight', 'playRoadBuilding', 'endTurn'], {}),
      action(['playMonopoly'], { resource }),
      action(['tradeWithBank'], { give: resource, get: resource }),
      action(['offerTrade'], { give: cards, get: cards, to: seat.optional(), counters: offer.optional() }),
      action(['acceptTrade', 'declineTrade', 'withdrawTrade'], { offer }),
      action(['confirmTrade'], { offer, with: seat }),
      action(['setKnights', 'setPointCards'], { count: z.int() }),
    ]);
  }),
};

export const catanModule: GameModule = {
  game: catan,
  title: 'Catan',
  schemas,
  controls: createCatanControls(),
  hasBuiltInScreens: true,
};
