/** Keeps a table's invites, or the one that it has joined with, in memory and on their storage. */
import type { Answer, LinkSeats, StoredJson } from '@tablelit/protocol';
import type { Invite } from './invite.ts';
import type { Seen } from './messages.ts';
import type { Binding } from './seating.ts';

export interface StoredInvite {
  readonly id: string;
  readonly key: string;
  readonly seats: LinkSeats;
  readonly createdAt: string;
  readonly binding?: Binding | undefined;
  /** It came back with a backup, and does not work until the host lets it back in. */
  readonly held?: true | undefined;
}

export interface StoredLinks {
  readonly invites: readonly StoredInvite[];
  readonly joined: (Invite & { readonly seen: readonly Seen[] }) | null;
}

export type Rewrite = (links: StoredLinks) => StoredLinks;

export interface LinkStore {
  get(): StoredLinks;
  /** Counts once it is on disk. The rewrite runs again then, since an invite may have been revoked meanwhile. */
  change(rewrite: Rewrite): Promise<Answer<object>>;
  /** Counts at once, even if the write fails. */
  force(rewrite: Rewrite, options?: { readonly revokes: boolean }): Promise<Answer<object>>;
  /** Writes what is still unsaved, if anything is. */
  flush(): Promise<unknown>;
}

/** A backup may hold invites that were revoked after it was made. Only the data that it replaced can tell. */
function vetRestored({ invites, joined }: StoredLinks, replaced: unknown): StoredLinks {
  const latest = (replaced ?? {}) as Partial<StoredLinks>;
  const known = Array.isArray(latest.invites) ? (latest.invites as readonly (StoredInvite | null)[]) : [];
  const works = (key: string) => known.some((other) => other?.key === key && !other.held);
  return {
    invites: invites.map((invite) => ({ ...invite, held: works(invite.key) ? undefined : true })),
    // Another board's invite is that board's to revoke, so it is dropped only if this one is known to have left.
    joined: latest.joined === undefined ? joined : latest.joined?.key === joined?.key ? latest.joined : null,
  };
}

export function openLinkStore(storage: StoredJson): LinkStore {
  const stored = (storage.read() ?? { invites: [], joined: null }) as StoredLinks;
  const replaced = storage.replaced?.();
  let links = replaced ? vetRestored(stored, replaced.body) : stored;
  let unsaved = replaced && { revokes: true };
  let queue: Promise<unknown> = Promise.resolve();

  function inTurn(work: () => Promise<Answer<object>>): Promise<Answer<object>> {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  }

  async function save(revokes: boolean): Promise<Answer<object>> {
    unsaved = { revokes: revokes || unsaved?.revokes === true };
    const written = await storage.write(links, unsaved);
    if (written.ok) unsaved = undefined;
    return written;
  }

  return {
    get: () => links,
    change: (rewrite) =>
      inTurn(async () => {
        const written = await storage.write(rewrite(links));
        if (written.ok) links = rewrite(links);
        return written;
      }),
    force(rewrite, { revokes } = { revokes: false }) {
      links = rewrite(links);
      return inTurn(() => save(revokes));
    },
    flush: () => inTurn(async () => (unsaved ? save(false) : { ok: true })),
  };
}
