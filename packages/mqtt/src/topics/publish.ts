import type { Games } from '@tablelit/core';
import type { Table } from '@tablelit/protocol';
import type { Connect } from '../bus.ts';
import { publishBoard } from './board.ts';
import { playOn } from './commands.ts';
import { discoveryOf } from './discovery.ts';
import { listenToGateways, type Gateways } from './gateways.ts';
import { openOutbox } from './outbox.ts';
import { serveRequests } from './requests.ts';
import type { TopicSettings } from './settings.ts';
import { openTranslation, type Translator } from './translator.ts';

export interface TopicOptions {
  readonly table: Table;
  readonly connect: Connect;
  /** This table's, the same at every start. It is published. */
  readonly id: string;
  readonly version: string;
  /** The kinds of game, by id. */
  readonly games: Games;
  readonly translators: readonly Translator[];
  readonly gateways: Gateways;
  readonly settings: TopicSettings;
}

export interface Topics {
  /** Publishes what is waiting first, so call it before the table closes. */
  close(): Promise<void>;
}

/** Publishes what a spectator may know of each board. It waits for neither the broker nor the table. */
export function publishTopics(options: TopicOptions): Topics {
  const { table, connect, id, games, translators, gateways, settings } = options;
  const { base, commands, originals } = settings;
  const availability = `${base}/availability`;
  const bus = connect({ topic: availability, payload: JSON.stringify({ state: 'offline' }) });
  const outbox = openOutbox(bus);
  const stops = [...listenToGateways(bus, gateways)];
  const answerFor = (kind: string) => (body: object) => outbox.send(`${base}/${kind}/response`, body);

  if (settings.homeAssistant) {
    for (const { topic, body } of Object.keys(games).map((kind) => discoveryOf(kind, options)))
      outbox.retain(topic, body);
    stops.push(
      bus.subscribe(`${settings.discoveryPrefix}/status`, ({ payload, retained }) => {
        // A retained one comes as we connect, when everything is sent anyway.
        if (!retained && payload.toString() === 'online') outbox.repeat();
      }),
    );
  }
  outbox.retain(availability, { state: 'online' });

  for (const kind of Object.keys(originals)) {
    if (!translators.some(({ game }) => game === kind)) console.error(`No original has topics for "${kind}".`);
  }
  const translations = translators.flatMap((translator) => {
    const { game: kind } = translator;
    const prefix = originals[kind] ?? translator.prefix;
    if (prefix === false) return [];
    const answer = commands ? answerFor(kind) : undefined;
    return [{ kind, ...openTranslation(translator, { table, connect, id, prefix, answer }) }];
  });

  const boards = Object.entries(games).map(([kind, game]) => {
    if (commands) stops.push(bus.subscribe(`${base}/${kind}/set`, serveRequests(playOn(table, kind), answerFor(kind))));
    const listeners = translations.filter((one) => one.kind === kind).map(({ hear }) => hear);
    return publishBoard(table, game, `${base}/${kind}`, outbox, listeners);
  });

  return {
    async close() {
      for (const stop of stops) stop();
      await Promise.all(boards.map((board) => board.stop()));
      outbox.stop();
      await Promise.all([bus.close(), ...translations.map((translation) => translation.close())]);
    },
  };
}
