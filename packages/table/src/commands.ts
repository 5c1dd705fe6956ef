/** The one way that a game changes: check the command, commit it, and then tell. */
import type { GameAction, Random, Seat } from '@tablelit/core';
import type { Answer, Command, News, Receipt, Sender, Settings } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { chanceIn, forbid, forbidAction } from './authority.ts';
import { fail, NO_SUCH_GAME } from './failure.ts';
import { commandKey, makeLine, type Line } from './journal.ts';
import type { OpenGame } from './open-games.ts';
import { reseat, withColors } from './players.ts';
import { advance, isStale } from './progress.ts';
import { rewind } from './replaying.ts';
import { commandShape, parse } from './requests.ts';
import { makeReceipt } from './snapshots.ts';
import type { Store } from './store.ts';
import { readTimeline } from './timeline.ts';
import { tell } from './turns.ts';

interface Parts {
  readonly store: Store;
  readonly random: Random;
  readonly settings: () => Settings;
  readonly announce: (news: News) => void;
  /** `mayBeCorrected` is for a correction, which often has another behind it, and for dice that may have been misread. */
  readonly onCommit: (id: string, open: OpenGame, mayBeCorrected: boolean) => void;
}

export interface Commands {
  submit(id: string, open: OpenGame, body: Command, sender: Sender): Work<Answer<Receipt>>;
  /** A bot has a seat's rights, and rolls the table's dice even where people roll real ones. */
  submitForBot(id: string, open: OpenGame, seat: Seat, action: GameAction): Work<Answer<Receipt>>;
}

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

export function createCommands({ store, random, settings, announce, onCommit }: Parts): Commands {
  /** A bot's command has no key, since it is never sent again. */
  function* carryOut(id: string, open: OpenGame, command: Command, key?: string): Work<Answer<Receipt>> {
    const { game, state, revision } = open.progress;
    const step = yield* advance(open, command, random, key === undefined);
    if (!step.ok) return step;
    const { progress, entries, events } = step;
    const lines = entries.map((entry, index) =>
      makeLine(revision + index + 1, entry, index === entries.length - 1 ? key : undefined),
    );
    const over = game.result(progress.state) !== undefined;
    const hasTurned = over !== (game.result(state) !== undefined);
    // A team may have joined, or had its joining undone.
    const { former, ...seating } = reseat(game, state, progress.state, open);
    const players = withColors(seating.players, settings());
    const isListedAnew = hasTurned || differ(players, withColors(open.players, settings()));
    store.append(id, lines, {
      ...(hasTurned && { over }),
      ...(differ(players, open.players) && { players }),
      ...(differ(former, open.former) && { former }),
    });
    Object.assign(open, { progress, players, former });
    if (key !== undefined) open.commands.set(key, progress.revision);
    tell(open.watchers);
    if (isListedAnew) announce({ type: 'games' });
    onCommit(id, open, !('action' in command) || chanceIn(game, command.action).length > 0);
    return { ok: true, ...makeReceipt(game, lines.at(-1) as Line, events) };
  }

  /** Events are not stored, so a command that comes again has its answer worked out again. */
  function* answerAgain(id: string, { progress: { game } }: OpenGame, revision: number): Work<Answer<Receipt>> {
    const journal = yield* store.load(id);
    const lines = journal?.lines.filter((line) => line.revision <= revision);
    const line = lines?.at(-1);
    if (!journal || !lines || !line) return NO_SUCH_GAME;
    if (!('action' in line.entry)) return { ok: true, ...makeReceipt(game, line, []) };
    const { record } = yield* readTimeline({ ...journal, lines });
    const end = yield* rewind(game, record, line.entry.type === 'amend' ? line.entry.index + 1 : undefined);
    return end.ok ? { ok: true, ...makeReceipt(game, line, end.steps.at(-1) ?? []) } : end;
  }

  return {
    *submit(id, open, body, sender) {
      const parsed = parse(commandShape, 'command', body);
      if (!parsed.ok) return parsed;
      const command = parsed.value;
      const { revision } = open.progress;

      const key = commandKey(sender.name, command.id);
      const earlier = open.commands.get(key);
      if (earlier !== undefined) return yield* answerAgain(id, open, earlier);
      const forbidden = forbid(open, command, sender, settings());
      const stale = command.revision !== undefined && isStale(open.progress, command, command.revision);
      // Whose action an undo takes back depends on the revision, so there staleness comes first.
      if (forbidden && !(stale && 'undo' in command)) return forbidden;
      if (stale) return fail('stale', 'stale', 'The game has moved on. Look again, and then try again.', { revision });
      return yield* carryOut(id, open, command, key);
    },

    *submitForBot(id, open, seat, action) {
      const command = parse(commandShape, 'command', { id: 'bot', action });
      if (!command.ok) return command;
      const forbidden = forbidAction(open.progress.game, action, [seat], { realDice: false });
      return forbidden ?? (yield* carryOut(id, open, command.value));
    },
  };
}
