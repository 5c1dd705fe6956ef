/** The notes that a loaded record keeps. They are checked as a computer will check them when the game reaches it. */
import { MOST_CHARACTERS, toAscii, toLoadRequest, type LudoRecord } from '@tablelit/chip/client';
import { fieldsOf, type Fields } from '@tablelit/controls';
import type { RecordedPlayer, RecordMeta } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { Problem } from '@tablelit/web/parts';

const LONGEST_NAME = 40;
const FORMS = {
  name: /^[^\p{Cc}\p{Zl}\p{Zp}]+$/u,
  color: /^#[\da-f]{6}$/i,
  startedAt: /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/,
  from: /^[ -~]{1,100}$/,
};

const REASONS = {
  players: 'chip.load.meta.players',
  name: 'chip.load.meta.name',
  color: 'chip.load.meta.color',
  startedAt: 'chip.load.meta.started-at',
  from: 'chip.load.meta.from',
} as const;

function malformed(field: keyof typeof REASONS, within = 'meta'): Problem {
  return new Problem(phrase(REASONS[field], { path: `${within}.${field}` }));
}

function textOf(fields: Fields, field: keyof typeof FORMS, within?: string): string | undefined {
  const value = fields[field] ?? '';
  const text = typeof value === 'string' ? value.trim() : undefined;
  if (text === '') return undefined;
  if (text === undefined || !FORMS[field].test(text)) throw malformed(field, within);
  return text;
}

function cleanPlayers(players: unknown, seats: readonly number[]): readonly RecordedPlayer[] {
  if (!Array.isArray(players)) throw malformed('players');
  const free = new Set<unknown>(seats);
  return players.map(fieldsOf).map((player, index) => {
    if (!free.delete(player.seat)) throw malformed('players');
    const within = `meta.players.${index}`;
    const color = textOf(player, 'color', within)?.toLowerCase();
    return { seat: player.seat as number, name: textOf(player, 'name', within), color };
  });
}

export function cleanMeta(meta: unknown, seats: readonly number[]): RecordMeta {
  const given = fieldsOf(meta);
  const startedAt = textOf(given, 'startedAt');
  if (startedAt && Number.isNaN(Date.parse(startedAt))) throw malformed('startedAt');
  const players = cleanPlayers(given.players ?? [], seats);
  return { startedAt, from: textOf(given, 'from'), ...(players.length > 0 && { players }) };
}

/** Of the game that another board downloaded this record from. */
export function boardsIdOf(meta: unknown): string | undefined {
  const { id } = fieldsOf(fieldsOf(meta).board);
  return typeof id === 'string' && FORMS.from.test(id) ? id : undefined;
}

export function hasBots(meta: unknown): boolean {
  const { players } = fieldsOf(meta);
  return Array.isArray(players) && players.some((player) => fieldsOf(player).bot);
}

function fits(record: LudoRecord): boolean {
  const opening = toAscii(toLoadRequest(record).opening);
  return (
    opening.length <= MOST_CHARACTERS && !record.meta?.players?.some(({ name = '' }) => name.length > LONGEST_NAME)
  );
}

/** Gives the very same record if it fits, or else one with its longest names cut short. */
export function fitted(record: LudoRecord): LudoRecord {
  let shorter = record;
  for (let most = LONGEST_NAME; most > 0 && !fits(shorter); most--) {
    // Half of a surrogate pair would be no text.
    const cut = (name?: string) =>
      name
        ?.slice(0, most)
        .replace(/\p{Cs}$/u, '')
        .trim();
    const players = record.meta?.players?.map((player) => ({ ...player, name: cut(player.name) }));
    shorter = { ...record, meta: { ...record.meta, players } };
  }
  return shorter;
}
