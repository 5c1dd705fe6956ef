/** Takes in one game of a backup, so that each of its moves is here, and counts in the statistics once. */
import type { GameAction } from '@tablelit/core';
import { isNobodys, type Answer, type Imported } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { inheritedFrom, sharedMoves } from '../copies.ts';
import { checkLimit } from '../referee/failures.ts';
import { isSame } from '../referee/replay.ts';
import { readTimeline, type Journal, type Line } from '../referee/timeline.ts';
import { makeId, makeLine, packGame, type StoredJournal } from '../storage/contents.ts';
import { eraseDocument, lossError } from '../storage/database.ts';
import type { Store } from '../storage/store.ts';
import { readNote, writeNote } from './notes.ts';

type Outcome = Exclude<keyof Imported, 'saves'>;
type Importing = Work<Answer<{ outcome: Outcome }>>;

export interface Batch {
  /** Whether games that were deleted here come back. */
  readonly withDeleted: boolean;
  /** By when they began, the ids of the games that were here before. A backup's own games share no counted move. */
  readonly earlier: ReadonlyMap<string, readonly string[]>;
  /** Called before a game with these players is stored. */
  readonly meet: (players: StoredJournal['header']['players']) => void;
}

/** A game here that has the same beginning as the backup's. */
interface Version {
  readonly journal: StoredJournal;
  readonly length: number;
  /** How many of its first moves the backup's has too. */
  readonly shared: number;
}

const done = (outcome: Outcome) => ({ ok: true, outcome }) as const;
const revisionOf = ({ lines }: Journal) => lines.at(-1)?.revision ?? 0;

function* movesOf(journal: Journal): Work<readonly GameAction[]> {
  return (yield* readTimeline(journal)).record.actions;
}

/** Those that share most come first. */
function* versionsOf(
  store: Store,
  theirs: StoredJournal,
  moves: readonly GameAction[],
  { earlier }: Batch,
): Work<Version[]> {
  const { id, game, startedAt } = theirs.header;
  const { options, meta } = theirs.opening;
  const versions: Version[] = [];
  for (const other of new Set([
    id,
    ...(earlier.get(meta?.startedAt ?? startedAt) ?? []),
    ...(earlier.get(startedAt) ?? []),
  ])) {
    const journal = yield* store.load(other);
    if (!journal) continue;
    // A copy of a game that is not here has that game's moves, but does not count them.
    const from = inheritedFrom(journal);
    const isAlike = journal.header.game === game && isSame(journal.opening.options, options);
    if (other !== id && (!isAlike || (from !== undefined && !store.find('games', from)))) continue;
    const own = yield* movesOf(journal);
    versions.push({ journal, length: own.length, shared: yield* sharedMoves(moves, own) });
  }
  return versions.sort((one, other) => other.shared - one.shared);
}

/** The moves that stand after the first `skipped`, as a journal's lines. */
function* linesAfter(journal: Journal, skipped: number, revision: number): Work<Line[]> {
  const { timeline } = yield* readTimeline(journal);
  const lines: Line[] = [];
  for (const { action, source } of timeline.plays.filter(({ dropped }) => !dropped).slice(skipped)) {
    lines.push(
      makeLine(revision + lines.length + 1, { type: 'action', action, ...(source === 'bot' && { byBot: true }) }),
    );
    yield;
  }
  return lines;
}

