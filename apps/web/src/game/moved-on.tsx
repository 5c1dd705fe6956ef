/** What the host's page does when the table turns to a game that does not follow its own. */
import { sharePeople } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import { Icon } from '../shell/icon.tsx';
import { Signpost } from '../shell/page.tsx';
import { gameLink } from '../shell/route.ts';
import { t } from '../shell/say.ts';
import { useStore } from '../shell/state.ts';
import { useTable } from '../table/connection.ts';
import { leftBehind } from '../table/following.ts';
import { describeGame, type WhereaboutsProps } from './whereabouts.tsx';

/** A club runs several matches at once, so the page stays and offers the way. Only linked tables keep to their people's game. */
export function MovedOn({ snapshot, taker }: WhereaboutsProps): JSX.Element | null {
  const { following, link } = useTable();
  const { held } = useRights(snapshot);
  const [dismissed, setDismissed] = useState<string>();
  const latest = (useStore(leftBehind) === snapshot.id && following.game) || undefined;
  const isLinked = link.host !== null || link.guests.length > 0;
  const sequel = isLinked && latest && sharePeople(latest, snapshot) ? latest.id : undefined;
  useLayoutEffect(() => {
    if (sequel === undefined) return;
    leftBehind.set(undefined);
    location.hash = gameLink(sequel);
  }, [sequel]);

  const lostTo = snapshot.result ? undefined : taker;
  const to = latest?.id ?? lostTo;
  if (to === undefined || to === dismissed) {
    return held.length === 0 && !snapshot.result ? <Signpost>{t('game.sits-out.board')}</Signpost> : null;
  }
  return (
    <Signpost key={to}>
      <span>{latest && to !== lostTo ? t('game.begun', { game: describeGame(latest) }) : t('game.moved-on')}</span>
      <a class="button" href={gameLink(to)}>
        {t('game.go-there')}
      </a>
      <button class="round" aria-label={t('game.stay')} onClick={() => setDismissed(to)}>
        <Icon name="close" />
      </button>
    </Signpost>
  );
}
