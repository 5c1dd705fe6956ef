import { createRandom } from '@tablelit/core';
import { openTable } from '@tablelit/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { consequencesOf } from '../src/molkky/consequences.ts';
import { speak } from './speak.ts';

speak();

const NAMES = ['Birch', 'Pine'];

/** What the host is told before changing one of these throws to `points`. */
async function told(rules, throws, index, points) {
  const table = openTable({ file: ':memory:', random: createRandom(1) });
  onTestFinished(() => table.close());
  const options = {
    teams: NAMES.map((name) => ({ name })),
    first: 0,
    rules: { target: 12, fallback: 5, order: 'rotate', ...rules },
  };
  const { id } = await table.create({ game: 'molkky', options });
  const see = async () => (await table.snapshot(id, [])).snapshot;
  for (const [at, scored] of throws.entries()) {
    const action = { type: 'throw', seat: (await see()).view.turn, points: scored };
    expect(await table.submit(id, { id: `${at}`, action }, { name: 'host', seats: 'host' })).toMatchObject({
      ok: true,
    });
  }
  const { seat } = (await table.record(id)).record.actions[index];
  const { preview } = await table.preview(id, { amend: { index, action: { type: 'throw', seat, points } } });
  return consequencesOf(await see(), (await table.history(id)).history, preview, (one) => NAMES[one]);
}

test('a throw that stays as it was changes nothing', async () => {
  expect(await told({}, [1, 2, 3], 1, 2)).toEqual({ changes: [], lost: [] });
});

test("an earlier game's score changes the totals, and can change the winner", async () => {
  const { changes } = await told({ games: 2, match: 'points' }, [1, 5, 11, 1, 4, 11], 1, 3);
  expect(changes).toEqual(['Pine, in all: from 17 to 15.', 'Birch then wins the match, in place of Pine.']);
});

test("a Mölkkout's totals are told", async () => {
  const { changes } = await told({ games: 2, molkkout: true }, [12, 12, 4], 2, 6);
  expect(changes).toEqual([expect.stringMatching(/, in the Mölkkout: from 4 to 6\.$/)]);
});

test('a game that nobody would have finished is named, with its winner', async () => {
  const { changes } = await told({ games: 3 }, [1, 5, 11, 1], 2, 2);
  expect(changes).toEqual(
    expect.arrayContaining(['Nobody finished game 1, so it goes to the highest score.', 'Pine won game 1!']),
  );
});

test('what would be dropped is told with the reason', async () => {
  expect(await told({}, [1, 5, 2, 1], 2, 11)).toMatchObject({
    changes: expect.arrayContaining(['Birch then wins the match.']),
    lost: ['Pine scored 1, for 6. Why: The match is over.'],
  });
});
