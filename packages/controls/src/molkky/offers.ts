/** Putting a scored throw right, when a pin that slept through it turns out to have fallen. */
import type { MolkkyTypes } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { countEarlier, proposalOf } from './detector/index.ts';
import type { MolkkyUi, Offer, Reaction, Scored, Situation, Threw } from './ui.ts';

/** A set has no more pins, and play is held up by the first. */
const MOST_OFFERS = 12;
/** When this many silent pins move after a game's last throw, they are being set up for the next. */
const REGROUPING = 3;

/** The surest first. One that was taken up is kept out of sight, and is back if that is undone. */
export function openOffers({ offers }: MolkkyUi): readonly Offer[] {
  return offers.filter(({ pins, pin }) => !pins.includes(pin)).sort((a, b) => Number(b.wasDown) - Number(a.wasDown));
}

export function offerName({ seen }: MolkkyUi, { proposal, pin }: Offer): string {
  return `${seen?.id ?? ''} ${proposal} ${pin}`;
}

export function correctedPins({ pins, pin }: Offer): readonly number[] {
  return [...pins, pin].sort((a, b) => a - b);
}

/** Turns what the detector has found into offers. */
export function makeOffers(ui: MolkkyUi): MolkkyUi {
  const { detector, scored } = ui;
  if (detector.missed.length === 0) return ui;
  const found = detector.missed.flatMap(({ proposal, pin, wasDown }) =>
    scored?.proposal === proposal && !scored.pins.includes(pin) ? [{ ...scored, pin, wasDown }] : [],
  );
  const offers = [...ui.offers, ...found].slice(0, MOST_OFFERS);
  const earlier = offers.filter(({ proposal }) => proposal !== scored?.proposal);
  const isRegrouping = scored?.hasEndedGame && offers.length - earlier.length >= REGROUPING;
  const next = { ...ui, detector: { ...detector, missed: [] } };
  return isRegrouping ? { ...next, scored: null, offers: earlier } : { ...next, offers };
}

/** Keeps what still holds once the game has changed. */
export function reviseOffers(ui: MolkkyUi, now: Snapshot<MolkkyTypes>, throwsChanged: boolean): MolkkyUi {
  // A pin that was only moved is forgotten when play goes on.
  if (now.cause === 'action') return { ...ui, offers: openOffers(ui).filter(({ wasDown }) => wasDown) };

  function revise<Throw extends Scored>(scored: Throw): Throw[] {
    const isIt = ({ seat, game, round }: Threw) =>
      seat === scored.seat && game === scored.game && round === scored.round;
    const pins = now.log.filter((event) => event.type === 'threw').findLast(isIt)?.pins;
    if (!pins?.length || scored.index >= now.length) return [];
    // Correcting an earlier throw can drop others, which moves this one in the record.
    const isInPlace =
      now.length === ui.seen?.length ||
      pins.length !== scored.pins.length ||
      (now.cause === 'undo' && throwsChanged && now.length + 1 === ui.seen?.length);
    return isInPlace ? [{ ...scored, pins }] : [];
  }
  return { ...ui, scored: (ui.scored && revise(ui.scored)[0]) ?? null, offers: ui.offers.flatMap(revise) };
}

export function answerOffer(
  ui: MolkkyUi,
  offer: Offer,
  hasFallen: boolean,
  situation: Situation,
  now: number,
): Reaction {
  if (!hasFallen || situation.id === null) {
    const offers = ui.offers.filter((other) => other !== offer);
    const wasHeldUp = offer.wasDown && proposalOf(ui.detector) !== null;
    return { ui: { ...ui, offers, problem: null, hasWaited: ui.hasWaited || wasHeldUp } };
  }
  const action = { type: 'throw', seat: offer.seat, pins: correctedPins(offer) };
  return {
    ui: { ...ui, asking: true, detector: countEarlier(ui.detector, offer.pin, now) },
    intent: { type: 'command', revision: situation.revision, change: { amend: { index: offer.index, action } } },
  };
}
