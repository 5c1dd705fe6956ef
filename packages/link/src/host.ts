/** The host's end of one invite. It is the only writer, and sends each guest whole snapshots. */
import { randomUUID } from 'node:crypto';
import type { Answer, GameSummary } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { pairingOf } from './invite.ts';
import {
  AWAY_MS,
  guestBody,
  guestEnvelope,
  HEARTBEAT_MS,
  OUTLINE,
  PATIENCE_MS,
  placeOf,
  seal,
  unseal,
} from './messages.ts';
import type { EndOptions, GuestBody, HostBody, HostNews } from './messages.ts';
import { serveRequest, type Guest } from './requests.ts';

interface HostOptions extends EndOptions, Guest {
  /** While it is, a guest is told that and nothing else. */
  readonly isHeld: () => boolean;
}

export interface Presence {
  readonly online: boolean;
  /** When a guest was last there, by the clock. */
  readonly seenAt: number;
  /** That of a guest that cannot be served. */
  readonly otherVersion: string | undefined;
  /** The kinds of game that the guest had when it was last there. */
  readonly kinds: readonly string[];
  /** The games that it would be shown, if it had their kind. */
  readonly missing: readonly Pick<GameSummary, 'id' | 'game' | 'over'>[];
}

export interface HostLink {
  presence(): Presence;
  close(reason: 'leaving' | 'revoked'): void;
}

/** One run of a guest's process. */
interface Visitor {
  readonly name: string;
  heard: number;
  heardAt: number;
  version: string;
  kinds: readonly string[];
  /** The editions that it has, or has been sent since it said so. */
  editions: Record<string, number>;
  lost?: readonly string[];
  /** The ids of the games that it last said it lists, or has been sent since. */
  knows: readonly string[];
  /** So that a request that comes again gets its first answer, even a refusal. */
  readonly answers: Map<number, Answer<object>>;
}

/** A game that cannot be opened must not keep a guest from the others. */
const DAMAGE = ['unreadable-game', 'damaged', 'game-failed'];
const KEPT_ANSWERS = 256;
/** More than these waiting are a flood, and a guest sends again what is dropped. */
const MOST_WAITING = 200;

