/** All of a table's open topics, its own and the original projects': their settings, their names, and what is served on each. */
import type { Games } from '@tablelit/core';
import type { Admin, NewGame, Play, Review, Snapshot } from '@tablelit/protocol';
import { log, reasonOf, type Stop } from '@tablelit/runtime';
import { z } from 'zod';
import type { Bus, Connect } from '../bus.ts';
import { publishBoard } from './board.ts';
import { playMoves, serveRequests, type Handler } from './commands.ts';
import { discoveryOf } from './messages.ts';
import { openOutbox } from './outbox.ts';

const PREFIX_FORM = 'expected a topic like "home/table", with no +, #, $ or empty level';
const prefix = z
  .string(PREFIX_FORM)
  .max(200)
  .regex(/^[^/+#$\p{Cc}]+(\/[^/+#$\p{Cc}]+)*$/u, PREFIX_FORM)
  .refine((topic) => !`${topic}/`.startsWith('tablelit/link/'), 'expected a topic outside "tablelit/link"');

export const topicSettings = z.strictObject({
  base: prefix.default('tablelit'),
  /** Open topics have no keys, so this lets anyone on the broker play. */
  commands: z.boolean().default(false),
  homeAssistant: z.boolean().default(true),
  discoveryPrefix: prefix.default('homeassistant'),
  /** By game: where its original's topics go, or `false` for nowhere. */
  originals: z.record(z.string(), z.union([prefix, z.literal(false)], `${PREFIX_FORM}, or false`)).default({}),
}) satisfies z.ZodType<TopicSettings>;

export interface TopicSettings {
  base: string;
  commands: boolean;
  homeAssistant: boolean;
  discoveryPrefix: string;
  originals: Record<string, string | false>;
}

interface Gateways {
  readonly filters: readonly string[];
  /** Throws an error that says why a body is no gateway's message. */
  receive(bytes: Uint8Array, topic: string): void;
}

export interface TopicOptions {
  readonly table: Play & Review & Pick<Admin, 'onBoard'>;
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
  const { table, connect, id, version, games, translators, gateways, settings } = options;
  const { base, commands, originals } = settings;
  const availability = `${base}/availability`;
  const bus = connect({ topic: availability, payload: JSON.stringify({ state: 'offline' }) });
  const outbox = openOutbox(bus);
  const stops = [...listenToGateways(bus, gateways)];
  const topicOf = (kind: string) => `${base}/${levelOf(kind)}`;
  const answerFor = (kind: string) => (body: object) => outbox.send(`${topicOf(kind)}/response`, body);

  if (settings.homeAssistant) {
    for (const kind of Object.keys(games)) {
      const device = `tablelit_${id}_${levelOf(kind)}`.replace(/[^\w-]/g, '_');
      outbox.retain(
        `${settings.discoveryPrefix}/device/${device}/config`,
        discoveryOf(kind, device, topicOf(kind), base, version),
      );
    }
    stops.push(
      bus.subscribe(`${settings.discoveryPrefix}/status`, ({ payload, retained }) => {
        // A retained one comes as we connect, when everything is sent anyway.
        if (!retained && payload.toString() === 'online') outbox.repeat();
      }),
    );
  }
  outbox.retain(availability, { state: 'online' });

  for (const kind of Object.keys(originals)) {
    if (!translators.some(({ game }) => game === kind)) log.error(`No original has topics for "${kind}".`);
  }
  const translations = translators.flatMap((translator) => {
    const prefix = originals[translator.game] ?? translator.prefix;
    const answer = commands ? answerFor(translator.game) : undefined;
    return prefix === false ? [] : openTranslation(translator, options, prefix, answer);
  });

  const boards = Object.entries(games).map(([kind, game]) => {
    if (commands)
      stops.push(bus.subscribe(`${topicOf(kind)}/set`, serveRequests(playMoves(table, kind), answerFor(kind))));
    const listeners = translations.filter((one) => one.kind === kind).map(({ hear }) => hear);
    return publishBoard(table, game, topicOf(kind), outbox, listeners);
  });

  return {
    async close() {
      for (const stop of stops) stop();
      await Promise.all(boards.map((stop) => stop()));
      outbox.stop();
      await Promise.all([bus.close(), ...translations.map((translation) => translation.close())]);
    },
  };
}

/** A game's id as one level of a topic. Two names are the table's own, and some characters mean something there. */
function levelOf(kind: string): string {
  return ['availability', 'link'].includes(kind) ? `${kind}.game` : encodeURIComponent(kind);
}

function listenToGateways(bus: Bus, gateways: Gateways): readonly Stop[] {
  return gateways.filters.map((filter) => {
    let hasComplained = false;
    return bus.subscribe(filter, ({ topic, payload, retained }) => {
      // A retained reading tells how a pin stood at some time long past.
      if (retained || payload.length === 0) return;
      try {
        gateways.receive(payload, topic);
      } catch (error) {
        // A gateway that is set up wrongly says so every second.
        if (!hasComplained) log.error(`Skipping bad messages on ${filter}. ${reasonOf(error)}`);
        hasComplained = true;
      }
    });
  });
}

interface Message {
  /** Under the prefix. */
  readonly topic: string;
  readonly body: object;
}

/** Another program's topics for one game. It is pure, and knows that game. */
export interface Translator {
  readonly game: string;
  /** Unless the settings name another. */
  readonly prefix: string;
  /** Retained. The one for being offline is the will. */
  presence(isOnline: boolean, tableId: string): Message;
  /** What to publish after an action, from a spectator's snapshot. */
  announce(snapshot: Snapshot, statistics: () => unknown, tableId: string): readonly Message[];
  /** The filter for its commands, under the prefix. */
  readonly commands: string;
  obey(body: unknown): { readonly start: NewGame } | { readonly refusal: string };
}

/** With no `answer`, it takes no commands. */
function openTranslation(
  translator: Translator,
  { table, connect, id }: TopicOptions,
  prefix: string,
  answer?: (body: object) => void,
) {
  const [online, offline] = [translator.presence(true, id), translator.presence(false, id)];
  const bus = connect({ topic: `${prefix}/${offline.topic}`, payload: JSON.stringify(offline.body) });
  const outbox = openOutbox(bus);
  outbox.retain(`${prefix}/${online.topic}`, online.body);

  const obey: Handler = async (body) => {
    const request = translator.obey(body);
    if ('refusal' in request) return { error: request.refusal };
    const started = await table.create(request.start);
    return started.ok ? { data: { gameId: started.id, revision: started.revision } } : { error: started.message };
  };
  const stopCommands = answer && bus.subscribe(`${prefix}/${translator.commands}`, serveRequests(obey, answer));

  return {
    kind: translator.game,
    hear: (snapshot: Snapshot, statistics: () => unknown) => {
      for (const { topic, body } of translator.announce(snapshot, statistics, id))
        outbox.send(`${prefix}/${topic}`, body);
    },
    close() {
      stopCommands?.();
      outbox.stop();
      return bus.close();
    },
  };
}
