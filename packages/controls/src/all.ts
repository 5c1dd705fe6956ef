import type { GameEvent, LudoEvent } from '@tablelit/core';
import type { Controls } from '@tablelit/protocol';
import { createCatanControls } from './catan/index.ts';
import { beatsOf } from './ludo/beats.ts';
import { ludoControls } from './ludo/index.ts';
import { molkkyControls } from './molkky/index.ts';

/** The controls of every game that has a board. Those that are given take the place of their game's usual ones. */
export function createAllControls(given: readonly Controls[] = []): readonly Controls[] {
  const usual: readonly Controls[] = [ludoControls, createCatanControls(), molkkyControls];
  return [...usual.filter(({ game }) => !given.some((other) => other.game === game)), ...given];
}

/** How long some events take to show at the usual pace, in the games that animate them. */
export const animations: Readonly<Record<string, (events: readonly GameEvent[]) => number>> = {
  ludo: (events) => beatsOf(events as readonly LudoEvent[], 1).reduce((total, { ms }) => total + ms, 0),
};
