/** One table for a board's stations and pages, whether or not the board is a guest at the moment. */
import type { Seat } from '@tablelit/core';
import { fail, findPerson, followBoard } from '@tablelit/protocol';
import type { Answer, NewGame, NewPlayer, Person, Started, Table } from '@tablelit/protocol';
import { introduce, isSelected, mergePeople, mergeRecent } from './guest-lists.ts';
import type { GuestLink } from './guest.ts';
import type { Ahead } from './invite.ts';

interface LinkState extends Pick<Table, 'watchNews'> {
  readonly guest: () => GuestLink | undefined;
  /** Whether this board leaves a seat of a game to a guest that is there. */
  readonly isGuests: (game: string, seat: Seat) => boolean;
  readonly ahead: () => Promise<Ahead | undefined>;
}

/** A guest's own games stay, and can be played on its pages. */
export function linkedTable(local: Table, { guest, isGuests, ahead, watchNews }: LinkState): Table {
  const sideOf = (id: string) => (guest()?.games().includes(id) ? (guest() as GuestLink) : local);
  const boardOf = (kind: string) => (guest()?.follows(kind) ? (guest() as GuestLink) : local);

  /** A guest cannot do this with its host's games, since it has no record of them: a record holds every secret. */
  function ownGamesOnly<Value>(id: string, work: () => Promise<Answer<Value>>): Promise<Answer<Value>> {
    return sideOf(id) === local ? work() : Promise.resolve(fail('forbidden', 'link.host-only'));
  }

  async function putOnBoard(id: string): Promise<Answer<object>> {
    const [summary] = guest() ? await local.list({ ids: [id] }) : [];
    return boardOf(summary?.game ?? '') === local ? local.putOnBoard(id) : fail('illegal', 'link.linked.following');
  }

  /** The people whom this board's pages offer, and that side's table does not know. */
  async function strangersTo(side: GuestLink | Table): Promise<readonly Person[]> {
    const [own, hosts] = [await local.people.list(), guest()?.people() ?? []];
    const [known, others] = side === local ? [own, hosts] : [hosts, own];
    return others.filter(({ id }) => !findPerson(known, id));
  }

  /** A sequel is started by the table that has the game before it. The request comes unchecked from a page. */
  async function createAsGuest(request: NewGame): Promise<Started> {
    const { game = '', onBoard, after = 'board', players } = Object(request) as Partial<NewGame>;
    const side = after !== 'board' ? sideOf(after) : onBoard === false ? local : boardOf(game);
    const strangers = await strangersTo(side);
    const named = Array.isArray(players) && { players: players.map((one: NewPlayer) => introduce(one, strangers)) };
    const aside = side === local && boardOf(game) !== local && { onBoard: false };
    return side.create(named || aside ? { ...request, ...named, ...aside } : request);
  }

  const table: Table = {
    ...local,
    people: mergePeople(local.people, guest),
    create: (request) => (guest() ? createAsGuest(request) : local.create(request)),
    submit(id, command, sender) {
      const isOthers = sender.isBoard && 'action' in command && isGuests(id, command.action.seat);
      return isOthers ? Promise.resolve(fail('forbidden', 'link.other-board')) : sideOf(id).submit(id, command, sender);
    },
    watch: (id, seats, listener) => sideOf(id).watch(id, seats, listener),
    // A board changes sides when it joins or leaves.
    watchBoard: (kind, listener) => followBoard(table, kind, listener),
    onBoard: (kind) => boardOf(kind).onBoard(kind),
    async list(selection = {}) {
      const hosts = (guest()?.list() ?? []).map(({ variant, ...game }) => ({
        ...game,
        ...(selection.described && variant && { variant }),
      }));
      const all = [...hosts.filter((game) => isSelected(game, selection)), ...(await local.list(selection))];
      return hosts.length > 0 ? all.slice(0, selection.limit) : all;
    },
    async recent() {
      const [turned, own, link] = [await ahead(), await local.recent(), guest()];
      return link ? mergeRecent(link, own, turned) : own;
    },
    snapshot: (id, seats) => sideOf(id).snapshot(id, seats),
    history: (id) => sideOf(id).history(id),
    moment: (id, step) => sideOf(id).moment(id, step),
    hint: (id, seat) => sideOf(id).hint(id, seat),
    async setPlayer(id, seat, changes, sender) {
      const side = sideOf(id);
      const { person } = Object(changes) as typeof changes;
      const stranger = guest() && findPerson(await strangersTo(side), person);
      // To that table, they are someone new.
      const anew = stranger && { ...(stranger.name && { name: stranger.name }), ...changes, person: null };
      return side.setPlayer(id, seat, anew ?? changes, sender);
    },
    record: (id) => ownGamesOnly(id, () => local.record(id)),
    preview: (id, ...request) => ownGamesOnly(id, () => local.preview(id, ...request)),
    rematch: (id, request) => ownGamesOnly(id, () => local.rematch(id, request)),
    playOn: (id, request) => ownGamesOnly(id, () => local.playOn(id, request)),
    putOnBoard: (id) => ownGamesOnly(id, () => putOnBoard(id)),
    watchNews(listener) {
      const stops = [local.watchNews(listener), watchNews(listener)];
      return () => stops.forEach((stop) => stop());
    },
  };
  return table;
}
