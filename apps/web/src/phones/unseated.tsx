/** Tells the host of phones that are connected and have no seat in a game that has just begun. */
import { isNobodys, seatsOfKey, type Snapshot } from '@tablelit/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRights } from '../link/seats.ts';
import { Icon } from '../shell/icon.tsx';
import { Signpost } from '../shell/page.tsx';
import { t } from '../shell/say.ts';
import { useList } from '../table/api.ts';

interface Props {
  readonly snapshot: Snapshot;
  readonly onSeat: () => void;
}

/** Someone who sits out on purpose is no reason to ask, so it takes a free seat, or a phone that had every seat. */
export function UnseatedPhones({ snapshot, onSeat }: Props): JSX.Element | null {
  const { players, hidesNothing } = snapshot;
  const { held } = useRights(snapshot);
  const [isDismissed, setDismissed] = useState(false);
  const hasFreeSeat = players.some((one) => held.includes(one.seat) && isNobodys(one));
  const { length } = (useList('keys') ?? [])
    .filter((key) => key.role === 'seat' && key.online && (hasFreeSeat || (key.everySeat && hidesNothing)))
    .filter((key) => seatsOfKey(key, snapshot).length === 0);
  if (length === 0 || isDismissed) return null;
  return (
    <Signpost>
      <span>{t('phones.unseated', { count: length })}</span>
      <button aria-haspopup="dialog" onClick={onSeat}>
        {t('phones.unseated.seat', { count: length })}
      </button>
      <button class="round" aria-label={t('phones.unseated.dismiss')} onClick={() => setDismissed(true)}>
        <Icon name="close" />
      </button>
    </Signpost>
  );
}
