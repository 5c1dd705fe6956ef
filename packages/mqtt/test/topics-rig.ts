import { createRandom, games as ourGames } from '@tablelit/core';
import { embeddedLudo } from '@tablelit/originals';
import { openTable } from '@tablelit/sqlite';
import { onTestFinished, vi } from 'vitest';
import { publishTopics, topicSettings } from '../src/index.ts';

export const duel = { game: 'ludo', options: { seats: [0, 3], first: 0 } };
export const settle = (ms = 1100) => vi.advanceTimersByTimeAsync(ms);

const matches = (filter, topic) =>
  new RegExp(`^${filter.replaceAll('+', '[^/]*').replace(/\/#$/, '(/.*)?')}$`).test(topic);

/** A broker in memory, with retained messages, wildcards, wills and restarts. */
function makeBroker() {
  const clients = new Set();
  const state = { up: true, slow: false };
  const retained = new Map();
  const log = [];

  function publish(topic, body, retain = false) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    if (retain) retained.set(topic, text);
    log.push({ topic, text, retain });
    for (const { filters } of clients)
      for (const { filter, listener } of filters)
        if (matches(filter, topic)) listener({ topic, payload: Buffer.from(text), retained: false });
  }
  function catchUp({ filter, listener }) {
    for (const [topic, text] of retained)
      if (matches(filter, topic)) listener({ topic, payload: Buffer.from(text), retained: true });
  }
  function connect(will) {
    const client = { filters: new Set(), watchers: new Set() };
    clients.add(client);
    return {
      publish: (topic, text, { retain } = {}) => state.up && !state.slow && (publish(topic, text, retain), true),
      subscribe(filter, listener) {
        const entry = { filter, listener };
        client.filters.add(entry);
        if (state.up) catchUp(entry);
        return () => client.filters.delete(entry);
      },
      watch(listener) {
        client.watchers.add(listener);
        listener({ connected: state.up, message: '' });
        return () => client.watchers.delete(listener);
      },
      close: async () => void (clients.delete(client) && publish(will.topic, will.payload, true)),
    };
  }
  function setUp(up) {
    state.up = up;
    for (const { filters, watchers } of clients) {
      if (up) filters.forEach(catchUp);
      for (const watcher of watchers) watcher({ connected: up, message: '' });
    }
  }
  const all = (topic) => log.filter((one) => one.topic === topic).map(({ text }) => JSON.parse(text));
  const kept = (topic) => JSON.parse(retained.get(topic) ?? 'null');
  return { connect, publish, setUp, state, retained, log, all, kept };
}

export async function rig(settings = {}, games = ourGames) {
  vi.useFakeTimers();
  const table = openTable({ file: ':memory:', games, random: createRandom(1) });
  const broker = makeBroker();
  const received = [];
  const gateways = {
    filters: ['/gw/+/status', 'ruuvi/#'],
    receive: (bytes, topic) => void received.push([topic, JSON.parse(String(bytes))]),
  };
  const open = (client = table) =>
    publishTopics({
      table: client,
      connect: broker.connect,
      id: 'table-1',
      version: '1.2.3',
      games,
      translators: [embeddedLudo],
      gateways,
      settings: topicSettings.parse(settings),
    });
  let topics = open();
  onTestFinished(async () => {
    await topics.close();
    table.close();
    vi.useRealTimers();
    vi.restoreAllMocks();
  });
  await settle();

  const random = createRandom(2);
  let sent = 0;
  const send = (id, change) => table.submit(id, { id: `${sent++}`, ...change }, { name: 'host', seats: 'host' });
  return {
    table,
    broker,
    received,
    send,
    close: () => topics.close(),
    async restart(client?) {
      await topics.close();
      topics = open(client);
      await settle();
    },
    async start(request = duel) {
      const { id } = await table.create(request);
      await settle();
      return id;
    },
    async play(id, moves) {
      for (let move = 0; move < moves; move++) {
        const { game, view, actions } = (await table.snapshot(id, [0, 1, 2, 3, 4, 5])).snapshot;
        if (actions.length > 0) await send(id, { action: games[game].bots.random(view, actions, random) });
      }
    },
    async ask(topic, body, kind = 'ludo') {
      const before = broker.all(`tablelit/${kind}/response`).length;
      broker.publish(topic, body);
      await settle();
      return broker.all(`tablelit/${kind}/response`)[before];
    },
  };
}
