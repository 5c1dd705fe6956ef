import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import type { GameAction, GameRecord, Games } from '@tablelit/core';
import type { Answer, Archive, News, Settings, Started } from '@tablelit/protocol';
import { createLines, type Work } from '@tablelit/runtime';
import { checkRecord } from './checked-record.ts';
import { createDamage } from './damage.ts';
import { fail } from './failure.ts';
import { isId, makeId } from './ids.ts';
import { checkLimit } from './limits.ts';
import type { Lineup } from './lineup.ts';
import type { OpenGames } from './open-games.ts';
import { withColors } from './players.ts';
import { parse, saveNameShape } from './requests.ts';
import { packSave } from './storage/contents.ts';
import { explain, StorageError } from './storage/error.ts';
import type { Store } from './store.ts';
import { readTimeline } from './timeline.ts';
import { inTurn } from './turns.ts';

interface Parts {
  readonly store: Store;
  readonly games: Games;
  readonly openGames: OpenGames;
  readonly lineup: Lineup;
  readonly settings: () => Settings;
  readonly announce: (news: News) => void;
}

const NO_SUCH_SAVE = fail('missing', 'no-such-save', 'There is no such save.');

function* beginAlike(one: readonly GameAction[], other: readonly GameAction[]): Work<boolean> {
  for (let index = 0; index < Math.min(one.length, other.length); index++) {
    if (!isDeepStrictEqual(one[index], other[index])) return false;
    yield;
  }
  return true;
}

export function createArchive({ store, games, openGames, lineup, settings, announce }: Parts): Archive {
  const inLine = createLines();

  function* recordOf(id: string): Work<Answer<{ record: GameRecord }>> {
    const record = isId(id) ? yield* store.savedRecord(id) : undefined;
    return record ? { ok: true, record } : NO_SUCH_SAVE;
  }

  /** The game here that a record tells of: it began at the same moment, with the same options and the same first moves. */
  function* originalOf({ game, options, actions, meta }: GameRecord): Work<string | undefined> {
    for (const id of meta?.startedAt === undefined ? [] : store.begunAt(game, meta.startedAt)) {
      const journal = yield* store.load(id);
      if (!journal || !isDeepStrictEqual(journal.opening.options, options)) continue;
      const { record } = yield* readTimeline(journal);
      if ((yield* beginAlike(actions, journal.opening.actions)) || (yield* beginAlike(actions, record.actions)))
        return id;
    }
    return undefined;
  }

  /** Moves count in the statistics once: in the game that they were played in, or else in the first that is loaded. */
  function* load(id: string): Work<Started> {
    const saved = yield* recordOf(id);
    if (!saved.ok) return saved;
    // A starting time that is not the new game's own is what marks that game as loaded.
    const startedAt = saved.record.meta?.startedAt ?? store.saves().find((save) => save.id === id)?.savedAt;
    const record = { ...saved.record, meta: { ...saved.record.meta, startedAt } };
    const first = store.read(`loaded:${id}`) as string | undefined;
    const from =
      record.meta.from ?? (first && !store.read(`deleted:${first}`) ? first : yield* originalOf(saved.record));
    if (from !== undefined) return yield* lineup.add({ ...record, meta: { ...record.meta, from } }, true);
    return yield* lineup.add(record, true, (game) => store.write(`loaded:${id}`, game));
  }

  return {
    list: () => Promise.resolve().then(() => store.saves()),
    add: (given, body) =>
      inTurn(function* () {
        const name = parse(saveNameShape, "save's name", given);
        if (!name.ok) return name;
        const checked = checkLimit('saves', store.count('saves') + 1) ?? (yield* checkRecord(games, body));
        if (!checked.ok) return checked;
        const { game, record } = checked;
        const players = withColors(checked.players, settings());
        const save = { id: makeId(), name: name.value, game: game.id, savedAt: new Date().toISOString(), players };
        store.addSave(yield* packSave(save, record));
        announce({ type: 'saves' });
        return { ok: true, save };
      }),
    record: (id) => inTurn(() => recordOf(id)),
    // One at a time, or a double tap would count the same moves twice.
    load: (id) => inTurn(() => inLine('load', load(id))),
    remove: (id) =>
      inTurn(() => {
        if (!isId(id) || !store.removeSave(id)) return NO_SUCH_SAVE;
        announce({ type: 'saves' });
        return { ok: true };
      }),
    damage: createDamage(store, openGames, announce),
    copy: () => store.db.copy(),
    async backup(file) {
      try {
        const { size } = await stat(file).catch(() => ({ size: 0 }));
        if (size > 0) return fail('storage', 'unavailable', `${file} exists already, and was left as it is.`);
        await pipeline(store.db.copy(), createWriteStream(file, { mode: 0o600, flush: true }));
        return { ok: true };
      } catch (error) {
        const known = explain(error, file);
        if (known instanceof StorageError) return fail('storage', known.code, known.message);
        throw error;
      }
    },
  };
}