export function hostLink(options: HostOptions): HostLink {
  const { table, kinds, version, bus, clock, key, games, isHeld, onChange, onRollback } = options;
  const { secret, toHost, toGuest } = pairingOf(key);
  const run = randomUUID();
  const visitors = new Map<string, Visitor>();
  const present = () => [...visitors.values()].filter(({ heardAt }) => clock.now() < heardAt + AWAY_MS);
  const served = () => present().filter(({ lost }) => lost !== undefined);
  let [sent, seenAt, isOpen] = [0, -Infinity, true];
  const queue = pLimit(1);
  let guestsKinds = kinds;
  let missing: Presence['missing'] = [];
  const deletedGames = new Set<string>();

  function inTurn(work: () => Promise<unknown>): void {
    if (queue.pendingCount >= MOST_WAITING) return;
    queue(() => isOpen && work()).catch((error: unknown) => log.error('A linked board could not be served.', error));
  }

  function send(guest: string, heard: number, body: HostBody): void {
    if (isOpen)
      bus.publish(toGuest, seal(secret, toGuest, { guest, host: run, heard, time: clock.now(), version, ...body }));
  }

  async function sendNews(visitor: Visitor, evenIfNone: boolean, answer?: HostNews['answer']): Promise<void> {
    // Worked out first, so that no board in the same message still has one of these games.
    const deleted = visitor.knows.filter((game) => deletedGames.has(game));
    const { places, outline } = await games.changedSince(visitor.editions, visitor.kinds);
    if (places.length === 0 && !outline && deleted.length === 0 && !evenIfNone) return;
    for (const place of places) visitor.editions[placeOf(place)] = place.edition;
    if (outline) visitor.editions[OUTLINE] = outline.edition;
    // Each deletion is sent once. A guest that misses it lists the game again in its next call.
    const kept = visitor.knows.filter((game) => !deleted.includes(game));
    visitor.knows = [...new Set([...kept, ...places.flatMap(({ game }) => game?.summary.id ?? [])])];
    send(visitor.name, visitor.heard, {
      type: 'news',
      number: ++sent,
      kinds,
      places,
      ...(outline && { outline }),
      lost: visitor.lost ?? [],
      ...(deleted.length > 0 && { deleted }),
      answer,
    });
  }

  /** Before a guest is told or may do anything, what it has seen is held against the journal. */
  async function reconcile(seen: GuestBody['seen']): Promise<readonly string[] | undefined> {
    const [lost, found]: [string[], string[]] = [[], []];
    for (const checkpoint of seen) {
      const answer = await table.commits.reconcile(checkpoint);
      if (!answer.ok && !DAMAGE.includes(answer.code)) return undefined;
      if (answer.ok && answer.deleted) deletedGames.add(checkpoint.id);
      if (answer.ok && answer.lost && !checkpoint.told) lost.push(checkpoint.id);
      if (answer.ok && !answer.lost && !answer.deleted) found.push(checkpoint.id);
    }
    games.recall(found);
    if (lost.length > 0) onRollback();
    return lost;
  }

  async function serve(visitor: Visitor, { time, have, seen, knows, request }: GuestBody): Promise<void> {
    visitor.lost ??= await reconcile(seen);
    if (!visitor.lost) return;
    visitor.editions = have;
    visitor.knows = knows ?? visitor.knows;
    if (!request || clock.now() > time + AWAY_MS + PATIENCE_MS) return sendNews(visitor, true);
    const value = visitor.answers.get(request.id) ?? (await serveRequest(options, request.wish));
    // These are large, and safe to make again.
    if (!['history', 'moment'].includes(request.wish.type)) visitor.answers.set(request.id, value);
    for (const old of [...visitor.answers.keys()].slice(0, -KEPT_ANSWERS)) visitor.answers.delete(old);
    await sendNews(visitor, true, { id: request.id, value });
  }

  function hear(message: unknown): void {
    const { data: envelope } = guestEnvelope.safeParse(message);
    if (!envelope) return;
    const { guest: name, number } = envelope;
    if (envelope.host !== run) return send(name, number, { type: 'hello' });
    const visitor: Visitor = visitors.get(name) ?? {
      name,
      heard: 0,
      heardAt: 0,
      version,
      kinds,
      editions: {},
      knows: [],
      answers: new Map(),
    };
    if (number <= visitor.heard) return;
    const body = envelope.version === version ? guestBody.safeParse(message).data : undefined;
    const wasThere = present().includes(visitor) && visitor.lost !== undefined;
    Object.assign(visitor, {
      heard: number,
      heardAt: body?.leaving ? -Infinity : clock.now(),
      version: envelope.version,
    });
    visitors.set(name, visitor);
    if (body && isHeld()) return send(name, number, { type: 'held' });
    if (body) seenAt = body.leaving === 'for good' ? -Infinity : clock.now();
    else send(name, number, { type: 'hello' });
    if (!body || body.leaving) return onChange();
    inTurn(async () => {
      visitor.kinds = body.kinds ?? kinds;
      await serve(visitor, body);
      if (wasThere) return;
      await review();
      onChange();
    });
  }

  async function review(): Promise<void> {
    const shared = await games.games();
    const before = JSON.stringify([guestsKinds, missing]);
    if (served().length > 0) guestsKinds = kinds.filter((kind) => served().some((one) => one.kinds.includes(kind)));
    missing = shared
      .map(({ snapshot: { id, game, result } }) => ({ id, game, over: result !== null }))
      .filter(({ game }) => !guestsKinds.includes(game));
    if (JSON.stringify([guestsKinds, missing]) !== before) onChange();
    for (const visitor of served()) await sendNews(visitor, false);
  }

  const stops = [
    games.watch(() => inTurn(review)),
    table.watchNews((news) => {
      if (news.type !== 'board' || !news.gone) return;
      deletedGames.add(news.gone);
      inTurn(review);
    }),
    bus.subscribe(toHost, ({ payload }) => hear(unseal(secret, toHost, payload))),
    clock.every(HEARTBEAT_MS, onChange),
  ];

  return {
    presence: () => ({
      online: served().length > 0,
      seenAt,
      kinds: guestsKinds,
      missing,
      otherVersion: present().find((visitor) => visitor.version !== version)?.version,
    }),
    close(type) {
      for (const { name, heard } of present())
        send(name, heard, type === 'revoked' ? { type } : { type, number: ++sent });
      isOpen = false;
      for (const stop of stops) stop();
    },
  };
}
