/** The board's state in words, for a page beside it. */
import type { CatanBoard, Seat } from '@tablelit/core';
import { playerName, type ButtonPanel, type Settings } from '@tablelit/protocol';
import { seatColor } from '../color.ts';
import { dicePanel } from '../rolls.ts';
import { MARGIN_MS, TAP_MS } from '../timing.ts';
import { CLEAR_MS, isClearing } from './chord.ts';
import { diceTurn } from './dice.ts';
import { BUTTONS, pegsOf, type Button } from './pegs.ts';
import type { CatanSnapshot, Lobby, PegUi, Situation } from './ui.ts';
import { describeRoll, joined } from './words.ts';

export interface CatanPanel extends ButtonPanel {
  /** The frame is for these tiles. */
  readonly board: CatanBoard;
  /** Whether the board is only drawn, and so can change its shape. */
  readonly isDrawn: boolean;
}

type Words = Pick<ButtonPanel, 'headline' | 'hint' | 'turn' | 'color' | 'shortcuts'>;

export interface Standing extends Pick<CatanPanel, 'board' | 'isDrawn'> {
  /** Whether there is a game that the lobby can go back to, or one that is for other tiles. */
  readonly game: 'fits' | 'misfits' | 'none';
}

export function makePanel(ui: PegUi, situation: Situation, standing: Standing): CatanPanel {
  const game = ui.lobby || situation.id === null ? undefined : situation;
  const { board, isDrawn } = standing;
  return {
    ...(game ? gameWords(ui, game) : lobbyWords(ui.lobby as Lobby, standing, situation.settings)),
    gameId: game?.id ?? null,
    problem: ui.problem?.message ?? null,
    dice: dicePanel(ui.rolls, diceTurn(ui, situation)),
    switches: pegsOf(board).switches.map((id) => ({ id })),
    board,
    isDrawn,
  };
}

function shortcut(button: Button, label: string = BUTTONS[button], primary = false): ButtonPanel['shortcuts'][number] {
  return { label, ids: [button], ms: button === 'clear' ? CLEAR_MS + MARGIN_MS : TAP_MS, primary };
}

function lobbyWords({ players, first, checks }: Lobby, { isDrawn, game }: Standing, settings: Settings): Words {
  const color = seatColor(settings, first);
  const misfit = game === 'misfits' ? 'The newest game is for an island of another shape. ' : '';
  return {
    headline: `${players} players${checks ? '' : ', no checks'}`,
    hint: `${misfit}${playerName([{ seat: first, color }], first)} goes first: press any corner to change that. Roll starts the game.`,
    turn: null,
    color,
    shortcuts: [
      shortcut('roll', 'Roll: start', true),
      shortcut('endTurn', 'End turn: players'),
      shortcut('knight', `Knight: checks ${checks ? 'off' : 'on'}`),
      ...(isDrawn ? [shortcut('pointCard', 'Point card: other island')] : []),
      ...(game === 'fits' ? [shortcut('undo', 'Undo: back to the game')] : []),
    ],
  };
}

function gameWords(ui: PegUi, game: CatanSnapshot): Words {
  const { view, players, result } = game;
  const name = (seat: Seat) => playerName(players, seat);
  const winners = result?.ranking[0] ?? [];
  const about = { turn: view.turn, color: players[view.turn ?? winners[0] ?? 0]?.color ?? null };
  if (view.turn === null) {
    const headline = `${joined(winners.map(name))} ${winners.length > 1 ? 'tie' : 'wins'}!`;
    const shortcuts = [{ ...shortcut('clear', undefined, true), ms: TAP_MS }, shortcut('undo')];
    return { ...about, headline, hint: 'Press Clear for a new game.', shortcuts };
  }
  const isBot = players[view.turn]?.bot !== undefined;
  const shortcuts = [
    shortcut('roll', undefined, !isBot && view.phase === 'roll'),
    shortcut('endTurn', undefined, !isBot && view.phase === 'build'),
    shortcut('undo'),
    ...(view.mode === 'tabletop' ? [shortcut('knight'), shortcut('pointCard')] : []),
    shortcut('clear', 'Hold Clear'),
  ];
  if (isClearing(ui.chord))
    return { ...about, headline: 'Starting anew…', hint: 'Keep holding. This game is kept.', shortcuts };
  const points = view.players[view.turn]?.points ?? 0;
  const headline = `${name(view.turn)}'s turn · ${points}/${view.rules.pointsToWin}`;
  return { ...about, headline, hint: hintFor(ui, game), shortcuts };
}

function hintFor({ raid }: PegUi, game: CatanSnapshot): string {
  const { view, players } = game;
  if (raid) return 'Press a pulsing building, to rob its owner.';
  const roll = describeRoll(game, (seat) => playerName(players, seat));
  if (players[view.turn ?? 0]?.bot && view.phase !== 'discard') return roll ?? 'A bot is playing.';
  switch (view.phase) {
    case 'placeSettlement':
      return 'Press a glowing corner for a settlement.';
    case 'placeRoad':
    case 'freeRoads':
      return 'Press both corners of a glowing road together.';
    case 'robber':
      return roll && view.mode === 'tabletop' ? roll : 'Press a tile to move the robber there.';
    case 'discard':
      return 'A 7! Those with too many cards discard on their phones.';
    default:
      if (roll) return roll;
      return view.mode === 'full' && !view.paired
        ? 'Press Roll.'
        : 'A corner builds, two corners make a road, and a tile moves the robber.';
  }
}
