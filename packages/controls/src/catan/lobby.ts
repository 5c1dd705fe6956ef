/** Choosing how many play and who starts, with no phone. */
import { catan, type CatanBoard } from '@tablelit/core';
import type { PegGesture } from './chord.ts';
import { haveSameShape, pegsOf } from './pegs.ts';
import type { Island, Lobby, PegUi, Reaction, Situation } from './ui.ts';

/** Throws if the board cannot work. */
export function makeIsland(option: Island['option']): Island {
  return {
    option,
    board: catan.complete({ players: option === 'extended' ? 5 : 2, board: option }).board as CatanBoard,
  };
}

function seatRange({ option, board }: Island): readonly [least: number, most: number] {
  return [option === 'extended' ? 5 : 2, board.tiles.length < 30 ? 4 : 6];
}

/** Whether a game can be shown on the pegs. A drawn board takes any shape. */
export function fits(built: Island | undefined, board: CatanBoard): boolean {
  return built === undefined || haveSameShape(built.board, board);
}

/** It starts from the last game, whose tiles are still on the table, unless the wiring spells out a layout. */
export function openLobby(built: Island | undefined, situation: Situation, now: number): Lobby {
  const last = situation.id !== null && fits(built, situation.view.board) ? situation.view : undefined;
  const island = last && typeof built?.option !== 'object' ? { option: last.board, board: last.board } : built;
  return {
    players: last?.players.length ?? (island ? seatRange(island)[0] : 2),
    first: last?.first ?? 0,
    checks: last?.rules.checks ?? true,
    island: island ?? makeIsland('six-tile'),
    touchedAt: now,
  };
}

/** A lobby that covers an unfinished game gives way to it again. */
export function coversGame(built: Island | undefined, situation: Situation): boolean {
  return situation.id !== null && !situation.result && fits(built, situation.view.board);
}

export function lobbyGesture(
  ui: PegUi,
  lobby: Lobby,
  gesture: PegGesture,
  built: Island | undefined,
  situation: Situation,
  now: number,
): Reaction {
  function change(changes: Partial<Lobby>): Reaction {
    const next = { ...lobby, ...changes, touchedAt: now };
    return { ui: { ...ui, lobby: next.first < next.players ? next : { ...next, first: 0 } } };
  }
  const { players, first, checks, island } = lobby;
  const [least, most] = seatRange(island);
  switch (gesture.type) {
    case 'endTurn':
      return change({ players: players < most ? players + 1 : least });
    case 'tile': {
      const count = pegsOf(island.board).tiles.indexOf(gesture.place) + 1;
      return change(count >= least && count <= most ? { players: count } : {});
    }
    case 'corner':
      return change({ first: first + 1 });
    case 'knight':
      return change({ checks: !checks });
    case 'pointCard': {
      const other = () => makeIsland(island.board.name === 'six-tile' ? 'beginner' : 'six-tile');
      return change(built ? {} : { island: other(), players: Math.min(players, 4) });
    }
    case 'undo':
      return situation.id !== null && fits(built, situation.view.board) ? { ui: { ...ui, lobby: null } } : { ui };
    case 'roll': {
      const rules = { ...situation.settings.houseRules.catan, checks };
      const options = { players, first, mode: 'tabletop', board: island.option, rules };
      return { ui: { ...ui, asking: {} }, intent: { type: 'newGame', options } };
    }
    default:
      return change({});
  }
}
