import type { MolkkyTypes } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { phrase } from '@tablelit/messages';
import type { Controls, Input, Snapshot } from '@tablelit/protocol';
import { createDetector, deadlineOf, hear, proposalOf, withPinsInPlay } from './detector/index.ts';
import { parseMemory, parseMessage } from './messages.ts';
import { answerOffer, makeOffers, offerName, openOffers, reviseOffers } from './offers.ts';
import { doubtsOf, makePanel, pinsInPlay, type MolkkyPanel } from './panel.ts';
import { allStand, askForPins, learnAtStart, learnOnceHeard, pair, usePins } from './set-up.ts';
import { close, closeAll, INITIAL_UI, proposalName, saveSetUp } from './ui.ts';
import type { MolkkyUi, Reaction, Situation, Threw } from './ui.ts';

/** How often "last heard" is counted up. */
const TICK_MS = 1000;
/** More than one, since a miss may keep the turn. */
const COMPARED_THROWS = 12;

/** Mölkky with a beacon in each pin. The pins propose, and people can always correct. */
export const molkkyControls: Controls<MolkkyUi, MolkkyTypes, MolkkyPanel> = {
  game: 'molkky',
  initial: INITIAL_UI,
  step(before, input, situation, now) {
    const followed = follow(before, situation, now);
    const detector = hear(followed.detector, input.type === 'readings' ? input.readings : [], now);
    const taken = handleInput(makeOffers({ ...followed, detector }), input, situation, now);
    const { ui, intent } = actUnasked(taken.ui, situation, now);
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

function follow(ui: MolkkyUi, situation: Situation, now: number): MolkkyUi {
  const game = situation.id === null ? undefined : situation;
  const sameGame = ui.seen?.id === situation.id;
  if (sameGame && ui.seen.revision === (game?.revision ?? 0)) return ui;
  const seen = {
    id: situation.id,
    revision: game?.revision ?? 0,
    length: game?.length ?? 0,
    throws: game ? lastThrows(game) : '',
  };
  const isWaiting = proposalOf(ui.detector) !== null;
  const throwsChanged = ui.seen?.throws !== seen.throws;
  const next =
    sameGame && game
      ? followChange(reviseOffers(ui, game, throwsChanged), game, throwsChanged, now)
      : { ...(isWaiting ? closeAll(ui, now) : ui), scoredAt: null, scored: null, offers: [] };
  return { ...next, seen, detector: withPinsInPlay(next.detector, pinsInPlay(situation)) };
}

/** A throw that anyone scored, by any means, is the oldest that the pins saw. */
function followChange(ui: MolkkyUi, game: Snapshot<MolkkyTypes>, throwsChanged: boolean, now: number): MolkkyUi {
  const threw = game.events.find((event) => event.type === 'threw');
  // The pins never see a complete miss, so one may have come before a throw that waited.
  const cameBetween = ui.hasWaited && ui.undone === 0 && !ui.asking && threw?.points === 0 && !threw.foul;
  if (threw && !cameBetween) return followThrow(ui, threw, game, now);
  if (proposalOf(ui.detector) === null) return ui;
  return { ...ui, hasWaited: true, undone: ui.undone + Number(game.cause === 'undo' && throwsChanged) };
}

function followThrow(ui: MolkkyUi, threw: Threw, { length, events }: Snapshot<MolkkyTypes>, now: number): MolkkyUi {
  const { seat, game, round, pins, points, foul } = threw;
  const hasEndedGame = events.some(({ type }) => type === 'gameWon' || type === 'practised' || type === 'matchOver');
  const place = { index: length - 1, seat, game, round, hasEndedGame };
  const proposal = ui.undone === 0 ? proposalOf(ui.detector) : null;
  // Whoever taps a throw in has looked at the pins, so only what came of a proposal is second-guessed.
  const scored = proposal && pins && ui.asking ? { ...place, proposal: proposal.id, pins } : null;
  const fallen = pins ?? (points === 0 ? [] : (proposal?.fallen ?? [points]));
  return close({ ...ui, scored }, now, foul ? undefined : fallen);
}

/** An undo changes this if it took back a throw, and not if it took back a correction or a team's leaving. */
function lastThrows({ log }: Snapshot<MolkkyTypes>): string {
  const throws = log.filter((event) => event.type === 'threw').slice(-COMPARED_THROWS);
  return throws.map(({ game, round, seat }) => [game, round, seat]).join(' ');
}

function handleInput(ui: MolkkyUi, input: Input, situation: Situation, now: number): Reaction {
  switch (input.type) {
    case 'readings':
      return pair(ui, input.readings, now);
    case 'recall': {
      const { pins, automatic } = parseMemory(input.memory);
      return { ui: { ...ui, automatic, detector: createDetector(pins), seen: null } };
    }
    case 'answer': {
      const problem = input.refusal && input.refusal.code !== 'stale' ? wordsOf(input.refusal) : null;
      return { ui: { ...ui, asking: false, problem } };
    }
    case 'message':
      return handleMessage(ui, input, situation, now);
    default:
      return { ui };
  }
}

function handleMessage(
  ui: MolkkyUi,
  { message: raw, seats }: Extract<Input, { type: 'message' }>,
  situation: Situation,
  now: number,
): Reaction {
  const message = parseMessage(raw);
  if (!message) return { ui, refusal: phrase('controls.bad-message') };
  if (message.type === 'confirm' || message.type === 'dismiss') {
    if (ui.asking || message.proposal !== proposalName(ui)) return { ui, refusal: phrase('controls.throw-gone') };
    const isTheirs = seats === 'host' || (situation.id !== null && seats.some((seat) => seat === situation.view.turn));
    if (!isTheirs) return { ui, refusal: phrase('controls.not-your-throw') };
    return message.type === 'confirm'
      ? score(ui, message.pins, situation)
      : { ui: close({ ...ui, scoredAt: null }, now) };
  }
  if (message.type === 'correct') {
    const offer = openOffers(ui).find((each) => offerName(ui, each) === message.offer);
    if (ui.asking || !offer) return { ui, refusal: phrase('controls.pin-gone') };
    if (seats !== 'host' && !seats.includes(offer.seat)) return { ui, refusal: phrase('controls.not-your-throw') };
    return answerOffer(ui, offer, message.hasFallen, situation, now);
  }
  if (seats !== 'host') return { ui, refusal: phrase('controls.host-only') };
  switch (message.type) {
    case 'pair':
      return askForPins(ui, message.pins, now);
    case 'allStand':
      return allStand(ui, now);
    case 'automatic':
      return saveSetUp({ ...ui, automatic: message.on }, now);
    case 'usePins':
      return usePins(ui, message.pins, now);
  }
}

/** What the pins do with nobody asking. */
function actUnasked(ui: MolkkyUi, situation: Situation, now: number): Reaction {
  if (ui.standSince !== null) return learnOnceHeard(ui, ui.standSince, now);
  const proposal = proposalOf(ui.detector);
  const game = situation.id !== null && situation.view.turn !== null ? situation : undefined;
  if (!proposal && (ui.undone > 0 || ui.hasWaited)) return { ui: { ...ui, undone: 0, hasWaited: false } };
  if (!proposal) return game?.log.length === 0 ? learnAtStart(ui, now) : { ui };
  if (!game || ui.pairing) return { ui: closeAll(ui, now) };
  const isSure = !ui.hasWaited && proposal.sure && doubtsOf(ui, proposal, game, now).length === 0;
  // A correction may change whose turn it is.
  const isHeldUp = ui.asking || ui.problem !== null || openOffers(ui).some(({ wasDown }) => wasDown);
  if (!ui.automatic || !isSure || isHeldUp) return { ui };
  return score({ ...ui, scoredAt: game.revision + 1 }, proposal.fallen, game);
}

function score(ui: MolkkyUi, pins: readonly number[], situation: Situation): Reaction {
  if (situation.id === null || situation.view.turn === null) return { ui, refusal: phrase('controls.no-throw') };
  const action = { type: 'throw', seat: situation.view.turn, pins };
  return { ui: { ...ui, asking: true }, intent: { type: 'command', revision: situation.revision, change: { action } } };
}
