import { expect, test } from 'vitest';
import { lawn, macOf, paired, PINS } from './lawn.ts';
import { host, wait, words } from './rig.ts';

test('pins from a file learn their upright before the first throw, and a fall is proposed', async () => {
  const { station, set, proposal, scores } = await lawn();
  expect(station.panel().pins).toMatchObject(
    Array(12).fill({ posture: 'standing', battery: 80, rssi: -60, secondsSinceHeard: 0 }),
  );
  await set({ 7: 90 });
  expect(proposal()).toMatchObject({ fallen: [7], doubts: [] });
  expect(await scores()).toEqual([0, 0]);
});

test('a confirmation names its proposal, so two phones score it once, and may fix the pins', async () => {
  const { station, set, standUp, proposal, scores } = await lawn();
  await set({ 7: 90 });
  const confirm = { type: 'confirm', proposal: proposal().name, pins: [7, 8] };
  expect(words(station.send(confirm, [1]))).toContain("another team's");
  expect([words(station.send(confirm, [0])), words(station.send(confirm, 'host'))]).toEqual([
    undefined,
    expect.stringContaining('already'),
  ]);
  await standUp();
  await set({ 3: 90 });
  expect(words(station.send(confirm, 'host'))).toContain('already');
  expect(await scores()).toEqual([2, 0]);
});

test('automatic mode scores a sure throw, asks about a leaning pin, and never scores the standing up', async () => {
  const { table, id, station, set, standUp, proposal, scores } = await lawn();
  station.send({ type: 'automatic', on: true }, 'host');
  await set({ 3: 90, 10: 88 });
  await standUp();
  expect(await scores()).toEqual([2, 0]);
  await table.submit(id, { id: 'a', undo: true }, host);
  await set({ 12: 90, 4: 55 });
  expect([await scores(), proposal()]).toMatchObject([[0, 0], { fallen: [12], doubts: [{ pin: 4, why: 'leaning' }] }]);
  station.send({ type: 'dismiss', proposal: proposal().name }, 'host');
  await standUp();
  expect([await scores(), proposal()]).toEqual([[0, 0], null]);
});

test('a throw that is tapped in takes the place of the proposal', async () => {
  const { table, id, station, set, standUp, proposal, scores } = await lawn();
  await set({ 5: 90 });
  await table.submit(id, { id: 'a', action: { type: 'throw', seat: 0, points: 5 } }, host);
  station.send({ type: 'automatic', on: true }, 'host');
  await standUp();
  expect([await scores(), proposal()]).toEqual([[5, 0], null]);
});

test('a set with a pin unpaired always asks', async () => {
  const { station, set, proposal, scores } = await lawn({ pins: paired.slice(1) });
  station.send({ type: 'automatic', on: true }, 'host');
  await set({ 5: 90 });
  expect([await scores(), proposal().doubts]).toEqual([[0, 0], [{ pin: 1, why: 'unheard' }]]);
});

test('each pin is paired by tipping it over, and that is kept with its upright', async () => {
  const { table, station, stop, set } = await lawn({ pins: null, game: false });
  expect(words(station.send({ type: 'pair', pins: PINS }, [0]))).toContain('Only the host');
  expect(words(station.send({ type: 'pair', pins: [13] }, 'host'))).toContain('do not understand');
  station.send({ type: 'pair', pins: PINS }, 'host');
  await wait(500);
  for (const pin of PINS) {
    expect(station.panel().pairing).toBe(pin);
    await set({ [13 - pin]: 90 }, 600);
    await set({ [13 - pin]: 0 }, 600);
  }
  station.send({ type: 'allStand' }, 'host');
  station.send({ type: 'automatic', on: true }, 'host');
  await wait(0);
  stop();
  const again = await lawn({ table, pins: null, game: false });
  const pins = PINS.map((pin) => ({ pin, mac: macOf(13 - pin), posture: 'standing' }));
  expect(again.station.panel()).toMatchObject({ pins, automatic: true, pairing: null, proposal: null });
});

test("pairing one pin never takes another's beacon, and the tipping scores nothing", async () => {
  const { station, set, standUp, scores } = await lawn();
  station.send({ type: 'automatic', on: true }, 'host');
  station.send({ type: 'pair', pins: [3] }, 'host');
  await wait(500);
  await set({ 4: 90 });
  expect(station.panel()).toMatchObject({ pairing: 3, pins: paired });
  await set({ 3: 90 });
  await standUp();
  expect([station.panel().pairing, await scores()]).toEqual([null, [0, 0]]);
});
