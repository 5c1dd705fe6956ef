import { createFakeDevice, statusOf } from '@tablelit/devices';
import { phrase } from '@tablelit/messages';
import { createGauge } from '@tablelit/runtime';
import { expect, test } from 'vitest';
import { createSwitchboard } from '../src/switchboard.ts';

test('a switchboard translates for the game, and hands the bare device over with no press carried along', () => {
  const device = createFakeDevice();
  const { patched, bare, divert, repatch } = createSwitchboard(device, {
    switches: { roll: 'r0c1' },
    leds: [[2, 0], []],
    ledCount: 3,
  });
  const heard = [];
  for (const [side, { switches }] of Object.entries({ patched, bare }))
    switches.watch(({ id, state }) => heard.push(`${side} ${id} ${state}`));

  patched.lights.show([7, 8]);
  bare.lights.show([1, 1, 1]);
  device.set('r5c5', 'down');
  device.set('r0c1', 'down');
  divert(true);
  device.set('r0c1', 'up');
  device.set('r0c1', 'down');
  divert(false);
  repatch({ switches: {}, leds: [[], [1]], ledCount: 3 });
  expect(heard).toEqual(['patched roll down', 'patched roll lost', 'bare r0c1 down', 'bare r0c1 lost']);
  expect(device.frames).toEqual([
    [7, 0, 7],
    [1, 1, 1],
    [7, 0, 7],
    [0, 8, 0],
  ]);
});

test('health names a faulty switch by its place, and says when the wizard has the board', () => {
  const health = createGauge(
    statusOf('limited', [
      phrase('pi.scanning', { count: 2 }),
      phrase('pi.stuck', { switches: ['r0c1', 'r0c10'], more: 0 }),
    ]),
  );
  const { patched, divert } = createSwitchboard(
    { name: 'Pi', health },
    { switches: { roll: 'r0c1' }, leds: [], ledCount: 0 },
  );
  const said = [];
  patched.health.watch(({ message }) => said.push(message));
  health.send({ state: 'ready', message: 'Fine.' });
  divert(true);
  expect(said).toEqual([
    expect.stringContaining('Reading 2 switches. Stuck, and ignored until released: r0c1 (roll) and r0c10.'),
    'Fine.',
    expect.stringMatching(/wizard has the board/),
  ]);
});
