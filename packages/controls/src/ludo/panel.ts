/** The board's state in words, for a page beside it. */
import type { Seat, Text } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { playerText, type ButtonPanel } from '@tablelit/protocol';
import { LOBBY_PATIENCE_MS, MARGIN_MS, TAP_MS } from '../buttons.ts';
import { dicePanel } from '../rolls.ts';
import { sentences, type NameOf } from '../words.ts';
import { SEATS } from './layout.ts';
import { countdown, lobbyDeadline, START_ANEW_MS } from './lobby.ts';
import { chosenMove, diceTurn } from './play.ts';
import { buttonsOnTurn, everySeat, type LudoSnapshot, type LudoUi, type Situation } from './ui.ts';
import { describeAnimation, describeMove, describeNextRoll, describeWin } from './words.ts';

type Words = Pick<ButtonPanel, 'headline' | 'hint' | 'turn' | 'shortcuts'>;

export function makePanel(ui: LudoUi, situation: Situation, now: number): ButtonPanel {
  const seats = everySeat(ui, situation);
  const game = ui.lobby || situation.id === null ? undefined : situation;
  const name: NameOf = (seat) => playerText(game?.players ?? seats, seat);
  const words = game ? gameWords(ui, game, name, now) : lobbyWords(ui, situation, name);
  const choosing = game?.view.phase === 'move' ? buttonsOnTurn(game) : [];
  return {
    ...words,
    color: seats[words.turn ?? -1]?.color ?? null,
    gameId: game?.id ?? null,
    problem: ui.problem?.text ?? null,
    dice: dicePanel(ui.rolls, diceTurn(ui, situation)),
    switches: seats.map(({ seat, color }) => ({
      id: String(seat),
      label: name(seat),
      color,
      repeats: choosing.includes(seat),
    })),
  };
}

function lobbyWords(ui: LudoUi, situation: Situation, name: NameOf): Words {
  const joined = ui.lobby?.joined ?? [];
  const ready = joined.length >= 2;
  const covers = lobbyDeadline(ui, situation) !== undefined;
  const names = joined.map(name);
  return {
    headline: names.length > 0 ? phrase('board.ludo.joined', { names }) : phrase('board.ludo.who'),
    hint: sentences(
      phrase(ready ? 'board.ludo.start' : 'board.ludo.join'),
      covers && phrase('board.ludo.go-back', { seconds: LOBBY_PATIENCE_MS / 1000 }),
    ),
    turn: null,
    shortcuts: ready ? [shortcut(phrase('board.ludo.label.start'), joined, TAP_MS)] : [],
  };
}

function gameWords(ui: LudoUi, game: LudoSnapshot, nameOf: NameOf, now: number): Words {
  const { turn, die, moves, board } = game.view;
  if (turn === null) {
    const [winners = [], ...others] = game.result?.ranking ?? [];
    const places = others.map((side, at) => phrase('board.ludo.placed', { place: at + 2, names: side.map(nameOf) }));
    const hint = sentences(...places, phrase('board.ludo.over'));
    return { headline: describeWin(winners, nameOf), hint, turn, shortcuts: [] };
  }
  const anew = shortcut(phrase('board.ludo.label.anew'), [turn, (turn + 1) % SEATS.length], START_ANEW_MS + MARGIN_MS);
  const base = { hint: '', turn, shortcuts: [{ ...anew, primary: false }] };
  if (countdown(ui, now) !== undefined)
    return { ...base, headline: phrase('board.anew'), hint: phrase('board.anew.hint') };
  const [animation] = ui.animations;
  if (animation) return { ...base, headline: describeAnimation(animation, nameOf), turn: animation.seat };
  const name = nameOf(turn);
  if (buttonsOnTurn(game).length === 0) return { ...base, headline: phrase('board.ludo.bot', { name }) };
  const move = chosenMove(ui, game);
  if (!move || die === null) {
    const hint = sentences(describeNextRoll(game.view), phrase('board.ludo.roll'));
    return { ...base, headline: phrase('board.ludo.to-roll', { name }), hint };
  }
  const choice = { move: describeMove(move, board, nameOf), number: moves.indexOf(move) + 1, count: moves.length };
  const hold = shortcut(phrase('board.ludo.label.move'), [turn], game.settings.longPressMs + MARGIN_MS);
  return {
    headline: phrase('ludo.now.rolled', { name, die }),
    hint: phrase(moves.length > 1 ? 'board.ludo.choose' : 'board.ludo.move', choice),
    turn,
    shortcuts: [...base.shortcuts, hold],
  };
}

function shortcut(label: Text, seats: readonly Seat[], ms: number): ButtonPanel['shortcuts'][number] {
  return { label, ids: seats.map(String), ms, primary: true };
}
