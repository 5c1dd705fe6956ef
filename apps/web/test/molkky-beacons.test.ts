import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectAccessible, TV } from '@tablelit/testing/browser';
import { scratchFolder } from '@tablelit/testing/needs';
import { expect, onTestFinished, test } from 'vitest';
import { button, family, says } from './family.ts';
import { atEachSize, doubleTap, expectInView, SMALL } from './finger.ts';
import { named, scores } from './molkky-rig.ts';

const PINS = Array.from({ length: 12 }, (_, index) => index + 1);
const macOf = (pin) => `AC233F0000${String(pin).padStart(2, '0')}`;

/** A match that scores by itself, from readings that a program posts for the pins that are `awake`. */
async function posting(context, everyMs) {
  const file = join(scratchFolder(), 'pins.csv');
  writeFileSync(file, PINS.map((pin) => `${pin},${macOf(pin)}\n`).join(''));
  const home = await family(context, { args: ['molkky', '--pins', file] });
  const { id } = await home.api('POST', '/games', {
    game: 'molkky',
    options: { teams: named('Birch', 'Pine'), first: 0 },
  });
  const { key } = await home.api('POST', '/keys', { role: 'gateway' });
  const lawn = { awake: PINS, tilts: {} };
  const post = (pins, tilts) =>
    fetch(`http://127.0.0.1:${home.port}/api/readings?key=${key}`, {
      method: 'POST',
      body: JSON.stringify(
        pins.map((pin) => {
          const angle = ((tilts[pin] ?? 0) * Math.PI) / 180;
          return { mac: macOf(pin), x: Math.sin(angle), y: 0, z: Math.cos(angle) };
        }),
      ),
    });
  const timer = setInterval(() => post(lawn.awake, lawn.tilts).catch(() => undefined), everyMs);
  onTestFinished(() => clearInterval(timer));

  const [phone, tv] = await Promise.all([home.open(home.hostKey, SMALL), home.open(undefined, TV)]);
  await phone.goto(`${home.address}#/molkky/pins`);
  await phone.getByRole('switch', { name: /Score by itself/ }).tap();
  await phone.goto(`${home.address}#/game/${id}`);
  const watcher = await home.api('POST', '/keys', { role: 'spectator', game: id });
  await tv.goto(`${home.address}#key=${watcher.key}`);
  await tv.reload();
  await says(tv, 'Birch starts');
  return { home, lawn, post, phone, tv };
}

test('a fall that went unheard is told of, and corrected with one tap', { timeout: 90_000 }, async (context) => {
  const { home, lawn, post, phone, tv } = await posting(context, 100);
  await phone.getByText('The pins are ready').waitFor();
  lawn.awake = [];
  await sleep(4500);
  Object.assign(lawn, { awake: [12], tilts: { 12: 90 } });
  await says(phone, 'Pine to throw');
  expect(await scores(phone)).toEqual(['12', '0']);
  await post([5], { 5: 80 });
  Object.assign(lawn, { awake: [5, 12], tilts: {} });

  const words = 'Pin 5 was heard being stood up, though not falling. Did it fall for Birch?';
  await tv.getByText(words).waitFor();
  const [fell, stood] = [button(phone, 'Yes score 2'), button(phone, 'No keep 12')];
  await atEachSize(phone, () => expectInView(phone.getByText(words), fell, stood));
  await expectAccessible(phone);
  await doubleTap(fell, () => button(phone, 'Miss').waitFor());
  await expect.poll(() => scores(tv)).toEqual(['2', '0']);
  await says(phone, 'Pine to throw');

  // A pin that is only heard standing leaves the pad in place, and can be gone into from there.
  lawn.awake = [3];
  const check = button(phone, 'Check last throw');
  await tv.getByText('Pin 3 said nothing until moved').waitFor();
  await atEachSize(phone, () => expectInView(check, button(phone, 'Miss')));
  await doubleTap(check, () => button(phone, 'Yes score 3').waitFor());
  await button(phone, 'No keep 2').tap();
  await button(phone, 'That was no throw').waitFor();
  expect(await scores(phone)).toEqual(['2', '0']);
  expect(home.browser.errors).toEqual([]);
});

test('with slow beacons, every page says when the pins may be stood up', { timeout: 90_000 }, async (context) => {
  const { lawn, phone, tv } = await posting(context, 1800);
  await phone.getByText('Wait for the word before you stand them up.').waitFor();
  lawn.tilts = { 7: 90 };
  await Promise.all([phone, tv].map((page) => page.getByText('Leave the pins as they lie.').waitFor()));
  await Promise.all([phone, tv].map((page) => page.getByText('You can stand the pins up.').waitFor()));
  await expect.poll(() => scores(tv)).toEqual(['7', '0']);
  await atEachSize(phone, () => expectInView(phone.getByText('You can stand the pins up.'), button(phone, 'Miss')));
});
