import { describe, expect, test } from 'vitest';
import { lawn, macOf } from './lawn.ts';
import { host, wait, words } from './rig.ts';

describe('motion pins', () => {
  async function sleepers({ automatic = true } = {}) {
    const rig = await lawn({ sleep: true });
    const { station, table, id, set, muted } = rig;
    station.send({ type: 'automatic', on: automatic }, 'host');
    let sent = 0;
    const offer = () => station.panel().offer;
    return {
      ...rig,
      offer,
      submit: async (change) => [await table.submit(id, { id: `${sent++}`, ...change }, host), await wait(0)],
      async toss(heard, unheard = []) {
        for (const pin of unheard) muted.add(pin);
        await set(Object.fromEntries([...heard, ...unheard].map((pin) => [pin, 90])), 5000);
        muted.clear();
      },
      async answer(hasFallen, seats = 'host', name = offer().name) {
        const refusal = station.send({ type: 'correct', offer: name, hasFallen }, seats);
        await wait(0);
        return words(refusal);
      },
    };
  }

  test('a fall that went unheard shows when the pin is stood up, and one tap corrects the throw', async () => {
    const { toss, standUp, scores, offer, answer, submit } = await sleepers();
    await toss([12], [5]);
    expect([await scores(), offer()]).toEqual([[12, 0], null]);
    await standUp();
    expect(offer()).toMatchObject({ seat: 0, pin: 5, wasDown: true, scored: [12], corrected: [5, 12] });
    const { name } = offer();
    expect(await answer(true, [1])).toContain("another team's");
    expect([await answer(true, [0]), await answer(true, 'host', name)]).toEqual([
      undefined,
      expect.stringContaining('already'),
    ]);
    expect([await scores(), offer()]).toEqual([[2, 0], null]);
    await submit({ undo: true });
    expect(await scores()).toEqual([12, 0]);
  });

  test('two such falls are put right one after the other', async () => {
    const { toss, standUp, scores, offer, answer } = await sleepers();
    await toss([12], [5, 6]);
    await standUp();
    await answer(true);
    expect(offer()).toMatchObject({ pin: 6, scored: [5, 12], corrected: [5, 6, 12] });
    await answer(true);
    expect([await scores(), offer()]).toEqual([[3, 0], null]);
  });

  test('that pin is then asked about while it is silent, until it is heard to fall', async () => {
    const { station, toss, standUp, scores, answer, proposal } = await sleepers();
    await toss([12], [5]);
    await standUp();
    await answer(true);
    await toss([7]);
    expect(proposal()).toMatchObject({ fallen: [7], doubts: [{ pin: 5, why: 'losing' }] });
    station.send({ type: 'confirm', proposal: proposal().name, pins: [7] }, 'host');
    for (const pin of [5, 3]) await standUp().then(() => toss([pin]));
    expect(await scores()).toEqual([2 + 5, 7 + 3]);
  });

  test('later throws wait for the answer, which still corrects the right throw', async () => {
    const { station, toss, standUp, scores, answer, proposal, submit } = await sleepers();
    await toss([12], [5]);
    await standUp();
    await submit({ action: { type: 'throw', seat: 1, points: 0 } });
    await toss([7]);
    expect(await scores()).toEqual([12, 0]);
    await answer(true);
    station.send({ type: 'confirm', proposal: proposal().name, pins: [7] }, 'host');
    expect(await scores()).toEqual([2 + 7, 0]);
  });

  test.each([
    ['is refused', ({ answer }) => answer(false), [12, 0]],
    ['goes with its throw', ({ submit }) => submit({ undo: true }), [0, 0]],
    [
      'gives way to a correction by hand',
      ({ submit }) => submit({ amend: { index: 0, action: { type: 'throw', seat: 0, points: 4 } } }),
      [4, 0],
    ],
  ])('the offer %s', async (_, act, expected) => {
    const rig = await sleepers();
    await rig.toss([12], [5]);
    await rig.standUp();
    await act(rig);
    expect([await rig.scores(), rig.offer()]).toEqual([expected, null]);
  });

  test('a pin that is heard only once it stands is asked about, until play goes on', async () => {
    const { toss, set, muted, standUp, scores, offer } = await sleepers();
    await toss([12], [5]);
    muted.add(5);
    await set({ 5: 0 }, 400);
    muted.clear();
    await standUp();
    expect(offer()).toMatchObject({ pin: 5, wasDown: false, corrected: [5, 12] });
    await toss([7]);
    expect([await scores(), offer()]).toEqual([[12, 7], null]);
  });

  test.each([
    ['before the others', [{ 5: 0 }, { 12: 0 }]],
    ['after them', [{ 12: 0 }, { 5: 0 }]],
  ])('a proposal that nobody has answered takes in a pin that is stood up %s', async (_, order) => {
    const { toss, set, proposal, offer } = await sleepers({ automatic: false });
    await toss([12], [5]);
    for (const angles of order) await set(angles);
    expect([proposal(), offer()]).toMatchObject([
      { fallen: [5, 12], doubts: [{ pin: 5, why: 'was-down' }], later: 0 },
      null,
    ]);
  });

  test('the only pin of a throw is proposed when it is stood up, unless that throw was tapped in', async () => {
    const { station, toss, standUp, proposal, offer, submit, scores } = await sleepers();
    await toss([], [5]);
    await standUp();
    expect(proposal()).toMatchObject({ fallen: [5], doubts: [{ pin: 5, why: 'was-down' }] });
    station.send({ type: 'confirm', proposal: proposal().name, pins: [5] }, 'host');
    await toss([], [6]);
    await submit({ action: { type: 'throw', seat: 1, points: 6 } });
    await wait(20_000);
    await standUp();
    expect([await scores(), proposal(), offer()]).toEqual([[5, 6], null, null]);
  });

  test.each([
    [true, [2, 0]],
    [false, [12, 5]],
  ])('a pin that comes up long after may be of the last throw (%s), or else the next', async (hasFallen, expected) => {
    const { station, toss, set, scores, answer, proposal } = await sleepers();
    await toss([12], [5]);
    await set({ 12: 0 }, 15_000);
    await set({ 5: 0 }, 6000);
    await answer(hasFallen);
    if (!hasFallen) station.send({ type: 'confirm', proposal: proposal().name, pins: proposal().fallen }, 'host');
    expect([await scores(), proposal()]).toEqual([expected, null]);
  });

  test('a pin that lay unheard and is nudged does not score for the next team', async () => {
    const { toss, set, scores, answer, proposal } = await sleepers();
    await toss([12], [5]);
    await set({ 12: 0 }, 6000);
    await set({ 5: 91 });
    expect([await scores(), proposal()]).toMatchObject([[12, 0], { doubts: [{ pin: 5, why: 'late' }] }]);
    await set({ 5: 0 });
    await answer(true);
    expect([await scores(), proposal()]).toEqual([[2, 0], null]);
  });

  test('an offer outlives a correction of another throw, and is back when its own is undone', async () => {
    const { toss, standUp, scores, offer, answer, submit } = await sleepers();
    await toss([3]).then(standUp);
    await toss([12], [5]).then(standUp);
    await submit({ amend: { index: 0, action: { type: 'throw', seat: 0, points: 4 } } });
    await answer(true);
    expect([await scores(), offer()]).toEqual([[4, 2], null]);
    await submit({ undo: true });
    expect(offer()).toMatchObject({ pin: 5, scored: [12] });
  });

  test('a pin that was heard to fall, and was no throw, is not offered to the team before', async () => {
    const { station, toss, standUp, offer, proposal } = await sleepers({ automatic: false });
    for (const [pin, type] of [
      [12, 'confirm'],
      [4, 'dismiss'],
    ]) {
      await toss([pin]);
      station.send({ type, proposal: proposal().name, pins: [pin] }, 'host');
      await standUp();
    }
    expect([offer(), proposal()]).toEqual([null, null]);
  });

  test('setting the pins up after the winning throw asks nothing', async () => {
    const { toss, set, standUp, offer } = await sleepers();
    for (const pin of [12, 1, 12, 1, 12, 1, 2, 1, 12]) await toss([pin]).then(standUp);
    for (const pin of [3, 4, 5, 6]) await set({ [pin]: 10 });
    expect(offer()).toBeNull();
  });

  test('a throw that ended the match can be corrected too', async () => {
    const { toss, standUp, scores, answer } = await sleepers();
    for (const pin of [12, 1, 12, 1, 12, 1, 2, 1]) await toss([pin]).then(standUp);
    await toss([12], [5]);
    expect(await scores()).toEqual([50, 4]);
    await standUp();
    await answer(true);
    expect(await scores()).toEqual([40, 4]);
  });
});

