import { openTable } from '@tablelit/sqlite';
import { onTestFinished, vi } from 'vitest';
import { createFakeDevice, molkkyControls, openStation } from '../src/index.ts';
import { wait } from './rig.ts';

export const PINS = Array.from({ length: 12 }, (_, index) => index + 1);
export const macOf = (pin) => `AC233F0000${String(pin).padStart(2, '0')}`;
export const paired = PINS.map((pin) => ({ pin, mac: macOf(pin) }));

/** Twelve beacons that send five times a second, always or until 3 s after motion. Odd pins have theirs upside down. */
export async function lawn({
  pins = paired,
  table = undefined,
  game = true,
  sleep = false,
  everyMs = 200,
  down = [],
} = {}) {
  vi.useFakeTimers();
  table ??= openTable({ file: ':memory:' });
  const station = await openStation({ table, controls: molkkyControls, storage: table.storage('pins') });
  const device = createFakeDevice();
  station.attach(device);
  if (pins) station.send({ type: 'usePins', pins }, 'host');
  const tilt = Object.fromEntries(PINS.map((pin) => [pin, down.includes(pin) ? 90 : 0]));
  const movedAt = Object.fromEntries(PINS.map((pin) => [pin, Date.now()]));
  /** The packets of these pins are lost. */
  const muted = new Set();
  let beat = 0;
  const timer = setInterval(() => {
    const noise = 0.004 * (beat++ % 5);
    const reading = (pin) => {
      const angle = (tilt[pin] * Math.PI) / 180;
      return {
        mac: macOf(pin),
        x: Math.sin(angle),
        y: noise,
        z: Math.cos(angle) * (pin % 2 ? -1 : 1),
        battery: 80,
        rssi: -60,
      };
    };
    device.hear(PINS.filter((pin) => !muted.has(pin) && (!sleep || Date.now() - movedAt[pin] <= 3000)).map(reading));
  }, everyMs);
  const stop = () => [clearInterval(timer), station.close()];
  onTestFinished(() => void [stop(), vi.useRealTimers()]);
  const { id } = game
    ? await table.create({ game: 'molkky', options: { teams: [{ name: 'Birch' }, { name: 'Pine' }], first: 0 } })
    : {};
  await wait(sleep || everyMs > 200 ? 15_000 : 6000);

  /** Tilts pins by way of a third of their angle, and lets them rest. */
  async function set(angles, ms = 3000) {
    for (const pin of Object.keys(angles).filter((each) => tilt[each] !== angles[each])) {
      tilt[pin] = (2 * tilt[pin] + angles[pin]) / 3;
      movedAt[pin] = Date.now();
    }
    await wait(200);
    Object.assign(tilt, angles);
    await wait(ms);
  }
  return {
    table,
    station,
    stop,
    set,
    muted,
    id,
    standUp: () => set(Object.fromEntries(PINS.map((pin) => [pin, 0])), 8000),
    proposal: () => station.panel().proposal,
    scores: async () => (await wait(0), (await table.snapshot(id, [])).snapshot.view.teams.map(({ score }) => score)),
  };
}
