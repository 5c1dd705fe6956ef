/** A client that keeps dialling its broker, and says how that goes. */
import { randomBytes } from 'node:crypto';
import type { Worded } from '@tablelit/core';
import { say, type Key } from '@tablelit/messages';
import { createChannel, notify, systemCode } from '@tablelit/runtime';
import { matches, type BrokerAddress, type Bus, type BusStatus, type Delivery, type Will } from '../bus.ts';
import { endpointOf, isBrokerUrl, problemWithUrl } from './address.ts';
import { runSession, sessionOptions, type Route, type Session } from './session.ts';
import { MAX_PACKET_BYTES } from './streams.ts';

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;

/** By an error's code, of which the first match counts. The numbers are the broker's answers to CONNECT. */
const FAILURES: readonly (readonly [RegExp, Key])[] = [
  [/^[12]$/, 'broker.refused'],
  [/^3$/, 'broker.unavailable'],
  [/^[45]$/, 'broker.refused.login'],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'broker.not-found'],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, 'broker.certificate.name'],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'broker.certificate.date'],
  [/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|INVALID_CA/, 'broker.certificate.trust'],
  [/^(ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH|EHOSTDOWN|ENETUNREACH|ENETDOWN|EADDRNOTAVAIL)$/, 'broker.no-answer'],
];

/** It uses only the error's code, since its text could quote anything. */
function explainFailure(error: unknown): Key {
  return FAILURES.find(([codes]) => codes.test(String(systemCode(error))))?.[1] ?? 'broker.hung-up';
}

function routeTo(url: string, { username, password, ca }: BrokerAddress): Route {
  const { name, ...endpoint } = endpointOf(url);
  return {
    name,
    open: (mqtt, options) =>
      mqtt.connect({
        ...options,
        ...endpoint,
        // MQTT 3.1.1 has no password without a user name.
        username: username ?? (password === undefined ? undefined : ''),
        password,
        ca,
        // A websocket message is buffered before its packets can be seen, so it needs a limit of its own.
        wsOptions: { maxPayload: MAX_PACKET_BYTES + 1024, perMessageDeflate: false },
      }),
  };
}

/** Returns at once and never throws: the bus connects in the background, and its status reports any trouble. */
export function connectBroker(address: BrokerAddress, will?: Will): Bus {
  const routes = address.urls.filter(isBrokerUrl).map((url) => routeTo(url, address));
  const problem = address.urls.map(problemWithUrl).at(-1) ?? say('broker.none');
  return reconnectingBus(routes, will, routes.length > 0 ? undefined : problem);
}

/** A bus that outlasts its connections, by trying the routes in turn for ever. With none, it stays at `idle`. */
export function reconnectingBus(
  routes: readonly Route[],
  will: Will | undefined,
  idle: Worded = say('broker.connecting'),
): Bus {
  // One id for all attempts: the broker then ends a half-dead connection at once, and its will cannot come late.
  const clientId = `tablelit${randomBytes(7).toString('hex')}`;
  const subscriptions = new Set<{ filter: string }>();
  const deliveries = createChannel<Delivery>();
  const watchers = createChannel<BusStatus>();
  const reported = new Set<string>();
  let status: BusStatus = { connected: false, ...idle };
  let session: Session | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closing: Promise<void> | undefined;
  let turn = 0;
  let failures = 0;
  let broker = '';

  function report(connected: boolean, text: Worded) {
    if (connected !== status.connected) reported.clear();
    if (reported.has(text.message)) return;
    reported.add(text.message);
    status = { connected, ...text };
    watchers.send(status);
  }

  function reportRefusal(filter: string) {
    if (status.connected) report(true, say('broker.refused.subscription', { broker, filter }));
  }

  async function dial(route: Route) {
    let since: number | undefined;

    function ended(error: unknown) {
      session = undefined;
      if (closing) return;
      // A broker that accepts and then hangs up at once must not be dialled at full speed.
      if (since !== undefined && performance.now() - since > LAST_RETRY_MS) failures = 0;
      else turn++;
      const pause = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** Math.floor(failures++ / routes.length));
      retry = setTimeout(next, pause * (0.5 + Math.random() / 2));
      report(false, say(since === undefined ? explainFailure(error) : 'broker.lost', { broker: route.name }));
    }

    try {
      const { default: mqtt } = await import('mqtt');
      if (closing) return;
      const mine = runSession(route.open(mqtt, sessionOptions(clientId, will)), will, {
        delivered: deliveries.send,
        ended,
        async accepted() {
          const filters = [...new Set([...subscriptions].map(({ filter }) => filter))];
          const granted = await Promise.all(filters.map((filter) => mine.subscribe(filter)));
          if (closing || session !== mine) return;
          since = performance.now();
          broker = route.name;
          report(true, say('broker.connected', { broker }));
          filters.filter((_, index) => !granted[index]).forEach(reportRefusal);
        },
      });
      session = mine;
    } catch (error) {
      ended(error);
    }
  }

  function next() {
    const route = routes[turn % routes.length];
    if (route) void dial(route);
  }
  next();

  return {
    publish: (topic, payload, options) =>
      !closing && (session?.publish(topic, payload, options?.retain ?? false) ?? false),
    subscribe(filter, listener) {
      const entry = { filter };
      subscriptions.add(entry);
      const stop = deliveries.watch((delivery) => !closing && matches(filter, delivery.topic) && listener(delivery));
      // Also for a filter that is in use, so that the new listener gets what is retained.
      void session?.subscribe(filter).then((granted) => {
        if (!granted) reportRefusal(filter);
      });
      return () => {
        stop();
        if (!subscriptions.delete(entry)) return;
        if (![...subscriptions].some((other) => other.filter === filter)) session?.unsubscribe(filter);
      };
    },
    watch(listener) {
      // An earlier watcher may have closed the bus, which makes the status that is being sent out of date.
      const stop = watchers.watch((sent) => sent === status && listener(sent));
      notify(listener, status);
      return stop;
    },
    close() {
      if (closing) return closing;
      closing = Promise.resolve().then(() => session?.close());
      clearTimeout(retry);
      subscriptions.clear();
      report(false, say('broker.closed'));
      return closing;
    },
  };
}
