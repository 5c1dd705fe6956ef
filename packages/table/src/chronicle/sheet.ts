/** What one game adds to the history and the leaderboards. */
import type { Game, RecordedPlayer, Result, Tally } from '@tablelit/core';
import { playerName, type Career, type Settings } from '@tablelit/protocol';
import type { Work } from '@tablelit/runtime';
import { withColors } from '../players.ts';
import { eventsIn, inPublic, rewind } from '../replaying.ts';
import type { StoredJournal } from '../storage/contents.ts';
import { readTimeline } from '../timeline.ts';
import { describe, type Description } from './description.ts';
import { nameKey } from './names.ts';
import { addCareers, addCounts } from './sums.ts';

/** Rises when a game would be counted differently, so that the games of a database are all counted again. */
export const SHEET_VERSION = 2;

export interface Sheet {
  readonly version: number;
  readonly description: Description;
  readonly players: readonly RecordedPlayer[];
  readonly result: Result | null;
  /** Without the moves that were taken over from another game. */
  readonly tallies: readonly Tally[];
  /** Whether a move of its own stands. A finished game that was only loaded again is no second win. */
  readonly isPlayed: boolean;
  readonly isRematch: boolean;
}

/** A game that cannot be played again is still listed, so that it can be found, exported and deleted. */
export function* makeSheet(game: Game | undefined, journal: StoredJournal): Work<Sheet> {
  const known = { version: SHEET_VERSION, description: describe(game, journal), players: journal.cover.players };
  const blank = { ...known, result: null, tallies: [], isPlayed: false, isRematch: false };
  try {
    return { ...blank, ...(game && (yield* count(game, journal))) };
  } catch {
    return blank;
  }
}

function* count(game: Game, journal: StoredJournal): Work<Partial<Sheet> | undefined> {
  const { timeline, record } = yield* readTimeline(journal);
  const { options, meta } = record;
  const end = yield* rewind(game, record);
  if (!end.ok) return undefined;
  const steps = yield* inPublic(game, end.steps);
  const isInherited = timeline.plays
    .filter(({ dropped }) => !dropped)
    .map(({ source }) => meta?.from !== undefined && source === 'opening');
  const inherited = steps.filter((_, index) => isInherited[index]);
  const whole =
    game.tally?.(options, yield* eventsIn(steps)) ?? journal.cover.players.map(({ seat }) => ({ seat, counts: {} }));
  yield;
  const before = inherited.length > 0 ? (game.tally?.(options, yield* eventsIn(inherited)) ?? []) : [];
  return {
    result: game.result(end.state) ?? null,
    tallies: whole.map((tally) => without(tally, before)),
    isPlayed: inherited.length < steps.length,
    isRematch: meta?.rolls !== undefined,
  };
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
export function namesOn({ players, tallies, description }: Sheet, settings: Settings): readonly string[] {
  const shown = withColors(players, settings);
  const seated = players.flatMap(({ seat, bot }) => [playerName(shown, seat), bot ? `${bot} bot` : []].flat());
  const { variant = [], origin = [] } = description;
  return [...seated, ...tallies.flatMap(({ member }) => member ?? []), ...variant, origin].flat();
}

/** One for each name. Someone who played several seats played one game, and won it once at most. */
export function sharesOf(sheet: Sheet): readonly Career[] {
  const shares = new Map<string, Career>();
  for (const tally of sheet.isPlayed ? sheet.tallies : []) {
    const share = shareOf(sheet, tally);
    if (!share) continue;
    const twin = shares.get(share.key);
    const either = (count: 'won' | 'drawn') => Math.max(share[count], twin?.[count] ?? 0);
    const once = { games: 1, finished: share.finished, won: either('won'), drawn: either('drawn') };
    shares.set(share.key, twin ? { ...addCareers(twin, share), ...once } : share);
  }
  return [...shares.values()];
}

function shareOf(sheet: Sheet, tally: Tally): Career | undefined {
  const owner = ownerOf(sheet, tally);
  if (!owner) return undefined;
  let against = {};
  for (const [seat, times] of Object.entries(tally.against ?? {})) {
    const other = ownerOf(sheet, { seat: Number(seat) });
    if (other && times !== 0) against = addCounts(against, { [other.key]: times });
  }
  const isFirst = sheet.result?.ranking[0]?.includes(tally.seat) ?? false;
  return {
    ...owner,
    games: 1,
    finished: Number(sheet.result !== null),
    won: Number(isFirst && !sheet.result?.draw),
    drawn: Number(isFirst && sheet.result?.draw === true),
    counts: tally.counts,
    // A rematch repeats earlier rolls, which would make ordinary luck look twice as odd.
    dice: sheet.isRematch ? {} : (tally.dice ?? {}),
    against,
  };
}

/** A seat with no name is nobody's, and a bot's is the bot's whatever its name. */
function ownerOf(
  { players, tallies }: Sheet,
  { seat, member }: Pick<Tally, 'seat' | 'member'>,
): Pick<Career, 'key' | 'kind' | 'name'> | undefined {
  const owner = (kind: Career['kind'], name: string) => ({ key: `${kind}:${nameKey(name)}`, kind, name });
  const { name, bot } = players.find((player) => player.seat === seat) ?? {};
  if (bot) return member === undefined ? owner('bot', bot) : undefined;
  if (member !== undefined) return owner('person', member);
  const isTeam = tallies.some((tally) => tally.seat === seat && tally.member !== undefined);
  return name === undefined ? undefined : owner(isTeam ? 'team' : 'person', name);
}
