/** The games that are in memory, and who is watching each. */
import type { Games } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import { createLines, toWork, type Work } from '@tablelit/runtime';
import { fail, NO_SUCH_GAME } from './failure.ts';
import { isId } from './ids.ts';
import type { Seating } from './players.ts';
import { resume, type Progress } from './progress.ts';
import { tellOfLoss } from './storage/notices.ts';
import type { Store } from './store.ts';
import { tell } from './turns.ts';

export interface OpenGame {
  progress: Progress;
  players: Seating['players'];
  former: Seating['former'];
  /** The revision that each command made, by its key. */
  commands: Map<string, number>;
  readonly watchers: Set<() => void>;
}

export type Use<Value> = (open: OpenGame) => Answer<Value> | Work<Answer<Value>>;

export interface OpenGames {
  /** The game may change whenever `use` gives way. */
  read<Value>(id: string, use: Use<Value>): Work<Answer<Value>>;
  /** Nothing else changes the game until `use` is done. */
  change<Value>(id: string, use: Use<Value>): Work<Answer<Value>>;
  /** Takes its turn among the game's changes, without opening it. The game then leaves memory. */
  replace<Value>(id: string, work: () => Answer<Value>): Work<Answer<Value>>;
  /** For a game that has lost moves on disk. Its watchers hear from it again once it opens. */
  shut(id: string): Work<unknown>;
  all(): ReadonlyMap<string, OpenGame>;
}

/** Beyond these, a game that nobody watches is replayed from disk when it is next needed. */
const MOST_IDLE_GAMES = 64;

export function createOpenGames(store: Store, games: Games): OpenGames {
  // A Map keeps its order, so the least recently used game comes first.
  const recent = new Map<string, OpenGame>();
  const watchedButShut = new Map<string, OpenGame>();
  const inLine = createLines();

  function* load(id: string): Work<Answer<{ open: OpenGame }>> {
    const stored = isId(id) ? yield* store.load(id) : undefined;
    if (!stored) return NO_SUCH_GAME;
    const { cover, lines } = stored;
    if (cover.loss) return fail('storage', 'damaged', tellOfLoss(cover));
    const game = games[cover.game];
    const resumed = game && (yield* resume(game, stored));
    if (!resumed?.ok) {
      const reason = resumed?.message ?? `This Tablelit does not know "${cover.game}".`;
      return fail('storage', 'unreadable-game', `This game is stored, but cannot be opened. ${reason}`);
    }
    const commands = new Map<string, number>();
    for (const { key, revision } of lines) if (key) commands.set(key, revision);
    const idle = [...recent].filter(([, open]) => open.watchers.size === 0);
    for (const [oldest] of idle.slice(0, -MOST_IDLE_GAMES)) recent.delete(oldest);
    const { players, former = {} } = cover;
    const fresh = { progress: resumed.progress, players, former, commands };
    const watched = watchedButShut.get(id);
    if (!watched) return { ok: true, open: { ...fresh, watchers: new Set() } };
    watchedButShut.delete(id);
    tell(Object.assign(watched, fresh, { progress: { ...fresh.progress, cause: 'rollback' } }).watchers);
    return { ok: true, open: watched };
  }

  function* using<Value>(id: string, use: Use<Value>): Work<Answer<Value>> {
    const open = recent.get(id);
    const found = open ? ({ ok: true, open } as const) : yield* load(id);
    if (!found.ok) return found;
    recent.delete(id);
    recent.set(id, found.open);
    return yield* toWork(use(found.open));
  }

  function* replacing<Value>(id: string, work: () => Answer<Value>): Work<Answer<Value>> {
    const answer = yield* toWork(work());
    recent.delete(id);
    return answer;
  }

  const change = <Value>(id: string, use: Use<Value>) => inLine(id, using(id, use));
  return {
    // Opening a game takes a turn among its changes, so that it is in memory once.
    *read(id, use) {
      return yield* recent.has(id) ? using(id, use) : change(id, use);
    },
    change,
    replace: (id, work) => inLine(id, replacing(id, work)),
    shut: (id) =>
      inLine(
        id,
        replacing(id, () => {
          const open = recent.get(id);
          if (open?.watchers.size) watchedButShut.set(id, open);
          return { ok: true };
        }),
      ),
    all: () => recent,
  };
}
