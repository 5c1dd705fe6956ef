/** Plays bots' turns at a human pace. Each game has one timer at most, so no game holds up another. */
import type { GameAction, GameEvent } from '@tablelit/core';
import type { Answer } from '@tablelit/protocol';
import { inSlices, log, type Stop, type Work } from '@tablelit/runtime';
import { submitForBot } from './commands.ts';
import type { Context } from './context.ts';
import type { OpenGame } from './open-games.ts';
import { nextBotTurn, type BotTurn } from './referee/bot-turns.ts';
import { runChecked } from './referee/failures.ts';
import type { Position } from './referee/position.ts';
import { catchGameError, unlessFailing } from './requests.ts';

/** By kind of game: for how many milliseconds its boards and pages show an action's events, at a pace of 1. */
export type Animations = Readonly<Record<string, (events: readonly GameEvent[]) => number>>;

export interface Bots {
  /** Starts a game's bots, unless they are at it already. */
  wake(open: OpenGame): void;
  /** After a change, the wait starts again. With `hold` it is long enough for a person to correct something. */
  restart(open: OpenGame, hold?: boolean): void;
  /** Starts every wait again, at the present pace. */
  retime(): void;
  close(): void;
}

const THINK_MS = 600;
/** For a game whose animations the table does not know. */
const EVENT_MS = 600;
const MOST_EVENTS = 4;
/** More after a person's move, since a bot's reply ends their right to take it back. */
const SECOND_THOUGHTS_MS = 1000;
const HOLD_MS = 5000;
const OFFER_MS = 15_000;
/** At any pace. */
const RETRY_MS = 10_000;

export function createBots(context: Context, animations: Animations): Bots {
  const { openGames, settings, random, clock } = context;
  const timers = new Map<string, Stop>();
  const reported = new Set<string>();
  let isClosed = false;

  function animationMs({ game, events }: Position): number {
    const animation = Object.hasOwn(animations, game.id) ? animations[game.id] : undefined;
    const ms =
      animation && unlessFailing(() => runChecked(game, 'animation', () => animation(events), Number.isFinite));
    return ms ?? EVENT_MS * Math.min(events.length, MOST_EVENTS);
  }

  function waitFor({ kind }: BotTurn, position: Position): number {
    if (kind !== 'move') return kind === 'offer' ? OFFER_MS : THINK_MS;
    return THINK_MS + animationMs(position) + (position.byPerson === position.revision ? SECOND_THOUGHTS_MS : 0);
  }

  function later(id: string, ms: number): void {
    const run = () => void inSlices(takeTurn(id));
    if (!isClosed) timers.set(id, clock.after(ms, run));
  }

  /** It follows a commit, which stands even if the game then fails. */
  function restart(open: OpenGame, hold = false): void {
    const { id } = open;
    timers.get(id)?.();
    timers.delete(id);
    const turn = unlessFailing(() => nextBotTurn(open));
    if (turn) later(id, Math.max(waitFor(turn, open.position), hold ? HOLD_MS : 0) / settings().pace);
  }

  /** Each trouble is logged once, however often it comes again. */
  function report(id: string, trouble: string, cause: unknown): void {
    if (!reported.has(id + trouble)) log.error(`In game ${id}, ${trouble}.`, cause);
    reported.add(id + trouble);
  }

  function* decide(open: OpenGame): Work<Answer<object>> {
    const { id } = open;
    // A change that was ahead of this one in line has started the wait again.
    const turn = timers.has(id) || isClosed ? undefined : nextBotTurn(open);
    if (!turn) return { ok: true };
    const { seat, bot, choices } = turn;
    const { game, state } = open.position;
    const trouble = `the bot "${bot}" failed, so a random move was made for it`;
    const view = game.view(state, seat);
    let action: GameAction | undefined;
    try {
      action = game.bots[bot]?.(view, choices, random);
    } catch (error) {
      report(id, trouble, error);
    }
    const answer = action && (yield* catchGameError(submitForBot(context, open, seat, action)));
    if (answer?.ok) return answer;
    if (answer?.kind !== 'internal') report(id, trouble, answer?.message ?? 'It chose nothing.');
    return yield* submitForBot(context, open, seat, choices[Math.floor(random() * choices.length)] as GameAction);
  }

  /** The game is looked up afresh, since it may have left memory, or been deleted. */
  function* takeTurn(id: string): Work<void> {
    timers.delete(id);
    try {
      const answer = yield* openGames.change(id, (open) => decide(open));
      if (answer.ok || answer.kind === 'missing' || answer.kind === 'storage') return;
      // A game's own failure is in the log already.
      if (answer.kind !== 'internal') report(id, 'a bot cannot move, and will keep trying', answer.message);
    } catch (error) {
      // A full disk, most likely.
      report(id, 'a bot cannot move, and will keep trying', error);
    }
    if (!timers.has(id)) later(id, RETRY_MS);
  }

  return {
    wake(open) {
      if (!timers.has(open.id)) restart(open);
    },
    restart,
    retime() {
      for (const open of openGames.all()) if (timers.has(open.id)) restart(open);
    },
    close() {
      isClosed = true;
      for (const cancel of timers.values()) cancel();
      timers.clear();
    },
  };
}
