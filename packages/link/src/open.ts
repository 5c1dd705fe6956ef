/** Chooses a table's broker, and joins the table to it: the links to other boards, and the published topics. */
import { hostname } from 'node:os';
import { connectBroker, publishTopics, startBroker, type Admit, type BrokerAddress, type Bus } from '@tablelit/mqtt';
import type { Connect, EmbeddedBroker, TopicOptions, Topics, TopicSettings } from '@tablelit/mqtt';
import type { LinkStatus, StoredJson, Table } from '@tablelit/protocol';
import { createChannel, Problem, randomId } from '@tablelit/runtime';
import { isPassword } from './invite.ts';
import { openLinks, type Links, type Login, type Meeting } from './links.ts';
import { CannotEmbed } from './no-broker.ts';

export interface BrokerPlan {
  /** Without one, the broker is embedded. */
  readonly own: BrokerAddress | undefined;
  /** What invites carry, if that differs. */
  readonly forGuests: BrokerAddress | undefined;
  readonly invite: string | undefined;
  /** With `join`, the flag says how to reach the invite's broker from here. */
  readonly detour: BrokerAddress | undefined;
  readonly embedded: {
    readonly lan: boolean;
    readonly lanAddresses: () => readonly string[];
    readonly port: number;
    readonly isFixed: boolean;
    readonly clients: readonly Login[];
  };
  readonly topics: TopicSettings;
}

export interface MqttOptions extends Pick<TopicOptions, 'games' | 'translators' | 'gateways' | 'version'> {
  readonly table: Table;
  readonly plan: BrokerPlan;
  /** Takes what a full disk did not save, and what follows from that. */
  readonly onUnsaved: (what: string) => void;
}

export interface Mqtt {
  readonly links: Links;
  /** From now on, prints what goes wrong, and when it is right again. */
  report(print: (line: string) => void): void;
  close(): Promise<void>;
}

export async function openMqtt({ table, plan, onUnsaved, ...published }: MqttOptions): Promise<Mqtt> {
  const { own, detour, invite } = plan;
  const id = await tableId(table.storage('table id'));
  const lines = createChannel<string>();
  let [embedded, topics, hostsBroker, links]: [EmbeddedBroker?, Topics?, BrokerAddress?, Links?] = [];
  const announcePort = () => embedded && lines.send(`The embedded broker is on port ${embedded.port}.`);

  async function embed(): Promise<EmbeddedBroker> {
    const storage = table.storage('broker port');
    embedded ??= await startEmbedded(plan.embedded, storage.read() as number | undefined, (login) =>
      links?.admit(login),
    );
    // If the disk refuses this, the first invite tries again.
    if (storage.read() !== embedded.port) await storage.write(embedded.port);
    announcePort();
    updateTopics();
    return embedded;
  }

  async function meet(): Promise<Meeting> {
    const outside = (urls: readonly string[]) => urls.flatMap((url) => seenFromOutside(url, plan.embedded));
    const chosen = await chooseLinkBroker(plan, table.storage('link broker'), links?.status().guests.length !== 0);
    if (chosen) {
      return {
        connect: () => connectBroker(chosen.address),
        addressFor: () => ({ ...chosen.forGuests, urls: outside(chosen.forGuests.urls) }),
        expel: () => undefined,
      };
    }
    const broker = await embed();
    return { ...broker, addressFor: (login) => ({ urls: outside([`mqtt://127.0.0.1:${broker.port}`]), ...login }) };
  }

  function dial(address: BrokerAddress): Bus {
    hostsBroker = address;
    const login = detour?.username === undefined ? {} : { username: detour.username, password: detour.password };
    return connectBroker(detour ? { ...address, urls: detour.urls, ca: detour.ca ?? address.ca, ...login } : address);
  }

  function connectOwn(address: BrokerAddress): Connect {
    return (will) => {
      const bus = connectBroker(address, will);
      bus.watch(({ message }) => lines.send(message));
      return bus;
    };
  }

  /** On its host's broker a guest keeps quiet, since both would publish the same topics. */
  function updateTopics(): void {
    const connect = own ? connectOwn(own) : embedded?.connect;
    const isSecond = links?.status().host && own?.urls.some((url) => hostsBroker?.urls.includes(url));
    if (links && connect && !isSecond) {
      topics ??= publishTopics({ ...published, table: links.table, id, settings: plan.topics, connect });
    } else {
      void topics?.close();
      topics = undefined;
    }
  }

  const { version, games } = published;
  links = await openLinks({ table, storage: table.storage('links'), kinds: Object.keys(games), version, meet, dial });
  const joined = invite === undefined ? undefined : await links.join(invite);
  if (joined?.ok === false && joined.code !== 'not-saved') throw new Problem(joined.message);
  if (joined?.ok === false) onUnsaved('the invite, so the link may end at the next start');
  if (!own && plan.embedded.clients.length > 0) await embed();
  updateTopics();
  links.watch(updateTopics);

  return {
    links,
    report(print) {
      let [last, shown]: [string, readonly string[]] = ['', []];
      // Each of the topics' connections reports the same.
      lines.watch((line) => {
        if (line !== last) print(line);
        last = line;
      });
      announcePort();
      links.watch((status) => {
        const before = shown;
        shown = describeLinks(status);
        for (const line of shown) if (!before.includes(line)) lines.send(line);
      });
    },
    async close() {
      await Promise.all([links.close(), topics?.close()]);
      await embedded?.close();
    },
  };
}

