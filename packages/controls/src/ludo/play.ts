/** A turn with one button: click to roll, click to choose, hold to move. */
import type { LudoAction, LudoMove, Seat } from '@tablelit/core';
import { spend, type Gesture } from '../presses.ts';
import { correctable } from '../rolls.ts';
import { AUTO_MOVE_MS, READ_AUTO_MOVE_MS } from './beats.ts';
import { openLobby } from './lobby.ts';
import { beginChord } from './start-anew.ts';
import { TUNES } from './tunes.ts';
import { buttonsOnTurn, inOrder, type LudoSnapshot, type LudoUi, type Reaction, type Situation } from './ui.ts';

const MOST_EARLY_CLICKS = 16;

export function chosenMove({ choice }: LudoUi, { view }: LudoSnapshot): LudoMove | undefined {
  return view.moves[choice % view.moves.length];
}

export function playGesture(ui: LudoUi, type: Gesture['type'], seat: Seat, game: LudoSnapshot, now: number): Reaction {
  const { turn, phase } = game.view;
  const released = type === 'click' || type === 'slowClick';
  if (phase === 'over') return released && !isBusy(ui) ? { ui: openLobby(ui, [seat], now), tones: TUNES.join } : { ui };
  if (type === 'down') return { ui: beginChord(ui, String(seat), game, now) };
  if (turn === null || !buttonsOnTurn(game).includes(seat)) return { ui };
  if (isBusy(ui)) {
    return released ? { ui: { ...ui, earlyClicks: [...ui.earlyClicks, seat].slice(-MOST_EARLY_CLICKS) } } : { ui };
  }
  if (phase === 'roll') return released ? ask(ui, game, { type: 'roll', seat: turn }) : { ui };
  if (type === 'click') return { ui: { ...ui, choice: ui.choice + 1, since: now }, tones: TUNES.choose };
  // Held along with another button, this may be the start of starting anew. If not, its release moves.
  if (type === 'hold' && ui.chord) return { ui };
  return confirm(ui, game);
}

/** Clicks that came while the board was busy count as soon as it is free. */
export function catchUp(ui: LudoUi, game: LudoSnapshot, now: number): Reaction {
  if (isBusy(ui) || ui.earlyClicks.length === 0) return { ui };
  const clicks = ui.earlyClicks.filter((seat) => buttonsOnTurn(game).includes(seat));
  // Mashing is one roll, however many clicks it took.
  const counted = game.view.phase === 'roll' ? clicks.slice(0, 1) : clicks;
  const reactors = counted.map((seat) => (next: LudoUi) => playGesture(next, 'click', seat, game, now));
  return inOrder({ ...ui, earlyClicks: [] }, reactors);
}

export function autoMoveDeadline(ui: LudoUi, situation: Situation): number | undefined {
  const { autoMove, pace } = situation.settings;
  const forced = situation.id !== null && situation.view.moves.length === 1 && buttonsOnTurn(situation).length > 0;
  const delay = correctable(ui.rolls) ? READ_AUTO_MOVE_MS : AUTO_MOVE_MS / pace;
  return autoMove && forced && ui.mayAutoMove && !ui.lobby && !isBusy(ui) ? ui.since + delay : undefined;
}

export function confirm(ui: LudoUi, game: LudoSnapshot): Reaction {
  const move = chosenMove(ui, game);
  const seat = game.view.turn;
  return move && seat !== null ? ask(ui, game, { type: 'move', seat, token: move.token }) : { ui };
}

function ask(ui: LudoUi, { revision }: LudoSnapshot, action: LudoAction): Reaction {
  return {
    ui: { ...ui, presses: spend(ui.presses), asking: true },
    intents: [{ type: 'command', revision, change: { action } }],
  };
}

function isBusy(ui: LudoUi): boolean {
  return ui.asking || ui.beats.length > 0;
}
