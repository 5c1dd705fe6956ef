/** What Catan's pages and the board's panel both say. */
import type {
  CatanBoard,
  CatanCards,
  CatanEvent,
  CatanPayout,
  CatanResource,
  CatanTile,
  CatanTypes,
  Phrase,
  Seat,
  Text,
} from '@tablelit/core';
import { catanPointOf, wordsOf } from '@tablelit/core/internal';
import { phrase, type Key } from '@tablelit/messages';
import type { Refused, Snapshot } from '@tablelit/protocol';
import { sentences, type NameOf } from '../words.ts';
import { edgeBetween, kindOf, tileName, touches } from './layout.ts';
import { isButton, TURN_LIGHT } from './pegs.ts';

export const resourceName = (resource: CatanResource): Phrase => phrase('catan.resource', { resource });
export const describeCount = (resource: string, count: number): Phrase => phrase('catan.cards.of', { count, resource });

export function describeCards(cards: CatanCards): Phrase {
  const held = Object.entries(cards).flatMap(([resource, count]) => (count > 0 ? describeCount(resource, count) : []));
  return held.length > 0 ? phrase('catan.cards', { cards: held }) : phrase('catan.cards.none');
}

/** One sentence for each player, like "Red gets 2 ore and 1 wood." */
function describePayouts(key: Key, payouts: readonly CatanPayout[], name: NameOf): readonly Phrase[] {
  const cardsOf = (seat: Seat) =>
    payouts.flatMap((one) => (one.seat === seat ? describeCount(one.resource, one.count) : []));
  const seats = [...new Set(payouts.map(({ seat }) => seat))];
  return seats.map((seat) => phrase(key, { name: name(seat), cards: cardsOf(seat) }));
}

/** Who collected on a roll, and who did not. */
export function describeHarvest(roll: Extract<CatanEvent, { type: 'rolled' }>, name: NameOf): Text {
  const { dice, payouts, blocked, short } = roll;
  const news = sentences(
    ...describePayouts('catan.roll.gets', payouts, name),
    ...describePayouts('catan.roll.blocked', blocked, name),
    short.length > 0 && phrase('catan.roll.short', { resources: short.map(resourceName) }),
  );
  return news || phrase('catan.roll.nothing', { total: dice[0] + dice[1] });
}

/** This turn's roll, if there was one. The log only adds who collected, and a long turn pushes that out of it. */
export function describeRoll({ view, log }: Snapshot<CatanTypes>, name: NameOf): Text | undefined {
  const { dice, mode, phase, rules } = view;
  if (!dice) return undefined;
  const total = dice[0] + dice[1];
  if (total === 7 && mode === 'tabletop') {
    // Nobody but the players can count real cards.
    const reminder = phrase('catan.roll.discard', { limit: rules.handLimit });
    return sentences(reminder, (phase === 'robber' || !rules.checks) && phrase('catan.roll.robber'));
  }
  const roll = log.findLast((event) => event.type === 'rolled');
  return sentences(phrase('catan.roll', { total }), roll && describeHarvest(roll, name));
}

export function describeWin(winners: readonly Seat[], name: NameOf): Phrase {
  return phrase('catan.now.won', { names: winners.map(name), count: winners.length });
}

function describeTile({ resource, number }: CatanTile): Phrase {
  return number === null ? phrase('catan.place.desert') : phrase('catan.place.tile', { resource, number });
}

/** By the tiles around it, like "the corner of ore 10, wheat 12 and brick 6". */
export function describePlace({ tiles, ports }: CatanBoard, name: string): Text {
  const kind = kindOf(name);
  const around = tiles.filter((tile) => (kind === 'tile' ? tileName(tile) === name : touches(tileName(tile), name)));
  const [first] = around;
  if (kind === 'tile' || !first) return first ? describeTile(first) : '';

  const [centre, point] = [catanPointOf(tileName(first)), catanPointOf(name)];
  const hour = (12 + Math.round((Math.atan2(point.x - centre.x, centre.y - point.y) * 6) / Math.PI)) % 12;
  const beside = around.map(describeTile);
  const place =
    around.length > 1
      ? phrase('catan.place.inland', { kind, tiles: beside })
      : phrase(kind === 'edge' ? 'catan.place.coast-edge' : 'catan.place.coast-corner', { hour, tile: beside });
  const port = ports.find(({ corners }) => corners.includes(name) || edgeBetween(...corners) === name);
  return port ? phrase('catan.place.port', { place, kind: port.kind, number: port.number ?? 0 }) : place;
}

/** Anything on a peg board that has a switch or a light. */
export function pegPhrase(board: CatanBoard, name: string): Text {
  if (isButton(name)) return phrase('catan.peg.button', { button: phrase('catan.button', { button: name }) });
  if (name === TURN_LIGHT) return phrase('catan.peg.turn');
  if (name.startsWith('port')) return phrase('catan.peg.port', { number: name.slice('port'.length) });
  const place = describePlace(board, name);
  return kindOf(name) === 'tile' ? phrase('catan.peg.tile', { tile: place }) : place;
}

/** By the code of a refusal that is about someone's piece. */
const OBSTACLES: Partial<Record<string, Key>> = {
  'too-close': 'catan.why.too-close',
  occupied: 'catan.why.occupied',
  blocked: 'catan.why.blocked',
  'not-your-piece': 'catan.why.not-yours',
  'friendly-robber': 'catan.why.spared',
};

/** A refusal, with names where the engine knows only seats. */
export function explain(refusal: Refused, name: NameOf): Text {
  const { owner, piece = '', turn } = (refusal.details ?? {}) as { owner?: Seat; piece?: string; turn?: Seat };
  if (refusal.code === 'not-your-turn' && turn !== undefined) return phrase('catan.why.turn', { name: name(turn) });
  const key = OBSTACLES[refusal.code];
  return key && owner !== undefined ? phrase(key, { name: name(owner), piece }) : wordsOf(refusal);
}
