import { createRandom } from '@tablelit/core';
import { expect, test } from 'vitest';
import { HOST, rig } from './rig.ts';

const options = { players: 3, first: 0, board: 'beginner' };

/** A game through its placement rounds, in which each seat takes the first place that is listed. */
async function settled() {
  const table = await rig();
  const id = await table.start({ game: 'catan', options });
  const keys = await Promise.all(
    [0, 1, 2].map(async (seat) => (await table.issue({ role: 'seat', game: id, seats: [seat] })).key),
  );
  let sent = 0;
  const send = (command, key = HOST) =>
    table.api('POST', `/games/${id}/commands`, { id: `${sent++}`, ...command }, key);
  const see = async (seat) => (await table.api('GET', `/games/${id}?seat=${seat}`)).body;
  const play = async (action, key) => expect((await send({ action }, key)).status, JSON.stringify(action)).toBe(200);
  const sites = { 0: ['0,-1,N', '0,0,S'], 1: ['-1,0,S', '1,1,S'], 2: ['2,0,N', '1,1,N'] };
  for (const seat of [0, 1, 2, 2, 1, 0]) {
    await play({ type: 'buildSettlement', seat, at: sites[seat].shift() });
    await play((await see(seat)).actions[0]);
  }
  return { ...table, id, keys, send, see, play };
}

test('games that differ only in secrets look the same to a seat and a spectator, over HTTP and sockets', async () => {
  async function overheard(stolen, card, discarded) {
    const { api, connect, issue, id, keys, send, see, play } = await settled();
    const watcher = (await issue({ role: 'spectator', game: id })).key;
    const pages = [keys[2], watcher].map((key) => connect(key));
    await Promise.all(pages.map(({ socket }) => socket.emitWithAck('watch', id)));
    const heard = [];
    const listen = async (action) => {
      await play(action);
      for (const path of [
        `/games/${id}`,
        `/games/${id}/history`,
        `/games/${id}/record`,
        `/games/${id}?seat=0`,
        `/games/${id}?seat=2`,
      ]) {
        for (const key of [keys[2], watcher]) heard.push(await api('GET', path, undefined, key));
      }
      for (const probe of [
        { type: 'moveRobber', seat: 2, to: '0,-1', victim: 1, stolen: 'ore' },
        { type: 'discard', seat: 1, cards: { ore: 1 } },
        { type: 'acceptTrade', seat: 1, offer: 1 },
        { type: 'playMonopoly', seat: 0, resource: 'ore' },
        { type: 'confirmTrade', seat: 2, offer: 1, with: 1 },
      ]) {
        heard.push(
          await send({ action: probe }, keys[2]),
          await pages[0].socket.emitWithAck('command', { game: id, command: { id: 'x', action: probe } }),
        );
      }
    };

    for (const [index, total] of [10, 2, 4, 4, 3, 6, 2, 4, 6].entries()) {
      await listen({ type: 'roll', seat: index % 3, dice: [Math.floor(total / 2), Math.ceil(total / 2)] });
      await listen({ type: 'endTurn', seat: index % 3 });
    }
    await listen({ type: 'roll', seat: 0, dice: [3, 4] });
    for (const seat of [0, 1, 2]) {
      const { owes } = (await see(seat)).view.players[seat];
      for (let left = owes; left > 0; left--) {
        const { hand } = (await see(seat)).view.players[seat];
        const fullest = Object.keys(hand).sort((a, b) => hand[b] - hand[a])[0];
        await listen({ type: 'discard', seat, cards: { [seat === 0 && left === 1 ? discarded : fullest]: 1 } });
      }
    }
    await listen({ type: 'moveRobber', seat: 0, to: '-1,1', victim: 1, stolen });
    await listen({ type: 'buyCard', seat: 0, card });
    await listen({ type: 'offerTrade', seat: 2, give: { sheep: 1 }, get: { ore: 1 } });

    const { revision, view, players } = await see(0);
    for (const page of pages) await expect.poll(() => page.last('snapshot').revision).toBe(revision);
    const all = JSON.stringify([heard, pages.map((page) => page.all('snapshot'))]);
    const ids = [id, ...players.map(({ person }) => person)];
    const seen = ids.reduce((text, random, index) => text.replaceAll(random, `id ${index}`), all);
    return { secrets: view.players[0], seen: JSON.parse(seen) };
  }

  const [one, other] = [await overheard('sheep', 'victoryPoint', 'sheep'), await overheard('ore', 'monopoly', 'brick')];
  expect(one.secrets.hand).not.toEqual(other.secrets.hand);
  expect(one.secrets.points).not.toEqual(other.secrets.points);
  expect(one.seen).toEqual(other.seen);
});

test('a seat undoes its own placement until someone else acts, and never a deal or a played card', async () => {
  const { keys, send, see, play } = await settled();
  const undo = async (seat) => (await send({ undo: true }, keys[seat])).status;
  expect([await undo(1), await undo(0), await undo(0), await undo(0)]).toEqual([403, 200, 200, 403]);

  const random = createRandom(2);
  const tried = new Set();
  while (tried.size < 4) {
    const snapshots = await Promise.all([0, 1, 2].map(see));
    const listed = snapshots.flatMap(({ actions }) => actions);
    const action = listed.find(({ type }) => type === 'buyCard') ?? listed[Math.floor(random() * listed.length)];
    await play(action, keys[action.seat]);
    const kind = action.type.startsWith('play') ? 'play' : action.type;
    if (['play', 'buyCard'].includes(kind)) expect(await undo(action.seat)).toBe(403);
    if (kind === 'tradeWithBank') expect((await see(0)).undoBy).toBe(action.seat);
    if (['play', 'buyCard', 'tradeWithBank'].includes(kind)) tried.add(kind);

    const { view } = await see(0);
    const [give, get] = [view.players[0].hand, (await see(1)).view.players[1].hand].map((hand) =>
      Object.keys(hand).find((one) => hand[one] > 0),
    );
    if (tried.has('deal') || view.turn !== 0 || view.phase !== 'build' || !give || !get || give === get) continue;
    await play({ type: 'offerTrade', seat: 0, to: 1, give: { [give]: 1 }, get: { [get]: 1 } }, keys[0]);
    await play({ type: 'acceptTrade', seat: 1, offer: 1 }, keys[1]);
    expect([await undo(0), await undo(1), (await send({ undo: true })).status]).toEqual([403, 403, 200]);
    tried.add('deal');
  }
});
