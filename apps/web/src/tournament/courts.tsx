/** Who plays where, who is next, and where a team finds its own next match. */
import type { ShownMatch, Tournament } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { openStarted } from '../game/ending.tsx';
import { locale } from '../shell/language.ts';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { useOnce } from '../shell/toast.tsx';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';

import { MatchCard, MatchList, type MatchProps, type TournamentProps } from './match.tsx';
import { pairingOf, placesOf } from './words.ts';

function onCourts({ matches }: Tournament): readonly ShownMatch[] {
  return matches
    .filter(({ state }) => state === 'ready' || state === 'playing')
    .sort((a, b) => (a.court ?? 0) - (b.court ?? 0));
}

/** Those whose sides are known come first, in the order that they are due. */
function toCome({ matches, queue }: Tournament): readonly ShownMatch[] {
  const waiting = new Map(matches.filter(({ state }) => state === 'waiting').map((match) => [match.id, match]));
  return [...new Set([...queue, ...waiting.keys()])].flatMap((id) => waiting.get(id) ?? []);
}

export function StartButton({ tournament, match }: MatchProps): JSX.Element {
  const once = useOnce();
  const { first, second } = pairingOf(tournament, match);
  // A link works while the table is out of reach.
  if (match.game !== undefined && !match.isReplay) {
    return (
      <a class="button" href={gameLink(match.game)} aria-label={t('tournament.go-on.label', { first, second })}>
        {t('tournament.go-on')}
      </a>
    );
  }
  const start = () =>
    openStarted(call('POST /tournaments/:id/matches/:match/start', { id: tournament.id, match: match.id }));
  return (
    <button class="primary" aria-label={t('tournament.start.label', { first, second })} onClick={() => once(start)}>
      {t('tournament.start')}
    </button>
  );
}

export function Courts({ tournament, mayStart }: TournamentProps & { readonly mayStart: boolean }): JSX.Element | null {
  const matches = onCourts(tournament);
  if (matches.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('tournament.on-courts')}</h2>
      <div class="matches">
        {matches.map((match) => (
          <MatchCard key={match.id} tournament={tournament} match={match}>
            {mayStart && <StartButton tournament={tournament} match={match} />}
          </MatchCard>
        ))}
      </div>
    </section>
  );
}

export function NextUp({ tournament }: TournamentProps): JSX.Element | null {
  const matches = toCome(tournament).slice(0, Math.max(4, tournament.courts.length));
  if (matches.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('tournament.next')}</h2>
      <MatchList tournament={tournament} matches={matches} />
    </section>
  );
}

/** A scorer's own court, or all of them, with the matches that it may still correct. */
export function ScorersCourt({
  tournament,
  court,
}: TournamentProps & { readonly court: number | undefined }): JSX.Element {
  const { state } = useTable();
  const isHere = (match: ShownMatch) => court === undefined || match.court === court;
  const match = onCourts(tournament).find(isHere);
  const isCorrectable = ({ game, result, state }: ShownMatch) =>
    game !== undefined && (result ? result.by === 'game' : state === 'waiting');
  const played = tournament.matches.filter((one) => isCorrectable(one) && (isHere(one) || one.beganOn === court));
  const idle = tournament.over
    ? t('tournament.scorer.over')
    : tournament.courts.includes(court ?? 0)
      ? t('tournament.scorer.idle')
      : t('tournament.scorer.closed');
  return (
    <>
      {court === undefined ? (
        <Courts tournament={tournament} mayStart />
      ) : (
        <section class="stack own-court">
          <h2>{t('tournament.court', { court })}</h2>
          {match ? (
            <MatchCard tournament={tournament} match={match}>
              <StartButton tournament={tournament} match={match} />
            </MatchCard>
          ) : (
            <p class="card">{idle}</p>
          )}
          {state === 'away' && <p class="soft">{t('tournament.scorer.away')}</p>}
        </section>
      )}
      {played.length > 0 && (
        <details open={played.some(({ result }) => !result)}>
          <summary>{t('tournament.scorer.correct')}</summary>
          <div class="matches">
            {played.toReversed().map((one) => (
              <MatchCard key={one.id} tournament={tournament} match={one}>
                <a
                  class="button"
                  href={gameLink(one.game ?? '')}
                  aria-label={t('tournament.open.label', pairingOf(tournament, one))}
                >
                  {t('tournament.open')}
                </a>
              </MatchCard>
            ))}
          </div>
        </details>
      )}
    </>
  );
}

function outlookOf(tournament: Tournament, entrant: number, next: ShownMatch | undefined): string {
  const { queue, matches, withdrawn, pools, advance } = tournament;
  const place = placesOf(tournament).find(([, entrants]) => entrants.includes(entrant));
  if (place) return t('tournament.you.finished', { place: place[0], joint: String(place[1].length > 1) });
  if (withdrawn.includes(entrant)) return t('tournament.you.withdrawn');
  if (next && next.court !== null) {
    const { court } = next;
    return next.state === 'playing' ? t('tournament.you.playing', { court }) : t('tournament.you.called', { court });
  }
  if (next) {
    const ahead = queue.indexOf(next.id);
    if (ahead < 0) return t('tournament.you.no-opponent');
    return ahead === 0 ? t('tournament.you.next') : t('tournament.you.later', { ahead });
  }
  const pool = pools.findIndex((table) => table.some((row) => row.entrant === entrant));
  const left = matches.filter(({ stage, result }) => stage.kind === 'pool' && stage.pool === pool && !result).length;
  if (advance > 0 && left > 0) return t('tournament.you.wait', { left });
  return t('tournament.you.done');
}

interface FindProps extends TournamentProps {
  readonly own: number | undefined;
  readonly onPick: (entrant: number | undefined) => void;
}

export function FindTeam({ tournament, own, onPick }: FindProps): JSX.Element {
  const teams = tournament.entrants
    .map(({ name }, entrant) => ({ name, entrant }))
    .sort((a, b) => a.name.localeCompare(b.name, locale(), { numeric: true }));
  const next =
    own === undefined
      ? undefined
      : [...onCourts(tournament), ...toCome(tournament)].find(({ entrants }) => entrants.includes(own));
  return (
    <section class="card stack">
      <label class="select">
        {t('tournament.find')}
        <select
          value={own ?? ''}
          onChange={({ currentTarget: { value } }) => onPick(value === '' ? undefined : Number(value))}
        >
          <option value="">{t('tournament.choose')}</option>
          {teams.map(({ name, entrant }) => (
            <option key={entrant} value={entrant}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <p role="status">{own !== undefined && <b>{outlookOf(tournament, own, next)}</b>}</p>
      {next && <MatchCard tournament={tournament} match={next} />}
    </section>
  );
}