export function* importGame(context: Context, theirs: StoredJournal, batch: Batch): Importing {
  const { store, openGames } = context;
  const { header, opening, lines } = theirs;
  const mark = lines.at(-1)?.mark ?? '';
  const note = readNote(store, header.id);
  const [isHere, isKept] = [header.id, note?.into ?? ''].map((id) => store.find('games', id) !== undefined);
  if (isKept && note?.mark === mark) return done('known');
  const wasDeleted = note ? !isKept && (!isHere || note.mark === mark) : !isHere && store.read(`deleted:${header.id}`);
  if (wasDeleted && !batch.withDeleted) return done('deleted');

  const moves = yield* movesOf(theirs);
  const versions = yield* versionsOf(store, theirs, moves, batch);
  const [best] = versions;
  const ours = versions.find(({ journal }) => journal.header.id === header.id);
  const parting = lines.findIndex((line, index) => line.mark !== ours?.journal.lines[index]?.mark);
  const remember = (into: string) => writeNote(store, header.id, { mark, length: moves.length, into });

  /** If a move was made here since the comparison, that is made again. */
  function* catchUp({ journal }: Version, more: readonly Line[], alongside?: (id: string) => void): Importing {
    const { id, players: seated } = journal.header;
    // The host here may have said who sat where.
    const players = header.players.map(
      (player) => seated.find((own) => own.seat === player.seat && !isNobodys(own)) ?? player,
    );
    const { over, endedAt, former } = header;
    batch.meet(players);
    const written = yield* openGames.rewrite(id, () =>
      store.db.transaction(() => {
        if (store.find('games', id)?.revision !== revisionOf(journal)) return false;
        store.append(id, more, { over, endedAt, former, players });
        alongside?.(id);
        return true;
      }),
    );
    return written ? done('continued') : yield* importGame(context, theirs, batch);
  }

  if (!best) return yield* add(store, theirs, batch, 'added');
  if (ours && (header.loss || (parting < 0 && !ours.journal.header.loss))) return done('known');
  const isBehind = parting === ours?.journal.lines.length && isSame(opening.actions, ours.journal.opening.actions);
  if (isBehind && best.shared <= ours.length) return yield* catchUp(ours, lines.slice(parting));
  if (best.shared === moves.length) return (remember(best.journal.header.id), done('known'));

  const inherited = inheritedFrom(theirs) === undefined ? 0 : opening.actions.length;
  if (!ours && !isKept && best.shared <= inherited) return yield* add(store, theirs, batch, 'added');

  // A move that was here before is one move, even if either side has corrected it since.
  const together = ours
    ? yield* movesOf({ ...ours.journal, lines: ours.journal.lines.slice(0, Math.max(parting, 0)) })
    : [];
  const into = versions.find(({ journal }) => journal.header.id === note?.into);
  const shared = Math.max(
    best.shared,
    Math.min(together.length, ours?.length ?? 0),
    Math.min(note?.length ?? 0, into?.length ?? 0),
  );
  const { id: from, over, loss } = best.journal.header;
  // A copy that someone here has loaded or played on from stays as they left it.
  const isTheSameGame = best === ours || best === into || inheritedFrom(best.journal) === undefined;
  if (best.length === shared && best.shared === shared && isTheSameGame && !over && !loss)
    return yield* catchUp(best, yield* linesAfter(theirs, shared, revisionOf(best.journal)), remember);

  const id = ours ? makeId() : header.id;
  const branch = {
    header: { ...header, id, began: '', standsAlone: undefined },
    opening: { ...opening, actions: moves.slice(0, shared), meta: { ...opening.meta, from } },
    lines: yield* linesAfter(theirs, shared, 0),
  };
  return yield* add(store, branch, batch, 'branched', () => {
    remember(id);
    store.write(`branch:${from}`, id);
  });
}

/** It is set aside, so that it takes no board from the game that is being played. */
function* add(store: Store, journal: StoredJournal, batch: Batch, outcome: Outcome, alongside?: () => void): Importing {
  const header = { ...journal.header, aside: true };
  const tooMany = checkLimit('games', store.count('games') + 1);
  if (tooMany) return tooMany;
  const packed = yield* packGame(store.db.codec, { ...journal, header });
  batch.meet(header.players);
  store.db.transaction(() => {
    store.addGame(packed);
    for (const kind of ['deleted', 'imported']) eraseDocument(store.db, `${kind}:${header.id}`);
    alongside?.();
  });
  if (header.loss) store.db.notices.add(lossError(header).message);
  return done(outcome);
}
