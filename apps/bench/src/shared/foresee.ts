/** What the board will do, worked out with the pure controls, so that the product need not be asked. */
import { ludoControls } from '@tablelit/controls';
import type { LudoTypes } from '@tablelit/core';
import type { Snapshot } from '@tablelit/protocol';
import { pictureOf } from './board.ts';

export type LudoSnapshot = Snapshot<LudoTypes>;

const LOOK = { type: 'look' } as const;
const DIE_FACES = 6;

/** How long the board takes to show what happened between two revisions. */
export function busyMs(before: LudoSnapshot, after: LudoSnapshot): number {
  const { ui } = ludoControls.step(ludoControls.initial, LOOK, before, 0);
  return ludoControls.step(ui, LOOK, after, 0).ui.animations.reduce((sum, { ms }) => sum + ms, 0);
}

/** The pictures of a game that waits for a roll: one for each face of the spinning die. */
export function spinningPictures(game: LudoSnapshot): readonly string[] {
  let output = ludoControls.step(ludoControls.initial, LOOK, game, 0);
  return Array.from({ length: DIE_FACES }, () => {
    output = ludoControls.step(output.ui, LOOK, game, output.wakeAt ?? 0);
    return pictureOf(output.frame);
  });
}
