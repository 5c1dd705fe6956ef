/** How the games' options are spelled, for reading them from files. The engines judge their values. */
import { catanResources, type Game } from '@tablelit/core';
import { z } from 'zod';

const boardName = z.enum(['six-tile', 'beginner', 'standard', 'extended']);
const place = z.string().overwrite((text) => text.replace(/\s/g, '').toUpperCase());
const token = z.int().nullish();

const ownBoard = z.strictObject({
  name: boardName.optional(),
  tiles: z.array(
    z.strictObject({ q: z.int(), r: z.int(), resource: z.enum([...catanResources, 'desert']), number: token }),
  ),
  ports: z
    .array(z.strictObject({ kind: z.enum([...catanResources, 'any']), corners: z.array(place), number: token }))
    .optional(),
  robber: place.nullish(),
});

export const catanBoardShape: z.ZodType = z.union([boardName, ownBoard], {
  error: 'must be six-tile, beginner or standard (both 19 tiles), extended, or a layout with "tiles"',
});

/** What an option or a rule may be set to, which the engines have only as types. */
const WORDS: readonly string[] = [
  ...['embedded', 'classic', 'indian', 'mensch', 'cross'],
  ...['free', 'void', 'undo', 'sendBack', 'none', 'safe', 'block', 'wall'],
  ...['full', 'tabletop'],
  ...['official', 'short', 'connected'],
  ...['drop', 'ignore', 'out', 'zero', 'nothing', 'bestOf', 'points', 'lowest', 'rotate'],
];

function shapeLike(value: unknown): z.ZodType {
  if (typeof value === 'string') return z.literal(WORDS);
  if (typeof value === 'number') return z.number();
  if (typeof value === 'boolean') return z.boolean();
  // Other lists hold people's names, or items that differ.
  if (Array.isArray(value)) return typeof value[0] === 'number' ? z.array(z.number()) : z.unknown();
  return typeof value === 'object' && value !== null ? z.strictObject(shapesOf(value)) : z.unknown();
}

function shapesOf(fields: object): Record<string, z.ZodType> {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, shapeLike(value)]));
}

/** By option, after the game's own example, so that a new rule needs no entry here. */
export function optionShapes(game: Game): Readonly<Record<string, z.ZodType>> {
  const shapes = shapesOf(game.complete(game.example) as object);
  return game.id === 'catan' ? { ...shapes, board: catanBoardShape } : shapes;
}
