/**
 * Which of an invite's seats are its guest's in each game. A seat must be unnamed or have the guest's name, as for a
 * phone that follows to the next game. The verdict then stands for that game, unless the host renames a withheld seat.
 */
import { isDeepStrictEqual } from 'node:util';
import type { Seat } from '@tablelit/core';
import type { GameSummary, LinkSeats, Table } from '@tablelit/protocol';

type Seated = Pick<GameSummary, 'id' | 'players'>;

/** Who the guest is, in one of the invite's seats. */
interface Claim {
  readonly seat: Seat;
  /** The name that the seat had when it was invited, or that the host has given it since. */
  readonly name?: string | undefined;
  /** A name that the guest took itself. It counts only in games that began after the game `after`. */
  readonly alias?: { readonly name: string; readonly after: string } | undefined;
  /** The names for which the seat was withheld. The guest cannot take one as its alias. */
  readonly others: readonly string[];
}

interface Verdict {
  readonly seat: Seat;
  readonly name?: string | undefined;
  readonly granted: boolean;
}

/** This is stored with the invite. */
export interface Binding {
  readonly claims: readonly Claim[];
  /** The latest to change is last. */
  readonly games: readonly { readonly id: string; readonly verdicts: readonly Verdict[] }[];
}

/** Who may have changed a game since it was last judged. */
export type Author = 'host' | 'guest' | 'guest, who started it';

export interface Seating {
  /** Resolves with the guest's seats in that game. Calls must not overlap. */
  judge(game: Seated, author?: Author): Promise<readonly Seat[]>;
  /** The invite's seats that are not the guest's in a game that has been judged. */
  withheld(id: string): readonly Seat[];
}

export interface SeatingOptions {
  readonly table: Table;
  readonly kinds: readonly string[];
  readonly seats: LinkSeats;
  /** Without one, the invite is bound at its first game. */
  readonly binding: Binding | undefined;
  readonly onBinding: (binding: Binding) => void;
}

/** A game that is forgotten is judged afresh. */
const KEPT_GAMES = 50;
const KEPT_OTHERS = 200;

/** The newest game on a board, or else the newest that is over. */
export async function presentGame(table: Table, kinds: readonly string[]): Promise<Seated | undefined> {
  const ids = await Promise.all(kinds.map((kind) => table.onBoard(kind)));
  const [playing] = await table.list({ ids: ids.filter((id) => id !== undefined) });
  return playing ?? (await table.list({ over: true, limit: 1 }))[0];
}

export function bind(seats: readonly Seat[], { id, players }: Seated): Binding {
  const verdicts = players.filter(({ seat }) => seats.includes(seat)).map(({ seat, name }) => ({ seat, name }));
  return {
    claims: seats.map((seat) => ({ seat, name: verdicts.find((one) => one.seat === seat)?.name, others: [] })),
    games: [{ id, verdicts: verdicts.map((verdict) => ({ ...verdict, granted: true })) }],
  };
}

export function openSeating({ table, kinds, seats, binding, onBinding }: SeatingOptions): Seating {
  const verdictsOf = (id: string) => binding?.games.find((game) => game.id === id)?.verdicts ?? [];
  /** In other games, a rename may be one that the guest made just before a crash. */
  const judgedThisRun = new Set<string>();

  async function fits({ name: invited, alias }: Claim, id: string, name: string | undefined): Promise<boolean> {
    if (name === undefined || name === invited) return true;
    if (name !== alias?.name || id === alias.after) return false;
    return (await table.list({ ids: [id, alias.after] }))[0]?.id === id;
  }

  async function isGranted(claim: Claim, id: string, name: string | undefined, before?: Verdict): Promise<boolean> {
    if (!before) return fits(claim, id, name);
    // Only the host's side can rename a withheld seat. Emptying the name is not enough to give a hand away.
    return before.granted || name === claim.name || (name !== undefined && name === claim.alias?.name);
  }

  async function withName(claim: Claim, name: string, isHosts: boolean): Promise<Claim> {
    if (isHosts) return { seat: claim.seat, name, others: claim.others.filter((other) => other !== name) };
    if (claim.others.includes(name)) return claim;
    const [newest] = await table.list({ limit: 1 });
    return { ...claim, alias: newest && { name, after: newest.id } };
  }

  async function judgeSeat(claim: Claim, game: Seated, author: Author): Promise<[Claim, Verdict?]> {
    const { seat } = claim;
    const player = game.players.find((one) => one.seat === seat);
    if (!player) return [claim];
    const { name } = player;
    const before = verdictsOf(game.id).find((verdict) => verdict.seat === seat);
    if (before && before.name === name) return [claim, before];

    const isOwnGame = author === 'guest, who started it';
    const isHosts = author === 'host' && judgedThisRun.has(game.id);
    // A seat that would be the guest's only for want of a name is withheld once it shows itself to be another's.
    const isOthers = before ? isHosts && before.name === undefined : name === undefined && player.bot !== undefined;
    const earlier = isOthers && claim.name !== undefined ? { seat, granted: false } : before;
    const verdict = { seat, name, granted: isOwnGame || (await isGranted(claim, game.id, name, earlier)) };
    if (name === undefined) return [claim, verdict];
    if (!verdict.granted) {
      const others = [...claim.others.filter((other) => other !== name), name].slice(-KEPT_OTHERS);
      return [{ ...claim, others, alias: claim.alias?.name === name ? undefined : claim.alias }, verdict];
    }
    return [before || isOwnGame ? await withName(claim, name, isHosts) : claim, verdict];
  }

  /** However many games the guest starts, those on the other boards are not forgotten. */
  async function trimmed(games: Binding['games']): Promise<Binding['games']> {
    const onBoards = await Promise.all(kinds.map((kind) => table.onBoard(kind)));
    return games.filter(({ id }, index) => index >= games.length - KEPT_GAMES || onBoards.includes(id));
  }

  return {
    async judge(game, author = 'host') {
      if (seats === 'all') return game.players.map(({ seat }) => seat);
      const before = binding;
      binding ??= bind(seats, (await presentGame(table, kinds)) ?? game);
      const judged = await Promise.all(binding.claims.map((claim) => judgeSeat(claim, game, author)));
      const verdicts = judged.flatMap(([, verdict]) => verdict ?? []);
      if (!isDeepStrictEqual(verdicts, verdictsOf(game.id))) {
        const games = [...binding.games.filter(({ id }) => id !== game.id), { id: game.id, verdicts }];
        binding = { claims: judged.map(([claim]) => claim), games: await trimmed(games) };
      }
      judgedThisRun.add(game.id);
      if (binding !== before) onBinding(binding);
      return verdicts.filter(({ granted }) => granted).map(({ seat }) => seat);
    },
    withheld: (id) => verdictsOf(id).flatMap(({ seat, granted }) => (granted ? [] : [seat])),
  };
}
