import { readdirSync, readFileSync } from 'node:fs';
import { games } from '@tablelit/core';
import { createFakeDevice } from '@tablelit/station';
import { highCard } from '@tablelit/testing/high-card';
import { expect, test } from 'vitest';
import { rig } from './rig.ts';

const NO_PEEKING = { key: 'high-card.no-peeking', values: { count: 2 } };
const messages = { 'high-card.no-peeking': 'All {count} cards stay face down.' };

/** A button starts a game or draws for its seat, a page's message shows the cards, and one light counts revisions. */
const controls = {
  game: 'high-card',
  initial: null,
  step(ui, input, game) {
    const command = (action) => ({ type: 'command', revision: game.revision, change: { action } });
    const press =
      game.id === null ? { type: 'newGame', options: {} } : command({ type: 'draw', seat: Number(input.id) });
    const intents =
      input.state === 'up' ? [press] : input.type === 'message' ? [command({ type: 'show', seat: 0 })] : [];
    const panel = { gameId: game.id, cards: game.view?.cards ?? null };
    if (input.message === 'peek')
      return { ui, intents: [], frame: [], tones: [], panel, wakeAt: null, refusal: NO_PEEKING };
    return { ui, intents, frame: [game.revision ?? -1], tones: [], panel, wakeAt: null };
  },
};

test('a made-up game runs through table, station and server as they are', async () => {
  const { api, station, connect, issue } = await rig(controls, [], {
    modules: [{ game: highCard, controls, messages }],
  });
  const device = createFakeDevice();
  station.attach(device);
  const click = (id) => ['down', 'up'].forEach((state) => device.set(id, state));
  click('0');
  await expect.poll(() => device.frames.at(-1)).toEqual([0]);
  const [{ id }] = (await api('GET', '/games')).body;
  const { key } = await issue({ role: 'seat', game: id, seats: [1] });

  click('0');
  await api('POST', `/games/${id}/commands`, { id: 'a', revision: 0, action: { type: 'draw', seat: 1 } }, key);
  await expect.poll(() => device.frames.at(-1)).toEqual([2]);
  const [phone, watcher] = [connect(key), connect((await issue({ role: 'spectator' })).key)];
  phone.socket.emit('panel', 'high-card');
  await expect.poll(phone.panel).toEqual({ gameId: id, cards: [null, null] });
  expect(JSON.stringify((await api('GET', `/games/${id}/history`, undefined, key)).body)).not.toContain('card');

  const show = { game: 'high-card', message: 'show' };
  expect(await watcher.socket.emitWithAck('message', show)).toMatchObject({ code: 'no-seat' });
  expect(await phone.socket.emitWithAck('simulate', show)).toMatchObject({ code: 'host-only' });
  expect(await phone.socket.emitWithAck('message', { ...show, message: 'peek' })).toMatchObject({
    message: 'All 2 cards stay face down.',
  });
  expect(await phone.socket.emitWithAck('message', show)).toBeNull();
  await expect.poll(phone.panel).toEqual({ gameId: id, cards: [expect.any(Number), expect.any(Number)] });

  await api('POST', '/games', { game: 'high-card', options: {} });
  await expect.poll(phone.panel).toBeNull();
  expect(await phone.socket.emitWithAck('message', show)).toMatchObject({ code: 'not-your-game' });
});

test.each(['table', 'station', 'host', 'server'])('the %s package names no game', (room) => {
  const folder = new URL(`../../${room}/src/`, import.meta.url);
  // An index only passes the games' controls on to users.
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ts') && name !== 'index.ts');
  const anyGame = new RegExp(Object.keys(games).join('|'), 'i');
  expect(files.filter((name) => anyGame.test(readFileSync(new URL(name, folder), 'utf8')))).toEqual([]);
});
