/** A guest's lists of games and people, which have its host's beside its own. */
import { fail, findPerson, isSeatOf } from '@tablelit/protocol';
import type { Answer, GameSummary, NewPlayer, People, Person, RecentGame } from '@tablelit/protocol';
import type { Selection, Table } from '@tablelit/protocol';
import { log, type Stop } from '@tablelit/runtime';
import pLimit from 'p-limit';
import type { GuestLink } from './guest.ts';
import type { Ahead } from './invite.ts';

export function isSelected(summary: GameSummary, { ids, game, over, people, since = '' }: Selection): boolean {
  return (
    (ids?.includes(summary.id) ?? true) &&
    summary.game === (game ?? summary.game) &&
    summary.over === (over ?? summary.over) &&
    summary.startedAt >= since &&
    (people === undefined || summary.players.some((player) => isSeatOf(people, player)))
  );
}

interface TurnOptions {
  readonly guest: () => GuestLink | undefined;
  readonly get: () => Ahead | undefined;
  readonly keep: (ahead: Ahead) => void;
}

/** Notes each game of its own that a guest turns to. */
export function watchOwnTurns(
  local: Table,
  { guest, get, keep }: TurnOptions,
): { readonly ahead: () => Promise<Ahead | undefined>; readonly note: () => void; readonly stop: Stop } {
  const inTurn = pLimit(1);
  let last: { readonly link: GuestLink; readonly id: string | undefined } | undefined;

  async function look(): Promise<void> {
    const link = guest();
    if (!link) return;
    const ids = (await local.recent()).map(({ id }) => id);
    const before = last?.link === link ? last : undefined;
    last = { link, id: ids[0] };
    // If the latest game was deleted, the table has turned to no other.
    const turned = before ? ids.slice(0, before.id === undefined ? 1 : Math.max(0, ids.indexOf(before.id))) : [];
    if (turned.length === 0) return;
    const [of, kept] = [link.recent()[0]?.id, get()];
    const earlier = kept && kept.of === of ? kept.ids : [];
    keep({ of, ids: ids.filter((id) => turned.includes(id) || earlier.includes(id)) });
  }

  const note = () => void inTurn(look).catch((error: unknown) => log.error('The games could not be listed.', error));
  return { ahead: () => inTurn(get), note, stop: local.watchNews(({ type }) => type === 'games' && note()) };
}

/** The two tables share no clock, so the order is that in which this board learned of each turn. */
export function mergeRecent(guest: GuestLink, own: readonly RecentGame[], ahead?: Ahead): readonly RecentGame[] {
  const hosts = guest.recent();
  const games = own.map((game) => ({ ...game, onBoard: game.onBoard && !guest.follows(game.game) }));
  const isAhead = ({ id }: RecentGame) => ahead !== undefined && ahead.of === hosts[0]?.id && ahead.ids.includes(id);
  return [...games.filter(isAhead), ...hosts, ...games.filter((game) => !isAhead(game))];
}

/** Someone whom both tables know is as the host has them. */
export function mergePeople(local: People, guest: () => GuestLink | undefined): People {
  const hosts = () => guest()?.people() ?? [];
  const ownOnly = (ids: readonly string[], work: () => Promise<Answer<object>>) =>
    ids.some((id) => findPerson(hosts(), id)) ? Promise.resolve(fail('forbidden', 'link.host-only.person')) : work();
  return {
    ...local,
    list: async () => [...hosts(), ...(await local.list()).filter(({ id }) => !findPerson(hosts(), id))],
    change: (id, changes) => ownOnly([id], () => local.change(id, changes)),
    merge: (id, into) => ownOnly([id, into], () => local.merge(id, into)),
    forget: (id) => ownOnly([id], () => local.forget(id)),
  };
}

/** A table takes a person whom it does not know only with their name. The player comes unchecked from a page. */
export function introduce<Given extends Pick<NewPlayer, 'person' | 'name'>>(
  player: Given,
  strangers: readonly Person[],
): Given {
  const { person, name } = Object(player) as Partial<Given>;
  const stranger = findPerson(strangers, person);
  if (!stranger || name !== undefined) return player;
  return stranger.name === undefined ? { ...player, person: null } : { ...player, name: stranger.name };
}
