import { createRandom, games, type Game } from '@tablelit/core';
import type { Benchmark, Context, Figure } from '../benchmark.ts';
import type { Contender } from '../probes/speed.ts';
import { CHECKOUT } from '../shared/builds.ts';
import { percentile } from '../shared/percentile.ts';
import { CONTENDERS, race, startRounds } from '../speed/rounds.ts';

/** The least share of the bare loop's speed, in percent. */
const TARGETS: Readonly<Record<string, number>> = { Ludo: 35, Catan: 6 };

/** The largest table of each game. */
const LARGEST: readonly (readonly [Game, object])[] = [
  [games.ludo, { seats: [0, 1, 2, 3, 4, 5], rules: { thirdSix: 'undo' } }],
  [games.catan, { players: 6 }],
  [games.molkky, { teams: Array.from({ length: 24 }, (_, seat) => ({ name: `Team ${seat + 1}` })) }],
];

async function measure(context: Context, contender: Contender): Promise<Figure[]> {
  const { label } = contender;
  const { bare, engine } = await startRounds(context, CHECKOUT, contender);
  const { baseline, rates, ratios } = await race(bare, engine);
  const shares = ratios.map((ratio) => 100 * ratio);
  return [
    {
      label: `${label}: share of the bare loop's speed`,
      value: percentile(shares, 50),
      unit: '%',
      atLeast: TARGETS[label],
    },
    { label: '  in the slowest round', value: Math.min(...shares), unit: '%' },
    { label: '  in the fastest round', value: Math.max(...shares), unit: '%' },
    { label: '  million actions a CPU second', value: percentile(rates, 50) / 1e6, unit: 'M' },
    { label: "  the bare loop's", value: percentile(baseline, 50) / 1e6, unit: 'M' },
  ];
}

function statesOf(game: Game, options: object, seed: number): readonly unknown[] {
  const random = createRandom(seed);
  const states = [game.setup({ ...options, seed })];
  for (;;) {
    const state = states.at(-1);
    const listed = game.actions(state);
    const choice = listed[Math.floor(random() * listed.length)];
    const outcome = choice && game.apply(state, game.resolve(state, choice, random));
    if (!outcome?.ok) return states;
    states.push(outcome.state);
  }
}

/** An action is a function of its state alone, so its cost cannot outgrow a state that stays small. */
function weigh([game, options]: (typeof LARGEST)[number]): Figure {
  let most = 0;
  for (let seed = 0; seed < 50; seed++) {
    for (const state of statesOf(game, options, seed)) most = Math.max(most, Buffer.byteLength(JSON.stringify(state)));
  }
  return { label: `${game.id}: largest state, at its largest table`, value: most / 1000, unit: 'kB', atMost: 8 };
}

export const speed: Benchmark = {
  name: 'speed',
  summary: 'random play through each engine against a bare loop, and the size of states',
  programs: [],
  async run(context) {
    const figures = [];
    for (const contender of CONTENDERS) figures.push(...(await measure(context, contender)));
    return [...figures, ...LARGEST.map(weigh)];
  },
};
