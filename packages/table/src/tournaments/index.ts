/** Running tournaments: the draw, a game for each match, and the organiser's changes. */
import { OptionError, tournament, type Team } from '@tablelit/core';
import { wordsOf } from '@tablelit/core/internal';
import { fail, type Answer, type Failure, type NewTournament, type Table } from '@tablelit/protocol';
import type { TournamentChange, Tournaments } from '@tablelit/protocol';
import { notify, toWork, type InLine, type Work } from '@tablelit/runtime';
import type { Context } from '../context.ts';
import { checkLimit, NO_SUCH_TOURNAMENT } from '../referee/failures.ts';
import { parse, runRequest } from '../requests.ts';
import { makeId } from '../storage/contents.ts';
import { consequencesOf } from './consequences.ts';
import { bringInStep } from './in-step.ts';
import { applied, replayed } from './matches.ts';
import type { OpenTournament } from './open.ts';
import { changeShape, newTournamentShape, repeatedName } from './shapes.ts';
import { openMatch, startMatch } from './start.ts';
import { eraseTournament, listTournaments, readLink, writeTournament } from './stored.ts';
import type { StoredTournament } from './stored.ts';

function checkNames(entrants: readonly Team[]): Failure | undefined {
  const name = repeatedName(entrants);
  return name === undefined ? undefined : fail('illegal', 'table.same-entrant', { name });
}

function withChange(stored: StoredTournament, body: TournamentChange): Answer<{ stored: StoredTournament }> {
  const parsed = parse(changeShape, 'request', body);
  if (!parsed.ok) return parsed;
  const change = parsed.value;
  if (change.type === 'replay') return replayed(stored, change.match);
  if (change.type !== 'add' && change.type !== 'rename') return applied(stored, change);
  const team = { name: change.name, players: change.players ?? [] };
  if (change.type === 'add') {
    const entrants = [...stored.entrants, team];
    return checkNames(entrants) ?? applied({ ...stored, entrants }, { type: 'add' });
  }
  const before = stored.entrants[change.entrant];
  if (!before) return fail('missing', 'table.no-such-entrant');
  const entrants = stored.entrants.with(change.entrant, { ...before, ...team });
  return checkNames(entrants) ?? { ok: true, stored: { ...stored, entrants } };
}

export function createTournaments(context: Context, inLine: InLine, watchNews: Table['watchNews']): Tournaments {
  const { store, games, openGames, tournaments, clock, random, announce } = context;

  function create(body: NewTournament): Answer<{ id: string }> {
    const request = parse(newTournamentShape, 'request', body);
    if (!request.ok) return request;
    const { name, game, options = {}, entrants: given, ...format } = request.value;
    const entrants = given.map((team) => ({ name: team.name, players: team.players ?? [] }));
    const trial =
      checkLimit('tournaments', listTournaments(store).length + 1) ??
      checkNames(entrants) ??
      openMatch(games, { game, options }, entrants.slice(0, 2), 0);
    if (!trial.ok) return trial;
    const walkover = games[game]?.walkover?.(trial.record.options) ?? { games: 1, points: 0 };
    try {
      const seed = Math.floor(random() * 2 ** 32);
      const state = tournament.setup({ ...format, entrants: entrants.length, walkover, seed });
      const [id, createdAt] = [makeId(), clock.now().toISOString()];
      const stored = { id, name, game, createdAt, options, walkover, entrants, state, games: {}, marks: [id] };
      writeTournament(store, stored, false);
      announce({ type: 'tournaments' });
      return { ok: true, id };
    } catch (error) {
      if (!(error instanceof OptionError)) throw error;
      return { ok: false, kind: 'illegal', code: 'bad-options', ...wordsOf(error), details: { option: error.option } };
    }
  }

  function* using<Value>(
    id: string,
    use: (open: OpenTournament) => Answer<Value> | Work<Answer<Value>>,
  ): Work<Answer<Value>> {
    const found = tournaments.get(id);
    if (found && !found.isInStep) {
      yield* bringInStep(context, id);
      found.isInStep = true;
    }
    const open = tournaments.get(id);
    return open ? yield* toWork(use(open)) : NO_SUCH_TOURNAMENT;
  }

  function remove({ stored: { id } }: OpenTournament): Answer<object> {
    eraseTournament(store, id);
    tournaments.forget(id);
    for (const open of openGames.all()) {
      if (open.match?.tournament !== id) continue;
      open.match = undefined;
      open.watchers.send(undefined);
    }
    announce({ type: 'tournaments', gone: id });
    return { ok: true };
  }

  watchNews((news) => {
    const link = news.type === 'board' && news.gone ? readLink(store, news.gone) : undefined;
    if (link)
      void runRequest(function* () {
        yield* bringInStep(context, link.tournament);
        return { ok: true };
      });
  });

  const request: <Value>(...use: Parameters<typeof using<Value>>) => Promise<Answer<Value>> = (id, use) =>
    runRequest(() => using(id, use));
  return {
    list: () =>
      Promise.resolve().then(() =>
        listTournaments(store).map(({ id, name, game, createdAt, over }) => ({ id, name, game, createdAt, over })),
      ),
    create: (body) => runRequest(() => create(body)),
    get: (id) => request(id, ({ shown }) => ({ ok: true, tournament: shown })),
    watch: (id, listener) =>
      request(id, ({ told, watchers }) => {
        notify(listener, { id, fields: told, items: {} });
        return { ok: true, stop: watchers.watch(listener) };
      }),
    // Two scorers who start one match at once get one game.
    start: (id, ...match) =>
      runRequest(() =>
        inLine(
          `tournament:${id}`,
          using(id, (open) => startMatch(context, open, ...match)),
        ),
      ),
    change: (id, body) =>
      request(id, (open) => {
        const changed = withChange(open.stored, body);
        if (changed.ok) tournaments.commit(open, changed.stored);
        return changed.ok ? { ok: true } : changed;
      }),
    preview: (id, body) =>
      request(id, ({ stored, shown }) => {
        const changed = withChange(stored, body);
        if (!changed.ok) return changed;
        return {
          ok: true,
          consequences: consequencesOf(shown, tournament.view(changed.stored.state), changed.stored.entrants),
        };
      }),
    remove: (id) => request(id, remove),
    whereIs: (game) =>
      Promise.resolve().then(() => {
        const link = readLink(store, game);
        const now = link && tournaments.get(link.tournament)?.shown.matches.find((match) => match.game === game)?.court;
        return link && { tournament: link.tournament, courts: [link.court, now ?? link.court] };
      }),
  };
}
