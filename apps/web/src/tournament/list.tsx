/** The home page's list of tournaments. */
import type { TournamentSummary } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tournamentLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { when } from '../shell/words.ts';
import { useTable } from '../table/connection.ts';
import { titleOf } from '../table/modules.ts';

const AT_FIRST = 3;

export function TournamentList({
  tournaments,
}: {
  readonly tournaments: readonly TournamentSummary[];
}): JSX.Element | null {
  const isHost = useTable().access.role === 'host';
  const [shown, setShown] = useState(AT_FIRST);
  if (!isHost && tournaments.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{t('tournament.list')}</h2>
      {tournaments.length === 0 && <p class="soft">{t('tournament.list.empty')}</p>}
      <ul class="list">
        {tournaments.slice(0, shown).map(({ id, name, game, createdAt, over }) => (
          <li key={id}>
            <a class="what" href={tournamentLink(id)}>
              {name}
              <small>
                {titleOf(game)} · {when(createdAt)} {over && <span class="badge">{t('tournament.list.finished')}</span>}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        {isHost && (
          <a class="button" href="#/new-tournament">
            {t('tournament.new')}
          </a>
        )}
        {tournaments.length > shown && <button onClick={() => setShown(4 * shown)}>{t('tournament.show-more')}</button>}
      </div>
    </section>
  );
}
