/** What one game adds to the history and the leaderboards. */
import type { Counts, Game, RecordedPlayer, Result, Tally } from '@tablelit/core';
import { nameKey, playerName, type Career, type GameSummary, type Person, type Player } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import type { Registry } from '../people/registry.ts';
import { asTheyAre, realName, sidesOf, type Sides } from '../people/seating.ts';
import { eventsIn, inPublic, rewind } from '../referee/replay.ts';
import { readTimeline } from '../referee/timeline.ts';
import { failureOf, unlessFailing } from '../requests.ts';
import type { StoredJournal } from '../storage/contents.ts';

/** Rises when a game would be counted differently, so that the games of a database are all counted again. */
export const STATS_VERSION = 4;

export interface GameStats {
  readonly version: number;
  /** When it ended, or until then when it began. */
  readonly at: string;
  readonly description: Description;
  readonly players: readonly CountedPlayer[];
  readonly result: Result | null;
  /** Without the moves that were taken over from another game. A member's has the id of their `person`. */
  readonly tallies: readonly (Tally & { readonly person?: string })[];
  /** Whether a move of its own stands. A finished game that was only loaded again is no second win. */
  readonly isPlayed: boolean;
  readonly isRematch: boolean;
}

/** It has a `person` only if the seat adds to that one's career. */
type CountedPlayer = Omit<RecordedPlayer, 'members' | 'color'> & { readonly isTeam?: true };

type Owner = Pick<Career, 'key' | 'kind' | 'name' | 'person'>;

/** What sets a game apart from others of its kind in a list. */
export type Description = Pick<GameSummary, 'variant' | 'origin'>;

/** A game that fails, or whose options were lost to damage, is still listed. */
export function describe(game: Game | undefined, journal: StoredJournal, isSpare: boolean): Description {
  const variant = journal.header.loss === 'all' ? [] : unlessFailing(() => game?.variant?.(journal.opening.options));
  const origin = isSpare ? 'other-version' : originOf(journal);
  return { ...(variant?.length && { variant }), ...(origin && { origin }) };
}

/** Only a save brings a starting time of its own. */
function originOf({ header, opening: { meta = {}, actions } }: StoredJournal): Description['origin'] {
  if ((meta.startedAt ?? header.startedAt) !== header.startedAt) return 'loaded';
  if (meta.from === undefined) return actions.length > 0 ? 'loaded' : undefined;
  return meta.rolls ? 'rematch' : 'played-on';
}

/**
 * A game that cannot be played again is still listed, so that it can be found, exported and deleted. One that is
 * spare counts nothing, since another version of it does.
 */
export function* makeStats(
  game: Game | undefined,
  journal: StoredJournal,
  people: Registry,
  isSpare: boolean,
): Work<[GameStats, isBlank: boolean]> {
  const { over, startedAt, endedAt = startedAt, players, loss } = journal.header;
  const description = describe(game, journal, isSpare);
  const known = { version: STATS_VERSION, at: over ? endedAt : startedAt, description };
  const seated = asTheyAre(people, players).map(({ seat, name, bot }) => ({ seat, name, bot }));
  const blank = { ...known, players: seated, result: null, tallies: [], isPlayed: false, isRematch: false };
  try {
    const counted = game && loss !== 'all' ? yield* count(game, journal, people, isSpare) : undefined;
    return [{ ...blank, ...counted }, !counted];
  } catch (error) {
    failureOf(error);
    return [blank, true];
  }
}

function* count(
  game: Game,
  journal: StoredJournal,
  people: Registry,
  isSpare: boolean,
): Work<Partial<GameStats> | undefined> {
  const { timeline, record } = yield* readTimeline(journal);
  const { options, meta } = record;
  const end = yield* rewind(game, record);
  if (!end.ok) return undefined;
  const steps = yield* inPublic(game, end.steps);
  const isInherited = timeline.plays
    .filter(({ dropped }) => !dropped)
    .map(({ source }) => isSpare || (meta?.from !== undefined && source === 'opening'));
  const inherited = steps.filter((_, index) => isInherited[index]);
  const whole =
    game.tally?.(options, yield* eventsIn(steps)) ?? journal.header.players.map(({ seat }) => ({ seat, counts: {} }));
  yield;
  const before = inherited.length > 0 ? (game.tally?.(options, yield* eventsIn(inherited)) ?? []) : [];
  const { players } = journal.header;
  const sides = sidesOf(game, options, end.state);
  const own = whole.map((tally) => without(tally, before));
  return {
    players: asTheyAre(people, players).map((player) => countedPlayer(people, player, sides, own)),
    result: game.result(end.state) ?? null,
    tallies: own
      .filter(({ member }) => member === undefined)
      .flatMap((tally) => [
        tally,
        ...membersTallies(people, players.find(({ seat }) => seat === tally.seat) ?? tally, sides, own),
      ]),
    isPlayed: inherited.length < steps.length,
    isRematch: meta?.rolls !== undefined,
  };
}

/** A name that no person was seated for counts for whoever has it, or else by its spelling. */
function whoIs(people: Registry, person: string | undefined, name: string | undefined): Partial<Person> {
  return (
    people.get(person) ??
    ((name && !person && people.named(name)[0]) || { id: person ?? (name && nameKey(name)), name })
  );
}

