/** Everything on one wide screen that nobody touches. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { QrPicture, useOrigin } from '../phones/invitation.tsx';
import { t } from '../shell/say.ts';
import { useWakeLock } from '../shell/wake-lock.ts';
import { call } from '../table/api.ts';
import { useTable } from '../table/connection.ts';
import { line } from '../table/line.ts';
import { Courts, NextUp } from './courts.tsx';
import type { TournamentProps } from './match.tsx';
import { Bracket, Pools, Ranking } from './tables.tsx';

const PAGE_MS = 8000;
const KEY_MS = 20_000;

/** What does not fit is shown a screenful at a time. */
function Turning({ label, children }: { readonly label: string; readonly children: ComponentChildren }): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = setInterval(() => {
      const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = pane.current ?? {};
      const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
      pane.current?.scrollTo({ top: isAtEnd ? 0 : scrollTop + 0.8 * clientHeight });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <div ref={pane} class="turning stack" tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

/** The organiser may make or revoke the teams' key at any time. */
function Follow({ id }: { readonly id: string }): JSX.Element | null {
  const [key, setKey] = useState<string | null>(null);
  const origin = useOrigin();
  useEffect(() => {
    // The page already says when the table is away.
    const ask = () =>
      void call('GET /tournaments/:id/key', { id }).then(
        ({ key }) => setKey(key),
        () => undefined,
      );
    const timer = setInterval(ask, KEY_MS);
    ask();
    return () => clearInterval(timer);
  }, [id]);
  if (!key || ['localhost', '127.0.0.1', '[::1]'].includes(new URL(origin).hostname)) return null;
  return (
    <div class="follow">
      <p>{t('tournament.tv.scan')}</p>
      <QrPicture link={`${origin}/#key=${key}`} />
    </div>
  );
}

export function Tv({ tournament }: TournamentProps): JSX.Element {
  const { name, over, pools, matches } = tournament;
  const hasBracket = matches.some(({ stage }) => stage.kind !== 'pool');
  const isScorer = useTable().access.role === 'scorer';
  useWakeLock(!over);
  return (
    <div class="tv tournament">
      <div class="now">
        <div class="heading">
          <h1>{name}</h1>
          {!line.isLocal && !isScorer && <Follow id={tournament.id} />}
        </div>
        <Turning label={t('tournament.now')}>
          <Ranking tournament={tournament} />
          <Courts tournament={tournament} mayStart={false} />
          <NextUp tournament={tournament} />
        </Turning>
      </div>
      <div class="standings">
        {pools.length > 0 && (
          <Turning label={t('tournament.pools')}>
            <Pools tournament={tournament} />
          </Turning>
        )}
        {hasBracket && (
          <Turning label={t('tournament.knockout')}>
            <Bracket tournament={tournament} rounds={4} />
          </Turning>
        )}
      </div>
    </div>
  );
}
