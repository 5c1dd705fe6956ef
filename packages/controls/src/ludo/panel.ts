/** The board's state in words, for a page beside it. */
import type { Seat } from '@tablelit/core';
import { playerName, type ButtonPanel } from '@tablelit/protocol';
import { dicePanel } from '../rolls.ts';
import { LOBBY_PATIENCE_MS, MARGIN_MS, TAP_MS } from '../timing.ts';
import { diceTurn } from './dice.ts';
import { SEATS } from './layout.ts';
import { lobbyDeadline } from './lobby.ts';
import { chosenMove } from './play.ts';
import { countdown, START_ANEW_MS } from './start-anew.ts';
import { buttonsOnTurn, everySeat, type LudoSnapshot, type LudoUi, type Situation } from './ui.ts';
import { describeBeat, describeMove, describeRun, describeWin, type Naming } from './words.ts';

type Words = Pick<ButtonPanel, 'headline' | 'hint' | 'turn' | 'shortcuts'>;

export function makePanel(ui: LudoUi, situation: Situation, now: number): ButtonPanel {
  const seats = everySeat(ui, situation);
  const game = ui.lobby || situation.id === null ? undefined : situation;
  const name: Naming = (seat) => playerName(game?.players ?? seats, seat);
  const words = game ? gameWords(ui, game, name, now) : lobbyWords(ui, situation, name);
  const choosing = game?.view.phase === 'move' ? buttonsOnTurn(game) : [];
  return {
    ...words,
    color: seats[words.turn ?? -1]?.color ?? null,
    gameId: game?.id ?? null,
    problem: ui.problem?.message ?? null,
    dice: dicePanel(ui.rolls, diceTurn(ui, situation)),
    switches: seats.map(({ seat, color }) => ({
      id: String(seat),
      label: name(seat),
      color,
      repeats: choosing.includes(seat),
    })),
  };
}

function lobbyWords(ui: LudoUi, situation: Situation, name: Naming): Words {
  const joined = ui.lobby?.joined ?? [];
  const ready = joined.length >= 2;
  const next = ready
    ? 'Press all your buttons together to start.'
    : 'Click your button to join or leave. Two to six can play.';
  const covers = lobbyDeadline(ui, situation) !== undefined;
  return {
    headline: joined.length === 0 ? 'Who is playing?' : `Playing: ${joined.map(name).join(', ')}`,
    hint: covers ? `${next} Or wait ${LOBBY_PATIENCE_MS / 1000} seconds to go back to the game.` : next,
    turn: null,
    shortcuts: ready ? [shortcut('Start', joined, TAP_MS)] : [],
  };
}

function gameWords(ui: LudoUi, game: LudoSnapshot, name: Naming, now: number): Words {
  const { turn, die, moves } = game.view;
  if (turn === null) {
    const [winners = [], ...others] = game.result?.ranking ?? [];
    const hint = `Then ${others.map((side) => side.map(name).join(' and ')).join(', then ')}. Click a button for a new game.`;
    return { headline: describeWin(winners, name), hint, turn, shortcuts: [] };
  }
  const anew = {
    ...shortcut('New game', [turn, (turn + 1) % SEATS.length], START_ANEW_MS + MARGIN_MS),
    primary: false,
  };
  if (countdown(ui, now) !== undefined) {
    return { headline: 'Starting anew…', hint: 'Keep holding. This game is kept.', turn, shortcuts: [anew] };
  }
  const [beat] = ui.beats;
  if (beat)
    return { headline: `${name(beat.seat)} ${describeBeat(beat, name)}`, hint: '', turn: beat.seat, shortcuts: [anew] };
  if (buttonsOnTurn(game).length === 0)
    return { headline: `${name(turn)} is playing`, hint: '', turn, shortcuts: [anew] };
  const move = chosenMove(ui, game);
  if (!move || die === null) {
    return {
      headline: `${name(turn)} to roll`,
      hint: `${describeRun(game.view)}Click your button to stop the die.`,
      turn,
      shortcuts: [anew],
    };
  }
  const others = moves.length > 1 ? `, or click for another move (${moves.indexOf(move) + 1} of ${moves.length})` : '';
  return {
    headline: `${name(turn)} rolled a ${die}`,
    hint: `Hold your button to ${describeMove(move, game.view.board, name)}${others}.`,
    turn,
    shortcuts: [anew, shortcut('Move', [turn], game.settings.longPressMs + MARGIN_MS)],
  };
}

function shortcut(label: string, seats: readonly Seat[], ms: number): ButtonPanel['shortcuts'][number] {
  return { label, ids: seats.map(String), ms, primary: true };
}
