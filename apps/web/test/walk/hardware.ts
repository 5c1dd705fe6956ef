/** The pages of simulated hardware: the wiring wizard, and the dice camera. */
import { renderReel } from '@tablelit/testing/dice/reel';
import { createStandInCamera } from '@tablelit/testing/dice/stand-in-camera';
import { scratchFolder } from '@tablelit/testing/needs';
import { buildReadyMade } from '@tablelit/testing/peg-player';
import { onTestFinished } from 'vitest';
import { css } from './rig.ts';
import { seated, table } from './table.ts';

export async function wizardPages(context) {
  const { file, pi, press } = buildReadyMade('six-tile', scratchFolder());
  onTestFinished(pi.close);
  const home = await table(context, { args: ['catan', '--wiring', file], env: pi.env });
  const host = await home.visit(home.hostKey);
  await host.peek('Connected', css('dialog p'));
  await host.tap('Wiring wizard', 'It names each place');
  await host.tap('Learn the wiring', 'Switch 1 of 34');
  for (let times = 0; times < 2; times++) await press('roll');
  await host.look('That switch is already');
  await host.tap('Stop for now', 'Start again');
  await host.press('Go on');
  for (let step = 2; step <= 34; step++) {
    await host.see(`Switch ${step} of 34`);
    if (step % 11 === 0) await host.look(undefined, `switch ${step}`);
    await host.press('It has no switch');
  }
  await host.look('One LED is lit');
  await host.tap('The rest are unused', 'Test the board');
  await host.tap('Red', 'Every LED should be red');
  await press('roll');
  await host.look('Last pressed');
  await press('undo');
  await host.look('has no place');
  await host.go('#/new/catan', 'Points to win');
}

export async function cameraPages(context) {
  const { pictures, cues } = renderReel([[3, 5]], 'dark');
  const camera = createStandInCamera(scratchFolder(), pictures);
  const home = await table(context, { args: ['catan', '--camera', 'rpicam'], env: camera.env });
  const options = { players: 3, first: 0, mode: 'tabletop', board: 'beginner', rules: { checks: false } };
  const game = await home.start('catan', options, seated('Aino'));
  const host = await home.visit(home.hostKey);
  await host.tap('Set up the dice camera', css('.camera-picture:not(.blank)'));
  await host.tap('Learn the pips from a roll', 'This roll counts for no game');
  await host.tap('Stop learning', 'The camera looks for');
  await host.go(game.route, 'The camera is watching for 2 dice');
  await host.peek('Connected', css('dialog p'));
  camera.play(cues[0]);
  await host.look('The camera read');
  await host.tap('Correct this roll', 'Tap what the first die shows');
  await host.tap('It shows 3', 'Tap what the second die shows');
}
