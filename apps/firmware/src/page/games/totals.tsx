import { listGames } from '@tablelit/chip/client';
import type { LudoStatistics } from '@tablelit/core/ludo';
import type { Player } from '@tablelit/protocol';
import { t } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ask } from '../board/line.ts';
import { Card } from '../card.tsx';
import { useWork, type Report } from '../work.tsx';
import { Counts } from './counts.tsx';
import { openGames } from './open.ts';

/** Reading every game takes the board a while, so it waits to be asked. */
export function Totals({ seats }: { readonly seats: readonly Player[] }): JSX.Element {
  const { run, isBusy, outcome } = useWork();
  const [counted, setCounted] = useState<readonly LudoStatistics[]>();

  async function addUp(report: Report): Promise<void> {
    const games = await openGames((await listGames(ask)).games, report);
    setCounted(games.flatMap(({ contents }) => contents?.ownStatistics ?? []));
  }

  return (
    <Card title={t('chip.totals')}>
      <button aria-disabled={isBusy} onClick={() => void run(addUp)}>
        {t('chip.totals.add')}
      </button>
      {outcome}
      <p role="status" class="soft">
        {counted && (counted.length > 0 ? t('chip.totals.of', { count: counted.length }) : t('chip.games.none'))}
      </p>
      {counted?.[0] && <Counts games={counted} players={seats} />}
    </Card>
  );
}
