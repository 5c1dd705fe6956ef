import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { createRandom, molkky } from '@tablelit/core';
import { hostApp, switchOn, type Phone } from '@tablelit/testing/static-app';
import type { Page } from 'playwright-core';
import type { Benchmark, Figure } from '../benchmark.ts';
import { percentile } from '../shared/percentile.ts';
import { waitFor } from '../shared/time.ts';

const [STARTS, TAPS, CRASHES] = [7, 24, 50];
const TOUCH_MS = 80;
/** Neither side ever lands on 50 with these, so the match goes on. */
const POINTS = [12, 11];
const SPIN =
  '(() => { const start = performance.now(); let x = 1; for (let i = 0; i < 5e7; i++) x = (x * 3 + i) | 0; self.x = x; return performance.now() - start; })()';

/** Notes when the pad was first drawn, and how long each tap on a pin or on Score took to show. */
const STOPWATCH = `{
  function drawn(note) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    requestAnimationFrame(() => port2.postMessage(0));
  }
  let revision, tappedAt, onPlayable;
  window.playable = new Promise((resolve) => (onPlayable = resolve));
  window.taps = [];
  window.pins = [];
  window.commits = [];
  let clickedAt;
  addEventListener('click', ({ target }) => {
    const since = tappedAt;
    clickedAt = performance.now();
    if (target.matches('.pin')) drawn((at) => pins.push(at - since));
  }, true);
  addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp), true);
  new MutationObserver(() => {
    const shown = document.querySelector('main:has(.pad)')?.dataset.revision;
    if (shown === undefined || shown === revision) return;
    const since = tappedAt;
    drawn(revision === undefined ? onPlayable : (at) => taps.push(at - since));
    if (revision !== undefined) commits.push(performance.now() - clickedAt);
    revision = shown;
    window.onShown?.(Number(shown));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}`;

/** Enters each throw as soon as the last is shown. */
const THROW_ON = `(async () => {
  for (;;) {
    const main = document.querySelector('main');
    const { revision } = main.dataset;
    document.querySelector('.pad [aria-label="Pin ' + ${JSON.stringify(POINTS)}[revision % 2] + '"]').click();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector('.calls .primary').click();
    while (main.dataset.revision === revision) await new Promise((resolve) => setTimeout(resolve));
  }
})(), 0`;

function gzippedKb(folder: string): number {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0) / 1000;
}

type Slowing = <Result>(phone: Phone, page: Page, work: () => Promise<Result>) => Promise<Result>;

/** The usual meaning of a slower CPU. It leaves the page's workers at full speed. */
const byDeveloperTools: Slowing = async (phone, page, work) => {
  const tools = await phone.context.newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return work().finally(() => tools.send('Emulation.setCPUThrottlingRate', { rate: 1 }));
};

