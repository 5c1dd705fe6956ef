/** The board's games, newest first and a few at a time. */
import { listGames } from '@tablelit/chip/client';
import type { Player } from '@tablelit/protocol';
import { t } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../board/line.ts';
import { Card } from '../card.tsx';
import { useWork, type Report } from '../work.tsx';
import { GameItem } from './game.tsx';
import { openGames, type Game } from './open.ts';

interface Props {
  readonly seats: readonly Player[];
  readonly isHosted: boolean;
  /** The list is read again whenever this changes, unless it becomes `undefined`. */
  readonly news: string | undefined;
  readonly onChange: () => void;
}

interface Shown {
  readonly games: readonly Game[];
  readonly current: number | null;
  readonly hasOlder: boolean;
}

const AT_A_TIME = 6;

export function GameList({ news, ...shared }: Props): JSX.Element {
  const { run, isBusy, outcome } = useWork();
  const [count, setCount] = useState(AT_A_TIME);
  const [shown, show] = useState<Shown>();
  const wanted = news && `${news} ${count}`;
  const lastRead = useRef<string>(undefined);

  async function read(report: Report): Promise<void> {
    const { games, current } = await listGames(ask);
    // A game that was carried on with may be an old one.
    const listed = games.toReversed().filter(({ stream }, index) => index < count || stream === current);
    show({ games: await openGames(listed, report), current, hasOlder: listed.length < games.length });
  }

  // News that comes during a reading waits for its end.
  useEffect(() => {
    if (isBusy || wanted === lastRead.current) return;
    lastRead.current = wanted;
    if (wanted) void run(read);
  });

  return (
    <Card title={t('chip.games')}>
      {shown?.games.length === 0 && <p class="soft">{t('chip.games.none')}</p>}
      <ul class="games">
        {shown?.games.map((game) => (
          <GameItem key={game.id} game={game} isCurrent={game.stream === shown.current} {...shared} />
        ))}
      </ul>
      {outcome}
      <div class="row">
        {shown?.hasOlder && (
          <button aria-disabled={isBusy} onClick={() => isBusy || setCount(count + AT_A_TIME)}>
            {t('chip.games.older')}
          </button>
        )}
        <button aria-disabled={isBusy} onClick={() => void run(read)}>
          {t('chip.games.refresh')}
        </button>
      </div>
    </Card>
  );
}
