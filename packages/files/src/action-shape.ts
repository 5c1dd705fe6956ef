/** How the games' actions are spelled, for reading them from a save. An engine would pass over a `Victim` in silence. */
import { catanResources, type CatanAction, type LudoAction, type MolkkyAction } from '@tablelit/core';
import { z } from 'zod';

type Action = LudoAction | CatanAction | MolkkyAction;
type KeyOf<Each> = Each extends unknown ? keyof Each : never;

const TYPES: readonly Action['type'][] = [
  ...(['roll', 'move', 'setRules', 'throw', 'foul', 'join', 'leave'] as const),
  ...(['buildSettlement', 'buildCity', 'buildRoad', 'removePiece', 'discard', 'moveRobber', 'buyCard'] as const),
  ...(['playKnight', 'playRoadBuilding', 'playMonopoly', 'playYearOfPlenty', 'setKnights', 'setPointCards'] as const),
  ...(['tradeWithBank', 'offerTrade', 'acceptTrade', 'declineTrade', 'withdrawTrade', 'confirmTrade'] as const),
  'endTurn',
];

const [number, numbers, text] = [z.int(), z.array(z.int()), z.string()];
const resource = z.enum(catanResources);
const cards = z.object(Object.fromEntries(catanResources.map((name) => [name, number])));

export const actionShape: z.ZodType = z.looseObject({
  type: z.literal(TYPES),
  ...{ seat: number, die: number, token: number, rules: z.unknown() },
  ...{ points: number, pins: numbers, team: z.unknown(), asPlayed: z.unknown() },
  ...{ dice: numbers, at: text, to: z.union([text, number]), victim: number, stolen: resource, card: text },
  ...{ cards, resource, give: z.union([resource, cards]), get: z.union([resource, cards]) },
  ...{ counters: number, offer: number, with: number, count: number },
} satisfies Record<KeyOf<Action>, z.ZodType>);
