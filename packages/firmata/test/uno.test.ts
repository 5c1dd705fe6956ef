import { startUnoBoard } from '@tablelit/testing/uno-board';
import { expect, onTestFinished, test } from 'vitest';
import { open, pattern, portPath, solid } from './setup.ts';

test("node-pixel's own firmware on an emulated Uno", async (context) => {
  const path = await portPath(context);
  const uno = await startUnoBoard({ path, ledPin: 6, buzzerPin: 3 });
  onTestFinished(() => uno.close());

  // With the default pins it says what to change.
  const unconfigured = open({ path });
  await unconfigured.reaches('limited', 'node_pixel_firmata.ino');
  expect(unconfigured.statuses.at(-1)?.message).toMatch(
    /57600 baud.*pins 42, 35 and 38.*serial\.buttons.*serial\.ledPin/,
  );
  await unconfigured.device.close();

  const { device, changes, reaches } = open({ path, buttons: [2, 4, 7, 8, 12, 14], ledPin: 6, buzzerPin: 3 });
  await reaches('ready');
  device.lights.show(pattern(1));
  await expect.poll(() => uno.pixels()).toEqual(pattern(1));

  // Each frame is offered as the one before is shown, when the chip is deaf. None may be damaged.
  const frames = [1, 2, 3, 4, 5, 6].map((seed) => [...pattern(seed).slice(0, 12), ...solid(0x030303).slice(12)]);
  const shown: string[] = [];
  const stop = uno.onShow((pixels) => shown.push(String(pixels)));
  let turn = 0;
  const animation = setInterval(() => device.lights.show(frames[turn++ % frames.length]!), 1);
  onTestFinished(() => clearInterval(animation));
  await expect.poll(() => shown.length).toBeGreaterThan(15);
  clearInterval(animation);
  stop();
  const whole = [pattern(1), ...frames].map(String);
  expect(shown.filter((pixels) => !whole.includes(pixels))).toEqual([]);

  uno.press(14);
  await expect.poll(() => changes).toEqual(['5 down']);
  uno.release(14);
  await expect.poll(() => changes).toEqual(['5 down', '5 up']);

  const earlier = uno.beeps.length;
  let heard = '';
  uno.onBytes((bytes) => (heard += Buffer.from(bytes).toString('hex')));
  device.buzzer.play([{ hz: 880, ms: 60_000 }]);
  await expect.poll(() => uno.beeps[earlier]).toEqual({ pin: 3, duty: expect.closeTo(0.5, 1) });

  expect(heard).not.toContain('f001');

  await device.close();
  await expect.poll(() => uno.pixels()).toEqual(solid(0));
  await expect.poll(() => uno.beeps[earlier]?.ms).toBeDefined();
});
