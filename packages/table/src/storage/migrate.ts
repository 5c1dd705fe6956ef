/** Reads schemas 1 and 2, which had a row for each move. Their names become people, and their statistics are counted again. */
import { replay, type Game, type GameRecord, type Games, type RecordedPlayer } from '@tablelit/core';
import { defaultSettings, nameKey, type SaveSummary, type Settings } from '@tablelit/protocol';
import { atOnce } from '@tablelit/runtime';
import { createRegistry } from '../people/registry.ts';
import { seatPeople, sidesOf, type Sides } from '../people/seating.ts';
import { withColors } from '../referee/players.ts';
import { readTimeline, type Journal, type Line } from '../referee/timeline.ts';
import { beganOf, KEY_LENGTH, MARK_LENGTH } from './contents.ts';
import { readDocument } from './database.ts';
import { keepGame, keepSave, type Loss } from './remains.ts';
import { isStorageError, storageError, type Connection, type Rows, type Value } from './rows.ts';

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
    return JSON.parse(`[${new TextDecoder().decode(list)}]`) as unknown[];
  } catch (error) {
    if (error instanceof SyntaxError || isStorageError(error, 'damaged')) return undefined;
    throw error;
  }
}

const quoted = (...columns: string[]) => columns.map((column) => `json_quote(${column})`).join(" || ',' || ");

function readRecord(old: Connection, column: string, table: string, number: number): GameRecord | undefined {
  return (tryRead(old, column, `${table} WHERE number = ?`, number) as [GameRecord][] | undefined)?.[0]?.[0];
}

/** `playedAt` is the time of the last action. */
function readLines(old: Connection, id: string): { lines: readonly Line[]; playedAt?: string } {
  const lines: Line[] = [];
  let playedAt: string | undefined;
  for (;;) {
    const from = `journal WHERE game_id = ? AND revision > ? ORDER BY revision LIMIT ${BATCH}`;
    const columns = `${quoted('revision', 'command', 'at')} || ',' || entry`;
    const batch = tryRead(old, columns, from, id, lines.at(-1)?.revision ?? 0);
    for (const [revision, command, at, entry] of (batch ?? []) as OldLine[]) {
      if (entry.type !== 'rollback' && revision !== (lines.at(-1)?.revision ?? 0) + 1) return { lines, playedAt };
      if (entry.type === 'action') playedAt = at;
      const byBot = command.startsWith('["bots",');
      lines.push({
        revision,
        key: byBot ? undefined : old.codec.sha256(command).slice(0, KEY_LENGTH),
        mark: old.codec.sha256(command + at).slice(0, MARK_LENGTH),
        entry: entry.type === 'action' && byBot ? { ...entry, byBot } : entry,
      });
    }
    if (batch?.length !== BATCH) return { lines, playedAt };
  }
}

/** Only a game that names its sides is played again for them. One that is not known, or cannot be read, has only its players. */
function sidesIn(rules: Games, journal: Journal | undefined, players: readonly RecordedPlayer[]): Sides {
  const game = journal && Object.values<Game>(rules).find(({ id }) => id === journal.opening.game);
  const options = journal?.opening.options;
  const end = journal && game?.nameOf && replay(atOnce(readTimeline(journal)).record);
  if (game && end?.ok && players.every(({ seat }) => game.seats(end.state).includes(seat)))
    return sidesOf(game, options, end.state);
  // Where the rules are unknown, one name on two seats is one person, as schema 2 counted it.
  const hidesNothing = !game || !options || game.hidesNothing?.(options) === true;
  return { hidesNothing, nameOf: () => undefined, membersOf: () => [] };
}

/** Writes all of it to a new database, and returns a sentence for each loss. */
export function migrate(old: Connection, rows: Rows, rules: Games): readonly NonNullable<Loss>[] {
  const documents = tryRead(old, quoted('name', 'body'), 'documents');
  const columns = quoted('number', 'id', 'game', 'started_at', 'revision', 'over', 'aside');
  const games = tryRead(old, `${columns} || ',' || players`, 'games');
  const saves = tryRead(old, "number || ',' || summary", 'saves');
  if (!documents || !games || !saves) throw storageError('table.damaged', { file: old.file });
  const losses = [];
  for (const [name, body] of documents as [string, string][]) rows.put('documents', { name, body });
  const settings = { ...defaultSettings, ...(readDocument(rows, 'settings') as Partial<Settings> | undefined) };
  // A name's id is the key that its career had.
  const people = createRegistry(rows, (name = '') => nameKey(name));

  for (const [number, id, game, startedAt, revision, over, aside, named] of games as OldGame[]) {
    const opening = readRecord(old, 'opening', 'games', number);
    const { lines, playedAt } = readLines(old, id);
    const seated = seatPeople(people, named, sidesIn(rules, opening && { opening, lines }, named), settings);
    // A game that has begun keeps the colours that it is shown in now.
    const players = revision > 0 || opening?.actions.length ? withColors(seated, settings) : seated;
    const began = beganOf(opening?.meta, startedAt);
    const header = {
      id,
      game,
      startedAt,
      began,
      over: over === 1,
      aside: aside === 1,
      players,
      ...(over === 1 && { endedAt: playedAt }),
    };
    const isWhole = opening && (lines.at(-1)?.revision ?? 0) === revision;
    losses.push(keepGame(rows, number, header, opening && { opening, lines }, isWhole ? undefined : revision));
  }
  for (const [number, save] of saves as [number, SaveSummary][]) {
    const opening = readRecord(old, 'record', 'saves', number);
    const seated = seatPeople(
      people,
      save.players,
      sidesIn(rules, opening && { opening, lines: [] }, save.players),
      settings,
    );
    const players = withColors(seated, settings);
    const record = opening && { ...opening, meta: { ...opening.meta, players } };
    losses.push(keepSave(rows, number, { ...save, players }, record));
  }
  return losses.filter((loss) => loss !== undefined);
}
