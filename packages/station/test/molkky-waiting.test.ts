import { expect, test } from 'vitest';
import { lawn, paired } from './lawn.ts';
import { host, wait } from './rig.ts';

async function automatic(options = {}) {
  const rig = await lawn(options);
  const { station, table, id, set, standUp, proposal } = rig;
  station.send({ type: 'automatic', on: true }, 'host');
  let sent = 0;
  return {
    ...rig,
    toss: async (angles) => [await set(angles), await standUp()],
    submit: async (change) => [await table.submit(id, { id: `${sent++}`, ...change }, host), await wait(0)],
    async answer(type, pins = proposal().fallen) {
      expect(station.send({ type, proposal: proposal().name, pins }, 'host')).toBeUndefined();
      await wait(200);
    },
  };
}

const DOUBTFUL = { 12: 90, 4: 55 };

test.each([
  ['confirmed', ({ answer }) => answer('confirm'), [12 + 3, 7 + 5]],
  ['tapped in', ({ submit }) => submit({ action: { type: 'throw', seat: 0, points: 2 } }), [2 + 3, 7 + 5]],
  ['dismissed', ({ answer }) => answer('dismiss'), [7 + 5, 3]],
])('throws made while a doubtful one waits are scored in order once it is %s', async (_, settle, expected) => {
  const rig = await automatic();
  for (const angles of [DOUBTFUL, { 7: 90 }, { 3: 90 }]) await rig.toss(angles);
  expect([await rig.scores(), rig.proposal()]).toMatchObject([[0, 0], { fallen: [12], later: 2 }]);
  await settle(rig);
  for (const pin of [7, 3]) {
    expect(rig.proposal()).toMatchObject({ fallen: [pin], hasWaited: true });
    await rig.answer('confirm');
  }
  await rig.toss({ 5: 90 });
  expect([await rig.scores(), rig.proposal()]).toEqual([expected, null]);
});

test('a doubtful throw that waits behind another asks in its turn', async () => {
  const { toss, answer, proposal, scores } = await automatic();
  for (const angles of [DOUBTFUL, { 6: 90, 1: 50 }, { 3: 90 }]) await toss(angles);
  await answer('confirm');
  expect([await scores(), proposal()]).toMatchObject([[12, 0], { fallen: [6], doubts: [{ pin: 1 }], later: 1 }]);
  await answer('confirm');
  await answer('confirm');
  expect(await scores()).toEqual([15, 6]);
});

test.each([
  ['a miss came before it, and leaves it to the next team', { type: 'throw', points: 0 }, [[5], [12, 0]]],
  ['a foul was that throw', { type: 'foul' }, [undefined, [12, 0]]],
])('a throw has waited: %s', async (_, action, expected) => {
  const { toss, submit, answer, proposal, scores } = await automatic();
  for (const angles of [DOUBTFUL, { 5: 90 }]) await toss(angles);
  await answer('confirm');
  await submit({ action: { ...action, seat: 1 } });
  expect([proposal()?.fallen, await scores()]).toEqual(expected);
});

test("undoing a team's leaving asks for no throw", async () => {
  const { toss, submit, proposal } = await automatic();
  await submit({ action: { type: 'join', seat: 2, team: { name: 'Ash' } } });
  await submit({ action: { type: 'leave', seat: 0 } });
  await toss(DOUBTFUL);
  await submit({ undo: true });
  expect(proposal()).toMatchObject({ isUndone: false, fallen: [12], later: 0 });
});

test('a throw at pins that were left down does not join the one that waits', async () => {
  const { set, answer, proposal } = await automatic();
  await set(DOUBTFUL, 10_000);
  await set({ 7: 90 });
  expect(proposal()).toMatchObject({ fallen: [12], later: 1 });
  await answer('confirm');
  expect(proposal().fallen).toEqual([7]);
});

test('with a pin unpaired every throw asks, and none is lost', async () => {
  const { toss, answer, scores } = await automatic({ pins: paired.slice(1) });
  for (const pin of [5, 6]) await toss({ [pin]: 90 });
  await answer('confirm');
  await answer('confirm');
  expect(await scores()).toEqual([5, 6]);
});

test.each([
  ['confirm', [9, 12]],
  ['dismiss', [12, 0]],
])('a throw that is undone while a later one waits is asked about first: %s', async (type, expected) => {
  const { toss, submit, answer, proposal, scores } = await automatic();
  for (const angles of [{ 7: 90 }, DOUBTFUL]) await toss(angles);
  await submit({ undo: true });
  expect(proposal()).toMatchObject({ isUndone: true, fallen: [], later: 1 });
  await answer(type, [9]);
  await answer('confirm');
  expect([await scores(), proposal()]).toEqual([expected, null]);
});

test('pins that are down count as scored only while their automatic throw stands', async () => {
  const { station, set, submit } = await automatic();
  await set({ 7: 90 });
  expect(station.panel().hasScored).toBe(true);
  await submit({ undo: true });
  expect(station.panel()).toMatchObject({ hasScored: false, proposal: null });
});

test('throws that wait are not carried into another match', async () => {
  const { table, toss, proposal } = await automatic();
  for (const angles of [DOUBTFUL, { 7: 90 }]) await toss(angles);
  const { id } = await table.create({
    game: 'molkky',
    options: { teams: [{ name: 'Oak' }, { name: 'Elm' }] },
    onBoard: true,
  });
  await wait(1000);
  expect([proposal(), (await table.snapshot(id, [])).snapshot.revision]).toEqual([null, 0]);
});
