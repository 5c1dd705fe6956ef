/** The games that are in memory, and who is watching each. */
import type { Games } from '@tablelit/core';
import { fail, type Answer, type Failure, type MatchLink } from '@tablelit/protocol';
import { createChannel, createLines, log, toWork, type Channel, type Work } from '@tablelit/runtime';
import type { Registry } from './people/registry.ts';
import { asTheyAre } from './people/seating.ts';
import { NO_SUCH_GAME } from './referee/failures.ts';
import type { Seating } from './referee/players.ts';
import { resume, type Position } from './referee/position.ts';
import type { Shown } from './referee/views.ts';
import { catchGameError, failureOf } from './requests.ts';
import { isId } from './storage/contents.ts';
import { lossError } from './storage/database.ts';
import type { Store } from './storage/store.ts';
import { readLink } from './tournaments/stored.ts';

export interface OpenGame extends Seating {
  readonly id: string;
  position: Position;
  /** The revision that each command made, by its key. */
  commands: Map<string, number>;
  /** When it was last known to be played, in milliseconds. Moves are stored without their times. */
  playedAt: number;
  /** For a game of a tournament. */
  match: MatchLink | undefined;
  readonly watchers: Channel<Shown | undefined>;
}

export type Use<Value> = (open: OpenGame) => Answer<Value> | Work<Answer<Value>>;

export interface OpenGames {
  /** The game may change whenever `use` gives way. */
  read<Value>(id: string, use: Use<Value>): Work<Answer<Value>>;
  /** Nothing else changes the game until `use` is done. */
  change<Value>(id: string, use: Use<Value>): Work<Answer<Value>>;
  /** Takes its turn among the game's changes, without opening it. The game then leaves memory. */
  replace<Value>(id: string, work: () => Answer<Value>): Work<Answer<Value>>;
  /** The same, for work that says whether it added to the game's journal. The game's watchers then hear of that. */
  rewrite(id: string, work: () => boolean): Work<boolean>;
  /** For a game that has lost moves on disk. Its watchers hear from it again once it opens. */
  shut(id: string): Work<unknown>;
  all(): Iterable<OpenGame>;
}

/** Beyond these, a game that nobody watches is replayed from disk when it is next needed. */
const MOST_IDLE_GAMES = 64;

export function notLoaded(game: string): Failure {
  return fail('storage', 'table.unreadable-game.not-loaded', { game });
}

export function createOpenGames(store: Store, games: Games, people: Registry): OpenGames {
  // A Map keeps its order, so the least recently used game comes first.
  const recent = new Map<string, OpenGame>();
  const watchedButShut = new Map<string, OpenGame>();
  const inLine = createLines();

  function* load(id: string): Work<Answer<{ open: OpenGame }>> {
    const stored = isId(id) ? yield* store.load(id) : undefined;
    if (!stored) return NO_SUCH_GAME;
    const { header, lines } = stored;
    if (header.loss) return failureOf(lossError(header));
    const game = games[header.game];
    if (!game) return notLoaded(header.game);
    const resumed = yield* resume(game, stored);
    if (!resumed.ok) {
      // Any seat may be asking, and the rules' reason may tell what a player holds.
      log.error(`Game ${id} of "${game.id}" cannot be opened. ${resumed.message}`);
      return fail('storage', 'table.unreadable-game', { game: game.id });
    }
    const commands = new Map<string, number>();
    for (const { key, revision } of lines) if (key) commands.set(key, revision);
    const idle = [...recent].filter(([, open]) => !open.watchers.isWatched());
    for (const [oldest] of idle.slice(0, -MOST_IDLE_GAMES)) recent.delete(oldest);
    const { players, former = {}, startedAt, endedAt = startedAt } = header;
    const playedAt = Date.parse(endedAt);
    const seating = { players: asTheyAre(people, players), former };
    const fresh = { id, position: resumed.position, ...seating, commands, playedAt, match: readLink(store, id) };
    const watched = watchedButShut.get(id);
    if (!watched) return { ok: true, open: { ...fresh, watchers: createChannel() } };
    watchedButShut.delete(id);
    const cause = lines.at(-1)?.entry.type === 'rollback' ? 'rollback' : 'start';
    Object.assign(watched, fresh, { position: { ...fresh.position, cause } }).watchers.send(undefined);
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

  function keepWatchers(id: string): Answer<object> {
    const open = recent.get(id);
    if (open?.watchers.isWatched()) watchedButShut.set(id, open);
    return { ok: true };
  }

  function* rewriting(id: string, work: () => boolean): Work<boolean> {
    if (!work()) return false;
    keepWatchers(id);
    recent.delete(id);
    if (watchedButShut.has(id)) yield* catchGameError(using(id, () => ({ ok: true })));
    return true;
  }

  const replace = <Value>(id: string, work: () => Answer<Value>) => inLine(id, replacing(id, work));
  const change = <Value>(id: string, use: Use<Value>) => inLine(id, catchGameError(using(id, use)));
  return {
    // Opening a game takes a turn among its changes, so that it is in memory once.
    *read(id, use) {
      return yield* recent.has(id) ? catchGameError(using(id, use)) : change(id, use);
    },
    change,
    replace,
    rewrite: (id, work) => inLine(id, rewriting(id, work)),
    shut: (id) => replace(id, () => keepWatchers(id)),
    all: () => recent.values(),
  };
}
