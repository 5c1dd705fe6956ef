/** A table's invites, or its place as a guest. Both are kept, so that boards find each other again after a restart. */
import { say } from '@tablelit/messages';
import type { BrokerAddress, Bus, BusStatus } from '@tablelit/mqtt';
import { fail, openRightsStore } from '@tablelit/protocol';
import type { Answer, BoardLinks, LinkSeats, LinkStatus, News, StoredJson, Table } from '@tablelit/protocol';
import { createChannel, createGauge, reasonOf } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { guestLink, type GuestLink } from './guest.ts';
import { hostLink, type HostLink } from './host.ts';
import { isPassword, makeInvite, makeKey, pairingOf, parseInvite, vetRestored, withInvite } from './invite.ts';
import type { StoredLinks } from './invite.ts';
import { linkedTable } from './linked-table.ts';
import type { Clock, Seen } from './messages.ts';
import { bind, presentGame, type Binding } from './seating.ts';
import { recentOnly, statusOf } from './status.ts';

export interface Login {
  readonly username: string;
  readonly password: string;
}

/** The broker that a host's guests are sent to. */
export interface Meeting {
  readonly connect: () => Bus;
  /** Only a broker of our own takes the login that comes with the invite. */
  addressFor(login: Login): BrokerAddress;
  expel(username: string): void;
}

export interface LinkOptions {
  readonly table: Table;
  readonly storage: StoredJson;
  readonly kinds: readonly string[];
  /** Linked boards must have the same. */
  readonly version: string;
  /** Called for the first invite, and again if it failed. */
  readonly meet: () => Promise<Meeting>;
  readonly dial: (address: BrokerAddress) => Bus;
  readonly clock?: Clock;
}

export interface Links extends BoardLinks {
  /** For this board's stations and pages. */
  readonly table: Table;
  /** The topics that an invited board may use, if this is one's login. A held one gets in only to be told that it is held. */
  admit(login: Login): { readonly prefix: string } | undefined;
  close(): Promise<void>;
}

const MOST_GUESTS = 5;
const RETRY_MS = 2000;

const NO_SUCH_INVITE = fail('missing', 'link.no-such-invite');

const realClock: Clock = {
  now: () => performance.now(),
  every(ms, work) {
    const timer = setInterval(work, ms).unref();
    return () => clearInterval(timer);
  },
};

