/** Gives the board the game in a file. */
import { listGames, toLoadRequest, type LudoRecord } from '@tablelit/chip/client';
import { fieldsOf } from '@tablelit/controls';
import type { Text } from '@tablelit/core';
import { ludo } from '@tablelit/core/ludo';
import { phrase } from '@tablelit/messages';
import { change } from '../board/changes.ts';
import { ask } from '../board/line.ts';
import type { Report } from '../work.tsx';
import { checkRecord, cleanAction } from './check-record.ts';
import { readJson } from './json-file.ts';
import { boardsIdOf, fitted, hasBots } from './meta.ts';
import { openGames } from './open.ts';

function beginningOf({ options, actions }: LudoRecord, length: number): string {
  return JSON.stringify([ludo.complete(options), actions.slice(0, length).map(cleanAction)]);
}

/** The oldest game on the board that begins with this record. A computer then counts their shared moves once. */
async function originalOf(record: LudoRecord, report: Report): Promise<string | undefined> {
  const { length } = record.actions;
  // With no moves, it would be the beginning of any game with its seats.
  if (length === 0) return undefined;
  const wanted = beginningOf(record, length);
  // Each action takes at least a slot.
  const longEnough = (await listGames(ask)).games.filter(({ size }) => size >= length);
  const games = await openGames(longEnough, report);
  return games.find(({ contents }) => contents && beginningOf(contents.record, length) === wanted)?.id;
}

/** Resolves with what there is to say of it. */
export async function loadRecord(file: File, report: Report): Promise<readonly Text[]> {
  const given = await readJson(file);
  const checked = checkRecord(given);
  const from = checked.meta?.from ?? (await originalOf(checked, report)) ?? boardsIdOf(fieldsOf(given).meta);
  const whole = { ...checked, meta: { ...checked.meta, from } };
  const record = fitted(whole);
  await change('load', () => toLoadRequest(record));
  return [
    phrase('chip.load.done', { file: file.name }),
    ...(hasBots(fieldsOf(given).meta) ? [phrase('chip.load.bots')] : []),
    ...(record === whole ? [] : [phrase('chip.load.names')]),
  ];
}
