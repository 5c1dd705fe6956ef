/** Damages a database as a failing card does, and finds out what the table makes of it. */
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { catan, createRandom, games, ludo, molkky, type GameRecord, type Random } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import { openTable, StorageError } from '@tablelit/sqlite';
import { must, playMoves, startGame } from './table-play.ts';

/** The bytes of a database and of its log, which is empty after a clean stop. */
export interface Card {
  readonly database: Buffer;
  readonly log: Buffer;
}

/** All that users can get out of a table. A game that will not open has no record. */
interface Contents {
  readonly records: Readonly<Record<string, GameRecord | undefined>>;
  readonly saves: Readonly<Record<string, GameRecord>>;
  readonly documents: unknown;
  readonly lists: unknown;
}

export interface Trial {
  /** In one that is `mended`, damage was told of and nothing was lost. A `silent` one lost or changed something untold. */
  readonly outcome: 'harmless' | 'mended' | 'reported' | 'refused' | 'silent';
  readonly gamesHurt: number;
  readonly notices: readonly string[];
}

const PAGE = 4096;

export function readCard(file: string): Card {
  return {
    database: readFileSync(file),
    log: existsSync(`${file}-wal`) ? readFileSync(`${file}-wal`) : Buffer.alloc(0),
  };
}

export function writeCard(file: string, { database, log }: Card): string {
  writeFileSync(file, database);
  writeFileSync(`${file}-wal`, log);
  return file;
}

/** Finished and unfinished games of each kind, a save, settings and keys: as a kill leaves them, and as a stop does. */
export async function fillCards(folder: string): Promise<{ killed: Card; stopped: Card; contents: Contents }> {
  const [file, random] = [join(folder, 'original.db'), createRandom(1)];
  const first = openTable({ file, random });
  const unfinished = [];
  for (const game of [ludo, molkky, catan]) {
    const [whole, part] = [await startGame(first, game, 3), await startGame(first, game, 4)];
    await playMoves(first, game, whole, random);
    await playMoves(first, game, part, random, game === molkky ? 2 : 300);
    must(await first.archive.add(`A game of ${game.id}`, must(await first.record(part)).record));
    unfinished.push({ game, id: part });
  }
  must(await first.configure({ pace: 2 }));
  must(await first.storage('keys').write([{ id: 'a key' }]));
  await contentsOf(first);
  first.close();

  const table = openTable({ file, random });
  for (let round = 0; round < 10; round++) {
    for (const { game, id } of unfinished) await playMoves(table, game, id, random, game === molkky ? 1 : 6);
  }
  const killed = readCard(file);
  const contents = await contentsOf(table);
  table.close();
  return { killed, stopped: readCard(file), contents };
}

async function contentsOf(table: Table): Promise<Contents> {
  const [records, saves]: [Record<string, GameRecord | undefined>, Record<string, GameRecord>] = [{}, {}];
  // An export counts every game first.
  const exported = [];
  for await (const game of table.export({})) exported.push(game);
  for (const { id, damaged, record } of exported) records[id] = damaged ? undefined : record;
  for (const { id, name } of await table.archive.list()) saves[name] = must(await table.archive.record(id)).record;
  const lists = [
    exported,
    await table.list(),
    await table.list({ over: false }),
    await table.archive.list(),
  ] as unknown[];
  for (const game of Object.keys(games)) {
    const { careers } = must(await table.leaderboard(game, { limit: 50 })).leaderboard;
    // A sum that has come back to zero is one that was never begun.
    lists.push(JSON.parse(JSON.stringify(careers), (_, value: unknown) => (value === 0 ? undefined : value)));
    lists.push(await table.onBoard(game), must(await table.search({ game, words: 'player', limit: 50 })).page);
  }
  return { records, saves, lists, documents: [await table.settings(), table.storage('keys').read()] };
}

/** Flips one bit, or turns one page into zeros or noise. */
export function spoil(bytes: Buffer, kind: 'bit' | 'zeros' | 'noise', random: Random): Buffer {
  const spoilt = Buffer.from(bytes);
  const at = Math.floor(random() * bytes.length);
  const page = spoilt.subarray(at - (at % PAGE), at - (at % PAGE) + PAGE);
  if (kind === 'bit') spoilt[at] = (spoilt[at] ?? 0) ^ (1 << Math.floor(random() * 8));
  else page.set(page.map(() => (kind === 'zeros' ? 0 : random() * 256)));
  return spoilt;
}

/** The table prints what it finds, so callers may want `console.error` quiet. */
export async function tryCard(parent: string, card: Card, expected: Contents): Promise<Trial> {
  const folder = mkdtempSync(join(parent, 'card-'));
  const file = writeCard(join(folder, 'tablelit.db'), card);
  let table: Table | undefined;
  try {
    table = openTable({ file });
    const found = await contentsOf(table);
    const notices = await table.archive.damage.list();
    const hurt = Object.keys(expected.records).filter(
      (id) => !isDeepStrictEqual(found.records[id], expected.records[id]),
    );
    const isKept = readdirSync(folder).some((name) => /\.(damaged|replaced)-/.test(name));
    const outcome = isDeepStrictEqual(found, expected)
      ? notices.length > 0
        ? 'mended'
        : 'harmless'
      : isKept && isTold(found, expected, hurt, notices)
        ? 'reported'
        : 'silent';
    return { outcome, gamesHurt: hurt.length, notices };
  } catch (error) {
    if (table || !(error instanceof StorageError)) throw error;
    return {
      outcome: isDeepStrictEqual(readCard(file), card) ? 'refused' : 'silent',
      gamesHurt: 0,
      notices: [error.message],
    };
  } finally {
    table?.close();
    rmSync(folder, { recursive: true });
  }
}

/** Each loss must be told of as what it is, and whatever is left must be right. */
function isTold(found: Contents, expected: Contents, hurt: readonly string[], notices: readonly string[]): boolean {
  const says = (words: string) => notices.some((notice) => notice.includes(words));
  // A page of the file lies across two frames of the log, which may end two commits.
  const isLastMove = (id: string) => {
    const [actions, all = []] = [found.records[id]?.actions, expected.records[id]?.actions];
    return says('last move') && [1, 2].some((lost) => isDeepStrictEqual(actions, all.slice(0, -lost)));
  };
  const lostSaves = Object.keys(expected.saves).filter(
    (name) => !isDeepStrictEqual(found.saves[name], expected.saves[name]),
  );
  const hasDocuments = isDeepStrictEqual(found.documents, expected.documents);
  return (
    hurt.every((id) => (says(id) && !found.records[id]) || isLastMove(id)) &&
    lostSaves.every((name) => says(name) && !found.saves[name]) &&
    (hasDocuments || says('ettings')) &&
    (hurt.length > 0 || lostSaves.length > 0 || !hasDocuments)
  );
}

/** A third of the trials damage a stopped table's file, a third a killed one's file, and a third its log. */
export async function runTrials(folder: string, count: number): Promise<readonly Trial[]> {
  const { killed, stopped, contents } = await fillCards(folder);
  const trials: Trial[] = [];
  for (let seed = 0; seed < count; seed++) {
    const kind = (['bit', 'zeros', 'bit', 'noise'] as const)[seed % 4] ?? 'bit';
    const [card, part] = (
      [
        [stopped, 'database'],
        [killed, 'database'],
        [killed, 'log'],
      ] as const
    )[seed % 3] ?? [killed, 'log'];
    trials.push(await tryCard(folder, { ...card, [part]: spoil(card[part], kind, createRandom(seed)) }, contents));
  }
  return trials;
}
