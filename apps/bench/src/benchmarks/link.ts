import { setTimeout as sleep } from 'node:timers/promises';
import { catanLayout, catanPegs, createCatanControls, parseColor, type CatanPanel } from '@tablelit/controls';
import { createRandom } from '@tablelit/core';
import type { Frame, SwitchChange } from '@tablelit/devices';
import { defaultSettings } from '@tablelit/protocol';
import { createChannel } from '@tablelit/runtime';
import { openStation } from '@tablelit/station';
import { startMosquitto } from '@tablelit/testing/mosquitto';
import type { Benchmark } from '../benchmark.ts';
import { linkPair } from '../shared/linked-pair.ts';
import { percentile } from '../shared/percentile.ts';
import { waitFor } from '../shared/time.ts';

const PRESSES = 1000;
const ROADS = 10;

export const link: Benchmark = {
  name: 'link',
  summary: "on loopback, from a guest's press through Mosquitto and the commit to both boards' frames",
  programs: ['mosquitto'],
  async run({ folder, defer }) {
    const broker = await startMosquitto({ open: true });
    defer(() => broker.close());
    const pair = await linkPair(broker.url, folder, 'pair');
    defer(() => pair.close());

    const switches = createChannel<SwitchChange>();
    let isAwaited: (frame: Frame) => boolean = () => false;
    const shownAt: (number | undefined)[] = [];
    const stations = await Promise.all(
      [pair.guest, pair.host].map(({ table }) => openStation({ table, controls: createCatanControls() })),
    );
    for (const [side, station] of stations.entries()) {
      const show = (frame: Frame) => {
        if (isAwaited(frame)) shownAt[side] ??= performance.now();
      };
      station.attach({ name: 'Pegs', lights: { show }, ...(side === 0 && { switches }) });
      defer(() => station.close());
    }

    const { lights } = catanPegs.pegsOf((stations[0]?.panel() as CatanPanel).board);
    const red = parseColor(defaultSettings.colors[0] ?? '');
    const random = createRandom(1);
    const times: number[] = [];
    // Roads go on and off again, a few at a time and far apart, so that nobody ever wins.
    for (let count = 0; times.length < PRESSES; count++) {
      const edge = pair.edges[7 * (count % ROADS)] ?? '';
      const light = lights.findIndex(({ place }) => place === edge);
      const isOn = Math.floor(count / ROADS) % 2 === 0;
      await sleep(20 + 20 * random());
      shownAt.length = 0;
      isAwaited = (frame) => (isOn ? frame[light] === red : (frame[light] ?? 0) <= red / 4);
      for (const id of catanLayout.endsOf(edge)) switches.send({ id, state: 'down' });
      const pressedAt = performance.now();
      for (const id of catanLayout.endsOf(edge)) switches.send({ id, state: 'up' });
      await waitFor('both frames', () => shownAt[0] !== undefined && shownAt[1] !== undefined);
      // A road that is pulsing may look dim before it is taken off, so only those put on are timed.
      if (isOn) times.push(Math.max(...(shownAt as number[])) - pressedAt);
    }
    return [
      { label: 'Press to both frames on loopback, median', value: percentile(times, 50), unit: 'ms', atMost: 10 },
      { label: 'Press to both frames on loopback, p99', value: percentile(times, 99), unit: 'ms', atMost: 25 },
      { label: 'Press to both frames on loopback, worst', value: percentile(times, 100), unit: 'ms' },
    ];
  },
};
