/** The shapes of an organiser's requests. The format judges the rest. */
import { nameKey, type NewTournament, type TournamentChange } from '@tablelit/protocol';
import { z } from 'zod';
import { nameShape } from '../requests.ts';

const MOST_OPTIONS = 20_000;

const name = nameShape.min(1, 'expected a name');
const team = { name, players: z.array(name).max(12, 'expected at most 12 players').optional() };

export const newTournamentShape: z.ZodType<NewTournament> = z.strictObject({
  name: z
    .string()
    .trim()
    .regex(/^[^\p{Cc}\p{Zl}\p{Zp}]{1,80}$/u, 'expected one line of 1 to 80 characters'),
  game: z.string(),
  options: z
    .looseObject({})
    .refine((options) => JSON.stringify(options).length <= MOST_OPTIONS, `expected at most ${MOST_OPTIONS} characters`)
    .optional(),
  entrants: z.array(z.strictObject(team)).min(3, 'expected 3 to 128').max(128, 'expected 3 to 128'),
  pools: z.number().optional(),
  advance: z.number().optional(),
  courts: z.number().optional(),
  third: z.boolean().optional(),
});

const [match, entrant] = [z.string().max(40), z.int()];
const count = z.int().min(0).max(99_999);
const score = z.strictObject({ games: count, points: count.default(0) });
const given = { match, winner: entrant.nullable(), entrants: z.tuple([entrant, entrant]).optional() };

export const changeShape: z.ZodType<TournamentChange> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enter'), ...given, scores: z.tuple([score, score]).optional() }),
  z.strictObject({ type: z.literal('walkover'), ...given }),
  z.strictObject({ type: z.literal('retract'), match }),
  z.strictObject({ type: z.literal('replay'), match }),
  z.strictObject({ type: z.literal('move'), match, court: z.int() }),
  z.strictObject({ type: z.literal('setCourts'), courts: z.array(z.int()).max(100) }),
  z.strictObject({ type: z.literal(['withdraw', 'reinstate']), entrant }),
  z.strictObject({ type: z.literal('add'), ...team }),
  z.strictObject({ type: z.literal('rename'), entrant, ...team }),
]);

/** A name that two entrants have, which no table or screen could tell apart. */
export function repeatedName(entrants: readonly { readonly name: string }[]): string | undefined {
  const keys = entrants.map((one) => nameKey(one.name));
  return entrants.find((_, index) => keys.indexOf(keys[index] as string) < index)?.name;
}
