import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Benchmark, Context, Figure } from '../benchmark.ts';
import type { Contender } from '../probes/speed.ts';
import { BOARD_PROGRAMS, plugBoard } from '../shared/board.ts';
import { buildRelease, CHECKOUT, RELEASE } from '../shared/builds.ts';
import { runLudo } from '../shared/command.ts';
import { percentile } from '../shared/percentile.ts';
import { CONTENDERS, race, startRounds } from '../speed/rounds.ts';
import { idleMb } from './memory.ts';
import { STARTS, storeGame, timeStart } from './start.ts';

/** The least speed, as a multiple of the release's. */
const TARGETS: Readonly<Record<string, number>> = { Ludo: 1, Catan: 1.5 };

export const release: Benchmark = {
  name: 'release',
  summary: `start-up, idle memory and random play, by turns with the release ${RELEASE}`,
  programs: [...BOARD_PROGRAMS, 'git', 'tar'],
  async run(context) {
    const released = buildRelease();
    const figures = [...(await compareStarts(context, released)), ...(await compareMemory(context, released))];
    for (const contender of CONTENDERS) figures.push(...(await compareSpeed(context, released, contender)));
    return figures;
  },
};

/** A build's command, with a folder of its own for its data and its board. */
function commandOf({ folder: parent, defer }: Context, name: string, build: string) {
  const folder = join(parent, name);
  mkdirSync(folder);
  return { context: { folder, defer }, options: { command: [process.execPath, join(build, 'dist/cli.js')] as const } };
}

async function compareStarts(parent: Context, released: string): Promise<Figure[]> {
  async function prepare(name: string, build: string): Promise<() => Promise<number>> {
    const { context, options } = commandOf(parent, name, build);
    const stored = await storeGame(context, options);
    return () => timeStart(context, stored, options);
  }
  const [startTheirs, startOurs] = [await prepare('start-release', released), await prepare('start', CHECKOUT)];
  const [theirTimes, ourTimes]: [number[], number[]] = [[], []];
  while (ourTimes.length < STARTS) {
    theirTimes.push(await startTheirs());
    ourTimes.push(await startOurs());
  }
  const [theirs, ours] = [percentile(theirTimes, 50), percentile(ourTimes, 50)];
  return [
    { label: "Start-up: times the release's time", value: ours / theirs, unit: 'x', atMost: 0.75 },
    { label: `  ready, median of ${STARTS}`, value: ours, unit: 's' },
    { label: "  the release's", value: theirs, unit: 's' },
  ];
}

async function compareMemory(parent: Context, released: string): Promise<Figure[]> {
  async function measure(name: string, build: string): Promise<number> {
    const { context, options } = commandOf(parent, name, build);
    const table = await runLudo(context, await plugBoard(context), options);
    const idle = await idleMb(table);
    await table.stop();
    return idle;
  }
  const [theirs, ours] = [await measure('memory-release', released), await measure('memory', CHECKOUT)];
  return [
    { label: 'Idle memory, with the board connected', value: ours, unit: 'MB', atMost: 90 },
    { label: "  the release's", value: theirs, unit: 'MB' },
  ];
}

async function compareSpeed(context: Context, released: string, contender: Contender): Promise<Figure[]> {
  const { label } = contender;
  const theirs = await startRounds(context, released, contender);
  const ours = await startRounds(context, CHECKOUT, contender);
  const { baseline, rates, ratios } = await race(theirs.engine, ours.engine);
  return [
    { label: `${label}: times the release's speed`, value: percentile(ratios, 50), unit: 'x', atLeast: TARGETS[label] },
    { label: '  in the slowest round', value: Math.min(...ratios), unit: 'x' },
    { label: '  in the fastest round', value: Math.max(...ratios), unit: 'x' },
    { label: '  million actions a CPU second', value: percentile(rates, 50) / 1e6, unit: 'M' },
    { label: "  the release's", value: percentile(baseline, 50) / 1e6, unit: 'M' },
  ];
}
