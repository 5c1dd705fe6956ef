/** A table's invites, or its place as a guest. Both are kept, so that boards find each other again after a restart. */
import type { Seat } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import type { BrokerAddress, Bus, BusStatus } from '@tablelit/mqtt';
import { fail, openRightsStore } from '@tablelit/protocol';
import type { Answer, BoardLinks, LinkStatus, News, StoredJson, Table } from '@tablelit/protocol';
import { createChannel, createGauge, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { connectToHost, REVOKED_CONNECTION } from './connection.ts';
import { watchOwnTurns } from './guest-lists.ts';
import { guestLink, type GuestLink } from './guest.ts';
import { handOver, NO_SUCH_INVITE } from './hand-over.ts';
import { hostLink, type HostLink } from './host.ts';
import { isPassword, makeInvite, makeKey, pairingOf, parseInvite, vetRestored, withInvite } from './invite.ts';
import type { Joined, StoredLinks } from './invite.ts';
import { openInvitees, type Whom } from './invitees.ts';
import { linkedTable } from './linked-table.ts';
import type { Clock } from './messages.ts';
import { noBroker } from './no-broker.ts';
import { tellRevoked } from './revoked.ts';
import { termsOf } from './seating.ts';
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
  /** The topics that an invited board may use, if this is one's login. One that is held, or revoked unawares, gets in only to be told so. */
  admit(login: Login): { readonly prefix: string } | undefined;
  close(): Promise<void>;
}

