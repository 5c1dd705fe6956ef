/** The conformance suite: what every game must do, whatever its rules. A law returns its complaint, if it has one. */
import { isDeepStrictEqual as isSame } from 'node:util';
import { createRandom, replay, type Game } from '@tablelit/core';
import { stringify } from 'fast-check';
import { isAmong, withoutChance, type Attempt } from './attempt.ts';
import { MOST_ACTIONS, playOn } from './playout.ts';
import { findBadSample } from './samples.ts';
import { findLeak, findLeakInAnswer, SECRETS } from './secrets.ts';
import { findImpurity, throughJson } from './values.ts';

export type Laws = Readonly<Record<string, (attempt: Attempt, game: Game) => string | false | undefined>>;

/** Cheap enough for every action. */
export const quickLaws: Laws = {
  'A listed action is accepted': ({ from, unresolved, action, outcome }) =>
    !outcome.ok &&
    isAmong(from.listed, unresolved) &&
    `${stringify(action)} is listed, but refused: ${outcome.message}`,

  'An unlisted action is refused'({ from: { listed, subject }, before, unresolved, action, outcome }, game) {
    if (!outcome.ok || listed.includes(unresolved) || isAmong(listed, withoutChance(game, action))) return undefined;
    return (
      !subject.mayGoUnlisted?.(before, action) &&
      `${stringify(action)} is accepted, but not listed. If that is meant, say so in the subject's mayGoUnlisted.`
    );
  },

  'A refusal has a code and a sentence'({ outcome }) {
    if (outcome.ok) return undefined;
    const isClear =
      typeof outcome.code === 'string' && /^\S+$/.test(outcome.code) && /\S \S.*[.?!]$/.test(outcome.message);
    return (
      !isClear &&
      `The refusal is ${stringify(outcome)}. Its code must have no spaces, and its message two words or more and a closing ".", "?" or "!".`
    );
  },

  'Actions run out exactly when the game is over'({ after, next }, game) {
    if (game.result(after)) return next.length > 0 && `The game is over, yet lists ${stringify(next[0])}.`;
    return next.length === 0 && 'The game is not over, yet lists no action.';
  },

  'A result ranks every seat once'({ after, next }, game) {
    if (next.length > 0) return undefined;
    const [ranking = [], seats] = [game.result(after)?.ranking, game.seats(after)];
    const isWhole = isSame(ranking.flat().sort(), seats.toSorted()) && ranking.every((place) => place.length > 0);
    return !isWhole && `The seats are ${stringify(seats)}, but the ranking is ${stringify(ranking)}.`;
  },
};

export const deepLaws: Laws = {
  'Everything is plain JSON'({ action, outcome, after, events }, game) {
    const all = { state: after, events, ...everythingShown(game, after, events), ...(outcome.ok ? {} : { outcome }) };
    const path = findImpurity(all, '');
    return path && `JSON would lose or change ${path.slice(1)}, after ${stringify(action)}.`;
  },

  'The same input gives the same output'({ from: { options }, before, unresolved, luck, action, outcome }, game) {
    if (!isSame(game.setup(options), game.setup(options))) return 'Two calls of setup differ.';
    if (!isSame(game.resolve(before, unresolved, createRandom(luck)), action)) return 'Two calls of resolve differ.';
    return !isSame(game.apply(throughJson(before), action), outcome) && 'A copy of the state gets another outcome.';
  },

  'Chance comes only from the action'({ before, action, outcome, next }, game) {
    const spoiled = next.find((listed) => game.chance[listed.type]?.some((field) => field in listed));
    if (spoiled) return `${stringify(spoiled)} is listed with its chance.`;
    if (!outcome.ok) return undefined;
    const bare = withoutChance(game, action) as typeof action;
    return (
      !isSame(throughJson(bare), throughJson(action)) &&
      game.apply(before, bare).ok &&
      `${stringify(bare)} is accepted without its chance.`
    );
  },

  'Complete options start the same game'({ from: { options } }, game) {
    const complete = game.complete(options);
    if (!isSame(game.setup(throughJson(complete)), game.setup(options)))
      return `${stringify(complete)} starts another.`;
    return !isSame(game.complete(complete), complete) && 'Completing the options twice changes them again.';
  },

  'A record replays to the same end'({ from: { options, history }, action, outcome, after, next }, game) {
    if (next.length > 0) return undefined;
    const actions = outcome.ok ? [...history, action] : history;
    const record = throughJson({ format: 1, game: game.id, options: game.complete(options), actions } as const);
    const replayed = replay(record, { [game.id]: game });
    if (!replayed.ok) return replayed.message;
    if (!isSame(replayed.state, after)) return 'It ends in another state.';
    const seen = replayed.events.map((event) => game.redact(event));
    const counts = {
      statistics: game.statistics(record.options, seen),
      tally: game.tally?.(record.options, seen) ?? [],
    };
    const path = findImpurity(counts, '');
    return path && `JSON would lose or change ${path.slice(1)}.`;
  },

  'A bot picks a listed action'({ after, next, luck }, game) {
    const seat = next[luck % next.length]?.seat;
    if (seat === undefined) return undefined;
    const [view, own] = [game.view(after, seat), next.filter((action) => action.seat === seat)];
    for (const [name, bot] of Object.entries(game.bots)) {
      const choice = bot(view, own, createRandom(luck));
      if (!isAmong(own, choice)) return `The bot ${name} picks ${stringify(choice)} for seat ${seat}.`;
    }
    return undefined;
  },

  'A game that hides nothing shows everyone the same'({ from: { options }, after, events }, game) {
    if (!game.hidesNothing?.(game.complete(options))) return undefined;
    const shownTo = (seat?: number) => [game.view(after, seat), events.map((event) => game.redact(event, seat))];
    const knowing = game.seats(after).find((seat) => !isSame(shownTo(seat), shownTo()));
    return knowing !== undefined && `Seat ${knowing} is shown something that a spectator is not, despite hidesNothing.`;
  },

  [SECRETS]: findLeak,

  'A sample fits its view': findBadSample,
};

/** For the many guesses at one step, since a leak hides in one refusal among many. */
export const probingLaws: Laws = { [SECRETS]: findLeakInAnswer };

/** Asked only of a game that has gone on for very long. */
export const lastLaw: Laws = {
  'Games end'({ after, luck }, game) {
    let state = after;
    for (const step of playOn(game, after, createRandom(luck))) state = step.after;
    return !game.result(state) && `From here, the random bot has not ended the game in ${MOST_ACTIONS} actions.`;
  },
};

export function everythingShown(game: Game, state: unknown, events: Attempt['events']): object {
  const viewers = [undefined, ...game.seats(state)];
  return {
    actions: game.actions(state),
    views: viewers.map((seat) => game.view(state, seat)),
    redacted: viewers.flatMap((seat) => events.map((event) => game.redact(event, seat))),
    result: game.result(state) ?? null,
  };
}
