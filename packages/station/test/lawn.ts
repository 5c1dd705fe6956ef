import { openTable } from '@tablelit/table';
import { onTestFinished, vi } from 'vitest';
import { createFakeDevice, molkkyControls, openStation } from '../src/index.ts';
import { wait } from './rig.ts';

export const PINS = Array.from({ length: 12 }, (_, index) => index + 1);
export const macOf = (pin) => `AC233F0000${String(pin).padStart(2, '0')}`;
export const paired = PINS.map((pin) => ({ pin, mac: macOf(pin) }));

/** Twelve beacons that send five times a second. Odd pins have theirs upside down. */
export async function lawn({ pins = paired, table = undefined, game = true } = {}) {
  vi.useFakeTimers();
  table ??= openTable({ file: ':memory:' });
  const station = await openStation({ table, controls: molkkyControls, shelf: table.shelf('pins') });
  const device = createFakeDevice();
  station.attach(device);
  if (pins) station.send({ type: 'usePins', pins }, 'host');
  const tilt = Object.fromEntries(PINS.map((pin) => [pin, 0]));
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
    device.hear(PINS.map(reading));
  }, 200);
  const stop = () => [clearInterval(timer), station.close()];
  onTestFinished(() => void [stop(), vi.useRealTimers()]);
  const { id } = game
    ? await table.create({ game: 'molkky', options: { teams: [{ name: 'Birch' }, { name: 'Pine' }], first: 0 } })
    : {};
  await wait(6000);

  /** Tilts pins by way of half their angle, and lets them rest. */
  async function set(angles, ms = 3000) {
    for (const pin of Object.keys(angles)) tilt[pin] = (tilt[pin] + angles[pin]) / 2;
    await wait(200);
    Object.assign(tilt, angles);
    await wait(ms);
  }
  return {
    table,
    station,
    stop,
    set,
    id,
    standUp: () => set(Object.fromEntries(PINS.map((pin) => [pin, 0])), 8000),
    proposal: () => station.panel().proposal,
    scores: async () => (await wait(0), (await table.snapshot(id, [])).snapshot.view.teams.map(({ score }) => score)),
  };
}
