import { expect, test } from 'vitest';
import { play } from '../../../apps/bench/src/throws/play.ts';
import { SETTINGS } from '../../../apps/bench/src/throws/settings.ts';
import { byDetector, byThreshold, tally } from '../../../apps/bench/src/throws/tally.ts';
import { ALWAYS_ON, listenDirectly, ON_MOTION } from '../../ble/src/lawn/index.ts';

const { alwaysOn, onMotion, buried, weakPin, ruuvi, ruuviGateway, ruuviEveryTen, ruuviFailing, ruuviHurried } =
  SETTINGS;

test.each([
  ['always-on pins through a gateway', alwaysOn],
  ['motion pins, directly', { ...onMotion, listen: listenDirectly }],
  ['mixed pins', { ...alwaysOn, beaconOf: (pin) => (pin > 3 ? ON_MOTION : ALWAYS_ON), loss: () => 0.1 }],
  ['stock RuuviTags, directly', ruuvi],
  ['stock RuuviTags through their gateway', ruuviGateway],
  ['beacons that send once a second', { ...ruuvi, beaconOf: () => ({ ...ALWAYS_ON, intervalMs: 1000 }) }],
])('a hundred simulated throws: %s', (_, setting) => {
  const turns = play(setting, 100, 800_000);
  const ours = tally(turns, byDetector);
  expect(ours.wrongScores).toBe(0);
  expect(ours.neitherRightNorFlagged).toBeLessThanOrEqual(2);
  expect(ours.notAutomatic).toBeLessThan(25);
  expect(tally(turns, byThreshold).wrongScores).toBeGreaterThan(0);
});

test.each([
  ['a gateway that posts every ten seconds', ruuviEveryTen],
  ['a gateway whose posts fail', ruuviFailing],
  ['players who do not wait', ruuviHurried],
  ['a motion pin that can hardly be heard', weakPin],
])('nothing is scored wrongly with %s', (_, setting) => {
  expect(tally(play(setting, 50, 800_000), byDetector).wrongScores).toBe(0);
});

test('every wrong score from a fall that went unheard is told of', () => {
  const { wrongScores, untoldScores } = tally(play({ ...buried, buried: 0.05 }, 200, 800_000), byDetector);
  expect(wrongScores).toBeGreaterThan(5);
  expect(untoldScores).toBe(0);
});
