import { describe, expect, test } from 'vitest';
import { seated, start } from './rig.ts';

describe('correcting a Mölkky score', () => {
  const teams = [{ name: 'Birch', players: ['A', 'B'] }, { name: 'Pine' }, { name: 'Alder' }];

  /** Throws these points, each for whichever team is on turn. */
  async function thrown(points, options = {}) {
    const game = await start({ game: 'molkky', options: { teams: teams.slice(0, 2), first: 0, ...options } });
    const view = async () => (await game.see()).view;
    const toss = async (scored) => game.send({ action: { type: 'throw', seat: (await view()).turn, points: scored } });
    for (const scored of points) await toss(scored);
    return { ...game, view, toss, history: async () => (await game.table.history(game.id)).history };
  }
  const to48 = [12, 1, 12, 1, 12, 1, 12, 1];

  test('undo after dropping from 48 gives 48', async () => {
    const { send, view } = await thrown([...to48, 3]);
    expect((await view()).teams[0].score).toBe(25);
    await send({ undo: true });
    expect((await view()).teams[0].score).toBe(48);
  });

  test('undo of a third miss brings the team back, with two misses and the throw', async () => {
    const { send, view } = await thrown([5, 1, 0, 1, 0, 1, 0]);
    await send({ undo: true });
    expect(await view()).toMatchObject({ turn: 0, teams: [{ score: 5, misses: 2, out: false }, {}] });
  });

  test("undoing and redoing a game's last throw counts that game once, and restores the order", async () => {
    const { send, view, toss } = await thrown([...to48, 2], { rules: { games: 3 } });
    const won = await view();
    expect(won).toMatchObject({ game: 2, order: [1, 0], teams: [{ wins: 1 }, { wins: 0 }] });
    await send({ undo: true });
    expect(await view()).toMatchObject({ game: 1, order: [0, 1], teams: [{ wins: 0 }, {}] });
    await toss(2);
    expect(await view()).toEqual(won);
  });

  test('the throws of an extra round count only while a correction leaves the teams level', async () => {
    const { send, view, history } = await thrown([5, 5, 1, 2, 7], { rules: { rounds: 1, games: 3, order: 'rotate' } });
    const played = await view();
    const correct = (points) => send({ amend: { index: 0, action: { type: 'throw', seat: 0, points } } });
    await correct(6);
    expect(await view()).toMatchObject({
      game: 2,
      teams: [
        { wins: 1, total: 6, score: 0 },
        { total: 5, score: 7 },
      ],
    });
    expect((await history()).reasons).toEqual(Array(2).fill('Game 1 was already won.'));
    await correct(5);
    expect(await view()).toEqual(played);
  });

  test('the round count advances when the first team is out', async () => {
    const { view } = await thrown([0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1], { teams });
    expect(await view()).toMatchObject({ round: 5, turn: 1 });
  });

  test('a corrected last throw goes to the player who threw it', async () => {
    const { send, view } = await thrown([1, 1, 4]);
    const { events } = await send({ amend: { index: 2, action: { type: 'throw', seat: 0, points: 9 } } });
    expect(events).toMatchObject([{ player: 'B', score: 10 }]);
    expect(await view()).toMatchObject({ turn: 1, teams: [{ player: 'A' }, {}] });
  });

  test('a preview changes nothing, and throws that no longer fit stay in the history', async () => {
    const { table, id, send, view, history } = await thrown([0, 1, 1, 0, 1, 1, 7, 1, 1, 8, 2], { teams });
    const change = { amend: { index: 6, action: { type: 'throw', seat: 0, points: 0 } } };
    const { preview } = await table.preview(id, change);
    expect(preview).toMatchObject({ dropped: [9], view: { teams: [{ out: true }, { score: 5 }, { score: 3 }] } });
    expect(await history()).toMatchObject({ revision: 11, dropped: [], correctedAfter: 0 });
    await send(change);
    expect(await view()).toEqual(preview.view);
    expect(await history()).toMatchObject({
      steps: { length: 10 },
      correctedAfter: 10,
      dropped: [[{ seat: 0, points: 8, score: 15 }]],
    });
  });

  test("a late team is among the game's players, until its joining is undone", async () => {
    const { table, send } = await thrown([]);
    const names = async () => (await table.list())[0].players.map(({ name }) => name);
    await send({ action: { type: 'join', seat: 2, team: { name: 'Oak' } } });
    expect(await names()).toEqual(['Birch', 'Pine', 'Oak']);
    await send({ undo: true });
    await send({ action: { type: 'join', seat: 2, team: { name: 'Elm' } } });
    expect(await names()).toEqual(['Birch', 'Pine', 'Elm']);
  });

  const amend = (index, seat, points) => ({ amend: { index, action: { type: 'throw', seat, points } } });
  const twelve = [0, 1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  test.each([
    ['correcting it back', amend(4, 0, 3)],
    ['an undo', { undo: true }],
  ])('after a third miss has ended the match, %s brings every throw and a late team back', async (_, back) => {
    const { table, id, send, see, toss, actions, history } = await thrown(twelve);
    await send({ action: { type: 'join', seat: 2, team: { name: 'Oak' } } });
    await table.setPlayer(id, 2, { name: 'Old Oak', color: '#123456' });
    await toss(1);
    const [before, record] = [await see(), await actions()];

    expect((await send(amend(4, 0, 0))).dropped).toHaveLength(9);
    expect(await see()).toMatchObject({ result: { ranking: [[1], [0]] }, players: { length: 2 }, undoBy: 'host' });
    expect(new Set((await history()).reasons)).toEqual(new Set(['The match is over.']));
    expect((await table.preview(id, back)).preview).toMatchObject({ restored: 9, dropped: [], view: before.view });
    await send(back);
    expect(await see()).toMatchObject({ view: before.view, players: before.players, result: null });
    expect([await actions(), (await history()).dropped]).toEqual([record, []]);
  });

  test('a seat can neither undo a correction nor say where its own throw was made', async () => {
    const { send } = await thrown([1, 2, 3]);
    await send(amend(0, 0, 5));
    expect(await send({ undo: true }, seated(0))).toMatchObject({ code: 'host-only' });
    const action = { type: 'throw', seat: 0, points: 1, asPlayed: { game: 1, order: [0, 1] } };
    expect(await send({ action }, seated(0))).toMatchObject({ code: 'host-only' });
  });

  test('a game that has begun keeps its order, so a small correction leaves the match won', async () => {
    const { send, see, view, toss, actions } = await thrown([], { teams, rules: { games: 3 } });
    while (!(await see()).result) await toss([10, 5, 6][(await view()).turn]);
    const { length } = await actions();
    expect(await send(amend(2, 2, 1))).toMatchObject({ dropped: [] });
    expect(await actions()).toHaveLength(length);
    expect(await view()).toMatchObject({ phase: 'over', teams: [{ wins: 2 }, {}, {}] });
  });

  test("a team that is no longer out loses the turns that it was passed over, and the others' throws stand", async () => {
    const { send, view, history } = await thrown([0, 1, 1, 0, 1, 1, 0, 1, 1, 2, 3, 4, 5], { teams });
    expect(await send(amend(6, 0, 7))).toMatchObject({ dropped: [] });
    expect(await view()).toMatchObject({ turn: 0, teams: [{ score: 7, out: false }, { score: 9 }, { score: 11 }] });
    expect((await history()).steps.flat().filter(({ type }) => type === 'passedOver')).toHaveLength(2);
  });

  test('throws after an earlier finish are dropped with the reason, and the next game stands', async () => {
    const { table, id, send, view } = await thrown([...to48, 1, 1, 5, 1, 12, 1, 12, 1, 1, 7, 8], {
      rules: { games: 3 },
    });
    const { preview } = await table.preview(id, amend(8, 0, 2));
    expect(preview).toMatchObject({ dropped: [9, 10, 11, 12, 13, 14, 15, 16] });
    expect(new Set(preview.reasons)).toEqual(new Set(['Game 1 was already won.']));
    await send(amend(8, 0, 2));
    expect(await view()).toMatchObject({ game: 2, teams: [{ wins: 1, score: 8 }, { score: 7 }] });
  });

  test('a correction that is sent again gets the same answer, and is made once', async () => {
    const { table, id, toss, see } = await thrown(twelve);
    const submit = () => table.submit(id, { id: 'once', ...amend(5, 1, 9) }, { name: 'host', seats: 'host' });
    const answer = await submit();
    await toss(1);
    expect([await submit(), (await see()).revision]).toEqual([answer, 14]);
  });
});
