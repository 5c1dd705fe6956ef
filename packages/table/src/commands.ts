/** The one way that a game changes: the referee judges a command, it is committed, and then the watchers hear of it. */
import type { GameAction, RecordedPlayer, Seat } from '@tablelit/core';
import type { Answer, Checkpoint, Command, Commits, Receipt, Sender } from '@tablelit/protocol';
import { inSlices, type Work } from '@tablelit/runtime';
import { isTakenUp, turnTo } from './boards.ts';
import type { Context } from './context.ts';
import type { OpenGame } from './open-games.ts';
import { asTheyAre, seatPeople, sidesOf } from './people/seating.ts';
import { chanceIn } from './referee/dice.ts';
import { NO_SUCH_GAME } from './referee/failures.ts';
import { checkCommand, forbidAction, undoBy } from './referee/permissions.ts';
import { reseat, withColors } from './referee/players.ts';
import { advance, type Position } from './referee/position.ts';
import { rewind } from './referee/replay.ts';
import { readTimeline, type Line } from './referee/timeline.ts';
import { checkShowable, makeReceipt } from './referee/views.ts';
import { commandShape, parse, runRequest } from './requests.ts';
import { commandKey, isId, makeLine, MARK_LENGTH } from './storage/contents.ts';

type Submitting = Work<Answer<Receipt>>;

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

/** A side that has just joined, or come back, gets its people. */
function withNewcomers(
  { people, settings }: Context,
  open: OpenGame,
  { game, record, state }: Position,
  players: readonly RecordedPlayer[],
  { joining = [] }: Command,
): readonly RecordedPlayer[] {
  if (!differ(players, open.players)) return players;
  const sides = sidesOf(game, record.options, state);
  const isKnown = (player: RecordedPlayer) => open.players.some((other) => !differ(other, player));
  function meet(player: RecordedPlayer): readonly RecordedPlayer[] {
    if (isKnown(player)) return [player];
    const { person, members } = joining.find(({ seat }) => seat === player.seat) ?? player;
    return seatPeople(people, [{ ...player, person, members }], sides, settings());
  }
  return asTheyAre(
    people,
    people.transaction(() => players.flatMap(meet)),
  );
}

/** A bot's command has no key, since it is never sent again. */
function* carryOut(context: Context, open: OpenGame, command: Command, key?: string): Submitting {
  const { store, clock, random, settings, tournaments, announce, onCommit } = context;
  const { game, state, revision } = open.position;
  const step = yield* advance(open, command, random, key === undefined);
  if (!step.ok) return step;
  const { position, entries, events } = step;
  const lines = entries.map((entry, index) =>
    makeLine(revision + index + 1, entry, index === entries.length - 1 ? key : undefined),
  );
  const over = game.result(position.state) !== undefined;
  const hasTurned = over !== (game.result(state) !== undefined);
  const inTournament = tournaments.follow(open, game, position.state);
  // A team may have joined, or had its joining undone.
  const { former, ...seating } = reseat(game, state, position.state, open);
  const players = withColors(withNewcomers(context, open, position, seating.players, command), settings());
  const isReseated = differ(players, open.players);
  const hasOthers = isReseated && differ(players, withColors(open.players, settings()));
  const isResumed = !over && key !== undefined && !open.match && isTakenUp(store, open);
  // Whatever the game's own code will be asked about the new position, it is asked first.
  const shown = checkShowable(game, position.state, 'action' in command ? events : position.log);
  undoBy({ ...open, position, players });
  const receipt = makeReceipt(game, lines.at(-1) as Line, events);
  const now = clock.now();
  store.db.transaction(() => {
    store.append(open.id, lines, {
      ...(hasTurned && { over }),
      ...(hasTurned && over && { endedAt: now.toISOString() }),
      ...(isReseated && { players }),
      ...(differ(former, open.former) && { former }),
    });
    if (isResumed) turnTo(store, open.id);
    inTournament?.write();
  });
  Object.assign(open, { position, players, former, playedAt: now.getTime() });
  if (key !== undefined) open.commands.set(key, position.revision);
  open.watchers.send(shown);
  inTournament?.tell();
  if (hasOthers) announce({ type: 'people' });
  if (over || hasTurned || hasOthers || isResumed) announce({ type: 'games' });
  onCommit(open, !('action' in command) || chanceIn(game, command.action).length > 0);
  return { ok: true, ...receipt };
}

