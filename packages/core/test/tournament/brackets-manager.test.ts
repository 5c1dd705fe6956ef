/** Holds the pairings to those of brackets-manager, a library that shares no code with ours. */
import { createRandom, tournament } from '@tablelit/core';
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { expect, test } from 'vitest';
import { after, isKnown, upTo } from './days.ts';

/** Its participants are numbered from 0 in the order of their seeding, like our entrants. Empty slots are byes. */
async function theirStage(type, entrants, slots, settings) {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const seeding = upTo(slots).map((seed) => (seed < entrants ? `Seed ${seed}` : null));
  await manager.create.stage({ tournamentId: 0, name: 'Stage', type, seeding, settings });
  return { manager, matches: () => storage.select('match') };
}

const pairOf = ({ opponent1, opponent2 }) => [opponent1?.id ?? null, opponent2?.id ?? null];
const isPaired = (match) => isKnown({ entrants: pairOf(match) });
const unordered = (pair) => String(pair.toSorted((a, b) => a - b));

test.each([...upTo(16).map((more) => 3 + more), 23, 31, 32, 33, 48, 64, 65, 100, 128])(
  'a knock-out of %i has the same matches in every round, given the same winners',
  async (entrants) => {
    const random = createRandom(entrants);
    const rounds = Math.ceil(Math.log2(entrants));
    const settings = { seedOrdering: ['inner_outer'], consolationFinal: true };
    const { manager, matches } = await theirStage('single_elimination', entrants, 2 ** rounds, settings);
    let state = tournament.setup({ entrants, pools: 0 });

    // Its match for third is a round of its own, after the final.
    for (const round of upTo(rounds + 1)) {
      const theirs = (await matches()).filter((match) => match.round_id === round && isPaired(match));
      const isInRound = ({ stage }) =>
        round === rounds ? stage.kind === 'third' : stage.last === 2 ** (rounds - round);
      const ours = tournament.view(state).matches.filter(isInRound);
      expect(ours.map((match) => [match.stage.number ?? 1, match.entrants])).toEqual(
        theirs.map((match) => [match.number, pairOf(match)]),
      );
      for (const [index, { id, entrants: pair }] of ours.entries()) {
        const side = Math.floor(random() * 2);
        state = after(state, { type: 'enter', match: id, winner: pair[side] });
        await manager.update.match({ id: theirs[index].id, [`opponent${side + 1}`]: { result: 'win' } });
      }
    }
    expect(tournament.view(state).ranking.flat()).toHaveLength(entrants);
  },
);

test.each([
  ...[3, 4, 5, 6, 7, 8, 11, 16, 25].map((entrants) => [entrants, 1]),
  [4, 2],
  [7, 2],
  [9, 2],
  [10, 3],
  [12, 3],
  [14, 4],
  [16, 4],
  [23, 5],
  [50, 8],
  [128, 32],
])('%i entrants in %i pools have the same pool mates, pairs and numbers of rounds', async (entrants, pools) => {
  const settings = { groupCount: pools, seedOrdering: ['groups.seed_optimized'] };
  const { matches } = await theirStage('round_robin', entrants, pools * Math.ceil(entrants / pools), settings);
  const all = (await matches()).filter(isPaired);
  const view = tournament.view(tournament.setup({ entrants, pools }));

  for (const pool of upTo(pools)) {
    const theirs = all.filter((match) => match.group_id === pool);
    const ours = view.matches.filter(({ stage }) => stage.pool === pool);
    expect(new Set(view.pools[pool].map(({ entrant }) => entrant))).toEqual(new Set(theirs.flatMap(pairOf)));
    expect(ours.map((match) => unordered(match.entrants)).sort()).toEqual(theirs.map(pairOf).map(unordered).sort());
    // It spreads a smaller pool over as many rounds as the largest, where ours may finish sooner.
    const [ourRounds, theirRounds] = [ours.at(-1).stage.round, new Set(theirs.map((match) => match.round_id)).size];
    if (view.pools[pool].length < entrants / pools) expect(ourRounds).toBeLessThanOrEqual(theirRounds);
    else expect(ourRounds).toBe(theirRounds);
  }
});
