/** Reads schemas 1 and 2, which had a row for each move. Their statistics are left behind, and counted again. */
import type { GameRecord, RecordedPlayer } from '@tablelit/core';
import { defaultSettings, type SaveSummary, type Settings } from '@tablelit/protocol';
import { beganOf, isStorageError, KEY_LENGTH, MARK_LENGTH, readDocument } from '@tablelit/table/storage';
import { storageError, withColors, type Connection, type Line, type Rows, type Value } from '@tablelit/table/storage';
import { keepGame, keepSave } from './salvage.ts';

type OldGame = [
  number: number,
  id: string,
  game: string,
  startedAt: string,
  revision: number,
  over: number,
  aside: number,
  players: readonly RecordedPlayer[],
];
type OldLine = [revision: number, command: string, at: string, entry: Line['entry']];

/** A bad page costs the moves from its batch on. */
const BATCH = 50;

/** Each row of a query, whose `columns` are given as JSON. It is `undefined` if damage is in the way. */
function tryRead(old: Connection, columns: string, from: string, ...values: Value[]): unknown[] | undefined {
  try {
    const sql = `SELECT CAST(group_concat(row) AS BLOB) AS list FROM (SELECT '[' || ${columns} || ']' AS row FROM ${from})`;
    const list = old.all<{ list: ArrayBuffer | null }>(sql, ...values)[0]?.list ?? new ArrayBuffer(0);
    return JSON.parse(`[${Buffer.from(list).toString()}]`) as unknown[];
  } catch (error) {
    if (error instanceof SyntaxError || isStorageError(error, 'damaged')) return undefined;
    throw error;
  }
}

const quoted = (...columns: string[]) => columns.map((column) => `json_quote(${column})`).join(" || ',' || ");

function readRecord(old: Connection, column: string, table: string, number: number): GameRecord | undefined {
  return (tryRead(old, column, `${table} WHERE number = ?`, number) as [GameRecord][] | undefined)?.[0]?.[0];
}

function readLines(old: Connection, id: string): readonly Line[] {
  const lines: Line[] = [];
  for (;;) {
    const from = `journal WHERE game_id = ? AND revision > ? ORDER BY revision LIMIT ${BATCH}`;
    const columns = `${quoted('revision', 'command', 'at')} || ',' || entry`;
    const batch = tryRead(old, columns, from, id, lines.at(-1)?.revision ?? 0);
    for (const [revision, command, at, entry] of (batch ?? []) as OldLine[]) {
      if (entry.type !== 'rollback' && revision !== (lines.at(-1)?.revision ?? 0) + 1) return lines;
      const byBot = command.startsWith('["bots",');
      lines.push({
        revision,
        key: byBot ? undefined : old.codec.sha256(command).slice(0, KEY_LENGTH),
        mark: old.codec.sha256(command + at).slice(0, MARK_LENGTH),
        entry: entry.type === 'action' && byBot ? { ...entry, byBot } : entry,
      });
    }
    if (batch?.length !== BATCH) return lines;
  }
}

/** Writes all of it to a new database, and returns a sentence for each loss. */
export function migrate(old: Connection, rows: Rows): readonly string[] {
  const documents = tryRead(old, quoted('name', 'body'), 'documents');
  const columns = quoted('number', 'id', 'game', 'started_at', 'revision', 'over', 'aside');
  const games = tryRead(old, `${columns} || ',' || players`, 'games');
  const saves = tryRead(old, "number || ',' || summary", 'saves');
  if (!documents || !games || !saves) throw storageError('table.damaged', { file: old.file });
  const losses = [];
  for (const [name, body] of documents as [string, string][]) rows.put('documents', { name, body });
  const settings = { ...defaultSettings, ...(readDocument(rows, 'settings') as Partial<Settings> | undefined) };

  for (const [number, id, game, startedAt, revision, over, aside, seated] of games as OldGame[]) {
    const opening = readRecord(old, 'opening', 'games', number);
    const lines = readLines(old, id);
    // A game that has begun keeps the colours that it is shown in now.
    const players = revision > 0 || opening?.actions.length ? withColors(seated, settings) : seated;
    const began = beganOf(opening?.meta, startedAt);
    const header = { id, game, startedAt, began, over: over === 1, aside: aside === 1, players };
    const isWhole = opening && (lines.at(-1)?.revision ?? 0) === revision;
    losses.push(keepGame(rows, number, header, opening && { opening, lines }, isWhole ? undefined : revision));
  }
  for (const [number, save] of saves as [number, SaveSummary][])
    losses.push(keepSave(rows, number, save, readRecord(old, 'record', 'saves', number)));
  return losses.filter((loss) => loss !== undefined);
}
