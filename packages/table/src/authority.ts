/** What a seat may ask of the table. The host may ask anything. */
import type { Game, GameAction, Seat } from '@tablelit/core';
import type { Change, Failure, PlayerChanges, Sender, Settings, Snapshot } from '@tablelit/protocol';
import { chanceFields, DICE_FIELDS } from './dice.ts';
import { fail } from './failure.ts';
import type { OpenGame } from './open-games.ts';
import { botOf, changed } from './players.ts';
import { endsInCorrection } from './timeline.ts';

type Seated = Pick<OpenGame, 'progress' | 'players'>;

export function forbid(
  open: Seated,
  change: Change,
  { isBoard, seats }: Sender,
  settings: Settings,
): Failure | undefined {
  // A board has the host's rights, but a stray press or a die under the camera must not play a bot's turn.
  const isPlayer = seats === 'host' ? isBoard : 'action' in change && seats.includes(change.action.seat);
  const isMove = 'action' in change && !open.progress.game.hostActions.includes(change.action.type);
  if (isPlayer && isMove && botOf(open.players, change.action.seat)) {
    return fail('forbidden', 'bot-seat', 'A bot plays that seat.');
  }
  if (seats === 'host') return undefined;
  if (seats.length === 0) return fail('forbidden', 'no-seat', 'You have no seat in this game.');
  if ('amend' in change) return hostOnly('correct an earlier action');
  if ('action' in change) return forbidAction(open.progress.game, change.action, seats, settings);
  const by = undoBy(open);
  if (by === null || (by !== 'host' && seats.includes(by))) return undefined;
  return hostOnly("undo a roll, a correction, someone else's move, or one that showed something hidden");
}

/** A result stays with whoever played for it. */
export function forbidPlayer(
  { progress: { game, state }, players }: Seated,
  seat: Seat,
  changes: PlayerChanges,
  { seats }: Sender,
): Failure | undefined {
  const before = players.find((player) => player.seat === seat) ?? { seat };
  const { name, bot } = changed(before, changes);
  const isSame = name === before.name && bot === before.bot;
  return seats === 'host' || isSame || !game.result(state) ? undefined : hostOnly('change who played a finished game');
}

export function undoBy({ progress: { game, record, timeline, state }, players }: Seated): Snapshot['undoBy'] {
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
  if (!seats.includes(action.seat)) return fail('forbidden', 'not-your-seat', 'That seat is not yours.');
  if (game.hostActions.includes(action.type) || game.hostFields?.some((field) => field in action)) {
    return hostOnly('do that');
  }
  const allowed = settings.realDice ? DICE_FIELDS : [];
  if (chanceIn(game, action).every((field) => allowed.includes(field))) return undefined;
  const isRoll = chanceIn(game, action).every((field) => DICE_FIELDS.includes(field));
  const advice = isRoll ? ' For real dice, ask the host to allow them.' : '';
  return fail('forbidden', 'chance', `The table decides what chance brings.${advice}`);
}

export function chanceIn(game: Game, action: GameAction): readonly string[] {
  return chanceFields(game, action).filter((field) => field in action);
}

function hostOnly(deed: string): Failure {
  return fail('forbidden', 'host-only', `Only the host can ${deed}.`);
}
