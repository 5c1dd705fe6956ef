/** Catan in the players' words, for pages and for the board's panel. */
import type { CatanBoard, CatanCards, CatanEvent, CatanPayout, CatanPort, CatanTile } from '@tablelit/core';
import type { CatanTypes, Seat } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { edgeBetween, kindOf, pointOf, tileName, touches } from './layout.ts';
import { BUTTONS, isButton, TURN_LIGHT } from './pegs.ts';

export type Namer = (seat: Seat) => string;

export function joined(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1) ?? ''}`;
}

export function describeCards(cards: CatanCards): string {
  const held = Object.entries(cards).filter(([, count]) => count > 0);
  return joined(held.map(([resource, count]) => `${count} ${resource}`)) || 'nothing';
}

/** Like "Red gets 2 ore and 1 wood. Blue gets 1 ore." */
function describePayouts(payouts: readonly CatanPayout[], name: Namer, verb = 'gets'): string {
  const seats = [...new Set(payouts.map(({ seat }) => seat))];
  const cardsOf = (seat: Seat) => payouts.flatMap((one) => (one.seat === seat ? `${one.count} ${one.resource}` : []));
  return seats.map((seat) => `${name(seat)} ${verb} ${joined(cardsOf(seat))}.`).join(' ');
}

/** Like "Rolled 8. Red gets 2 ore." */
export function describeHarvest(
  roll: Extract<CatanEvent, { type: 'rolled' }>,
  name: Namer,
  opening = 'Rolled',
): string {
  const { dice, payouts, blocked, short } = roll;
  const total = dice[0] + dice[1];
  const parts = [
    describePayouts(payouts, name),
    describePayouts(blocked, name, 'misses out on'),
    short.length > 0 ? `The bank is short of ${joined(short)}.` : '',
  ];
  return `${opening} ${total}. ${parts.filter(Boolean).join(' ') || (total === 7 ? "That is the robber's number." : 'Nobody collects.')}`;
}

/** This turn's roll, if there was one. The log only adds who collected, and a long turn pushes that out of it. */
export function describeRoll({ view, log }: Snapshot<CatanTypes>, name: Namer): string | undefined {
  const { dice, mode, phase, rules } = view;
  if (!dice) return undefined;
  const total = dice[0] + dice[1];
  if (total === 7 && mode === 'tabletop') {
    // Nobody but the players can count real cards.
    const reminder = `A 7! Anyone with more than ${rules.handLimit} cards discards half.`;
    return phase === 'robber' || !rules.checks ? `${reminder} Then move the robber.` : reminder;
  }
  const roll = log.findLast((event) => event.type === 'rolled');
  return roll ? describeHarvest(roll, name) : `Rolled ${total}.`;
}

export function describeTile({ resource, number }: CatanTile): string {
  return number === null ? 'the desert' : `${resource} ${number}`;
}

export function describePort({ kind, number }: CatanPort): string {
  return `the ${kind === 'any' ? '3 to 1' : kind} port${number ? ` ${number}` : ''}`;
}

const BEARINGS = ['top', 'upper right', 'upper right', 'right', 'lower right', 'lower right', 'bottom'];

/** By the tiles around it, like "the corner of ore 10, wheat 12 and brick 6". */
export function describePlace({ tiles, ports }: CatanBoard, place: string): string {
  const kind = kindOf(place);
  const around = tiles.filter((tile) => (kind === 'tile' ? tileName(tile) === place : touches(tileName(tile), place)));
  const names = joined(around.map(describeTile));
  const [first] = around;
  if (kind === 'tile' || !first) return names;

  const port = ports.find(({ corners }) => corners.includes(place) || edgeBetween(...corners) === place);
  const dock = port ? `, at ${describePort(port)}` : '';
  if (around.length > 1) return `the ${kind} ${kind === 'edge' ? 'between' : 'of'} ${names}${dock}`;
  const [centre, point] = [pointOf(tileName(first)), pointOf(place)];
  const hour = Math.round((Math.atan2(point.x - centre.x, centre.y - point.y) * 6) / Math.PI);
  const bearing = BEARINGS[Math.abs(hour)] ?? '';
  return `the ${hour < 0 ? bearing.replace('right', 'left') : bearing} ${kind} of ${names}${dock}`;
}

/** Anything on a peg board that has a switch or a light. */
export function describePeg(board: CatanBoard, name: string): string {
  if (isButton(name)) return `the ${BUTTONS[name]} button`;
  if (name === TURN_LIGHT) return 'the turn light';
  if (name.startsWith('port')) return `port ${name.slice('port'.length)}`;
  return kindOf(name) === 'tile' ? `the tile of ${describePlace(board, name)}` : describePlace(board, name);
}

interface Refused {
  readonly code: string;
  readonly message: string;
  readonly details?: { readonly owner?: Seat; readonly piece?: string; readonly turn?: Seat };
}

/** A refusal, with names where the engine knows only seats. */
export function explain({ code, message, details: { owner, piece = '', turn } = {} }: Refused, name: Namer): string {
  if (code === 'not-your-turn' && turn !== undefined) return `It is ${name(turn)}'s turn.`;
  if (owner === undefined) return message;
  const theirs = `${name(owner)}'s ${piece}`;
  const sentences: Partial<Record<string, string>> = {
    'too-close': `Too close to ${theirs}.`,
    occupied: `${theirs} is there already.`,
    blocked: `A road cannot go on through ${theirs}.`,
    'not-your-piece': `That is ${theirs}.`,
    'friendly-robber': `The robber spares ${name(owner)}, who shows fewer than 3 points.`,
  };
  return sentences[code] ?? message;
}