/** Events are not stored, so a command that comes again has its answer worked out again. */
function* answerAgain({ store }: Context, { id, position: { game } }: OpenGame, revision: number): Submitting {
  const journal = yield* store.load(id);
  const lines = journal?.lines.filter((line) => line.revision <= revision);
  const line = lines?.at(-1);
  if (!journal || !lines || !line) return NO_SUCH_GAME;
  if (!('action' in line.entry)) return { ok: true, ...makeReceipt(game, line, []) };
  const { record } = yield* readTimeline({ ...journal, lines });
  const end = yield* rewind(game, record, line.entry.type === 'amend' ? line.entry.index + 1 : undefined);
  return end.ok ? { ok: true, ...makeReceipt(game, line, end.steps.at(-1) ?? []) } : end;
}

export function* submit(context: Context, open: OpenGame, body: Command, sender: Sender): Submitting {
  const parsed = parse(commandShape, 'command', body);
  if (!parsed.ok) return parsed;
  const command = parsed.value;
  const key = commandKey(context.store.db.codec, sender.name, command.id);
  const earlier = open.commands.get(key);
  if (earlier !== undefined) return yield* answerAgain(context, open, earlier);
  return checkCommand(open, command, sender, context.settings()) ?? (yield* carryOut(context, open, command, key));
}

/** A bot has a seat's rights, and rolls the table's dice even where people roll real ones. */
export function* submitForBot(context: Context, open: OpenGame, seat: Seat, action: GameAction): Submitting {
  const command = parse(commandShape, 'command', { id: 'bot', action });
  if (!command.ok) return command;
  const forbidden = forbidAction(open.position.game, action, [seat], { realDice: false });
  return forbidden ?? (yield* carryOut(context, open, command.value));
}

/** Compares what a linked board has seen with what is committed here. */
export function createCommits({ store, openGames }: Context): Commits {
  function* compare(open: OpenGame, { id, revision: seen, mark }: Checkpoint): Work<Answer<{ lost: boolean }>> {
    // A board may have kept a longer mark, which begins the same.
    if ((yield* store.markOf(id, seen)) === mark.slice(0, MARK_LENGTH)) return { ok: true, lost: false };
    // Another board may have reported the same loss. The sender's name is part of stored keys, so it stays.
    const key = commandKey(store.db.codec, 'ledger', mark);
    if (open.commands.has(key)) return { ok: true, lost: true };

    const revision = Math.max(open.position.revision, seen) + 1;
    store.append(id, [makeLine(revision, { type: 'rollback' }, key)], {});
    open.commands.set(key, revision);
    const revisions = { revision, barrier: revision, byPerson: revision };
    open.position = { ...open.position, ...revisions, cause: 'rollback', events: [] };
    open.watchers.send(undefined);
    return { ok: true, lost: true };
  }

  function* reconcile(seen: Checkpoint): Work<Answer<{ lost: boolean; deleted?: true }>> {
    const { id } = seen;
    const answer = yield* openGames.change(id, (open) => compare(open, seen));
    if (answer.ok || answer.kind !== 'missing') return answer;
    return isId(id) && store.read(`deleted:${id}`)
      ? { ok: true, lost: false, deleted: true }
      : { ok: true, lost: true };
  }

  return {
    commitHash: (id, revision) => Promise.resolve().then(() => inSlices(store.markOf(id, revision))),
    reconcile: (seen) => runRequest(() => reconcile(seen)),
  };
}
