/** Adds the games, people, saves and tournaments of another table's backup to this one. It removes nothing, and can be repeated. */
import { fail, type Answer, type Archive, type Failure, type Imported, type Settings } from '@tablelit/protocol';
import type { InLine, Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { checkLimit } from '../referee/failures.ts';
import { failureOf, runRequest } from '../requests.ts';
import { packSave } from '../storage/contents.ts';
import { eraseDocument, type Database } from '../storage/database.ts';
import { isStorageError } from '../storage/rows.ts';
import type { Row } from '../storage/schema.ts';
import { createStore, type Store } from '../storage/store.ts';
import { listTournaments, readTournament } from '../tournaments/stored.ts';
import { takeIn } from './from-board.ts';
import { importGame, type Batch } from './games.ts';
import { importPeople } from './people.ts';
import { importTournament } from './tournaments.ts';

/** Gives a backup as a database of today's schema, with every row checked. It rejects with a `StorageError`. */
export type OpenBackup = (bytes: Uint8Array) => Promise<Database>;

const BATCH = 100;
const NO_BACKUP = fail('malformed', 'table.bad-backup');

function explain(error: unknown): Failure {
  if (isStorageError(error, 'damaged')) return NO_BACKUP;
  if (isStorageError(error, 'newer')) return fail('illegal', 'table.bad-backup.newer');
  return failureOf(error);
}

/** Oldest first, and a few at a time. */
function* rowsIn<Name extends 'games' | 'saves'>({ db }: Store, table: Name): Generator<Row<Name>> {
  const last = db.number(`SELECT max(number) FROM ${table}`) ?? 0;
  for (let first = 0; first <= last; first += BATCH)
    yield* db.select(table, 'WHERE number BETWEEN ? AND ? ORDER BY number', first, first + BATCH - 1);
}

export function createImports(
  context: Context,
  inLine: InLine,
  openBackup: OpenBackup,
  adoptSettings: (settings: Partial<Settings>) => void,
): Pick<Archive, 'import' | 'takeIn'> {
  const { store, announce } = context;

  function* importSave(
    id: string,
    { backup, withDeleted, meet }: Batch,
  ): Work<Answer<{ outcome?: 'saves' | 'deleted' }>> {
    if (!withDeleted && store.read(`deleted:${id}`)) return { ok: true, outcome: 'deleted' };
    const theirs = store.find('saves', id) ? undefined : yield* backup.loadSave(id);
    if (!theirs?.save) return { ok: true };
    const tooMany = checkLimit('saves', store.count('saves') + 1);
    if (tooMany) return tooMany;
    const [packed, loaded] = [
      yield* packSave(store.db.codec, theirs.save, theirs.opening),
      backup.read(`loaded:${id}`),
    ];
    meet(theirs.save.players);
    store.db.transaction(() => {
      store.addSave(packed);
      eraseDocument(store.db, `deleted:${id}`);
      if (loaded !== undefined) store.write(`loaded:${id}`, loaded);
    });
    return { ok: true, outcome: 'saves' };
  }

  function* importAll(backup: Store, withDeleted: boolean): Work<Answer<{ imported: Imported }>> {
    const settings = backup.read('settings');
    if (settings && store.count('games') === 0 && !store.read('settings')) adoptSettings(settings);
    const batch = { backup, withDeleted, meet: importPeople(context, backup.db) };
    const imported = { added: 0, continued: 0, branched: 0, known: 0, deleted: 0, saves: 0 };
    for (const { id } of rowsIn(backup, 'games')) {
      const journal = yield* backup.load(id);
      if (!journal) continue;
      const answer = yield* importGame(context, journal, batch);
      if (!answer.ok) return answer;
      imported[answer.outcome]++;
    }
    for (const { id } of rowsIn(backup, 'saves')) {
      const answer = yield* importSave(id, batch);
      if (!answer.ok) return answer;
      if (answer.outcome) imported[answer.outcome]++;
    }
    const listed = listTournaments(backup);
    const withTournaments = { ...imported, tournaments: 0 };
    for (const { id } of listed) {
      const theirs = readTournament(backup, id);
      const answer = theirs && (yield* importTournament(context, theirs, batch));
      if (answer && !answer.ok) return answer;
      if (answer?.outcome) withTournaments[answer.outcome]++;
    }
    return { ok: true, imported: listed.length > 0 ? withTournaments : imported };
  }

  const importBackup: Archive['import'] = async (bytes, { deleted = false } = {}) => {
    // SQLite takes an empty file for a new database.
    if (bytes.length === 0) return NO_BACKUP;
    const backup = await openBackup(bytes).catch(explain);
    if ('ok' in backup) return backup;
    try {
      return await runRequest(() => inLine('import', importAll(createStore(backup), deleted)));
    } finally {
      backup.close();
      for (const type of ['people', 'games', 'saves', 'tournaments'] as const) announce({ type });
    }
  };

  return {
    import: importBackup,
    takeIn: (game, options = {}) => runRequest(() => inLine('import', takeIn(context, game, options))),
  };
}
