/** Who plays where, who is next, and where a team finds its own next match. */
import type { ShownMatch, Tournament } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { openStarted } from '../game/ending.tsx';
import { gameLink } from '../shell/route.ts';
import { useOnce } from '../shell/toast.tsx';
import { counted, ordinal } from '../shell/words.ts';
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
  const pairing = pairingOf(tournament, match);
  // A link works while the table is out of reach.
  if (match.game !== undefined && !match.isReplay) {
    return (
      <a class="button" href={gameLink(match.game)} aria-label={`Go on scoring ${pairing}`}>
        Go on scoring
      </a>
    );
  }
  const start = () =>
    openStarted(call('POST /tournaments/:id/matches/:match/start', { id: tournament.id, match: match.id }));
  return (
    <button class="primary" aria-label={`Start ${pairing}`} onClick={() => once(start)}>
      Start
    </button>
  );
}

export function Courts({ tournament, mayStart }: TournamentProps & { readonly mayStart: boolean }): JSX.Element | null {
  const matches = onCourts(tournament);
  if (matches.length === 0) return null;
  return (
    <section class="stack">
      <h2>On the courts</h2>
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
      <h2>Next</h2>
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
    ? 'The tournament is over. Thank you for scoring.'
    : tournament.courts.includes(court ?? 0)
      ? 'No match can be played here yet. The next one will show by itself.'
      : 'The organiser has closed this court.';
  return (
    <>
      {court === undefined ? (
        <Courts tournament={tournament} mayStart />
      ) : (
        <section class="stack own-court">
          <h2>Court {court}</h2>
          {match ? (
            <MatchCard tournament={tournament} match={match}>
              <StartButton tournament={tournament} match={match} />
            </MatchCard>
          ) : (
            <p class="card">{idle}</p>
          )}
          {state === 'away' && <p class="soft">The next match can start once this phone is back in range.</p>}
        </section>
      )}
      {played.length > 0 && (
        <details open={played.some(({ result }) => !result)}>
          <summary>Correct an earlier match</summary>
          <div class="matches">
            {played.toReversed().map((one) => (
              <MatchCard key={one.id} tournament={tournament} match={one}>
                <a class="button" href={gameLink(one.game ?? '')} aria-label={`Open ${pairingOf(tournament, one)}`}>
                  Open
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
  if (place) return `You finished ${place[1].length > 1 ? 'joint ' : ''}${ordinal(place[0])}.`;
  if (withdrawn.includes(entrant)) return 'You have withdrawn.';
  if (next && next.court !== null)
    return `${next.state === 'playing' ? 'You are playing on' : 'Go to'} court ${next.court}.`;
  if (next) {
    const ahead = queue.indexOf(next.id);
    if (ahead < 0) return 'Your next opponent is not known yet.';
    return ahead === 0
      ? 'You are next, on the first court that comes free.'
      : `You play after about ${ahead === 1 ? 'one more match has' : `${ahead} more matches have`} begun.`;
  }
  const pool = pools.findIndex((table) => table.some((row) => row.entrant === entrant));
  const left = matches.filter(({ stage, result }) => stage.kind === 'pool' && stage.pool === pool && !result).length;
  if (advance > 0 && left > 0)
    return `Your pool has ${counted(left, 'result')} to come before it is known who goes on.`;
  return 'You have no more matches.';
}

interface FindProps extends TournamentProps {
  readonly own: number | undefined;
  readonly onPick: (entrant: number | undefined) => void;
}

export function FindTeam({ tournament, own, onPick }: FindProps): JSX.Element {
  const teams = tournament.entrants
    .map(({ name }, entrant) => ({ name, entrant }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const next =
    own === undefined
      ? undefined
      : [...onCourts(tournament), ...toCome(tournament)].find(({ entrants }) => entrants.includes(own));
  return (
    <section class="card stack">
      <label class="select">
        Find your team
        <select
          value={own ?? ''}
          onChange={({ currentTarget: { value } }) => onPick(value === '' ? undefined : Number(value))}
        >
          <option value="">Choose…</option>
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
