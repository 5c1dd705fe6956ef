/** Putting a scored throw right, when a pin that slept through it turns out to have fallen. */
import type { MolkkyTypes, Seat, Snapshot } from '@tablelit/core';
import { distrust, proposalOf } from './detector/index.ts';
import type { MolkkyUi, Reaction, Situation } from './ui.ts';

/** A set has no more pins, and play is held up by the first. */
const MOST_OFFERS = 12;

/** A throw that was scored from a proposal. */
export interface Scored {
  readonly proposal: number;
  /** Its place in the record. */
  readonly index: number;
  readonly seat: Seat;
  readonly pins: readonly number[];
}

export interface Offer extends Scored {
  readonly pin: number;
  readonly wasDown: boolean;
}

export function offerName({ seen }: MolkkyUi, { proposal, pin }: Offer): string {
  return `${seen?.id ?? ''} ${proposal} ${pin}`;
}

export function correctedPins({ pins, pin }: Offer): readonly number[] {
  return [...pins, pin].sort((a, b) => a - b);
}

/** Turns what the detector has found into offers, the surest first. */
export function makeOffers(ui: MolkkyUi): MolkkyUi {
  const { detector, scored } = ui;
  if (detector.missed.length === 0) return ui;
  const found = detector.missed.flatMap(({ proposal, pin, wasDown }) =>
    scored?.proposal === proposal && !scored.pins.includes(pin) ? [{ ...scored, pin, wasDown }] : [],
  );
  const offers = [...ui.offers, ...found].sort((a, b) => Number(b.wasDown) - Number(a.wasDown));
  return { ...ui, detector: { ...detector, missed: [] }, offers: offers.slice(0, MOST_OFFERS) };
}

/** Keeps what still holds once the game has changed. */
export function reviseOffers(ui: MolkkyUi, game: Snapshot<MolkkyTypes>, throwsChanged: boolean): MolkkyUi {
  const { scored, offers, correcting } = ui;
  // A pin that was only moved is forgotten when play goes on.
  if (game.cause === 'action') return { ...ui, offers: offers.filter(({ wasDown }) => wasDown) };

  if (game.cause === 'amend' && correcting) {
    // The correction may have dropped or brought back later throws, so only its own place is certain.
    const isSame = ({ index }: Scored) => index === correcting.index;
    const stands = (other: Scored) => isSame(other) || !throwsChanged;
    const mend = <Throw extends Scored>(other: Throw) =>
      isSame(other) ? { ...other, pins: correctedPins(correcting) } : other;
    return {
      ...ui,
      detector: distrust(ui.detector, [correcting.pin]),
      scored: scored && stands(scored) ? mend(scored) : null,
      offers: offers.filter((offer) => offer !== correcting && stands(offer)).map(mend),
    };
  }
  const stands = ({ index }: Scored) => game.cause === 'undo' && throwsChanged && index < game.length;
  return { ...ui, scored: scored && stands(scored) ? scored : null, offers: offers.filter(stands) };
}

export function answerOffer(ui: MolkkyUi, offer: Offer, hasFallen: boolean, situation: Situation): Reaction {
  if (!hasFallen || situation.id === null) {
    const offers = ui.offers.filter((other) => other !== offer);
    const wasHeldUp = offer.wasDown && proposalOf(ui.detector) !== null;
    return { ui: { ...ui, offers, problem: null, hasWaited: ui.hasWaited || wasHeldUp } };
  }
  const action = { type: 'throw', seat: offer.seat, pins: correctedPins(offer) };
  return {
    ui: { ...ui, asking: true, correcting: offer },
    intent: { type: 'command', revision: situation.revision, change: { amend: { index: offer.index, action } } },
  };
}
