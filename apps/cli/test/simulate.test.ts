import { spawnSync } from 'node:child_process';
import { games } from '@tablelit/core';
import { CLI } from '@tablelit/testing/command';
import { highCard } from '@tablelit/testing/high-card';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { arrange } from '../../../packages/arena/src/contest.ts';
import { runSeries, seating, wilson } from '../../../packages/arena/src/series.ts';
import { describeReport } from '../src/simulate.ts';
import { addToolCommands } from '../src/tool-commands.ts';

const winsIn = (report) => report.standings.map(({ wins }) => wins.count);

/** A made-up game, whose ending is rigged. */
function rigged(ranking, count) {
  const game = { ...highCard, result: () => ranking && { ranking } };
  const bots = ['a', 'b', 'c'].map((name) => ({ name, bot: (_view, [first]) => first }));
  return { game, bots, games: count, seed: 0, options: { players: 3 } };
}

test.each([
  [81, 263, 0.2553, 0.3662],
  [0, 20, 0, 0.1611],
  [20, 20, 0.8389, 1],
  [0, 0, 0, 1],
])("Wilson's interval for %i of %i", (hits, trials, low, high) => {
  expect(wilson(hits, trials)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('three players sit in every order once in six games', () => {
  const orders = [0, 1, 2, 3, 4, 5].map((round) => seating(['a', 'b', 'c'], round).join(''));
  expect(orders.sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('a seat that always wins favours no bot', async () => {
  expect(winsIn(await runSeries(rigged([[0], [1], [2]], 6)))).toEqual([2, 2, 2]);
});

test('a shared first place is no win, and is reported apart', async () => {
  const report = await runSeries(rigged([[0, 1], [2]], 6));
  expect(winsIn(report)).toEqual([0, 0, 0]);
  expect(report.standings.map(({ shared }) => shared.count)).toEqual([4, 4, 4]);
  expect(describeReport(report)).toMatch(/^a +4 +66\.7% [^]*--fixed-seats/m);
});

test('with fixed seats, partners stay together', async () => {
  const report = await runSeries({ ...rigged([[0, 1], [2]], 6), fixedSeats: true });
  expect(report.standings.map(({ shared }) => shared.count)).toEqual([6, 6, 0]);
});

test('a game without a result counts as played, and nobody wins it', async () => {
  const report = await runSeries(rigged(undefined, 2));
  expect([report.played, report.unfinished, winsIn(report)]).toEqual([2, 2, [0, 0, 0]]);
  expect(describeReport(report)).toContain('2 had not ended');
});

test('a bot that practises alone wins nothing', async () => {
  const report = await runSeries(arrange({ game: 'molkky', bots: ['random'], games: 2, seed: 1 }));
  expect([report.played, report.unfinished, winsIn(report)]).toEqual([2, 0, [0]]);
  expect(describeReport(report)).toMatch(/^Bot +Mean[^]*nobody to beat/m);
});

test('an interrupted run reports the games played so far', async () => {
  const stop = new AbortController();
  const onGame = (played) => played === 3 && stop.abort();
  const report = await runSeries(rigged([[0], [1], [2]], 100), { signal: stop.signal, onGame });
  expect(report.standings[0].wins).toMatchObject({ count: 1, rate: 1 / 3 });
  expect(describeReport(report)).toContain('Stopped after 3 of 100 games');
});

test.each(Object.keys(games))('%s needs no flags, and its seed decides it', async (game) => {
  const run = async (seed) => {
    const { standings } = await runSeries(arrange({ game, games: 1, seed }));
    return standings.map(({ bot, wins, decisions }) => ({ bot, wins, decisions }));
  };
  const first = await run(1);
  expect(new Set(first.map(({ bot }) => bot))).toEqual(new Set(Object.keys(games[game].bots)));
  expect(await run(1)).toEqual(first);
  expect(await run(2)).not.toEqual(first);
});

test('without --bots, the options decide how many play', () => {
  expect(arrange({ game: 'catan', games: 1, seed: 0, options: { players: 6 } }).bots).toHaveLength(6);
});

test.each([
  ['chess', 'There is no game named "chess". The games are: ludo, catan, molkky.'],
  ['constructor', 'There is no game named "constructor"'],
  ['molkky --bots strong,random', 'The game molkky has no bot named "strong". Its bots are: random.'],
  ['catan --bots strong', 'A game of catan for 1 cannot be set up. The option "players" must be'],
  ['ludo --bots strong', 'Name an opponent in --bots too, such as random.'],
  ['catan --bots easy,,easy', 'It is a list of names'],
  ['catan --bots easy,easy --options {"players":3}', 'The options make 3 seats, but --bots names 2.'],
  ['catan --options {"colour":1}', 'The option "colour" is not one of'],
  ['catan --options {', 'It is a JSON object'],
  ['catan --options []', 'It is a JSON object'],
  ['catan --games 0', 'It is a whole number from 1 up'],
  ['catan --seed 1.5', 'It is a whole number from 0 up'],
])('simulate %s is refused', async (args, message) => {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addToolCommands(program);
  await expect(program.parseAsync(['simulate', ...args.split(' ')], { from: 'user' })).rejects.toThrow(message);
});

test('the built command prints only JSON into a pipe', () => {
  const args = ['simulate', 'catan', '--bots', 'random,strong', '--games', '2', '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' });
  expect([status, stderr, winsIn(JSON.parse(stdout))]).toEqual([0, '', [0, 2]]);
});
