/** What a table remembers of games from backups that it could not take as they were. */
import { StorageError } from '../storage/rows.ts';
import type { Store } from '../storage/store.ts';

/** The backup's game ended in the line with this `mark`, after so many moves. Those went `into` a game here. */
interface Note {
  readonly mark: string;
  readonly length: number;
  readonly into: string;
}

export function readNote(store: Store, id: string): Note | undefined {
  return store.read(`imported:${id}`) as Note | undefined;
}

export function writeNote(store: Store, id: string, note: Note): void {
  store.write(`imported:${id}`, note);
}

/** Once a game is deleted, the version of it that came from a backup counts the moves that the two shared. */
export function promoteBranch(store: Store, deleted: string): void {
  const id = store.read(`branch:${deleted}`) as string | undefined;
  try {
    if (id !== undefined && store.find('games', id)) store.append(id, [], { standsAlone: true });
  } catch (error) {
    // That version may be damaged, and a full disk must not undo a deletion.
    if (!(error instanceof StorageError)) throw error;
  }
}
