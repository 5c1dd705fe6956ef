import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type MolkkyTypes } from '@tablelit/core';
import { withUpdate, type Snapshot, type Tournament, type TournamentUpdate } from '@tablelit/protocol';
import type { RunningTable } from '@tablelit/testing/command';
import { switchOn } from '@tablelit/testing/static-app';
import type { Socket } from 'socket.io-client';
import type { Benchmark, Context } from '../benchmark.ts';
import { request, runLudo } from '../shared/command.ts';
import { percentile } from '../shared/percentile.ts';
import { openPhone } from '../shared/phones.ts';
import { waitFor } from '../shared/time.ts';

const [TEAMS, COURTS, MATCHES] = [128, 32, 256];
/** On average, on each court. On a lawn, a throw takes ten times as long. */
const THROW_MS = 1500;
const WINNER = [12, 12, 12, 12, 2];

const now = () => performance.timeOrigin + performance.now();

/** By match: when each screen first had its result. */
type Arrivals = Map<string, number[]>;

interface Screen {
  readonly socket: Socket;
  shown?: Tournament;
}

async function openScreen(table: RunningTable, key: string, id: string, arrivals: Arrivals): Promise<Screen> {
  const screen: Screen = { socket: await openPhone(table.port, key, null) };
  const seen = new Set<string>();
  screen.socket.on('tournament', (update: TournamentUpdate) => {
    screen.shown = withUpdate(screen.shown, update);
    for (const match of Object.values(update.items.matches ?? {}) as Tournament['matches']) {
      if (!match.result || seen.has(match.id)) continue;
      seen.add(match.id);
      arrivals.set(match.id, [...(arrivals.get(match.id) ?? []), now()]);
    }
  });
  await screen.socket.emitWithAck('tournament', id);
  return screen;
}

/** Notes when the first frame was drawn in which a match is no longer being played. */
const WATCH_TV = `{
  window.drawn = {};
  let playing = [];
  new MutationObserver(() => {
    const still = [...document.querySelectorAll('.now .match.playing')].map((card) => card.dataset.match);
    const ended = playing.filter((id) => !still.includes(id));
    playing = still;
    const note = () => ended.forEach((id) => (drawn[id] = performance.timeOrigin + performance.now()));
    if (ended.length > 0) requestAnimationFrame(() => setTimeout(note));
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}`;

async function openTv({ folder, defer }: Context, table: RunningTable, key: string) {
  const browser = await switchOn(join(folder, 'browser'));
  defer(() => browser.context.close());
  const page = await browser.open('about:blank');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`http://127.0.0.1:${table.port}/#key=${key}`);
  await page.locator('.tv').waitFor();
  await page.evaluate(WATCH_TV);
  return page;
}

/** Plays its court's matches until the day is over, and notes when each winning throw was sent. */
async function score(table: RunningTable, key: string, screen: Screen, court: number, sentAt: Map<string, number>) {
  const random = createRandom(court);
  while (!screen.shown?.over) {
    const match = screen.shown?.matches.find(
      (one) => one.court === court && one.state === 'ready' && !sentAt.has(one.id),
    );
    await sleep(2 * THROW_MS * random());
    if (!match) continue;
    const { body } = await table.api<{ id: string }>(
      'POST',
      `/tournaments/${screen.shown?.id}/matches/${match.id}/start`,
      undefined,
      key,
    );
    await screen.socket.emitWithAck('watch', body.id);
    const first = (await request<Snapshot<MolkkyTypes>>(table, 'GET', `/games/${body.id}`)).view.turn ?? 0;
    const throws = WINNER.flatMap((points) => [
      { seat: first, points },
      { seat: 1 - first, points: 1 + Math.floor(12 * random()) },
    ]).slice(0, -1);
    for (const [index, thrown] of throws.entries()) {
      await sleep(2 * THROW_MS * random());
      if (index === throws.length - 1) sentAt.set(match.id, now());
      const command = { id: `${index}`, action: { type: 'throw', ...thrown } };
      const refusal: unknown = await screen.socket.emitWithAck('command', { game: body.id, command });
      if (refusal) throw new Error(`A throw was refused: ${JSON.stringify(refusal)}`);
    }
  }
}

export const tournament: Benchmark = {
  name: 'tournament',
  summary: `${TEAMS} teams on ${COURTS} courts, with a TV, and a phone for each court, each team and the organiser`,
  programs: ['chromium-headless-shell'],
  async run(context) {
    const table = await runLudo(context);
    const entrants = Array.from({ length: TEAMS }, (_, seed) => ({
      name: `Team number ${seed}`,
      players: [`A ${seed}`, `B ${seed}`],
    }));
    const format = { name: 'Open', game: 'molkky', entrants, pools: TEAMS / 4, advance: 2, courts: COURTS };
    const { id } = await request<{ id: string }>(table, 'POST', '/tournaments', format);
    const keyFor = async (grant: object) =>
      (await request<{ key: string }>(table, 'POST', '/keys', { ...grant, tournament: id })).key;

    const [arrivals, sentAt]: [Arrivals, Map<string, number>] = [
      new Map<string, number[]>(),
      new Map<string, number>(),
    ];
    const watching = await keyFor({ role: 'spectator' });
    const screens: Screen[] = [];
    context.defer(() => screens.forEach(({ socket }) => socket.close()));
    while (screens.length < TEAMS) screens.push(await openScreen(table, watching, id, arrivals));
    screens.push(await openScreen(table, table.hostKey, id, arrivals));
    const tv = await openTv(context, table, watching);
    const scorers = [];
    for (let court = 1; court <= COURTS; court++) {
      const key = await keyFor({ role: 'scorer', court });
      const screen = await openScreen(table, key, id, arrivals);
      screens.push(screen);
      scorers.push(() => score(table, key, screen, court, sentAt));
    }
    await Promise.all(scorers.map((play) => play()));
    await waitFor('every screen to have the ranking', () => screens.every(({ shown }) => shown?.over));
    await tv.locator('.ranking').waitFor();

    const drawn = await tv.evaluate<Record<string, number>>('drawn');
    const delays = [...sentAt].map(([match, sent]) => {
      const [phones = [], onTv] = [arrivals.get(match), drawn[match]];
      if (phones.length < screens.length || onTv === undefined) throw new Error(`A screen missed ${match}.`);
      return { phones: Math.max(...phones) - sent, tv: onTv - sent };
    });
    const [phones, onTv] = [delays.map((delay) => delay.phones), delays.map((delay) => delay.tv)];
    const everywhere = delays.map((delay) => Math.max(delay.phones, delay.tv));
    return [
      { label: 'Results', value: delays.length, atLeast: MATCHES },
      {
        label: `Winning throw to the last of ${screens.length} phones, median`,
        value: percentile(phones, 50),
        unit: 'ms',
      },
      {
        label: `Winning throw to the last of ${screens.length} phones, p99`,
        value: percentile(phones, 99),
        unit: 'ms',
      },
      { label: "Winning throw to the TV's drawn frame, median", value: percentile(onTv, 50), unit: 'ms' },
      { label: "Winning throw to the TV's drawn frame, p99", value: percentile(onTv, 99), unit: 'ms' },
      { label: 'Winning throw to every screen, p99', value: percentile(everywhere, 99), unit: 'ms', atMost: 100 },
    ];
  },
};
