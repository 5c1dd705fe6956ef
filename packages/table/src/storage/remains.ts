/** Writes what could be read of a game or a save to a new database, and words what was lost. */
import type { GameRecord, Worded } from '@tablelit/core';
import { say } from '@tablelit/messages';
import type { SaveSummary } from '@tablelit/protocol';
import { atOnce } from '@tablelit/runtime';
import type { Journal } from '../referee/timeline.ts';
import { cutShort, packGame, packSave, putGame, putSave, type GameHeader } from './contents.ts';
import { lossNotice } from './database.ts';
import type { Rows } from './rows.ts';

/** A sentence for the host, if anything was lost. */
export type Loss = Worded | undefined;

/** If the game is cut short of `lostRevision`, it returns a sentence for the loss. */
export function keepGame(rows: Rows, number: number, header: GameHeader, read?: Journal, lostRevision?: number): Loss {
  const journal = read && lostRevision === undefined ? { ...read, header } : cutShort(header, read, lostRevision ?? 0);
  putGame(rows, number, atOnce(packGame(rows.codec, journal)));
  if (lostRevision === undefined) return undefined;
  return lossNotice(journal.header, lostRevision - (read?.lines.at(-1)?.revision ?? 0));
}

export function keepSave(rows: Rows, number: number, save?: SaveSummary, record?: GameRecord): Loss {
  if (!save || !record) return save ? say('damage.save', { name: save.name }) : say('damage.save.unknown');
  putSave(rows, number, atOnce(packSave(rows.codec, save, record)));
  return undefined;
}
