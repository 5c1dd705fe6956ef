import { log } from '@tablelit/runtime';
import { tinyGame } from '@tablelit/testing/link/tiny-game';
import { expect, test, vi } from 'vitest';
import { rig, settle } from './topics-rig.ts';

const count = { action: { type: 'count', seat: 0 } };

test.each([
  ['connect-four_2', 'connect-four_2'],
  ['availability', 'availability.game'],
  ['link', 'link.game'],
  ['a/+/#', 'a%2F%2B%2F%23'],
])('the game %j has its topics at %j', async (game, level) => {
  const { broker, start, ask } = await rig({ commands: true }, { [game]: tinyGame(game) });
  const topic = `tablelit/${level}`;
  await start({ game, options: {} });
  expect(broker.kept(topic)).toMatchObject({ status: 'playing', turn: null, view: null });
  expect(await ask(`${topic}/set`, count, level)).toMatchObject({ status: 'ok' });
  await settle();
  expect([broker.kept(topic).view, broker.kept(`${topic}/statistics`).statistics]).toEqual([1, 1]);
  expect(broker.kept('tablelit/availability')).toEqual({ state: 'online' });
  const config = [...broker.retained.keys()].find((one) => /^homeassistant\/device\/[\w-]+\/config$/.test(one));
  expect(broker.kept(config).cmps.status.state_topic).toBe(topic);
});

test('statistics that throw cost only their own topic', async () => {
  const odd = tinyGame('odd', { statistics: (_options, events) => events.length && expect.unreachable() });
  const { broker, start, send } = await rig({}, { odd });
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  await send(await start({ game: 'odd', options: {} }), count);
  await settle();
  expect(broker.kept('tablelit/odd').view).toBe(1);
  expect(logged).toHaveBeenCalledWith(expect.stringContaining('topics of odd'));
});
