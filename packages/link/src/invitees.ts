/** The people of a host's invites, and the games that each invite is shown. None of this waits for a broker or a guest. */
import { holderOfPeople } from '@tablelit/protocol';
import type { Answer, BoardLinks, Holder, LinkSeats, LinkShare, RightsStore, Table } from '@tablelit/protocol';
import { log } from '@tablelit/runtime';
import pLimit from 'p-limit';
import { withInvite, type StoredInvite, type StoredLinks } from './invite.ts';
import type { Guest } from './requests.ts';
import { holderInAll, holderOfSeats, termsOf } from './seating.ts';
import { shareGames } from './shared-games.ts';

export type Whom = Parameters<BoardLinks['invite']>[0];

export interface Invitees {
  /** Whom a new invite is for. Before any game, one by seats has no holder. */
  find(whom: Whom, game: string | undefined): Promise<Answer<{ seats: LinkSeats; holder?: Holder }>>;
  /** Takes in the stored invites that are new. */
  open(): Promise<void>;
  get(id: string): Guest | undefined;
  /** What an invite plays in games of these kinds. */
  shareOf(invite: StoredInvite, kinds: readonly string[]): LinkShare;
  close(id: string): void;
  stop(): void;
}

export function openInvitees(
  table: Table,
  kinds: readonly string[],
  store: RightsStore<StoredLinks>,
  onChange: () => void,
): Invitees {
  const guests = new Map<string, Guest>();
  // Two invites for one free seat must find one person there.
  const inTurn = pLimit(1);
  const inviteOf = (id: string) => store.get().invites.find((invite) => invite.id === id);
  const unbound = () => store.get().invites.filter(({ holder }) => !holder);

  function setHolder(id: string, holder: Holder, revokes = false): void {
    void store.force(withInvite(id, { holder }), { revokes });
    guests.get(id)?.games.refresh();
  }

  function add(id: string, { people, ...rest }: Holder): void {
    const before = inviteOf(id)?.holder;
    setHolder(id, { ...before, ...rest, people: [...new Set([...(before?.people ?? []), ...people])] });
  }

  /** An invite that was stored with seats alone had them in every game, so it gets only those who sit there in all that it was playing. */
  async function bind(): Promise<void> {
    const recent = unbound().length > 0 ? await table.recent() : [];
    const [latest] = recent;
    if (!latest) return;
    const onBoards = await table.list({ ids: recent.filter(({ onBoard }) => onBoard).map(({ id }) => id) });
    for (const { id, seats, createdAt } of unbound()) {
      const games = [latest, ...onBoards.filter(({ over, startedAt }) => !over || startedAt >= createdAt)];
      const found =
        seats === 'all' ? await holderOfSeats(table, latest.id, seats) : await holderInAll(table, games, seats);
      if (found.ok) add(id, found.holder);
    }
  }

  /** A guest that starts the first game must not choose, from those whom the table knows, whom any invite is for. */
  async function beforeStart(): Promise<void> {
    await inTurn(bind);
    if (unbound().length === 0 || (await table.people.list()).length === 0) return;
    for (const { id } of unbound()) add(id, { people: [] });
  }

  function forget(gone: readonly string[]): void {
    for (const { id, holder } of store.get().invites) {
      const people = holder?.people.filter((person) => !gone.includes(person)) ?? [];
      if (holder && people.length < holder.people.length) setHolder(id, { ...holder, people }, true);
    }
  }

  function openGuest(id: string): Guest {
    const terms = () => termsOf(inviteOf(id) ?? { seats: [] });
    const games = shareGames(table, kinds, terms);
    let shared = '';
    games.watch(() => {
      const before = shared;
      shared = JSON.stringify(games.share(kinds));
      if (shared !== before) onChange();
    });
    const welcome = (people: readonly string[]) => people.length > 0 && add(id, { people });
    return { id, table, games, terms, welcome, beforeStart };
  }

  function close(id: string): void {
    guests.get(id)?.games.stop();
    guests.delete(id);
  }

  const tryToBind = () =>
    inTurn(bind).catch((error: unknown) => log.error("An invite's people could not be found.", error));
  const stopNews = table.watchNews((news) => {
    if (news.type === 'games') void tryToBind();
    if (news.type === 'people' && news.gone) forget(news.gone);
  });

  async function find(whom: Whom, game: string | undefined): ReturnType<Invitees['find']> {
    if (typeof whom === 'object' && 'people' in whom) {
      const found = await holderOfPeople(table, whom.people);
      return found.ok ? { ...found, seats: [] } : found;
    }
    const id = game ?? (await table.recent())[0]?.id;
    if (id === undefined) return { ok: true, seats: whom };
    const found = await holderOfSeats(table, id, whom);
    if (found.ok) return { ok: true, seats: whom, holder: found.holder };
    // A latest game that cannot be opened is as good as none.
    return game === undefined && found.kind !== 'storage' ? { ok: true, seats: whom } : found;
  }

  return {
    find: (whom, game) => inTurn(() => find(whom, game)),
    async open() {
      await tryToBind();
      for (const { id } of store.get().invites) if (!guests.has(id)) guests.set(id, openGuest(id));
      await Promise.all([...guests.values()].map(({ games }) => games.ready));
    },
    get: (id) => guests.get(id),
    shareOf: ({ id, seats, holder }, wanted) =>
      guests.get(id)?.games.share(wanted) ?? { seats, people: holder?.people ?? [], seatsIn: {} },
    close,
    stop() {
      stopNews();
      [...guests.keys()].forEach(close);
    },
  };
}