const MOST_GUESTS = 5;
const RETRY_MS = 2000;
/** How many revoked invites wait to tell their boards, and for how long. */
const MOST_REVOKED = 10;
const REVOKED_MS = 30 * 24 * 3_600_000;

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
  const farewells = new Map<string, Stop>();
  const news = createChannel<News>();
  let [meeting, bus, broker, guest]: [Meeting?, Bus?, BusStatus?, GuestLink?] = [];
  let rolledBackAt = -Infinity;
  const inTurn = pLimit(1);

  const onlyRecent = recentOnly();
  const inviteOf = (id: string) => store.get().invites.find((invite) => invite.id === id);
  const revoked = () => store.get().revoked ?? [];
  const invitees = openInvitees(table, kinds, store, () => onChange());

  function look(): LinkStatus {
    const now = clock.now();
    const invited = store.get().invites.map((invite) => {
      const presence = hosts.get(invite.id)?.presence();
      return { ...invite, presence, share: invitees.shareOf(invite, presence?.kinds ?? kinds) };
    });
    const missing = invited.flatMap(({ presence }) => (presence?.online ? presence.missing : []));
    return statusOf({ version, now, guest, invited, broker, rolledBackAt, newlyMissing: onlyRecent(missing, now) });
  }

  function isGuests(game: string, seat: Seat): boolean {
    const present = status.get().guests.filter(({ online, seatsIn }) => online && seatsIn[game]?.includes(seat));
    return store.get().invites.some((one) => !termsOf(one).everySeat && present.some(({ id }) => id === one.id));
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
    for (const stop of farewells.values()) stop();
    hosts.clear();
    farewells.clear();
    guest?.close(forGood);
    const last = bus;
    bus = broker = guest = undefined;
    await last?.close();
  }

  /** It changes nothing if the board has left that link meanwhile. */
  function keepJoined(key: string, changes: Partial<Joined>): Promise<Answer<object>> {
    return store.force(
      (links) => (links.joined?.key === key ? { ...links, joined: { ...links.joined, ...changes } } : links),
      { revokes: changes.revoked === true },
    );
  }

  function openGuest({ key, broker: address, seen, revoked: isRevoked }: Joined): GuestLink {
    const common = { version, kinds, clock, key, onChange, onRollback };
    // The host goes on telling it until this board has it on disk.
    async function onRevoked(): Promise<void> {
      if (!(await keepJoined(key, { revoked: true })).ok || guest !== link) return;
      link.close(true);
      const last = bus;
      bus = broker = undefined;
      await last?.close();
    }
    const link = guestLink({
      ...common,
      connect: (own) =>
        isRevoked
          ? REVOKED_CONNECTION
          : connectToHost({ ...common, ...own, bus: use(dial(address)), onRevoked: () => void onRevoked() }),
      seen,
      keep: (latest) => keepJoined(key, { seen: latest }),
      news,
      settings: () => settings,
    });
    return link;
  }

  /** Opens whatever is kept and is not open yet. */
  async function catchUp(): Promise<void> {
    const { joined, invites } = store.get();
    if (joined && !guest) {
      guest = openGuest(joined);
      ownTurns.note();
    }
    await invitees.open();
    if (invites.length + revoked().length === 0) return;
    const met = (meeting ??= await meet());
    const common = { version, kinds, clock, onChange, onRollback, bus: bus ?? use(met.connect()) };
    // Read again, since one may have been revoked meanwhile.
    for (const { id, key } of store.get().invites.filter((invite) => !hosts.has(invite.id))) {
      const invitee = invitees.get(id);
      if (invitee) hosts.set(id, hostLink({ ...common, ...invitee, key, isHeld: () => inviteOf(id)?.held === true }));
    }
    for (const { id, key } of revoked().filter((invite) => !farewells.has(invite.id)))
      farewells.set(id, tellRevoked({ ...common, key, onTold: () => forgetRevoked(id) }));
  }

  function forgetRevoked(id: string): void {
    const others = revoked().filter((other) => other.id !== id);
    void store.force((links) => ({ ...links, revoked: others.length > 0 ? others : undefined }), { revokes: true });
    farewells.get(id)?.();
    farewells.delete(id);
    meeting?.expel(id);
    void change(hangUpIfUnused);
  }

  function forgetOldRevoked(): void {
    for (const [index, { id, revokedAt }] of revoked().entries())
      if (index >= MOST_REVOKED || Date.now() > Date.parse(revokedAt) + REVOKED_MS) forgetRevoked(id);
  }

  /** One change at a time. */
  function change<Value>(work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    return inTurn(work)
      .catch((error: unknown) => {
        const failure = noBroker(error);
        broker = store.get().invites.length > 0 ? { connected: false, ...wordsOf(failure) } : undefined;
        return failure;
      })
      .finally(onChange);
  }

  async function follow(joined: StoredLinks['joined']): Promise<Answer<object>> {
    // A guest has only its host's broker, and so can tell no board that it revoked.
    for (const { id } of revoked()) forgetRevoked(id);
    const writing = store.force((links) => ({ ...links, joined }), {
      revokes: guest !== undefined,
    });
    const closing = hangUp(true);
    meeting = undefined;
    await catchUp();
    for (const game of kinds) news.send({ type: 'board', game, anew: true });
    news.send({ type: 'games' });
    news.send({ type: 'people' });
    const [written] = await Promise.all([writing, closing]);
    return written.ok ? written : fail('storage', joined ? 'link.not-saved.joined' : 'link.not-saved.left');
  }

  async function hangUpIfUnused(): Promise<Answer<object>> {
    if (store.get().invites.length + revoked().length > 0 || store.get().joined) return { ok: true };
    meeting = undefined;
    await hangUp(true);
    return { ok: true };
  }

  async function invite(whom: Whom, game?: string): Promise<Answer<{ id: string; invite: string }>> {
    if (store.get().joined) return fail('illegal', 'link.linked.guest');
    if (store.get().invites.length >= MOST_GUESTS)
      return fail('illegal', 'link.too-many-boards', { most: MOST_GUESTS + 1 });
    // A first invite asks afresh which broker to use.
    if (store.get().invites.length === 0) {
      meeting = undefined;
      await hangUp(true);
    }
    meeting ??= await meet();
    const found = await invitees.find(whom, game);
    if (!found.ok)
      return catchUp()
        .then(hangUpIfUnused)
        .then(() => found);
    const key = makeKey();
    const { id, password } = pairingOf(key);
    const text = makeInvite({ key, broker: meeting.addressFor({ username: id, password }) });
    const fresh = { id, key, seats: found.seats, createdAt: new Date().toISOString(), holder: found.holder };
    const written = await store.change((links) => ({ ...links, invites: [...links.invites, fresh] }));
    await catchUp().then(hangUpIfUnused);
    return written.ok ? { ok: true, id, invite: text } : written;
  }

  /** The board is cut off first, without waiting for the disk or for another change. */
  async function revoke(id: string): Promise<Answer<object>> {
    const { key } = inviteOf(id) ?? {};
    if (key === undefined) return NO_SUCH_INVITE;
    const invites = store.get().invites.filter((other) => other.id !== id);
    const waiting = [{ id, key, revokedAt: new Date().toISOString() }, ...revoked()];
    const writing = store.force((links) => ({ ...links, invites, revoked: waiting }), { revokes: true });
    hosts.get(id)?.close('revoked');
    hosts.delete(id);
    invitees.close(id);
    const [written] = await Promise.all([writing, resume()]);
    return written.ok ? written : fail('storage', 'link.not-saved.revoked');
  }

  const resume = () => change(() => catchUp().then(() => ({ ok: true })));
  const ownTurns = watchOwnTurns(table, {
    guest: () => guest,
    get: () => store.get().joined?.ahead,
    keep: (ahead) => void keepJoined(store.get().joined?.key ?? '', { ahead }),
  });
  const stops = [
    status.watch(changes.send),
    ownTurns.stop,
    clock.every(RETRY_MS, () => {
      forgetOldRevoked();
      if (hosts.size + farewells.size < store.get().invites.length + revoked().length) void resume();
      else onChange();
    }),
    table.watchNews((latest) => {
      if (latest.type !== 'settings') return;
      ({ settings } = latest);
      guest?.refresh();
    }),
  ];
  forgetOldRevoked();
  await resume();

  return {
    table: linkedTable(table, { guest: () => guest, isGuests, ahead: ownTurns.ahead, watchNews: news.watch }),
    invite: (whom, game) => change(() => invite(whom, game)),
    revoke,
    ...handOver(table, store, (id) => {
      invitees.get(id)?.games.refresh();
      onChange();
    }),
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
      const invite = inviteOf(username) ?? revoked().find(({ id }) => id === username);
      const pairing = invite && pairingOf(invite.key);
      return pairing && isPassword(password, pairing.password) ? { prefix: pairing.prefix } : undefined;
    },
    status: status.get,
    watch: changes.watch,
    async close() {
      for (const stop of stops) stop();
      await inTurn(() => undefined);
      invitees.stop();
      await Promise.all([hangUp(false), store.close()]);
    },
  };
}
