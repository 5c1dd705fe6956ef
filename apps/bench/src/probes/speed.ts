/** Plays one built engine at random, or the bare loop, for a round at a time. */
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Core from '@tablelit/core';
import { playOut } from '../speed/bare-ludo.ts';

export interface Contender {
  readonly label: string;
  readonly game: keyof typeof Core.games;
  readonly options: object;
}

export type Loop = 'bare' | 'engine';

const ROUND_MICROSECONDS = 300_000;

const [build = '', contender = ''] = process.argv.slice(2);
const { games, createRandom } = (await import(pathToFileURL(join(build, 'dist/index.js')).href)) as typeof Core;

/** A whole game, set-up included, through the public contract. */
function play(game: Core.Game, options: object, random: Core.Random): number {
  let state = game.setup(options);
  for (let count = 0; ; count++) {
    const listed = game.actions(state);
    const choice = listed[Math.floor(random() * listed.length)];
    if (!choice) return count;
    const outcome = game.apply(state, game.resolve(state, choice, random));
    if (!outcome.ok) throw new Error(outcome.message);
    state = outcome.state;
  }
}

/** Reading the clock costs as much as some dozens of the bare loop's actions, so it is read once in ten games. */
function rateOf(playOne: () => number): number {
  const before = process.cpuUsage();
  for (let actions = 0; ;) {
    for (let game = 0; game < 10; game++) actions += playOne();
    const { user, system } = process.cpuUsage(before);
    if (user + system >= ROUND_MICROSECONDS) return (1e6 * actions) / (user + system);
  }
}

const { game, options } = JSON.parse(contender) as Contender;
const random = createRandom(1);
let seed = 0;
const loops: Record<Loop, () => number> = {
  bare: () => playOut(random),
  engine: () => play(games[game], { ...options, seed: seed++ }, random),
};

process.on('message', (loop: Loop) => process.send?.(rateOf(loops[loop])));
process.send?.('ready');
