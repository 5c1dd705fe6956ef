import { catan, catanPlaces, catanResources } from '@tablelit/core/catan';
import type { CatanAction, CatanCards, CatanState, CatanTypes } from '@tablelit/core/catan';
import fc from 'fast-check';
import { between, PLAIN } from '../shapes.ts';
import type { FullSubject } from '../subject.ts';
import { aim } from './aim.ts';
import { invariants } from './invariants.ts';
import { lookAlike } from './look-alike.ts';
import { options } from './options.ts';
import { rules } from './rules.ts';

const places = catanPlaces(catan.view(catan.setup({ players: 6 })).board.tiles);
const resource = fc.constantFrom(...catanResources);
const cards = fc.dictionary(resource, between(0, 2), { ...PLAIN, maxKeys: 2 });
const card = resource.map((kind) => ({ [kind]: 1 }));
const seat = between(-1, 4);
const of = (types: readonly CatanAction['type'][], fields: Record<string, fc.Arbitrary<unknown>> = {}) =>
  fc.record({ type: fc.constantFrom(...types), seat, ...fields }, PLAIN) as fc.Arbitrary<CatanAction>;

const actions = fc.oneof(
  {
    weight: 3,
    arbitrary: of(['buildSettlement', 'buildCity', 'removePiece'], { at: fc.constantFrom(...places.corners) }),
  },
  { weight: 3, arbitrary: of(['buildRoad', 'buildRoad', 'removePiece'], { at: fc.constantFrom(...places.edges) }) },
  of(['roll'], { dice: fc.tuple(between(0, 7), between(1, 6)) }),
  of(['discard'], { cards }),
  of(['playYearOfPlenty'], { cards: fc.dictionary(resource, between(1, 2), { ...PLAIN, maxKeys: 2 }) }),
  of(['moveRobber'], { to: fc.constantFrom(...places.tiles) }),
  of(['moveRobber'], { to: fc.constantFrom(...places.tiles), victim: seat, stolen: resource }),
  of(['buyCard'], { card: fc.constantFrom('knight', 'victoryPoint', 'monopoly') }),
  of(['playKnight', 'playRoadBuilding', 'endTurn']),
  of(['playMonopoly'], { resource }),
  of(['tradeWithBank'], { give: resource, get: resource }),
  of(['offerTrade'], { give: cards, get: cards }),
  { weight: 3, arbitrary: of(['offerTrade'], { give: card, get: card }) },
  of(['offerTrade'], { give: card, get: card, to: seat }),
  of(['offerTrade'], { give: card, get: card, counters: between(0, 2) }),
  of(['acceptTrade', 'declineTrade', 'withdrawTrade'], { offer: between(0, 2) }),
  of(['confirmTrade'], { offer: between(0, 2), with: seat }),
  { weight: 3, arbitrary: of(['setKnights', 'setKnights', 'setPointCards'], { count: between(-1, 6) }) },
);

function mayGoUnlisted(state: CatanState, action: CatanAction): boolean {
  const { phase, mode, players } = catan.view(state, action.seat);
  const player = players[action.seat];
  if (!player || phase === 'over') return false;
  const holds = (some: CatanCards) => catanResources.every((kind) => (some[kind] ?? 0) <= (player.hand?.[kind] ?? 0));
  if (action.type === 'discard') return player.owes > 0 && holds(action.cards);
  if (action.type === 'offerTrade') return phase === 'build' && holds(action.give);
  return mode === 'tabletop' && (action.type === 'setKnights' || action.type === 'setPointCards');
}

// prettier-ignore
const REFUSALS = [
  'bad-action', 'unknown-place', 'bad-dice', 'bad-cards', 'bad-count', 'bad-draw', 'game-over', 'unknown-seat',
  'not-your-turn', 'wrong-mode', 'wrong-phase', 'paired-turn', 'nothing-owed', 'occupied', 'too-close', 'blocked',
  'not-your-piece', 'not-connected', 'no-settlement', 'no-pieces', 'not-enough-cards', 'robber-must-move',
  'friendly-robber', 'bad-victim', 'deck-empty', 'no-such-card', 'card-too-new', 'one-card-a-turn', 'nowhere-to-build',
  'bank-empty', 'gift', 'like-for-like', 'bad-partner', 'too-many-offers', 'unknown-offer', 'not-your-offer',
  'already-answered',
] as const;

export const catanSubject: FullSubject<CatanTypes> = {
  game: catan,
  options,
  actions,
  invariants,
  rules,
  refusals: REFUSALS,
  weights: { buildSettlement: 8, buildCity: 8, buildRoad: 2, buyCard: 2, removePiece: 0.1, setPointCards: 0.2 },
  aim,
  mayGoUnlisted,
  lookAlike,
};
