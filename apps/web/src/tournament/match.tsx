/** One match, as every list and the bracket show it. */
import type { ShownMatch, Tournament } from '@tablelit/protocol';
import { createContext, type ComponentChildren, type Context, type JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { locale } from '../shell/language.ts';
import { t } from '../shell/say.ts';
import { remarkOn, scoreOf, sideName, SIDES, titleOf } from './words.ts';

interface Viewer {
  /** The entrant whose matches stand out. */
  readonly own?: number | undefined;
  /** For the organiser, who taps a match to deal with it. */
  readonly open?: ((match: string) => void) | undefined;
}

export const ViewerContext: Context<Viewer> = createContext<Viewer>({});

export interface TournamentProps {
  readonly tournament: Tournament;
}

export interface MatchProps extends TournamentProps {
  readonly match: ShownMatch;
}

function contentOf({ tournament, match }: MatchProps): JSX.Element {
  const { entrants, state, court, result } = match;
  const remark = remarkOn(match);
  return (
    <>
      <small>
        {court !== null && !result && <b>{t('tournament.court', { court })} · </b>}
        {titleOf(tournament, match)}
        {state === 'playing' && <span class="badge lit">{t('tournament.live')}</span>}
      </small>
      {SIDES.map((side) => (
        <span key={side} class={`side${entrants[side] === null ? ' soft' : ''}`}>
          <bdi class={result?.winner === entrants[side] ? 'won' : ''}>{sideName(tournament, match, side)}</bdi>
          <span>{scoreOf(tournament, match, side)}</span>
        </span>
      ))}
      {remark && <small>{remark}</small>}
    </>
  );
}

export function MatchCard({ tournament, match, children }: MatchProps & { children?: ComponentChildren }): JSX.Element {
  const { own, open } = useContext(ViewerContext);
  const { id, entrants, state } = match;
  // An update changes a few matches among hundreds, and the others stay the same objects.
  const content = useMemo(() => contentOf({ tournament, match }), [match, tournament.entrants, locale()]);
  const isOwn = own !== undefined && entrants.includes(own);
  return (
    <div
      class={`match ${state}${isOwn ? ' own' : ''}`}
      data-match={id}
      data-question={`${id} ${entrants.join()} ${state}`}
    >
      {open ? (
        <button aria-haspopup="dialog" onClick={() => open(id)}>
          {content}
        </button>
      ) : (
        <div>{content}</div>
      )}
      {children}
    </div>
  );
}

export function MatchList({
  tournament,
  matches,
}: TournamentProps & { readonly matches: readonly ShownMatch[] }): JSX.Element {
  return (
    <div class="matches">
      {matches.map((match) => (
        <MatchCard key={match.id} tournament={tournament} match={match} />
      ))}
    </div>
  );
}
