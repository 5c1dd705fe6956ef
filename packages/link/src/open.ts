/** Joins the table to its broker: the links to other boards, and the published topics. */
import { randomBytes } from 'node:crypto';
import type { Games } from '@tablelit/core';
import { connectBroker, publishTopics } from '@tablelit/mqtt';
import type { TopicOptions, BrokerAddress, Bus, Connect, EmbeddedBroker, Topics } from '@tablelit/mqtt';
import type { Table } from '@tablelit/protocol';
import { Problem } from '@tablelit/runtime';
import { seenFromOutside, startEmbedded, type BrokerPlan } from './embedded.ts';
import { openLinks, type Links, type Meeting } from './links.ts';

export interface Mqtt {
  readonly links: Links;
  /** From now on, prints what goes wrong, and when it is right again. */
  report(print: (line: string) => void): void;
  close(): Promise<void>;
}

interface Venue {
  readonly address: BrokerAddress;
  readonly forGuests: BrokerAddress;
}

export interface MqttOptions extends Pick<TopicOptions, 'translators' | 'gateways' | 'version'> {
  readonly table: Table;
  readonly games: Games;
  readonly plan: BrokerPlan;
  /** Takes what a full disk did not save, and what follows from that. */
  readonly onUnsaved: (what: string) => void;
}

export async function openMqtt({
  table,
  games,
  plan,
  version,
  translators,
  gateways,
  onUnsaved,
}: MqttOptions): Promise<Mqtt> {
  const { own, detour, invite } = plan;
  const id = await tableId(table);
  let [embedded, topics, hostsBroker, opened]: [EmbeddedBroker?, Topics?, BrokerAddress?, Links?] = [];
  let say: (text: string) => void = () => undefined;
  let lastSaid = '';

  async function embed(): Promise<EmbeddedBroker> {
    const storage = table.storage('broker port');
    embedded ??= await startEmbedded(plan.embedded, storage.read() as number | undefined, (login) =>
      opened?.admit(login),
    );
    // If the disk refuses this, the first invite tries again.
    if (storage.read() !== embedded.port) await storage.write(embedded.port);
    say(`The embedded broker is on port ${embedded.port}.`);
    publish();
    return embedded;
  }

  /** Invites that are out name their broker, so the links stay on it whatever the flags now say. `null` is the embedded one. */
  async function brokerForLinks(): Promise<Venue | null> {
    const storage = table.storage('link broker');
    const before = storage.read() as Venue | null | undefined;
    const wanted = own ? { address: own, forGuests: plan.forGuests ?? own } : null;
    const hasInvites = opened?.status().guests.length !== 0;
    const isSame = before?.address.urls.join() === wanted?.address.urls.join();
    if (hasInvites && before !== undefined && !isSame) return before;
    await storage.write(wanted);
    return wanted;
  }

  async function meet(): Promise<Meeting> {
    const outside = (urls: readonly string[]) => urls.flatMap((url) => seenFromOutside(url, plan.embedded));
    const chosen = await brokerForLinks();
    if (chosen) {
      const { address, forGuests } = chosen;
      return {
        connect: () => connectBroker(address),
        addressFor: () => ({ ...forGuests, urls: outside(forGuests.urls) }),
        expel: () => undefined,
      };
    }
    const broker = await embed();
    const urls = () => outside([`mqtt://127.0.0.1:${broker.port}`]);
    return {
      connect: () => broker.connect(),
      addressFor: (login) => ({ urls: urls(), ...login }),
      expel: (name) => broker.expel(name),
    };
  }

  function dial(address: BrokerAddress): Bus {
    hostsBroker = address;
    const login = detour?.username === undefined ? {} : { username: detour.username, password: detour.password };
    return connectBroker(detour ? { ...address, urls: detour.urls, ca: detour.ca ?? address.ca, ...login } : address);
  }

  /** On its host's broker a guest keeps quiet, since both would publish the same topics. */
  function publish(): void {
    const connect: Connect | undefined = own ? (will) => connectBroker(own, will) : embedded?.connect;
    const isSecond = opened?.status().host && own?.urls.some((url) => hostsBroker?.urls.includes(url));
    if (!opened || !connect || isSecond) {
      void topics?.close();
      topics = undefined;
      return;
    }
    topics ??= publishTopics({
      ...{ table: opened.table, id, version, games, settings: plan.topics, translators, gateways },
      connect: (will) => watched(connect(will)),
    });
  }

  function watched(bus: Bus): Bus {
    if (own) bus.watch(({ message }) => say(message));
    return bus;
  }

  const links = await openLinks({
    table,
    storage: table.storage('links'),
    kinds: Object.keys(games),
    version,
    meet,
    dial,
  });
  opened = links;
  const joined = invite === undefined ? undefined : await links.join(invite);
  if (joined?.ok === false && joined.code !== 'not-saved') throw new Problem(joined.message);
  if (joined?.ok === false) onUnsaved('the invite, so the link may end at the next start');
  if (!own && plan.embedded.clients.length > 0) await embed();
  publish();
  links.watch(publish);

  return {
    links,
    report(print) {
      say = (text) => {
        if (text !== lastSaid) print(text);
        lastSaid = text;
      };
      if (embedded) say(`The embedded broker is on port ${embedded.port}.`);
      let before: readonly string[] = [];
      links.watch(({ notices, host, guests }) => {
        const linked = [
          host?.online && "Linked to the host's board.",
          ...guests.map((one) => one.online && `The board with invite ${one.id} is linked.`),
        ];
        const lines = [...notices, ...linked.filter((line) => typeof line === 'string')];
        for (const line of lines) if (!before.includes(line)) say(line);
        before = lines;
      });
    },
    async close() {
      await Promise.all([links.close(), topics?.close()]);
      await embedded?.close();
    },
  };
}

/** Public, and the same from start to start, so that Home Assistant sees one device. */
async function tableId(table: Table): Promise<string> {
  const storage = table.storage('table id');
  const id = (storage.read() as string | undefined) ?? randomBytes(6).toString('hex');
  if (storage.read() === undefined) await storage.write(id);
  return id;
}
