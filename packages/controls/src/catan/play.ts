/** What a gesture, or a roll of two real dice, means in a game. The table judges it. */
import type { CatanAction, CatanView, Seat } from '@tablelit/core';
import { phrase } from '@tablelit/messages';
import { playerText, type Input, type Refused } from '@tablelit/protocol';
import { correctable, takeRollInput, type DiceTurn } from '../rolls.ts';
import { CLEAR_MS, type PegGesture } from './chord.ts';
import { touches } from './layout.ts';
import { showProblem, type CatanSnapshot, type PegUi, type Reaction, type Situation } from './ui.ts';
import { explain } from './words.ts';

export function playGesture(ui: PegUi, gesture: PegGesture, game: CatanSnapshot, now: number): Reaction {
  const { view } = game;
  const seat = view.turn;
  if (gesture.type === 'undo') return undo(ui, game, now);
  const player = seat === null ? undefined : view.players[seat];
  if (seat === null || !player) return showProblem(ui, phrase('catan.why.over'), now);
  const isTabletop = view.mode === 'tabletop';
  const send = (action: CatanAction) => ask(ui, action, game);

  switch (gesture.type) {
    case 'corner':
      return ui.raid ? rob(ui, ui.raid, gesture.place, game, now) : send(cycle(view, seat, gesture.place));
    case 'edge': {
      const type = isTabletop && player.roads.includes(gesture.place) ? 'removePiece' : 'buildRoad';
      return send({ type, seat, at: gesture.place });
    }
    case 'tile':
      return send({ type: 'moveRobber', seat, to: gesture.place });
    case 'roll':
    case 'endTurn':
      return send({ type: gesture.type, seat });
    case 'knight':
    case 'pointCard':
      // Trying a card from the board would tell everyone whether it is held.
      if (!isTabletop) return showProblem(ui, phrase('catan.why.phone'), now);
      if (gesture.type === 'knight') return send({ type: 'setKnights', seat, count: player.knights + 1 });
      return send({ type: 'setPointCards', seat, count: player.pointCards + 1 });
    default:
      return showProblem(ui, phrase('catan.why.hold', { seconds: CLEAR_MS / 1000 }), now);
  }
}

/** A settlement, then a city, and on a tabletop then off. A starting settlement skips the city. */
function cycle({ players, mode, phase }: CatanView, seat: Seat, at: string): CatanAction {
  const { settlements = [], cities = [] } = players[seat] ?? {};
  const isLast = cities.includes(at) || (phase === 'placeRoad' && settlements.includes(at));
  if (mode === 'tabletop' && isLast) return { type: 'removePiece', seat, at };
  return { type: settlements.includes(at) ? 'buildCity' : 'buildSettlement', seat, at };
}

function ask(ui: PegUi, action: CatanAction, { revision }: CatanSnapshot): Reaction {
  return {
    ui: { ...ui, asking: { action }, problem: null },
    intent: { type: 'command', revision, change: { action } },
  };
}

/** Where there are hands, the board may take back no more than a player could, and a roll that a camera read. */
function undo(ui: PegUi, { view, undoBy, revision }: CatanSnapshot, now: number): Reaction {
  if (ui.raid) return { ui: { ...ui, raid: null } };
  if (view.mode === 'full' && undoBy === 'host' && !correctable(ui.rolls))
    return showProblem(ui, phrase('catan.why.undo'), now);
  return { ui: { ...ui, asking: {}, problem: null }, intent: { type: 'command', revision, change: { undo: true } } };
}

/** The buildings on the robber's tile whose owners can be robbed. */
export function targetsOf({ to, victims }: NonNullable<PegUi['raid']>, view: CatanView): ReadonlyMap<string, Seat> {
  const owners = view.players.filter(({ seat }) => victims.includes(seat));
  const buildings = owners.flatMap(({ seat, settlements, cities }) =>
    [...settlements, ...cities].map((at) => [at, seat] as const),
  );
  return new Map(buildings.filter(([at]) => touches(to, at)));
}

function rob(ui: PegUi, raid: NonNullable<PegUi['raid']>, corner: string, game: CatanSnapshot, now: number): Reaction {
  const victim = targetsOf(raid, game.view).get(corner);
  if (victim === undefined) return showProblem(ui, phrase('catan.why.rob'), now, [corner]);
  return ask(ui, { type: 'moveRobber', seat: game.view.turn ?? 0, to: raid.to, victim }, game);
}

export function onRefusal(
  ui: PegUi,
  action: CatanAction | undefined,
  refusal: Refused,
  game: CatanSnapshot,
  now: number,
): Reaction {
  const { victims = [] } = (refusal.details ?? {}) as { victims?: readonly Seat[] };
  if (action?.type === 'moveRobber' && victims.length > 0) {
    return victims.length === 1
      ? ask(ui, { ...action, victim: victims[0] }, game)
      : { ui: { ...ui, raid: { to: action.to, victims } } };
  }
  const name = (seat: Seat) => playerText(game.players, seat);
  // The engine says which cards are missing, and everyone can read the board's page.
  const cannotPay = phrase('catan.why.cannot-pay', { name: name(action?.seat ?? 0) });
  const text = refusal.code === 'not-enough-cards' ? cannotPay : explain(refusal, name);
  const place = action && ('at' in action ? action.at : action.type === 'moveRobber' ? action.to : undefined);
  return showProblem(ui, text, now, place === undefined ? [] : [place]);
}

export function diceTurn(ui: PegUi, situation: Situation): DiceTurn | undefined {
  if (ui.lobby || situation.id === null) return undefined;
  const { phase, turn } = situation.view;
  return {
    game: situation,
    // A bot rolls the table's dice.
    due: phase === 'roll' && turn !== null && !situation.players[turn]?.bot ? turn : null,
    count: 2,
    busy: ui.asking !== null,
    action: (seat, dice) => ({ type: 'roll', seat, dice }),
  };
}

export function takeDice(before: PegUi, input: Input, situation: Situation, now: number): Reaction | undefined {
  const step = takeRollInput(before.rolls, input, diceTurn(before, situation), now);
  if (!step) return undefined;
  const { rolls, intent, problem, refusal } = step;
  const ui = { ...before, rolls, asking: input.type === 'answer' ? null : before.asking };
  if (intent) return { ui: { ...ui, asking: {}, problem: null }, intent };
  // What was queued counted on the roll going through.
  return problem === undefined ? { ui, refusal } : showProblem({ ...ui, queue: [] }, problem, now);
}