export async function openLinks(options: LinkOptions): Promise<Links> {
  const { table, storage, kinds, version, meet, dial, clock = realClock } = options;
  const store = await openRightsStore<StoredLinks>(storage, {
    empty: { invites: [], joined: null },
    vetRestored,
    every: (ms, work) => clock.every(ms, work),
  });
  let settings = await table.settings();
  const hosts = new Map<string, HostLink>();
  const news = createChannel<News>();
  let [meeting, bus, broker, guest]: [Meeting?, Bus?, BusStatus?, GuestLink?] = [];
  let rolledBackAt = -Infinity;
  const inTurn = pLimit(1);

  const onlyRecent = recentOnly();
  const inviteOf = (id: string) => store.get().invites.find((invite) => invite.id === id);

  function look(): LinkStatus {
    const now = clock.now();
    const invited = store.get().invites.map((invite) => ({ ...invite, presence: hosts.get(invite.id)?.presence() }));
    const withheld = [
      ...(guest?.withheld().filter(({ game }) => guest?.playing().includes(game.id)) ?? []),
      ...invited.flatMap(({ presence }) => (presence?.online ? presence.withheld : [])),
    ];
    return statusOf({ version, now, guest, invited, broker, rolledBackAt, newlyWithheld: onlyRecent(withheld, now) });
  }

  const status = createGauge(look());
  const onChange = () => status.send(look());
  const changes = createChannel<LinkStatus>();

  function onRollback(): void {
    rolledBackAt = clock.now();
    onChange();
  }

  function use(next: Bus): Bus {
    bus = next;
    next.watch((latest) => {
      if (bus === next) broker = latest;
      onChange();
    });
    return next;
  }

  async function hangUp(forGood: boolean): Promise<void> {
    for (const host of hosts.values()) host.close('leaving');
    hosts.clear();
    guest?.close(forGood);
    const last = bus;
    bus = broker = guest = undefined;
    await last?.close();
  }

  /** Opens whatever is kept and is not open yet. */
  async function catchUp(): Promise<void> {
    const common = { version, kinds, clock, onChange, onRollback };
    const { joined, invites } = store.get();
    if (joined && !guest) {
      const { key, broker: address, seen } = joined;
      const keep = (latest: readonly Seen[]) =>
        store.force((links) => (links.joined?.key === key ? { ...links, joined: { ...joined, seen: latest } } : links));
      guest = guestLink({ ...common, bus: use(dial(address)), key, seen, keep, news, settings: () => settings });
    }
    if (invites.length === 0) return;
    const met = (meeting ??= await meet());
    // Read again, since one may have been revoked meanwhile.
    for (const { id, key, seats, binding } of store.get().invites.filter((invite) => !hosts.has(invite.id))) {
      const isHeld = () => inviteOf(id)?.held === true;
      const onBinding = (latest: Binding) => void store.force(withInvite(id, { binding: latest }));
      const invite = { key, seats, binding, isHeld, onBinding };
      hosts.set(id, hostLink({ ...common, ...invite, bus: bus ?? use(met.connect()), table }));
    }
  }

  /** One change at a time. */
  function change<Value>(work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    return inTurn(work)
      .catch((error: unknown) => {
        const values = { reason: reasonOf(error) };
        broker = store.get().invites.length > 0 ? { connected: false, ...say('link.no-broker', values) } : undefined;
        return fail('away', 'link.no-broker', values);
      })
      .finally(onChange);
  }

  async function follow(joined: StoredLinks['joined']): Promise<Answer<object>> {
    const writing = store.force((links) => ({ ...links, joined }), { revokes: guest !== undefined });
    const closing = hangUp(true);
    await catchUp();
    for (const game of kinds) news.send({ type: 'board', game, anew: true });
    news.send({ type: 'games' });
    const [written] = await Promise.all([writing, closing]);
    return written.ok ? written : fail('storage', joined ? 'link.not-saved.joined' : 'link.not-saved.left');
  }

  /** The next invite then asks afresh which broker to use. */
  async function hangUpIfUnused(): Promise<Answer<object>> {
    if (store.get().invites.length > 0 || store.get().joined) return { ok: true };
    meeting = undefined;
    await hangUp(true);
    return { ok: true };
  }

  async function invite(seats: LinkSeats, gameId?: string): Promise<Answer<{ id: string; invite: string }>> {
    if (store.get().joined) return fail('illegal', 'link.linked.guest');
    if (store.get().invites.length >= MOST_GUESTS)
      return fail('illegal', 'link.too-many-boards', { most: MOST_GUESTS + 1 });
    const named = gameId === undefined ? undefined : await table.snapshot(gameId, []);
    if (named?.ok === false) return named;
    const game = named?.snapshot ?? (await presentGame(table, kinds));
    const binding = game && seats !== 'all' ? bind(seats, game) : undefined;

    meeting ??= await meet();
    const key = makeKey();
    const { id, password } = pairingOf(key);
    const text = makeInvite({ key, broker: meeting.addressFor({ username: id, password }) });
    const fresh = { id, key, seats, createdAt: new Date().toISOString(), binding };
    const written = await store.change((links) => ({ ...links, invites: [...links.invites, fresh] }));
    await (written.ok ? catchUp() : hangUpIfUnused());
    return written.ok ? { ok: true, id, invite: text } : written;
  }

  /** The board is cut off first, without waiting for the disk or for another change. */
  async function revoke(id: string): Promise<Answer<object>> {
    if (!inviteOf(id)) return NO_SUCH_INVITE;
    const without = (links: StoredLinks) => ({ ...links, invites: links.invites.filter((other) => other.id !== id) });
    const writing = store.force(without, { revokes: true });
    hosts.get(id)?.close('revoked');
    hosts.delete(id);
    const met = meeting;
    // By then it has been told why.
    setTimeout(() => met?.expel(id), RETRY_MS).unref();
    const [written] = await Promise.all([writing, change(hangUpIfUnused)]);
    return written.ok ? written : fail('storage', 'link.not-saved.revoked');
  }

  const resume = () => change(() => catchUp().then(() => ({ ok: true })));
  const stops = [
    status.watch(changes.send),
    clock.every(RETRY_MS, () => (hosts.size < store.get().invites.length ? void resume() : onChange())),
    table.watchNews((latest) => {
      if (latest.type !== 'settings') return;
      ({ settings } = latest);
      guest?.refresh();
    }),
  ];
  await resume();

  return {
    table: linkedTable(table, { guest: () => guest, status: status.get, watchNews: news.watch }),
    invite: (seats, game) => change(() => invite(seats, game)),
    revoke,
    letBackIn: (id) =>
      change(async () => (inviteOf(id) ? store.change(withInvite(id, { held: undefined })) : NO_SUCH_INVITE)),
    join: (text) =>
      change(async () => {
        const invite = parseInvite(text);
        if (typeof invite === 'string') return fail('malformed', invite);
        if (store.get().invites.length > 0) return fail('illegal', 'link.linked.host');
        return invite.key === store.get().joined?.key ? { ok: true } : follow({ ...invite, seen: [] });
      }),
    leave: () => change(async () => (store.get().joined ? follow(null) : { ok: true })),
    admit({ username, password }) {
      const invite = inviteOf(username);
      const pairing = invite && pairingOf(invite.key);
      return pairing && isPassword(password, pairing.password) ? { prefix: pairing.prefix } : undefined;
    },
    status: status.get,
    watch: changes.watch,
    async close() {
      for (const stop of stops) stop();
      await inTurn(() => undefined);
      await Promise.all([hangUp(false), store.close()]);
    },
  };
}
