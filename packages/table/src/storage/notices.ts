/** Damage is told of at once, and at every start until the host has seen it. */
import type { SaveSummary } from '@tablelit/protocol';
import type { Cover } from './contents.ts';
import { eraseDocument, readDocument, writeDocument } from './documents.ts';
import { attempt } from './error.ts';
import type { Rows } from './rows.ts';

export interface Notices {
  list(): readonly string[];
  add(notice: string): void;
  /** Prints those that this process has not printed yet. */
  print(): void;
  clear(): void;
}

const NAME = 'damage';
const MOST_NOTICES = 200;

export function keepNotices(rows: Rows, notices: readonly string[]): void {
  const all = [...((readDocument(rows, NAME) ?? []) as string[]), ...notices];
  if (all.length > 0) writeDocument(rows, NAME, all.slice(-MOST_NOTICES));
}

export function createNotices(rows: Rows, print: (notice: string) => void): Notices {
  const printed = new Set<string>();
  let unsaved: readonly string[] = [];
  const notices: Notices = {
    list() {
      let saved: readonly string[] = [];
      attempt(() => (saved = (readDocument(rows, NAME) ?? []) as string[]));
      return [...saved, ...unsaved];
    },
    add(notice) {
      if (!notices.list().includes(notice) && !attempt(() => keepNotices(rows, [notice])))
        unsaved = [...unsaved, notice];
      notices.print();
    },
    print() {
      for (const notice of notices.list()) {
        if (!printed.has(notice)) print(notice);
        printed.add(notice);
      }
    },
    clear() {
      eraseDocument(rows, NAME);
      unsaved = [];
    },
  };
  return notices;
}

function nameGame({ id, game, startedAt, players }: Cover): string {
  const names = players.flatMap(({ name }) => name ?? []);
  return `The ${game} game ${id} (${[...names, `started ${startedAt.slice(0, 10)}`].join(', ')})`;
}

/** `lost` counts revisions, where that is known. */
export function tellOfLoss(cover: Cover, lost = 0): string {
  if (cover.loss === 'unknown') return `${nameGame(cover)} is damaged, and cannot be mended until the disk has room.`;
  if (cover.loss === 'all') {
    return `${nameGame(cover)} is damaged, and its moves are lost. Restore a backup that has it, or delete it.`;
  }
  const what = lost > 1 ? `last ${lost} moves or changes` : lost > 0 ? 'last move or change' : 'later moves';
  return `${nameGame(cover)} is damaged, and has lost its ${what}. Restore a backup, or accept the loss on the home page to play on.`;
}

export function tellOfLostSave(save: SaveSummary | undefined): string {
  return `${save ? `The save "${save.name}"` : 'A save'} was damaged, and is lost. Restore a backup that has it.`;
}
