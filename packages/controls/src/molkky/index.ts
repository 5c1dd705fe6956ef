import type { MolkkyTypes, MolkkyView } from '@tablelit/core';
import type { Controls, Input } from '../controls.ts';
import { createDetector, deadlineOf, hear, proposalOf, withPinsInPlay } from './detector/index.ts';
import { parseMemory, parseMessage, PINS } from './messages.ts';
import { doubtsOf, makePanel, type MolkkyPanel } from './panel.ts';
import { allStand, askForPins, learnAtStart, pair, usePins } from './set-up.ts';
import { close, closeAll, INITIAL_UI, proposalName, remembering } from './ui.ts';
import type { MolkkyUi, Reaction, Situation } from './ui.ts';

/** How often "last heard" is counted up. */
const TICK_MS = 1000;

/** Mölkky with a beacon in each pin. The pins propose, and people can always correct. */
export const molkkyControls: Controls<MolkkyUi, MolkkyTypes, MolkkyPanel> = {
  game: 'molkky',
  initial: INITIAL_UI,
  step(before, input, situation, now) {
    const followed = follow(before, situation, now);
    const detector = hear(followed.detector, input.type === 'readings' ? input.readings : [], now);
    const taken = take({ ...followed, detector }, input, situation, now);
    const { ui, intent } = goOn(taken.ui, situation, now);
    const panel = makePanel(ui, situation, now);
    const isHeard = panel.pins.some((pin) => pin.secondsSinceHeard !== null);
    return {
      ui,
      intents: [taken.intent ?? [], intent ?? []].flat(),
      refusal: taken.refusal,
      frame: [],
      tones: [],
      panel,
      wakeAt: isHeard ? Math.min(deadlineOf(ui.detector, now) ?? Infinity, now + TICK_MS) : null,
    };
  },
};

/** A throw that anyone scored, by any means, is the oldest that the pins saw. */
function follow(ui: MolkkyUi, situation: Situation, now: number): MolkkyUi {
  const game = situation.id === null ? undefined : situation;
  const seen = { id: situation.id, revision: game?.revision ?? 0, turn: game ? turnOf(game.view) : '' };
  const sameGame = ui.seen?.id === seen.id;
  if (sameGame && ui.seen.revision === seen.revision) return ui;
  const isWaiting = proposalOf(ui.detector) !== null;
  let next = ui;
  if (!sameGame) next = { ...(isWaiting ? closeAll(ui, now) : ui), scoredAt: null };
  else if (game?.events.some((event) => event.type === 'threw')) next = close(ui, now);
  else if (isWaiting && game?.cause === 'undo' && ui.seen.turn !== seen.turn) next = { ...ui, undone: ui.undone + 1 };
  return { ...next, seen, detector: withPinsInPlay(next.detector, game?.view.formation.flat() ?? PINS) };
}

/** It differs from one throw to the next, even where a miss keeps the turn. */
function turnOf({ phase, game, round, turn, teams }: MolkkyView): string {
  return [phase, game, round, turn, teams[turn ?? -1]?.misses].join();
}

function take(ui: MolkkyUi, input: Input, situation: Situation, now: number): Reaction {
  switch (input.type) {
    case 'readings':
      return pair(ui, input.readings, now);
    case 'recall': {
      const { pins, automatic } = parseMemory(input.memory);
      return { ui: { ...ui, automatic, detector: createDetector(pins), seen: null } };
    }
    case 'answer':
      return {
        ui: {
          ...ui,
          asking: false,
          problem: input.refusal && input.refusal.code !== 'stale' ? input.refusal.message : null,
        },
      };
    case 'message':
      return obey(ui, input, situation, now);
    default:
      return { ui };
  }
}

function obey(
  ui: MolkkyUi,
  { message: raw, seats }: Extract<Input, { type: 'message' }>,
  situation: Situation,
  now: number,
): Reaction {
  const message = parseMessage(raw);
  if (!message) return { ui, refusal: 'The pins do not understand that.' };
  if (message.type === 'confirm' || message.type === 'dismiss') {
    if (ui.asking || message.proposal !== proposalName(ui))
      return { ui, refusal: 'That throw has been dealt with already.' };
    const isTheirs = seats === 'host' || (situation.id !== null && seats.some((seat) => seat === situation.view.turn));
    if (!isTheirs) return { ui, refusal: "It is another team's throw." };
    return message.type === 'confirm'
      ? score(ui, message.pins, situation)
      : { ui: close({ ...ui, scoredAt: null }, now) };
  }
  if (seats !== 'host') return { ui, refusal: 'Only the host can set the pins up.' };
  switch (message.type) {
    case 'pair':
      return askForPins(ui, message.pins, now);
    case 'allStand':
      return allStand(ui, now);
    case 'automatic':
      return remembering({ ...ui, automatic: message.on }, now);
    case 'usePins':
      return usePins(ui, message.pins, now);
  }
}

/** What the pins do with nobody asking. */
function goOn(ui: MolkkyUi, situation: Situation, now: number): Reaction {
  const proposal = proposalOf(ui.detector);
  const game = situation.id !== null && situation.view.turn !== null ? situation : undefined;
  if (!proposal && ui.undone > 0) return { ui: { ...ui, undone: 0 } };
  if (!proposal) return game?.log.length === 0 ? learnAtStart(ui, now) : { ui };
  if (!game || ui.pairing) return { ui: closeAll(ui, now) };
  const isSure = ui.undone === 0 && proposal.sure && doubtsOf(ui, proposal, game, now).length === 0;
  if (!ui.automatic || !isSure || ui.asking || ui.problem !== null) return { ui };
  return score({ ...ui, scoredAt: game.revision + 1 }, proposal.fallen, game);
}

function score(ui: MolkkyUi, pins: readonly number[], situation: Situation): Reaction {
  if (situation.id === null || situation.view.turn === null) return { ui, refusal: 'No throw is due.' };
  const action = { type: 'throw', seat: situation.view.turn, pins };
  return { ui: { ...ui, asking: true }, intent: { type: 'command', revision: situation.revision, change: { action } } };
}
