import { formatText } from '@tablelit/core';
import { english } from '@tablelit/messages';
import { createFakeDevice } from '@tablelit/station';
import { expect, test } from 'vitest';
import { duel, rig } from './rig.ts';

const headlineOf = (update) => update && formatText(english, update.panel.headline);
const MOVE = { key: 'board.ludo.label.move' };

test('a drawn board gets the frames that the LEDs get, and presses the same buttons', async () => {
  const { connect, station } = await rig();
  const leds = createFakeDevice();
  station.attach(leds);
  const { socket, last } = connect();
  socket.on('frame', (_frame, done) => done());
  socket.emit('board', 'ludo').emit('panel', 'ludo');
  for (const junk of [null, { id: 'x', state: 'down' }, { id: '2', state: 'sideways' }]) socket.emit('switch', junk);
  for (const state of ['down', 'up']) socket.emit('switch', { id: '2', state });
  await expect.poll(() => headlineOf(last('panel'))).toBe('Playing: Yellow');
  await expect.poll(() => last('frame')).toEqual(leds.frames.at(-1));
  expect(last('tones')).toEqual(leds.tones);
});

test('a page that is slow gets only the newest frame', async () => {
  const { connect, station } = await rig();
  const leds = createFakeDevice();
  station.attach(leds);
  const { socket, heard, all, last } = connect();
  socket.emit('board', 'ludo').emit('panel', 'ludo');
  await expect.poll(() => all('frame')).toHaveLength(1);
  for (const id of '012') for (const state of ['down', 'up']) leds.set(id, state);
  await expect.poll(() => headlineOf(last('panel'))).toBe('Playing: Red, Cyan and Yellow');
  heard.find(([name]) => name === 'frame')[2]();
  await expect.poll(() => all('frame')).toEqual([leds.frames[0], leds.frames.at(-1)]);
});

test('the table times the hold of a shortcut, and ignores one that is not on offer', async () => {
  const { connect, api } = await rig();
  await api('PATCH', '/settings', { longPressMs: 50 });
  const { id } = (
    await api('POST', '/games', { ...duel, options: { ...duel.options, tokens: { 0: [0, 10, -1, -1] } } })
  ).body;
  const { socket, last } = connect();
  socket.emit('board', 'ludo').emit('panel', 'ludo');
  for (const junk of [null, { label: 'New game' }, MOVE]) socket.emit('shortcut', junk);
  for (const state of ['down', 'up']) socket.emit('switch', { id: '0', state });
  await expect.poll(() => headlineOf(last('panel'))).toMatch(/^Red rolled/);
  socket.emit('shortcut', MOVE);
  await expect.poll(async () => (await api('GET', `/games/${id}`)).body.revision).toBe(2);
});

test('a socket needs a key', async () => {
  const { socket, heard } = (await rig()).connect('wrong');
  socket.emit('board', 'ludo').emit('panel', 'ludo');
  await expect.poll(() => heard).toEqual([['refused', expect.stringContaining('key')]]);
});