/** This stops the page's whole process for most of the time, and so its workers and its compositor too. */
const bySignals: Slowing = async (phone, _page, work) => {
  const renderer = (await phone.processes()).find(({ type }) => type === 'renderer');
  const probe = fileURLToPath(new URL('../probes/slow-down.ts', import.meta.url));
  const brake = spawn(process.execPath, [...process.execArgv, probe, String(renderer?.id)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  await once(brake.stdout, 'data');
  return work().finally(() => (brake.stdin.end(), once(brake, 'close')));
};

const SLOWINGS: readonly (readonly [label: string, Slowing, hasTarget: boolean])[] = [
  ['Full speed', (_phone, _page, work) => work(), false],
  ['Page slowed 4 times', byDeveloperTools, true],
  ['Worker slowed too', bySignals, true],
];

const revisionOn = async (page: Page) => Number(await page.getAttribute('main:has(.pad)', 'data-revision'));

function scoresAfter(throws: number): readonly number[] {
  let state = molkky.setup({ ...molkky.example, first: 0 });
  for (let index = 0; index < throws; index++) {
    const outcome = molkky.apply(state, { type: 'throw', seat: index % 2, points: POINTS[index % 2] ?? 0 });
    if (outcome.ok) state = outcome.state;
  }
  return molkky.view(state).teams.map(({ score }) => score);
}

export const app: Benchmark = {
  name: 'app',
  summary: "the static app's size, its start and its taps with the file host stopped, and what crashes do to it",
  programs: ['chromium-headless-shell'],
  async run({ folder, defer }) {
    const host = await hostApp(join(folder, 'site'));
    defer(() => host.stop());
    const restart = async () => {
      const fresh = await switchOn(join(folder, 'profile'));
      await fresh.context.addInitScript(STOPWATCH);
      return fresh;
    };
    let phone = await restart();
    defer(() => phone.context.close());
    let page = await phone.open(host.address);
    await page.getByText('opens with no network').waitFor();
    await host.stop();
    let match = '';

    async function startMatch(): Promise<void> {
      await page.goto(`${host.address}#/new/molkky`);
      await page.getByLabel('Who starts').selectOption('Team 1');
      await page.getByRole('button', { name: 'Start', exact: true }).tap();
      await revisionOn(page);
      match = page.url();
    }

    async function timeStart(): Promise<number> {
      await page.goto(match);
      return page.evaluate('playable');
    }

    async function timeTaps(): Promise<Readonly<Record<'taps' | 'commits' | 'pins', readonly number[]>>> {
      await startMatch();
      await page.evaluate('taps.length = commits.length = pins.length = 0');
      await sleep(1000);
      const input = await phone.context.newCDPSession(page);
      async function touch(selector: string): Promise<void> {
        const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(selector).boundingBox()) ?? {};
        await input.send('Input.dispatchTouchEvent', {
          type: 'touchStart',
          touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
        });
        await sleep(TOUCH_MS);
        await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
        // Asking anything sooner would compete with the tap.
        await sleep(500);
      }
      for (let tap = 0; tap < TAPS; tap++) {
        await touch(`.pad [aria-label="Pin ${POINTS[tap % 2] ?? 0}"]`);
        await touch('.calls .primary');
        await waitFor('the throw to show', () => page.evaluate(`taps.length > ${tap}`));
      }
      return page.evaluate('({ taps, commits, pins })');
    }

    async function timeCrashes(): Promise<readonly Figure[]> {
      const random = createRandom(1);
      const count = { lost: 0, wrong: 0, unshown: 0 };
      await startMatch();
      let shown = await revisionOn(page);
      for (let crash = 0; crash < CRASHES; crash++) {
        await page.exposeFunction('onShown', (revision: number) => (shown = revision));
        await page.evaluate(THROW_ON);
        await sleep(30 + 200 * random());
        await phone.crash();
        phone = await restart();
        page = await phone.open(match);
        const kept = await revisionOn(page);
        const scores = await page.locator('.scoreboard strong').allTextContents();
        count.lost += Math.max(0, shown - kept);
        count.unshown += Number(kept > shown);
        count.wrong += Number(scores.join() !== scoresAfter(kept).join());
        shown = kept;
      }
      return [
        { label: `Throws shown and then lost, in ${CRASHES} crashes`, value: count.lost, atMost: 0 },
        { label: 'Crashes after which the score was wrong', value: count.wrong, atMost: 0 },
        { label: 'Crashes between a commit and word of its showing', value: count.unshown },
        { label: 'Throws made between the crashes', value: shown, atLeast: CRASHES },
      ];
    }

    const figures: Figure[] = [
      { label: 'All its files, gzipped', value: gzippedKb(join(folder, 'site')), unit: 'kB', atMost: 1000 },
    ];
    for (const [label, slowed, hasTarget] of SLOWINGS) {
      const { taps, commits, pins } = await slowed(phone, page, timeTaps);
      const starts = [];
      for (let start = 0; start < STARTS; start++) {
        await phone.context.close();
        phone = await restart();
        page = await phone.context.newPage();
        starts.push(await slowed(phone, page, timeStart));
      }
      figures.push(
        {
          label: `${label}: offline start, median`,
          value: percentile(starts, 50),
          unit: 'ms',
          ...(hasTarget && { atMost: 2000 }),
        },
        {
          label: `${label}: tap to its throw drawn, median`,
          value: percentile(taps, 50),
          unit: 'ms',
          ...(hasTarget && { atMost: 50 }),
        },
        { label: `${label}: of that, click to page laid out`, value: percentile(commits, 50), unit: 'ms' },
        { label: `${label}: a tap that only marks a pin`, value: percentile(pins, 50), unit: 'ms' },
      );
    }
    const spin = async () => page.workers()[0]?.evaluate<number>(SPIN) ?? NaN;
    await spin();
    const factor = (await bySignals(phone, page, spin)) / (await spin());
    return [
      ...figures,
      { label: 'Worker slowed too: a loop in it took', value: factor, unit: 'times as long' },
      ...(await timeCrashes()),
    ];
  },
};