describe('slow beacons', () => {
  const SLOW = { everyMs: 2570 };

  test('the panel says when the pins may be stood up', async () => {
    const { station, set, standUp, scores } = await lawn(SLOW);
    station.send({ type: 'automatic', on: true }, 'host');
    expect(station.panel()).toMatchObject({ isSlow: true, stage: null, pins: Array(12).fill({ periodMs: 2600 }) });
    await set({ 7: 90 }, 3000);
    expect([station.panel().stage, await scores()]).toEqual(['listening', [0, 0]]);
    await wait(6000);
    expect([station.panel().stage, await scores()]).toEqual(['heard', [7, 0]]);
    await standUp();
    expect([station.panel().stage, await scores()]).toEqual([null, [7, 0]]);
  });

  test('pins that are down at a restart do not score again', async () => {
    const first = await lawn(SLOW);
    first.station.send({ type: 'automatic', on: true }, 'host');
    await first.set({ 7: 90 }, 12_000);
    first.stop();
    const { proposal } = await lawn({ ...SLOW, table: first.table, pins: null, game: false, down: [7] });
    expect([await first.scores(), proposal()]).toMatchObject([[7, 0], { doubts: [{ pin: 7, why: 'late' }] }]);
  });

  test('a throw at pins that were left down takes back the word that they may be stood up', async () => {
    const { station, set } = await lawn(SLOW);
    station.send({ type: 'automatic', on: true }, 'host');
    await set({ 7: 90 }, 20_000);
    await set({ 3: 90 }, 2600);
    expect(station.panel().stage).toBe('listening');
  });

  test('a throw that is tapped in before it is heard does not score again', async () => {
    const { table, id, station, set, muted, standUp, scores, proposal } = await lawn(SLOW);
    station.send({ type: 'automatic', on: true }, 'host');
    muted.add(7);
    await set({ 7: 90 }, 0);
    await table.submit(id, { id: 'a', action: { type: 'throw', seat: 0, points: 7 } }, host);
    await wait(5500);
    muted.clear();
    await wait(20_000);
    await standUp();
    expect([await scores(), proposal()]).toEqual([[7, 0], null]);
  });

  test('saying that they all stand does not teach a pin that it stands when it lay', async () => {
    const { station, set } = await lawn({ ...SLOW, game: false });
    await set({ 7: 90 }, 10_000);
    await set({ 7: 0 }, 0);
    station.send({ type: 'allStand' }, 'host');
    expect(station.panel().isLearning).toBe(true);
    await wait(6000);
    expect(station.panel()).toMatchObject({ isLearning: false, pins: Array(12).fill({ posture: 'standing' }) });
  });

  test('pins are paired though each is tipped as soon as it is asked for', async () => {
    const { station, set } = await lawn({ ...SLOW, pins: null, game: false });
    station.send({ type: 'pair', pins: [1, 2, 3] }, 'host');
    await wait(2600);
    for (const pin of [1, 2, 3]) {
      await set({ [pin + 3]: 90, [pin + 2]: 0 }, 0);
      for (let glance = 0; glance < 30 && station.panel().pairing === pin; glance++) await wait(100);
    }
    expect(station.panel().pins).toMatchObject([4, 5, 6].map((pin) => ({ mac: macOf(pin) })));
  });
});
