/** Who may do what, and whether a command still fits the revision that its sender saw. The host may ask anything. */
import type { Game, GameAction, RecordedPlayer, Seat } from '@tablelit/core';
import { diceFieldsOf } from '@tablelit/core/internal';
import { fail } from '@tablelit/protocol';
import type { Change, Command, Failure, PlayerChanges, Sender, Settings, Snapshot } from '@tablelit/protocol';
import { chanceIn } from './dice.ts';
import { botOf, changed } from './players.ts';
import type { Position, SeatedGame } from './position.ts';
import { endsInCorrection } from './timeline.ts';

export function checkCommand(
  open: SeatedGame,
  command: Command,
  sender: Sender,
  settings: Settings,
): Failure | undefined {
  const forbidden = forbid(open, command, sender, settings);
  const stale = command.revision !== undefined && isStale(open.position, command, command.revision);
  // Whose action an undo takes back depends on the revision, so there staleness comes first.
  if (forbidden && !(stale && 'undo' in command)) return forbidden;
  return stale ? fail('stale', 'table.stale', undefined, { revision: open.position.revision }) : undefined;
}

/** Actions made in parallel do not make each other stale, and a bot cannot outrun what is not a move of the game. */
function isStale({ game, revision, barrier, byPerson }: Position, change: Change, seen: number): boolean {
  if (seen > revision) return true;
  if (!('action' in change) || game.hostActions.includes(change.action.type)) return seen < byPerson;
  return seen < (game.concurrent(change.action) ? barrier : revision);
}

function forbid(
  open: SeatedGame,
  change: Command,
  { isBoard, isScorer, seats }: Sender,
  settings: Settings,
): Failure | undefined {
  // A board has the host's rights, but a stray press or a die under the camera must not play a bot's turn.
  const isPlayer = seats === 'host' ? isBoard : 'action' in change && seats.includes(change.action.seat);
  const isMove = 'action' in change && !open.position.game.hostActions.includes(change.action.type);
  if (isPlayer && isMove && botOf(open.players, change.action.seat)) return fail('forbidden', 'table.bot-seat');
  if (seats === 'host') return undefined;
  if (seats.length === 0) return fail('forbidden', 'table.no-seat');
  if (change.joining) return fail('forbidden', 'table.host-only.person');
  if (isScorer && !('action' in change)) return forbidCorrection(open.position, change, seats, settings);
  if ('amend' in change) return fail('forbidden', 'table.host-only.amend');
  if ('action' in change) return forbidAction(open.position.game, change.action, seats, settings);
  const by = undoBy(open);
  if (by === null || (by !== 'host' && seats.includes(by))) return undefined;
  return fail('forbidden', 'table.host-only.undo');
}

/** What the host alone may do, a scorer may neither take back nor put in another action's place. */
function forbidCorrection(
  { game, record }: Position,
  change: Change,
  seats: readonly Seat[],
  settings: Settings,
): Failure | undefined {
  const amend = 'amend' in change ? change.amend : undefined;
  const corrected = record.actions.at(amend?.index ?? -1);
  if (corrected && game.hostActions.includes(corrected.type)) return fail('forbidden', 'table.host-only');
  return amend && forbidAction(game, amend.action, seats, settings);
}

/** A result stays with whoever played for it, and a seat with the person that it was given to. */
export function forbidPlayer(
  { position: { game, state } }: SeatedGame,
  before: RecordedPlayer,
  changes: PlayerChanges,
  { seats, people, isScorer }: Sender,
): Failure | undefined {
  if (seats === 'host') return undefined;
  if (isScorer) return fail('forbidden', 'table.host-only');
  const { person } = changes;
  const { name, bot } = changed(before, changes);
  const isSame = name === before.name && bot === before.bot && person === undefined;
  if (!isSame && game.result(state)) return fail('forbidden', 'table.host-only.player');
  const isUnseating = changes.name === '' && before.person !== undefined && before.name !== undefined;
  const maySeat = person === undefined || (person === null ? people !== undefined : people?.includes(person));
  return maySeat && !isUnseating
    ? undefined
    : fail('forbidden', isUnseating ? 'table.host-only.name' : 'table.host-only.person');
}

export function undoBy({ position: { game, record, timeline, state }, players }: SeatedGame): Snapshot['undoBy'] {
  const last = record.actions.at(-1);
  if (!last) return null;
  if (endsInCorrection(timeline)) return 'host';
  const stands = game.hostActions.includes(last.type) || chanceIn(game, last).length > 0 || game.binding?.(state, last);
  return stands || botOf(players, last.seat) ? 'host' : last.seat;
}

export function forbidAction(
  game: Game,
  action: GameAction,
  seats: readonly Seat[],
  settings: Pick<Settings, 'realDice'>,
): Failure | undefined {
  if (!seats.includes(action.seat)) return fail('forbidden', 'table.not-your-seat');
  if (game.hostActions.includes(action.type) || game.hostFields?.some((field) => field in action)) {
    return fail('forbidden', 'table.host-only');
  }
  const chance = chanceIn(game, action);
  const isRoll = chance.every((field) => diceFieldsOf(game).includes(field));
  if (chance.length === 0 || (isRoll && settings.realDice)) return undefined;
  return fail('forbidden', isRoll ? 'table.chance.dice' : 'table.chance');
}
