/** A table's saves, its backup, and what it does about damage that its database has mended. */
import type { GameRecord } from '@tablelit/core';
import { fail, type Answer, type Archive, type Damage, type Started } from '@tablelit/protocol';
import { inSlices, log, type InLine, type Work } from '@tablelit/runtime';
import type { Context } from './context.ts';
import { originalOf } from './copies.ts';
import { loadBoardsRecord } from './imports/from-board.ts';
import { addGame, checkRecord, withLaterPeople } from './new-games.ts';
import { notLoaded } from './open-games.ts';
import { asTheyAre } from './people/seating.ts';
import { checkLimit } from './referee/failures.ts';
import { withColors } from './referee/players.ts';
import { parse, runRequest, saveNameShape } from './requests.ts';
import { isId, makeId, packSave } from './storage/contents.ts';

const NO_SUCH_SAVE = fail('missing', 'table.no-such-save');

export function createArchive(context: Context, inLine: InLine): Omit<Archive, 'import' | 'takeIn'> {
  const { store, people, games, clock, settings, announce } = context;

  function* recordOf(id: string): Work<Answer<{ record: GameRecord }>> {
    const save = isId(id) ? yield* store.loadSave(id) : undefined;
    return save ? { ok: true, record: save.opening } : NO_SUCH_SAVE;
  }

  /** Moves count in the statistics once: in the game that they were played in, or else in the first that is loaded. */
  function* load(id: string): Work<Started> {
    const saved = yield* recordOf(id);
    if (!saved.ok) return saved;
    if (!games[saved.record.game]) return notLoaded(saved.record.game);
    const taken = yield* inLine('import', loadBoardsRecord(context, saved.record));
    if (taken && 'ok' in taken) return taken;
    // A starting time that is not the new game's own is what marks that game as loaded.
    const startedAt = saved.record.meta?.startedAt ?? store.saves().find((save) => save.id === id)?.savedAt;
    const record = { ...saved.record, meta: { ...saved.record.meta, startedAt, board: undefined } };
    const first = store.read(`loaded:${id}`) as string | undefined;
    const from =
      taken?.earlierThan ??
      record.meta.from ??
      (first && !store.read(`deleted:${first}`) ? first : yield* originalOf(store, saved.record));
    if (from === undefined)
      return yield* addGame(context, { record, onBoard: true }, (game) => store.write(`loaded:${id}`, game));
    const players = withLaterPeople(context, record, from);
    return yield* addGame(context, {
      record: { ...record, meta: { ...record.meta, from } },
      players,
      onBoard: true,
      after: from,
    });
  }

  return {
    list: () =>
      Promise.resolve().then(() =>
        store.saves().map((save) => ({ ...save, players: asTheyAre(people, save.players) })),
      ),
    add: (given, body) =>
      runRequest(function* () {
        const name = parse(saveNameShape, 'name', given);
        if (!name.ok) return name;
        const checked = checkLimit('saves', store.count('saves') + 1) ?? (yield* checkRecord(games, body));
        if (!checked.ok) return checked;
        const { game, record } = checked;
        const players = withColors(checked.players, settings());
        const save = { id: makeId(), name: name.value, game: game.id, savedAt: clock.now().toISOString(), players };
        store.addSave(yield* packSave(store.db.codec, save, record));
        announce({ type: 'saves' });
        return { ok: true, save };
      }),
    record: (id) => runRequest(() => recordOf(id)),
    // One at a time, or a double tap would count the same moves twice.
    load: (id) => runRequest(() => inLine('load', load(id))),
    remove: (id) =>
      runRequest(() => {
        if (!isId(id) || !store.removeSave(id)) return NO_SUCH_SAVE;
        announce({ type: 'saves' });
        return { ok: true };
      }),
    damage: createDamage(context),
    copy: () => store.db.copy(),
  };
}

/** Games that lost moves stay shut until the host has seen why. */
function createDamage({ store, openGames, announce }: Context): Damage {
  async function shutLostGames(): Promise<void> {
    for (const { id, game } of store.withLoss()) {
      await inSlices(openGames.shut(id));
      announce({ type: 'board', game, anew: true });
    }
    announce({ type: 'games' });
    announce({ type: 'saves' });
  }
  // The work that met the damage ends first.
  store.db.onMended?.(
    () =>
      void Promise.resolve()
        .then(shutLostGames)
        .catch((error: unknown) => log.error(error)),
  );

  const notices = () => Promise.resolve().then(() => store.db.notices.list());
  return {
    list: () => notices().then((all) => all.map(({ message }) => message)),
    notices,
    accept: () =>
      runRequest(function* () {
        for (const { id, game } of store.withLoss().filter(({ loss }) => loss === 'end')) {
          store.append(id, [], { loss: null });
          yield* openGames.read(id, () => ({ ok: true }));
          announce({ type: 'board', game });
        }
        store.db.notices.clear();
        announce({ type: 'games' });
        return { ok: true };
      }),
  };
}
