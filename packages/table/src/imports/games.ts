/** Takes in one game of a backup or a board: as a new game, as more moves of one that is here, or as another version of it. */
import { isNobodys, type Answer, type TakenIn } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { asVersion, covers, loadVersions, originalOf, versionsOf, writeVersions, type Versions } from '../copies.ts';
import { checkLimit } from '../referee/failures.ts';
import { isSame } from '../referee/replay.ts';
import type { Journal } from '../referee/timeline.ts';
import { makeId, packGame, type StoredJournal } from '../storage/contents.ts';
import { eraseDocument, lossNotice } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';

export interface Batch {
  readonly backup: Store;
  /** Whether games that were deleted here come back. */
  readonly withDeleted: boolean;
  /** Called before a game with these players is stored. */
  readonly meet: (players: StoredJournal['header']['players']) => void;
}

const done = (outcome: TakenIn['outcome'], id: string) => ({ ok: true, outcome, id }) as const;

/** How many lines both journals begin with. It is -1 if even their openings differ. */
function sharedLines(one: Journal, other: Journal): number {
  if (!isSame(one.opening.actions, other.opening.actions)) return -1;
  const parting = one.lines.findIndex(({ mark }, index) => mark !== other.lines[index]?.mark);
  return parting < 0 ? one.lines.length : parting;
}

/** The host here may have said who sat where. */
function playersOf({ header }: StoredJournal, ours: StoredJournal | undefined): StoredJournal['header']['players'] {
  return header.players.map(
    (player) => ours?.header.players.find((own) => own.seat === player.seat && !isNobodys(own)) ?? player,
  );
}

function marksOf(all: readonly StoredJournal[]): Versions {
  const ownFrom = (one: Journal) => Math.max(0, ...all.map((other) => (other === one ? 0 : sharedLines(one, other))));
  return Object.fromEntries(all.map((one) => [one.header.id, one.lines[ownFrom(one)]?.mark ?? '']));
}

/** The ids that either table has known the game by. One of the two may have had it as an uploaded record. */
function* knownVersions(store: Store, backup: Store, { header, opening }: StoredJournal): Work<Versions> {
  const ids = Object.keys(versionsOf(backup, header.id));
  const original = yield* originalOf(store, { ...opening, meta: header.began ? { startedAt: header.began } : {} });
  const other = original === undefined ? undefined : store.find('games', original);
  // Two games that were both started at one moment are two games.
  if (other && other.startedAt !== header.startedAt) ids.push(other.id);
  return Object.fromEntries(ids.flatMap((id) => Object.entries(versionsOf(store, id))));
}

export function* importGame(context: Context, theirs: StoredJournal, batch: Batch): Work<Answer<TakenIn>> {
  const { store } = context;
  const { header, lines } = theirs;
  const versions = yield* knownVersions(store, batch.backup, theirs);
  const here = yield* loadVersions(store, versions);
  const shared = here.map((ours) => sharedLines(theirs, ours));
  function known(ours: StoredJournal = theirs): Answer<TakenIn> {
    store.db.transaction(() => writeVersions(store, versions));
    return done('known', ours.header.id);
  }
  if (shared.includes(lines.length) || (header.loss && here.length > 0))
    return known(here[shared.indexOf(lines.length)]);

  const behind = here.find((ours, index) => shared[index] === ours.lines.length && !ours.header.loss);
  // If a move was made here since the comparison, that is made again.
  if (behind)
    return (yield* catchUp(context, behind, theirs, batch))
      ? done('continued', behind.header.id)
      : yield* importGame(context, theirs, batch);

  if (here.length > 0) {
    const version = yield* asVersion(theirs);
    for (const ours of here) if (!ours.header.loss && (yield* covers(ours, version))) return known(ours);
  }

  const isDeletedVersion = ([id, mark]: [string, string]) =>
    store.read(`deleted:${id}`) &&
    (here.length === 0 || (mark ? lines.some((line) => line.mark === mark) : id === header.id));
  if (!batch.withDeleted && Object.entries(versions).some(isDeletedVersion)) return done('deleted', header.id);

  const tooMany = checkLimit('games', store.count('games') + 1);
  if (tooMany) return tooMany;
  const id = store.find('games', header.id) ? makeId() : header.id;
  // It is set aside, so that it takes no board from the game that is being played.
  const added = { ...theirs, header: { ...header, id, aside: true, players: playersOf(theirs, here[0]) } };
  const packed = yield* packGame(store.db.codec, added);
  batch.meet(added.header.players);
  store.db.transaction(() => {
    store.addGame(packed);
    eraseDocument(store.db, `deleted:${id}`);
    writeVersions(store, { ...versions, ...(here.length > 0 && marksOf([...here, added])) });
  });
  if (header.loss) store.db.notices.add(lossNotice(added.header));
  return done(here.length > 0 ? 'branched' : 'added', id);
}

/** Gives a game here the lines that it lacks. It returns false if the game has changed since it was read. */
function* catchUp(
  { store, openGames }: Context,
  ours: StoredJournal,
  theirs: StoredJournal,
  { meet }: Batch,
): Work<boolean> {
  const { id } = ours.header;
  const { over, endedAt, former } = theirs.header;
  const players = playersOf(theirs, ours);
  meet(players);
  return yield* openGames.rewrite(id, () =>
    store.db.transaction(() => {
      if (store.find('games', id)?.revision !== (ours.lines.at(-1)?.revision ?? 0)) return false;
      store.append(id, theirs.lines.slice(ours.lines.length), { over, endedAt, former, players });
      return true;
    }),
  );
}
