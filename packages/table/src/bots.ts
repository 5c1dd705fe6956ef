/** Plays bots' turns at a human pace. Each game has one timer at most, so no game holds up another. */
import type { GameAction, GameEvent, Random, Seat } from '@tablelit/core';
import type { Answer, Settings } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import { nextBotTurn, type BotTurn } from './bot-turns.ts';
import type { OpenGame, OpenGames } from './open-games.ts';
import type { Progress } from './progress.ts';

/** By kind of game: for how many milliseconds its boards and pages show an action's events, at a pace of 1. */
export type Animations = Readonly<Record<string, (events: readonly GameEvent[]) => number>>;

interface Parts {
  readonly openGames: OpenGames;
  readonly settings: () => Settings;
  readonly random: Random;
  readonly animations: Animations;
  readonly play: (id: string, open: OpenGame, seat: Seat, action: GameAction) => Work<Answer<object>>;
}

export interface Bots {
  /** Starts a game's bots, unless they are at it already. */
  wake(id: string, open: OpenGame): void;
  /** After a change, the wait starts again. With `hold` it is long enough for a person to correct something. */
  restart(id: string, open: OpenGame, hold?: boolean): void;
  /** Starts every wait again, at the present pace. */
  retime(): void;
  close(): void;
}

const THINK_MS = 600;
/** For a game whose animations the table is not told of. */
const EVENT_MS = 600;
const MOST_EVENTS = 4;
/** More after a person's move, since a bot's reply ends their right to take it back. */
const SECOND_THOUGHTS_MS = 1000;
const HOLD_MS = 5000;
const OFFER_MS = 15_000;
/** At any pace. */
const RETRY_MS = 10_000;

export function createBots({ openGames, settings, random, animations, play }: Parts): Bots {
  const timers = new Map<string, NodeJS.Timeout>();
  const reported = new Set<string>();
  let isClosed = false;

  function waitFor({ kind }: BotTurn, { game, events, revision, byPerson }: Progress): number {
    if (kind !== 'move') return kind === 'offer' ? OFFER_MS : THINK_MS;
    const shown = animations[game.id]?.(events) ?? EVENT_MS * Math.min(events.length, MOST_EVENTS);
    return THINK_MS + shown + (byPerson === revision ? SECOND_THOUGHTS_MS : 0);
  }

  function later(id: string, ms: number): void {
    if (!isClosed)
      timers.set(
        id,
        setTimeout(() => void inSlices(takeTurn(id)), ms),
      );
  }

  function restart(id: string, open: OpenGame, hold = false): void {
    clearTimeout(timers.get(id));
    timers.delete(id);
    const turn = nextBotTurn(open);
    if (turn) later(id, Math.max(waitFor(turn, open.progress), hold ? HOLD_MS : 0) / settings().pace);
  }

  /** Each trouble is told once, however often it comes again. */
  function report(id: string, trouble: string, cause: unknown): void {
    if (!reported.has(id + trouble)) console.error(`In game ${id}, ${trouble}.`, cause);
    reported.add(id + trouble);
  }

  function* decide(id: string, open: OpenGame): Work<Answer<object>> {
    // A change that was ahead of this one in line has started the wait again.
    const turn = timers.has(id) || isClosed ? undefined : nextBotTurn(open);
    if (!turn) return { ok: true };
    const { seat, bot, choices } = turn;
    const { game, state } = open.progress;
    const trouble = `the bot "${bot}" failed, so a random move was made for it`;
    let action: GameAction | undefined;
    try {
      action = game.bots[bot]?.(game.view(state, seat), choices, random);
    } catch (error) {
      report(id, trouble, error);
    }
    const answer = action && (yield* play(id, open, seat, action));
    if (answer?.ok) return answer;
    report(id, trouble, answer?.message ?? 'It chose nothing.');
    return yield* play(id, open, seat, choices[Math.floor(random() * choices.length)] as GameAction);
  }

  /** The game is looked up afresh, since it may have left memory, or been deleted. */
  function* takeTurn(id: string): Work<void> {
    timers.delete(id);
    try {
      const answer = yield* openGames.change(id, (open) => decide(id, open));
      if (answer.ok || answer.kind === 'missing' || answer.kind === 'storage') return;
      report(id, 'a bot cannot move, and will keep trying', answer.message);
    } catch (error) {
      // A full disk, most likely.
      report(id, 'a bot cannot move, and will keep trying', error);
    }
    if (!timers.has(id)) later(id, RETRY_MS);
  }

  return {
    wake(id, open) {
      if (!timers.has(id)) restart(id, open);
    },
    restart,
    retime() {
      for (const [id, open] of openGames.all()) if (timers.has(id)) restart(id, open);
    },
    close() {
      isClosed = true;
      for (const timer of timers.values()) clearTimeout(timer);
      timers.clear();
    },
  };
}
