/** Throws that really happened stand, though a correction has changed what came before them. */
import type { Refusal, Seat } from '../game.ts';
import { hasRepeats, isIntegerIn, isListIn, isObject } from '../values.ts';
import { endOnScore, goOn, inRound, leadersOf, stillIn } from './game.ts';
import { goOnInMolkkout } from './match.ts';
import { refuse } from './messages.ts';
import { MOST_TEAMS } from './setup.ts';
import { isPractice, present, update, type Played } from './state.ts';
import type { AsPlayed, MolkkyAction, MolkkyEvent, MolkkyRefusalCode, MolkkyState } from './types.ts';

type Refused = Refusal<MolkkyRefusalCode>;

const isSame = (one: readonly Seat[], other: readonly Seat[]) => one.join() === other.join();

function stageOf(state: MolkkyState): AsPlayed {
  const { molkkout, game } = state;
  const order = present(state).filter((seat) => molkkout?.totals[seat] !== null);
  return { game: molkkout ? null : game, order, ...(state.rules.missKeepsTurn && { round: state.round }) };
}

/** A throw says where it was made only while the match would have it elsewhere, so correcting back leaves no trace. */
export function refit(
  state: MolkkyState,
  action: MolkkyAction,
  then: { readonly state: MolkkyState; readonly action: MolkkyAction },
): MolkkyAction {
  if (!isThrow(action) || !isThrow(then.action) || action.seat !== then.action.seat) return action;
  const { asPlayed = stageOf(then.state) } = then.action;
  const { game, order } = stageOf(state);
  if (state.turn !== action.seat || game !== asPlayed.game || !isSame(order, asPlayed.order)) {
    return { ...action, asPlayed };
  }
  const plain = { ...action };
  delete plain.asPlayed;
  return plain;
}

function isThrow(action: MolkkyAction): action is Extract<MolkkyAction, { type: 'throw' | 'foul' }> {
  return action.type === 'throw' || action.type === 'foul';
}

/**
 * Brings the match to the game, the order and the turn in which a team threw. A throw that shows the last game to have
 * been left off ends that game, even where it cannot count itself.
 */
export function catchUp(before: MolkkyState, seat: Seat, asPlayed: unknown): (Played & { counts: boolean }) | Refused {
  const { game, order, round = Infinity } = isObject(asPlayed) ? asPlayed : { game: undefined, order: undefined };
  const hasGame = game === null || isIntegerIn(game, 1, Infinity);
  if (!hasGame || !isListIn(order, 0, MOST_TEAMS - 1) || hasRepeats(order) || typeof round !== 'number') {
    return refuse('molkky.bad-action.as-played');
  }
  const isBehind = !before.molkkout && (game === null || game > before.game);
  if (!isBehind && game !== null && stageOf(before).game !== game) return refuse('molkky.cannot-count.won', { game });
  const cut = isBehind ? cutShort(before) : { ok: true as const, state: before, events: [] };
  const ready = enter(cut, seat, { game, order, round });
  if (ready.ok) return { ...ready, counts: true };
  const isInMatch = game === null ? before.rules.molkkout : game <= before.rules.games;
  if (!isBehind || !isInMatch || (cut.state.turn !== null && !cut.state.molkkout)) return ready;
  return { ...cut, events: [...cut.events, { type: 'notCounted', seat, reason: ready.message }], counts: false };
}

function enter({ state, events }: Played, seat: Seat, { game, order, round }: Required<AsPlayed>): Played | Refused {
  const stage = stageOf(state);
  if (state.turn === null || stage.game !== game) {
    return game === null ? refuse('molkky.cannot-count.no-molkkout') : refuse('molkky.cannot-count.no-game', { game });
  }
  const played = order.filter((other) => present(state).includes(other));
  if (game === null) {
    const hasSameTeams = isSame(played.toSorted(), stage.order.toSorted());
    return hasSameTeams ? passTo(state, seat, events) : refuse('molkky.cannot-count.other-teams');
  }
  const ready = passTo(inOrder(state, played), seat, events);
  return ready.ok && ready.state.round > round ? refuse('molkky.cannot-count.turn-over') : ready;
}

/** Nobody can finish a game once the next has begun, so it goes to the highest score. */
function cutShort(state: MolkkyState): Played {
  return endOnScore(state, leadersOf(state)[0]!, isPractice(state) ? [] : [{ type: 'cutShort', game: state.game }]);
}

/** A team that the order does not name throws last, as a late one does. */
function inOrder(state: MolkkyState, played: readonly Seat[]): MolkkyState {
  const order = [...played, ...present(state).filter((seat) => !played.includes(seat))];
  if (isSame(order, present(state))) return state;
  const reordered = update(state, { order });
  return update(reordered, { turn: inRound(reordered)[0]! });
}

function passTo(state: MolkkyState, seat: Seat, events: readonly MolkkyEvent[]): Played | Refused {
  const { turn, game, molkkout } = state;
  if (turn === seat) return { ok: true, state, events };
  if (turn === null) return refuse('molkky.cannot-count.molkkout-won');
  if (!(molkkout?.seats ?? stillIn(state)).includes(seat)) return refuse('molkky.cannot-count.out');
  if (state.throwingOn?.includes(seat) === false) return refuse('molkky.cannot-count.not-level');
  const passed = [...events, { type: 'passedOver', seat: turn } as const];
  const next = molkkout ? goOnInMolkkout(state, molkkout, turn, passed) : goOn(state, turn, passed);
  // The turn that was passed over may have been the last of the game's last round.
  if (next.events.at(passed.length)?.type === 'roundsOver') return refuse('molkky.cannot-count.won', { game });
  return passTo(next.state, seat, next.events);
}
