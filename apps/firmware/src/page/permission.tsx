import { HOLD_MS } from '@tablelit/chip/client';
import { Dialog, t, useStore } from '@tablelit/web/parts';
import type { JSX } from 'preact';
import { waiting } from './board/changes.ts';
import { isLost } from './board/line.ts';

export function PermissionDialog(): JSX.Element | null {
  const asking = useStore(waiting);
  const isBoardLost = useStore(isLost);
  if (!asking) return null;
  const isOurTurn = asking.access === 'press' && !isBoardLost;
  return (
    <Dialog title={t('chip.allow.title')} onClose={asking.cancel}>
      {(close) => (
        <>
          <p role="status" class={isOurTurn ? 'lead' : 'problem'}>
            {isOurTurn
              ? t('chip.allow.press', { seconds: HOLD_MS / 1000 })
              : t(isBoardLost ? 'chip.lost' : 'chip.allow.busy')}
          </p>
          {isOurTurn && <p class="soft">{t('chip.allow.lasts')}</p>}
          <button onClick={close}>{t('chip.allow.cancel')}</button>
        </>
      )}
    </Dialog>
  );
}