/** A seat with no name is nobody's. */
function countedPlayer(
  people: Registry,
  player: RecordedPlayer,
  sides: Sides,
  tallies: readonly Tally[],
): CountedPlayer {
  const { seat, bot } = player;
  const { id, name, team } = whoIs(people, player.person, realName(player, sides));
  const isTeam = team === true || tallies.some((tally) => tally.seat === seat && tally.member !== undefined);
  return { seat, name: name ?? player.name, bot, person: name && id, isTeam: isTeam || undefined };
}

/** A tally for each of a team's people under their present name, even for one whose turn never came. */
function membersTallies(
  people: Registry,
  { seat, members }: RecordedPlayer,
  sides: Sides,
  tallies: readonly Tally[],
): GameStats['tallies'] {
  const own = tallies.filter((tally) => tally.seat === seat);
  const listed = sides.membersOf(seat);
  const nothing = Object.fromEntries(Object.keys(own[0]?.counts ?? {}).map((name) => [name, 0]));
  return [...new Set([...listed, ...own.flatMap(({ member }) => member ?? [])])].map((member) => {
    const { id, name } = whoIs(people, members?.[listed.indexOf(member)]?.person, member);
    return { ...(own.find((tally) => tally.member === member) ?? { seat, counts: nothing }), member: name, person: id };
  });
}

function without(tally: Tally, earlier: readonly Tally[]): Tally {
  const before = earlier.find(({ seat, member }) => seat === tally.seat && member === tally.member);
  if (!before) return tally;
  return {
    ...tally,
    counts: addCounts(tally.counts, before.counts, -1),
    ...(tally.dice && { dice: addCounts(tally.dice, before.dice, -1) }),
    ...(tally.against && { against: addCounts(tally.against, before.against, -1) }),
  };
}

/** What a search finds a game by: all that a list shows of it, and its bots and its teams' people. */
export function namesIn({ tallies, description }: GameStats, players: readonly Player[]): readonly string[] {
  const seated = players.flatMap(({ seat, bot }) => [playerName(players, seat), bot ? `${bot} bot` : []].flat());
  const { variant = [], origin = [] } = description;
  return [...seated, ...tallies.flatMap(({ member }) => member ?? []), ...variant, origin].flat();
}

/** One for each person, team or bot. Someone who played several seats played one game, and won it once at most. */
export function sharesOf(stats: GameStats): readonly Career[] {
  const shares = new Map<string, Career>();
  for (const tally of stats.isPlayed ? stats.tallies : []) {
    const share = shareOf(stats, tally);
    if (!share) continue;
    const twin = shares.get(share.key);
    const either = (count: 'won' | 'drawn') => Math.max(share[count], twin?.[count] ?? 0);
    const once = { games: 1, finished: share.finished, won: either('won'), drawn: either('drawn') };
    shares.set(share.key, twin ? { ...addCareers(twin, share), ...once } : share);
  }
  return [...shares.values()];
}

function shareOf(stats: GameStats, tally: GameStats['tallies'][number]): Career | undefined {
  const owner = ownerOf(stats, tally);
  if (!owner) return undefined;
  let against = {};
  for (const [seat, times] of Object.entries(tally.against ?? {})) {
    const other = ownerOf(stats, { seat: Number(seat) });
    if (other && times !== 0) against = addCounts(against, { [other.key]: times });
  }
  // A game alone beats nobody, and must not lower the share of games won either.
  const result = stats.players.length > 1 ? stats.result : null;
  const isFirst = result?.ranking[0]?.includes(tally.seat) ?? false;
  return {
    ...owner,
    games: 1,
    finished: Number(result !== null),
    won: Number(isFirst && !result?.draw),
    drawn: Number(isFirst && result?.draw === true),
    counts: tally.counts,
    // A rematch repeats earlier rolls, which would make ordinary luck look twice as odd.
    dice: stats.isRematch ? {} : (tally.dice ?? {}),
    against,
  };
}

/** A bot's seat is the bot's whatever its name. */
function ownerOf(
  { players }: GameStats,
  { seat, member, person }: Omit<GameStats['tallies'][number], 'counts'>,
): Owner | undefined {
  const player = players.find((one) => one.seat === seat);
  if (player?.bot)
    return member === undefined ? { key: `bot:${nameKey(player.bot)}`, kind: 'bot', name: player.bot } : undefined;
  const [id, name] = member === undefined ? [player?.person, player?.name] : [person, member];
  const kind = member === undefined && player?.isTeam ? 'team' : 'person';
  return id && name ? { key: `person:${id}`, person: id, kind, name } : undefined;
}

/** A sign of -1 takes away. */
function addCounts(one: Counts = {}, other: Counts = {}, sign = 1): Counts {
  const sums = new Map(Object.entries(one));
  for (const [name, count] of Object.entries(other)) sums.set(name, (sums.get(name) ?? 0) + sign * count);
  return Object.fromEntries(sums);
}

/** What is added has the say on how the name is spelt. */
export function addCareers(one: Career, other: Career, sign = 1): Career {
  const against = Object.entries(addCounts(one.against, other.against, sign));
  return {
    ...(sign > 0 ? other : one),
    games: one.games + sign * other.games,
    finished: one.finished + sign * other.finished,
    won: one.won + sign * other.won,
    drawn: one.drawn + sign * other.drawn,
    counts: addCounts(one.counts, other.counts, sign),
    dice: addCounts(one.dice, other.dice, sign),
    // Nothing may be left of a name whose games were deleted.
    against: Object.fromEntries(against.filter(([, count]) => count !== 0)),
  };
}
