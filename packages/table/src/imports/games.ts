/** Takes in one game of a backup, so that each of its moves is here, and counts in the statistics once. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GameAction, GameRecord } from '@tablelit/core';
import { isNobodys, type Answer, type Imported } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { originalOf, sharedMoves } from '../copies.ts';
import { checkLimit } from '../referee/failures.ts';
import { isSame } from '../referee/replay.ts';
import { readTimeline, type Journal, type Line } from '../referee/timeline.ts';
import { MARK_LENGTH, packGame, type StoredJournal } from '../storage/contents.ts';
import { eraseDocument, lossError } from '../storage/database.ts';

type Importing = Work<Answer<{ outcome: Exclude<keyof Imported, 'saves'> }>>;

interface Batch {
  /** Whether games that were deleted here come back. */
  readonly withDeleted: boolean;
  /** The ids that this backup has added so far. Its own games are never copies of each other. */
  readonly added: Set<string>;
}

const KNOWN = { ok: true, outcome: 'known' } as const;

const hashOf = (...values: unknown[]) => bytesToHex(sha256(utf8ToBytes(JSON.stringify(values))));

function* movesOf(journal: Journal): Work<readonly GameAction[]> {
  return (yield* readTimeline(journal)).record.actions;
}

export function* importGame(context: Context, theirs: StoredJournal, batch: Batch): Importing {
  const { store, openGames } = context;
  const { id } = theirs.header;
  if (!store.find('games', id)) return yield* importUnknown(context, theirs, batch);
  // No move may come between the comparison and what follows from it.
  const compared = yield* openGames.rewrite(id, () => compare(context, theirs));
  if (!compared.ok || 'outcome' in compared) return compared;
  const answer = yield* importGame(context, compared.branch, batch);
  return answer.ok && answer.outcome === 'added' ? { ok: true, outcome: 'branched' } : answer;
}

/** For a game that both tables have. If only the other has played on, this one catches up. */
function* compare(
  { store }: Context,
  theirs: StoredJournal,
): Work<Answer<{ outcome: 'known' | 'continued' } | { branch: StoredJournal }>> {
  const { header, opening, lines } = theirs;
  const ours = yield* store.load(header.id);
  const parting = lines.findIndex(({ mark }, index) => mark !== ours?.lines[index]?.mark);
  if (!ours || header.loss || (parting < 0 && !ours.header.loss)) return KNOWN;

  if (parting === ours.lines.length && isSame(opening.actions, ours.opening.actions)) {
    // The host here may have said who sat where.
    const players = header.players.map(
      (player) => ours.header.players.find((own) => own.seat === player.seat && !isNobodys(own)) ?? player,
    );
    const { over, endedAt, former } = header;
    store.append(header.id, lines.slice(parting), { over, endedAt, former, players });
    return { ok: true, outcome: 'continued' };
  }

  const moves = yield* movesOf(theirs);
  const alike = yield* sharedMoves(moves, yield* movesOf(ours));
  if (alike === moves.length) return KNOWN;
  // A move that was made before the two parted is one move, even if either has corrected it since.
  const before = yield* movesOf({ ...ours, lines: ours.lines.slice(0, Math.max(parting, 0)) });
  const id = hashOf(header.id, lines[parting]?.mark).slice(0, header.id.length);
  const shared = Math.max(alike, before.length);
  return { ok: true, branch: yield* branchOf({ ...theirs, header: { ...header, id } }, header.id, shared) };
}

/** A game with another id may have the same moves, if one was loaded from the other's record. */
function* importUnknown(context: Context, theirs: StoredJournal, batch: Batch): Importing {
  const { record } = yield* readTimeline(theirs);
  const from = record.meta?.from;
  const id = from ?? (yield* originalOf(context.store, record));
  const ours = id === undefined || batch.added.has(id) ? undefined : yield* context.store.load(id);
  if (!ours || !beganTogether(ours.opening, record)) return yield* add(context, theirs, batch);
  const shared = yield* sharedMoves(record.actions, yield* movesOf(ours));
  if (shared === record.actions.length) return KNOWN;
  return yield* add(context, from === undefined ? yield* branchOf(theirs, ours.header.id, shared) : theirs, batch);
}

function beganTogether(one: GameRecord, other: GameRecord): boolean {
  return one.meta?.startedAt === other.meta?.startedAt;
}

/** The game as if it had been played on from another, after `shared` moves. A later backup gives the same lines again. */
function* branchOf(journal: StoredJournal, from: string, shared: number): Work<StoredJournal> {
  const { timeline, record } = yield* readTimeline(journal);
  const lines: Line[] = [];
  for (const { action, source } of timeline.plays.filter(({ dropped }) => !dropped).slice(shared)) {
    const entry = { type: 'action', action, ...(source === 'bot' && { byBot: true as const }) } as const;
    const mark = hashOf(lines.at(-1)?.mark ?? shared, action).slice(0, MARK_LENGTH);
    lines.push({ revision: lines.length + 1, mark, entry });
    yield;
  }
  const opening = { ...record, actions: record.actions.slice(0, shared), meta: { ...record.meta, from } };
  return { header: { ...journal.header, began: '' }, opening, lines };
}

/** It is set aside, so that it takes no board from the game that is being played. */
function* add({ store }: Context, journal: StoredJournal, { withDeleted, added }: Batch): Importing {
  const header = { ...journal.header, aside: true };
  if (!withDeleted && store.read(`deleted:${header.id}`)) return { ok: true, outcome: 'deleted' };
  const tooMany = checkLimit('games', store.count('games') + 1);
  if (tooMany) return tooMany;
  const packed = yield* packGame(store.db.codec, { ...journal, header });
  store.db.transaction(() => {
    store.addGame(packed);
    eraseDocument(store.db, `deleted:${header.id}`);
  });
  if (header.loss) store.db.notices.add(lossError(header).message);
  added.add(header.id);
  return { ok: true, outcome: 'added' };
}
