import { arrange, runSeries, type Standing } from '@tablelit/arena';
import type { Bot } from '@tablelit/core';
import type { Benchmark, Figure } from '../benchmark.ts';

interface Pairing {
  readonly game: string;
  readonly options?: object;
  readonly bot: string;
  readonly against: string;
  readonly games: number;
  /** The least share of the games to win, in percent. A fair share is 25. */
  readonly target: number;
}

const INDIAN = { game: 'ludo', options: { preset: 'indian' }, games: 4000 };

const PAIRINGS: readonly Pairing[] = [
  { ...INDIAN, bot: 'strong', against: 'random', target: 78 },
  { ...INDIAN, bot: 'strong', against: 'easy', target: 40 },
  { ...INDIAN, bot: 'easy', against: 'random', target: 40 },
  { game: 'catan', games: 2000, bot: 'strong', against: 'random', target: 99 },
  { game: 'catan', games: 1000, bot: 'strong', against: 'easy', target: 40 },
  { game: 'catan', games: 1000, bot: 'easy', against: 'random', target: 40 },
];

/** The bots are tuned on seeds from 900,000. */
const SEED = 0;
const SLOWEST_MS = 50;

/**
 * On a busy machine, the clock also counts a bot's wait for a core, and the process's CPU time counts other threads.
 * The lesser of the two is nearest to the decision's own work.
 */
function watched(bot: Bot, onWork: (ms: number) => void): Bot {
  return (view, actions, random) => {
    const [began, before] = [performance.now(), process.cpuUsage()];
    const action = bot(view, actions, random);
    const { user, system } = process.cpuUsage(before);
    onWork(Math.min(performance.now() - began, (user + system) / 1000));
    return action;
  };
}

async function measure({ game, options, bot, against, games, target }: Pairing): Promise<readonly Figure[]> {
  const contest = arrange({ game, options, games, seed: SEED, bots: [bot, against, against, against] });
  let mostWork = 0;
  const onWork = (ms: number) => (mostWork = Math.max(mostWork, ms));
  const bots = contest.bots.with(0, { name: bot, bot: watched(contest.game.bots[bot] as Bot, onWork) });
  const { standings, unfinished } = await runSeries({ ...contest, bots });
  const { wins, meanMs, slowestMs } = standings[0] as Standing;
  const [low, high] = wins.interval;
  return [
    { label: `${game}, ${bot} against three ${against}: games`, value: games },
    { label: '  unfinished', value: unfinished, atMost: 0 },
    { label: '  won', value: 100 * wins.rate, unit: '%', atLeast: target },
    { label: '  its 95% interval, from', value: 100 * low, unit: '%' },
    { label: '  its 95% interval, to', value: 100 * high, unit: '%' },
    { label: '  mean decision', value: meanMs, unit: 'ms' },
    { label: '  slowest decision', value: slowestMs, unit: 'ms', atMost: SLOWEST_MS },
    { label: '  slowest decision, less waits for a core', value: mostWork, unit: 'ms' },
  ];
}

export const bots: Benchmark = {
  name: 'bots',
  summary: 'how often each bot beats three weaker ones at Ludo and Catan, and how long it thinks',
  programs: [],
  async run() {
    const figures: Figure[] = [];
    for (const pairing of PAIRINGS) figures.push(...(await measure(pairing)));
    return figures;
  },
};
