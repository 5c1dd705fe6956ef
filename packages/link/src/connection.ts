/** A guest's connection to its host: it keeps calling, sends requests until they are answered, and drops what is stale. */
import { randomUUID } from 'node:crypto';
import { fail, type Answer, type Failure } from '@tablelit/protocol';
import { pairingOf } from './invite.ts';
import { AWAY_MS, HEARTBEAT_MS, OUTLINE, PATIENCE_MS, placeOf, seal, unseal } from './messages.ts';
import type { EndOptions, GuestRequest, HostMessage, HostNews, Seen } from './messages.ts';

type ConnectionState =
  | { readonly state: 'calling' | 'online' | 'away' | 'held' | 'revoked' }
  | { readonly state: 'other-version'; readonly version: string };

export interface ConnectionOptions extends Omit<EndOptions, 'onRollback'> {
  readonly seen: () => readonly Seen[];
  /** The ids of the games that this board lists. */
  readonly knows: () => readonly string[];
  /** An answer that comes with the news waits for this. `isFirst` is for the first from a run of the host. */
  readonly onNews: (news: HostNews, isFirst: boolean) => Promise<unknown>;
  readonly onRevoked: () => void;
}

export interface Connection {
  state(): ConnectionState;
  ask<Value>(request: GuestRequest): Promise<Answer<Value>>;
  /** A board that leaves for good is not missed. */
  close(forGood: boolean): void;
}

interface Pending {
  readonly request: GuestRequest;
  readonly askedAt: number;
  readonly resolve: (answer: Answer<never>) => void;
}

const RESEND_MS = 500;
const NO_ANSWER = fail('away', 'link.host-away.no-answer');
const REVOKED = fail('forbidden', 'link.revoked');

/** Why the host can be asked nothing, unless it can. */
export function refusalOf({ state }: ConnectionState): Failure | undefined {
  if (state === 'revoked') return REVOKED;
  if (state === 'held') return fail('forbidden', 'link.held-invite');
  return state === 'online' ? undefined : fail('away', 'link.host-away');
}

/** For a board that knows from before that its invite was revoked, and so calls nobody. */
export const REVOKED_CONNECTION: Connection = {
  state: () => ({ state: 'revoked' }),
  ask: () => Promise.resolve(REVOKED),
  close: () => undefined,
};

export function connectToHost(options: ConnectionOptions): Connection {
  const { version, kinds, bus, clock, key, seen, knows, onNews, onChange, onRevoked } = options;
  const { secret, toHost, toGuest } = pairingOf(key);
  const run = randomUUID();
  const pending = new Map<number, Pending>();
  /** `heard` is the latest of our numbers that any run of the host has named, and `number` is 0 until it sends news. */
  let host = { run: '', number: 0, time: 0, editions: {} as Record<string, number> };
  let [sent, heard, asked, sentAt, heardAt] = [0, 0, 0, -Infinity, clock.now()];
  let now: ConnectionState = { state: 'calling' };

  function become(next: ConnectionState): void {
    if (JSON.stringify(next) === JSON.stringify(now)) return;
    now = next;
    onChange();
  }

  function send(body: object = {}): void {
    sentAt = clock.now();
    const envelope = { guest: run, host: host.run, number: ++sent, version };
    const message = {
      ...envelope,
      kinds,
      time: host.time,
      have: host.editions,
      seen: host.number === 0 ? seen() : [],
      ...body,
    };
    bus.publish(toHost, seal(secret, toHost, message));
  }

  function call(): void {
    if (pending.size === 0) send({ knows: knows() });
    for (const [id, { request }] of pending) send({ request: { id, wish: request } });
  }

  function greet(message: HostMessage): void {
    if (message.heard <= heard) return;
    heard = message.heard;
    if (message.version !== version) become({ state: 'other-version', version: message.version });
    if (message.type === 'held') {
      heardAt = clock.now();
      become({ state: 'held' });
    }
    if (message.host === host.run) return;
    host = { run: message.host, number: 0, time: message.time, editions: {} };
    call();
  }

  function giveUp(answer: Failure): void {
    for (const { resolve } of pending.values()) resolve(answer);
    pending.clear();
  }

  function hear(message: HostMessage | undefined): void {
    if (message?.guest !== run || now.state === 'revoked') return;
    if (message.type === 'revoked') {
      become({ state: 'revoked' });
      giveUp(REVOKED);
      return onRevoked();
    }
    if (message.type === 'hello' || message.type === 'held') return greet(message);
    if (message.host !== host.run || message.number <= host.number) return;
    const isFirst = host.number === 0;
    heard = Math.max(heard, message.heard);
    Object.assign(host, { number: message.number, time: message.time });
    if (message.type !== 'news') return become({ state: 'away' });

    heardAt = clock.now();
    for (const place of message.places) host.editions[placeOf(place)] = place.edition;
    if (message.outline) host.editions[OUTLINE] = message.outline.edition;
    const { id = 0, value } = message.answer ?? {};
    const request = pending.get(id);
    pending.delete(id);
    const taken = onNews(message, isFirst);
    become({ state: 'online' });
    void taken.then(() => request?.resolve(value as Answer<never>));
  }

  function tick(): void {
    if (['online', 'calling', 'held'].includes(now.state) && clock.now() >= heardAt + AWAY_MS)
      become({ state: 'away' });
    for (const [id, { askedAt, resolve }] of pending) {
      if (clock.now() >= askedAt + PATIENCE_MS && pending.delete(id)) resolve(NO_ANSWER);
    }
    const isOverdue = clock.now() >= heardAt + 2 * HEARTBEAT_MS && now.state === 'online';
    const pause =
      pending.size > 0 || isOverdue ? RESEND_MS / 2 : now.state === 'online' ? HEARTBEAT_MS : HEARTBEAT_MS / 2;
    if (now.state !== 'revoked' && clock.now() >= sentAt + pause) call();
  }

  const stops = [
    bus.subscribe(toGuest, ({ payload }) => hear(unseal(secret, toGuest, payload) as HostMessage | undefined)),
    bus.watch(({ connected }) => (connected ? call() : now.state === 'online' && become({ state: 'away' }))),
    clock.every(RESEND_MS, tick),
  ];

  return {
    state: () => now,
    ask: (request) =>
      new Promise((resolve) => {
        const refusal = refusalOf(now);
        if (refusal) return resolve(refusal);
        pending.set(++asked, { request, askedAt: clock.now(), resolve });
        send({ request: { id: asked, wish: request } });
      }),
    close(forGood) {
      if (stops.length === 0) return;
      send({ leaving: forGood ? 'for good' : 'for now' });
      for (const stop of stops.splice(0)) stop();
      giveUp(NO_ANSWER);
    },
  };
}
