/** The board's state in words, for a page beside it. */
import type { CatanBoard, Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { playerText, type ButtonPanel, type Settings } from '@tablelit/protocol';
import { MARGIN_MS, TAP_MS } from '../buttons.ts';
import { seatColor } from '../color.ts';
import { dicePanel } from '../rolls.ts';
import { sentences } from '../words.ts';
import { CLEAR_MS, isClearing } from './chord.ts';
import { pegsOf, type Button } from './pegs.ts';
import { diceTurn } from './play.ts';
import type { CatanSnapshot, Lobby, PegUi, Situation } from './ui.ts';
import { describeRoll, describeWin } from './words.ts';

export interface CatanPanel extends ButtonPanel {
  /** The frame is for these tiles. */
  readonly board: CatanBoard;
  /** Whether the board is only drawn, and so can change its shape. */
  readonly isDrawn: boolean;
}

type Words = Pick<ButtonPanel, 'headline' | 'hint' | 'turn' | 'color' | 'shortcuts'>;

interface BoardInfo extends Pick<CatanPanel, 'board' | 'isDrawn'> {
  /** Whether there is a game that the lobby can go back to, or one that is for other tiles. */
  readonly game: 'fits' | 'misfits' | 'none';
}

export function makePanel(ui: PegUi, situation: Situation, info: BoardInfo): CatanPanel {
  const game = ui.lobby || situation.id === null ? undefined : situation;
  const { board, isDrawn } = info;
  return {
    ...(game ? gameWords(ui, game) : lobbyWords(ui.lobby as Lobby, info, situation.settings)),
    gameId: game?.id ?? null,
    problem: ui.problem?.text ?? null,
    dice: dicePanel(ui.rolls, diceTurn(ui, situation)),
    switches: pegsOf(board).switches.map((id) => ({ id })),
    board,
    isDrawn,
  };
}

function shortcut(
  button: Button,
  primary = false,
  label = phrase('catan.button', { button }),
): ButtonPanel['shortcuts'][number] {
  return { label, ids: [button], ms: button === 'clear' ? CLEAR_MS + MARGIN_MS : TAP_MS, primary };
}

function lobbyWords({ players, first, checks }: Lobby, { isDrawn, game }: BoardInfo, settings: Settings): Words {
  const color = seatColor(settings, first);
  const name = playerText([{ seat: first, color }], first);
  return {
    headline: phrase('board.catan.players', { count: players, checks: String(checks) }),
    hint: sentences(game === 'misfits' && phrase('board.catan.misfit'), phrase('board.catan.first', { name })),
    turn: null,
    color,
    shortcuts: [
      shortcut('roll', true, phrase('board.catan.label.start')),
      shortcut('endTurn', false, phrase('board.catan.label.players')),
      shortcut('knight', false, phrase('board.catan.label.checks', { checks: String(checks) })),
      ...(isDrawn ? [shortcut('pointCard', false, phrase('board.catan.label.island'))] : []),
      ...(game === 'fits' ? [shortcut('undo', false, phrase('board.catan.label.back'))] : []),
    ],
  };
}

function gameWords(ui: PegUi, game: CatanSnapshot): Words {
  const { view, players, result } = game;
  const name = (seat: Seat) => playerText(players, seat);
  const winners = result?.ranking[0] ?? [];
  const about = { turn: view.turn, color: players[view.turn ?? winners[0] ?? 0]?.color ?? null };
  if (view.turn === null) {
    const shortcuts = [{ ...shortcut('clear', true), ms: TAP_MS }, shortcut('undo')];
    return { ...about, headline: describeWin(winners, name), hint: phrase('board.catan.over'), shortcuts };
  }
  const isBot = players[view.turn]?.bot !== undefined;
  const shortcuts = [
    shortcut('roll', !isBot && view.phase === 'roll'),
    shortcut('endTurn', !isBot && view.phase === 'build'),
    shortcut('undo'),
    ...(view.mode === 'tabletop' ? [shortcut('knight'), shortcut('pointCard')] : []),
    shortcut('clear', false, phrase('board.catan.label.clear')),
  ];
  if (isClearing(ui.chord))
    return { ...about, headline: phrase('board.anew'), hint: phrase('board.anew.hint'), shortcuts };
  const points = view.players[view.turn]?.points ?? 0;
  const headline = phrase('board.catan.turn', { name: name(view.turn), points, target: view.rules.pointsToWin });
  return { ...about, headline, hint: hintFor(ui, game), shortcuts };
}

function hintFor({ raid }: PegUi, game: CatanSnapshot): Text {
  const { view, players } = game;
  if (raid) return phrase('catan.why.rob');
  const roll = describeRoll(game, (seat) => playerText(players, seat));
  if (players[view.turn ?? 0]?.bot && view.phase !== 'discard') return roll ?? phrase('board.catan.bot');
  switch (view.phase) {
    case 'placeSettlement':
      return phrase('board.catan.settlement');
    case 'placeRoad':
    case 'freeRoads':
      return phrase('board.catan.road');
    case 'robber':
      return roll && view.mode === 'tabletop' ? roll : phrase('board.catan.robber');
    case 'discard':
      return phrase('board.catan.discard');
    default:
      return roll ?? phrase(view.mode === 'full' && !view.paired ? 'board.catan.roll' : 'board.catan.build');
  }
}
