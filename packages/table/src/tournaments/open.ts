/** The tournaments that are in memory. Each change is committed, and then their watchers hear of it. */
import { tournament, type Game, type Worded } from '@tablelit/core';
import { updateBetween, type LiveScore, type MatchLink, type News } from '@tablelit/protocol';
import type { Tournament, TournamentUpdate } from '@tablelit/protocol';
import { createChannel, randomId, type Channel } from '@tablelit/runtime';
import type { Clock } from '../clock.ts';
import type { Store } from '../storage/store.ts';
import { consequencesOf } from './consequences.ts';
import { scoresOf, withGame } from './matches.ts';
import { readTournament, writeTournament, type StoredTournament } from './stored.ts';

export interface OpenTournament {
  stored: StoredTournament;
  shown: Tournament;
  /** What its watchers have, whose live scores may be a moment behind. */
  told: Tournament;
  /** Whether its games have been read for their scores since it was opened. */
  isInStep: boolean;
  readonly watchers: Channel<TournamentUpdate>;
}

/** A change that is worked out. It is written within a transaction, and told once that has been committed. */
export interface Pending {
  write(): void;
  tell(): void;
}

interface Scores {
  readonly match: string;
  readonly live: readonly LiveScore[] | undefined;
}

interface Played {
  readonly id: string;
  readonly match: MatchLink | undefined;
}

export interface OpenTournaments {
  get(id: string): OpenTournament | undefined;
  forget(id: string): void;
  /** Nothing else may change the tournament before the change is told. */
  prepare(open: OpenTournament, next: StoredTournament, scores?: Scores): Pending;
  commit(open: OpenTournament, next: StoredTournament): void;
  /** What a game's new state does to its tournament, if it has one. */
  follow(played: Played, game: Game, state: unknown): Pending | undefined;
  foresee(played: Played, game: Game, state: unknown): readonly Worded[] | undefined;
}

const MOST_IDLE = 8;
/** Throws on many courts go to the screens together, so that they never hold up a result. */
const LIVE_MS = 500;

function withMark(stored: StoredTournament): StoredTournament {
  return { ...stored, marks: [...stored.marks, randomId(4)] };
}

/** Live scores are not stored, so they are taken over from what was shown `before`. */
function show(stored: StoredTournament, before?: Tournament): Tournament {
  const { id, name, game, createdAt, walkover, games } = stored;
  const view = tournament.view(stored.state);
  const scores = new Map(before?.matches.map((match) => [match.game, match.live]));
  const matches = view.matches.map((match) => {
    const own = games[match.id];
    const live = own?.over === false && scores.get(own.id);
    return own ? { ...match, game: own.id, beganOn: own.court, ...(live && { live }) } : match;
  });
  const entrants = stored.entrants.map(({ name, players }) => ({ name, players }));
  return { id, name, game, createdAt, over: view.ranking !== null, entrants, ...view, matches, walkover };
}

function withScores(shown: Tournament, { match: id, live }: Scores): Tournament {
  return live
    ? { ...shown, matches: shown.matches.map((match) => (match.id === id ? { ...match, live } : match)) }
    : shown;
}

function tellWatchers(open: OpenTournament): void {
  const { told, shown, watchers } = open;
  open.told = shown;
  if (told !== shown && watchers.isWatched()) watchers.send(updateBetween(told, shown));
}

export function createOpenTournaments(store: Store, clock: Clock, announce: (news: News) => void): OpenTournaments {
  const opened = new Map<string, OpenTournament>();

  function get(id: string): OpenTournament | undefined {
    const stored = opened.has(id) ? undefined : readTournament(store, id);
    if (!stored) return opened.get(id);
    const idle = [...opened].filter(([, { watchers }]) => !watchers.isWatched());
    for (const [oldest] of idle.slice(0, -MOST_IDLE)) opened.delete(oldest);
    const shown = show(stored);
    opened.set(id, { stored, shown, told: shown, isInStep: false, watchers: createChannel() });
    return opened.get(id);
  }

  function prepare(open: OpenTournament, next: StoredTournament, scores?: Scores): Pending {
    const before = open.shown;
    const isChanged = next !== open.stored;
    // A backup's version brings its own marks.
    const stored = isChanged && next.marks === open.stored.marks ? withMark(next) : next;
    const view = isChanged ? show(stored, before) : before;
    const shown = scores ? withScores(view, scores) : view;
    return {
      write() {
        if (isChanged) writeTournament(store, stored, shown.over);
      },
      tell() {
        const isDue = open.told !== before;
        Object.assign(open, { stored, shown });
        if (isChanged || !open.watchers.isWatched()) tellWatchers(open);
        else if (!isDue) clock.after(LIVE_MS, () => tellWatchers(open), true);
        if (shown.over !== before.over) announce({ type: 'tournaments' });
      },
    };
  }

  /** A game that was drawn or set aside no longer counts for its match. */
  function find({ id, match: link }: Played) {
    const open = link && get(link.tournament);
    const match = open?.shown.matches.find((one) => one.game === id);
    return open && match && { open, match };
  }

  return {
    get,
    forget: (id) => void opened.delete(id),
    prepare,
    commit(open, next) {
      const pending = prepare(open, next);
      pending.write();
      pending.tell();
    },
    follow(played, game, state) {
      const { open, match } = find(played) ?? {};
      if (!open || !match) return undefined;
      const next = withGame(open.stored, match, game, state);
      return prepare(open, next, { match: match.id, live: game.result(state) ? undefined : scoresOf(game, state) });
    },
    foresee(played, game, state) {
      const { open, match } = find(played) ?? {};
      if (!open || !match) return undefined;
      const after = tournament.view(withGame(open.stored, match, game, state).state);
      return consequencesOf(open.shown, after, open.stored.entrants);
    },
  };
}
