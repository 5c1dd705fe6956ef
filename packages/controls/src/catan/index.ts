import type { CatanBoard, CatanBoardName, CatanTypes } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import type { Controls, Input } from '@tablelit/protocol';
import { LOBBY_PATIENCE_MS } from '../buttons.ts';
import { followRolls } from '../rolls.ts';
import { changeChord, chordDeadline, holdChord, type PegGesture, type Reading } from './chord.ts';
import { draw } from './draw.ts';
import { coversGame, fits, lobbyGesture, makeIsland, openLobby } from './lobby.ts';
import { makePanel, type CatanPanel } from './panel.ts';
import { pegsOf } from './pegs.ts';
import { onRefusal, playGesture, takeDice } from './play.ts';
import { showProblem, INITIAL_UI, type Island, type PegUi, type Reaction, type Situation } from './ui.ts';

/** More than this many are a child drumming on the board while the table is away. */
const MOST_QUEUED = 8;

/**
 * Catan on a board of pegs and lights. `board` is what a real one was built for, and new games are played on it.
 * Without it, the controls take the shape of whichever game they are given.
 */
export function createCatanControls(board?: CatanBoardName | CatanBoard): Controls<PegUi, CatanTypes, CatanPanel> {
  const built = board === undefined ? undefined : makeIsland(board);
  return {
    game: 'catan',
    initial: INITIAL_UI,
    step(before, input, situation, now) {
      const rolls = followRolls(before.rolls, situation.id === null ? undefined : situation);
      let ui = { ...follow(before, built, situation, now), rolls };
      const lobbyEnds = () =>
        ui.lobby && coversGame(built, situation) ? ui.lobby.touchedAt + LOBBY_PATIENCE_MS : Infinity;
      if (now >= lobbyEnds()) ui = { ...ui, lobby: null };
      ui = queueGesture(ui, holdChord(ui.chord, now));
      let reaction = takeDice(ui, input, situation, now) ?? handleInput(ui, input, situation, now);
      const { refusal } = reaction;
      while (!reaction.ui.asking && reaction.ui.queue[0]) {
        const [gesture, ...queue] = reaction.ui.queue;
        reaction = react({ ...reaction.ui, queue }, gesture, built, situation, now);
      }
      ({ ui } = reaction);

      const board = boardOf(ui, situation);
      const { frame, wakeAt = Infinity } = draw(ui, situation, board, now);
      const game = situation.id === null ? 'none' : fits(built, situation.view.board) ? 'fits' : 'misfits';
      const next = Math.min(wakeAt, chordDeadline(ui.chord) ?? Infinity, lobbyEnds());
      const panel = makePanel(ui, situation, { board, isDrawn: !built, game });
      return {
        ui,
        intents: reaction.intent ? [reaction.intent] : [],
        frame,
        tones: [],
        panel,
        diceDue: panel.dice.due,
        refusal,
        wakeAt: next < Infinity ? next : null,
      };
    },
  };
}

/** There is a lobby whenever there is no game. */
function boardOf({ lobby }: PegUi, situation: Situation): CatanBoard {
  return (lobby?.island.board ?? (situation.id !== null && situation.view.board)) as CatanBoard;
}

function follow(ui: PegUi, built: Island | undefined, situation: Situation, now: number): PegUi {
  const game = situation.id === null ? undefined : situation;
  const seen = { id: situation.id, revision: game?.revision ?? 0, turn: game?.view.turn ?? null };
  if (ui.seen?.id === seen.id && ui.seen.revision === seen.revision) return ui;
  const spoiled = { ...ui.chord, spent: true };
  if (!game || ui.seen?.id !== seen.id) {
    const lobby = game && fits(built, game.view.board) ? null : openLobby(built, situation, now);
    return { ...INITIAL_UI, seen, chord: spoiled, asking: ui.asking, lobby, changedAt: now };
  }

  const asked = ui.asking?.action;
  const own = asked && ('at' in asked ? asked.at : 'to' in asked ? asked.to : undefined);
  const places = game.events.flatMap((event) =>
    event.type === 'built' ? event.at : event.type === 'robberMoved' ? event.to : [],
  );
  const arrivals = places.filter((place) => place !== own).map((place) => ({ place, at: now }));
  const entered = game.events.find((event) => event.type === 'knightsSet' || event.type === 'pointCardsSet');
  return {
    ...ui,
    seen,
    // A press that began before someone else passed the turn on was meant for another colour.
    chord: !ui.asking && ui.seen.turn !== seen.turn ? spoiled : ui.chord,
    raid: null,
    problem: null,
    arrivals: [...ui.arrivals.slice(-MOST_QUEUED), ...arrivals],
    tally: entered ? { seat: entered.seat, count: entered.count, at: now } : null,
    changedAt: now,
  };
}

function queueGesture(ui: PegUi, { chord, gesture }: Reading): PegUi {
  return { ...ui, chord, queue: gesture ? [...ui.queue, gesture].slice(0, MOST_QUEUED) : ui.queue };
}

function handleInput(ui: PegUi, input: Input, situation: Situation, now: number): Reaction {
  if (input.type === 'switch') {
    const counts = input.state !== 'down' || pegsOf(boardOf(ui, situation)).switches.includes(input.id);
    return { ui: counts ? queueGesture(ui, changeChord(ui.chord, input, now)) : ui };
  }
  if (input.type !== 'answer') return { ui };
  const answered = { ...ui, asking: null };
  if (!input.refusal) return { ui: answered };
  // What was queued counted on this going through.
  const stopped = { ...answered, queue: [] };
  if (situation.id === null || ui.lobby) return showProblem(stopped, wordsOf(input.refusal), now);
  return onRefusal(stopped, ui.asking?.action, input.refusal, situation, now);
}

function react(ui: PegUi, gesture: PegGesture, built: Island | undefined, situation: Situation, now: number): Reaction {
  if (ui.lobby) return lobbyGesture({ ...ui, problem: null }, ui.lobby, gesture, built, situation, now);
  if (situation.id === null) return { ui };
  const startsAnew = gesture.type === 'clearHeld' || (gesture.type === 'clear' && situation.result);
  if (startsAnew) return { ui: { ...ui, lobby: openLobby(built, situation, now), problem: null } };
  return playGesture(ui, gesture, situation, now);
}