function describeLinks({ notices, host, guests }: LinkStatus): readonly string[] {
  const linked = guests.filter(({ online }) => online).map(({ id }) => `The board with invite ${id} is linked.`);
  return [...notices, ...(host?.online ? ["Linked to the host's board."] : []), ...linked];
}

/** It is public, and the same from start to start, so that Home Assistant sees one device. */
async function tableId(storage: StoredJson): Promise<string> {
  const id = (storage.read() as string | undefined) ?? randomId(6);
  if (storage.read() === undefined) await storage.write(id);
  return id;
}

/** `null` is the embedded broker. */
type LinkBroker = { readonly address: BrokerAddress; readonly forGuests: BrokerAddress } | null;

/** Invites that are out name their broker, so the links stay on it whatever the flags now say. */
async function chooseLinkBroker(plan: BrokerPlan, storage: StoredJson, hasInvites: boolean): Promise<LinkBroker> {
  const before = storage.read() as LinkBroker | undefined;
  const wanted = plan.own ? { address: plan.own, forGuests: plan.forGuests ?? plan.own } : null;
  const isSame = before?.address.urls.join() === wanted?.address.urls.join();
  if (hasInvites && before !== undefined && !isSame) return before;
  await storage.write(wanted);
  return wanted;
}

async function startEmbedded(
  { lan, port, isFixed, clients }: BrokerPlan['embedded'],
  lastPort: number | undefined,
  admitBoard: Links['admit'],
): Promise<EmbeddedBroker> {
  const admit: Admit = (username, password) => {
    const isClient = clients.some((client) => client.username === username && isPassword(password, client.password));
    return isClient ? { prefix: '' } : admitBoard({ username, password });
  };
  const listen = (on: number) => startBroker({ host: lan ? '0.0.0.0' : '127.0.0.1', port: on, admit });
  // Invites that are out hold the port, so once there is one, it stays.
  const promised = isFixed ? port : lastPort;
  return (promised === undefined ? listen(port).catch(() => listen(0)) : listen(promised)).catch((error: unknown) => {
    throw new CannotEmbed(error);
  });
}

/** A broker on this computer, as others would reach it. The name is for when its address has changed. */
function seenFromOutside(url: string, { lan, lanAddresses }: BrokerPlan['embedded']): readonly string[] {
  const loopback = /(?<=:\/\/)(localhost|127\.[\d.]+|\[::1\])(?=[:/]|$)/;
  if (!lan || !loopback.test(url)) return [url];
  return [...[...lanAddresses(), `${hostname()}.local`].map((address) => url.replace(loopback, address)), url];
}
