/** Any game's actions and events in words, made from their types and fields. */
import type { GameEvent, Seat } from '@tablelit/core';
import { t } from '../shell/say.ts';
import { capitalised, formatNumber, spelt } from '../shell/words.ts';

type Name = (seat: Seat) => string;

const LONGEST = 160;

export function shortened(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** A number under one of these names is taken for a seat. */
export function isSeatField(field: string): boolean {
  return /^(seat|turn|winner)$|Seat$/.test(field);
}

/** The `field` is the name that the value stands under. */
export function inWords(value: unknown, field: string, name: Name): string {
  if (typeof value === 'number')
    return isSeatField(field) ? name(value) : formatNumber(value, { useGrouping: false, maximumFractionDigits: 20 });
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return t('general.flag', { flag: String(value) });
  const parts = Array.isArray(value) ? value.map((item) => inWords(item, '', name)) : fieldsInWords(value ?? {}, name);
  return parts.length > 0 ? `(${parts.join(', ')})` : t('general.none');
}

function fieldsInWords(fields: object, name: Name): string[] {
  return Object.entries(fields).map(([field, value]) => `${spelt(field).toLowerCase()} ${inWords(value, field, name)}`);
}

/** Like "Place tile: row 2, column 3". Whose it is, is left to the caller. */
export function describe(move: GameEvent, name: Name): string {
  const fields = Object.entries(move).filter(([field]) => field !== 'type' && field !== 'seat');
  const details = fieldsInWords(Object.fromEntries(fields), name).join(', ');
  return shortened(spelt(move.type) + (details && `: ${details}`));
}

export function tellEvent(event: GameEvent & { readonly seat?: Seat }, name: Name): { seat?: Seat; text: string } {
  const { seat } = event;
  const words = describe(event, name).replace(/^./, (letter) => letter.toLowerCase());
  return { seat, text: `${typeof seat === 'number' ? `${name(seat)} ${words}` : capitalised(words)}.` };
}
